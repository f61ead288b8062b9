Does a Fighter at a Location or aboard a ship fight as a Ground Unit?:
  is: "yes"
  text: A Fighter at a Location or aboard a Capital Ship is a Ground Unit for all combat.
  cites: [Non-Capital Spacecraft]
  cues:
    - given: [Fighter, hosted|Location|Planetary Location|Surface Location|Capital Ship, combat|attack]
      with: [Ground Unit]
      asks: count|attack
      also: deploy|occupy
      may: false
      unless: loose|Space Band|Unit|not deploy|not hosted|not Orbital

Does a Fighter on its own in the Space Band fight as a Ground Unit?:
  is: "no"
  text: A Fighter on its own in the Space Band is a Spacecraft for all combat.
  cites: [Non-Capital Spacecraft]
  cues:
    - given: [Fighter, loose|Space Band]
      with: [Ground Unit]
      asks: count
      also: not deploy|attack
      unless: hosted|Location|Planetary Location|Capital Ship

Does a Fighter on its own in the Space Band fight as a Spacecraft?:
  is: "yes"
  text: A Fighter on its own in the Space Band is a Spacecraft for all combat.
  cites: [Non-Capital Spacecraft]
  cues:
    - given: [Fighter, loose|Space Band]
      with: [Spacecraft]
      asks: count
      also: not deploy|attack
      unless: hosted|Location|Planetary Location|Capital Ship|Ground Unit

Does the Orbital Bombardment value replace ATK?:
  is: "yes"
  text: Against a Location, Character or Ground Unit, the Orbital Bombardment value stands in for ATK, even where it is lower.
  cites: ["18.4"]
  cues:
    - with: [Orbital Bombardment, ATK]
      asks: replace
      against: add
      also: damage|attack|bombard
      unless: Spacecraft|Fighter

Which Bands are adjacent?:
  is: open
  text: The glossary has three Bands and never says which are adjacent.
  cites: [Band]
  cues:
    - given: [groundBand]
      asks: adjacent
      also: Space Band|groundBand|count

Is the Space Band shared?:
  is: "yes"
  text: All players share the one Space Band.
  cites: [Band]
  cues:
    - with: [Space Band]
      asks: split
      also: anyone

Are the Planetary and Surface Bands shared?:
  is: "no"
  text: Each player has a Planetary Band and a Surface Band of their own.
  cites: [Band]
  cues:
    - with: [groundBand, my|their]
      against: have
      unless: type
    - with: [groundBand]
      asks: split
      also: anyone

Is that damage enough to destroy the target?:
  is: open
  text: The glossary does not say how damage is set against DEF.
  cites: ["18.4"]
  cues:
    - given: [DEF]
      asks: destroy
      also: attack|damage|ATK|Orbital|Orbital Bombardment|bombard|number|afford|Fighter

Is bombardment damage ordinary Attack damage?:
  is: "yes"
  text: The target takes Orbital Bombardment damage as ordinary Attack damage.
  cites: ["18.4"]
  cues:
    - with: [Orbital Bombardment, damage, ATK]
      asks: damage
      unless: type|number|use|instead|add
    - given: [Orbital Bombardment|bombard]
      with: [damage, ATK|attack]
      asks: count|standard

Can a card attack after it has been activated?:
  is: "no"
  text: A card that has been activated cannot attack that turn.
  cites: [Self-Attack Buffs]
  cues:
    - given: [activate]
      asks: attack
      voice: active
      also: thisTurn|ATK|gain|bonus|number|Fighter|pay|cost|give|Orbital|Orbital Bombardment
      unless: lastTurn|nextTurn|ready|flip

Can a Capital Ship bombard without the keyword?:
  is: "no"
  text: Without Orbital Bombardment, a Capital Ship attacks only Spacecraft in the Space Band.
  cites: [Capital Ship, "18.4"]
  cues:
    - given: [not Orbital Bombardment, Capital Ship]
      asks: bombard

Does a Band decide which card another occupies?:
  is: "no"
  text: A Band decides range and nothing else. It has no bearing on which permanent a card occupies.
  cites: [Band]
  cues:
    - with: [adjacent|groundBand]
      may: false
      asks: occupy|together
      also: together|number|occupy|count
      unless: Fighter|Capital Ship|Occupation
