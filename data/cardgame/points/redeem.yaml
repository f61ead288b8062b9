Does Restore need a Storyline?:
  is: "no"
  text: Restore needs only its cost, paid in your Action Phase.
  cites: [Restore]
  cues:
    - with: [Restore, Storyline]
      asks: must
      also: complete|flip
      unless: Redeem

Must Selfless Sacrifice be taken?:
  is: "no"
  text: Selfless Sacrifice is optional.
  cites: [Selfless Sacrifice]
  cues:
    - given: [Selfless Sacrifice]
      asks: must|automatic
      against: skip|choose
      also: Depleted Pile|put|complete|Storyline|drive|leave|move|trigger|Map|keep
    - given: [Selfless Sacrifice]
      may: true
      against: keep
      also: complete|Storyline|drive|leave|Map

Does a card stay on the Map once Selfless Sacrifice is taken?:
  is: "no"
  text: Selfless Sacrifice, once taken, puts the card in the Depleted Pile.
  cites: [Selfless Sacrifice]
  cues:
    - given: [Selfless Sacrifice, use|choose]
      may: false
      asks: stayInPlay
      against: leaveMap
      also: trigger|complete|Storyline|drive

Do Restore and Rebuild have a cost?:
  is: "yes"
  text: Restore and Rebuild each work only if their cost is paid.
  cites: [Restore, Rebuild]
  cues:
    - given: [Restore|Rebuild]
      with: [must]
      asks: pay
      also: cost|flip|return|hand|Depleted Pile
      unless: Burned Pile|Drone

Can Rebuild bring back a card after Selfless Sacrifice?:
  is: open
  text: Selfless Sacrifice puts the card in the Depleted Pile, where Rebuild works, yet also has it leave the game.
  cites: [Selfless Sacrifice, Rebuild, "18.27"]
  cues:
    - given: [Selfless Sacrifice, Rebuild]
      asks: Rebuild|return|back
      also: Depleted Pile|hand|pay|cost|Action Phase

Can a fall without Redeem be undone some other way?:
  is: open
  text: Such a fall is called permanent, yet Restore, a Character's Twist and other effects turn Fallen cards to Prime.
  cites: [Redeem, Restore, Selfless Sacrifice]
  cues:
    - given: [not Redeem, Restore|Twist|Maneuver|permanently|permanent|ability]
      asks: flip|return|permanently|permanent|Restore
      also: not Selfless Sacrifice|pay|cost|Action Phase
      unless: Storyline

Can one Storyline redeem several cards?:
  is: open
  text: The glossary does not say whether one Storyline serves several Fallen cards.
  cites: [Redeem]
  cues:
    - given: [Redeem, both|several|allOf]
      asks: flip|Redeem|trigger
      also: complete|Storyline|drive|number|limit

Can Redeem be printed with no reward?:
  is: "no"
  text: Redeem and Selfless Sacrifice always print a reward, even in the short form.
  cites: [Redeem]
  cues:
    - given: [Redeem|Selfless Sacrifice]
      with: [not bonus]
      may: true
      asks: Redeem|Selfless Sacrifice
