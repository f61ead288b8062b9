Can CP pay a Currency cost?:
  is: "no"
  text: A Currency cost is paid from the Treasury, its only source.
  cites: ["18.23"]
  cues:
    - with: [Currency, CP]
      may: true
      asks: pay|use
      allow: number|cost|pay
      unless: War Crime|Civilian|choose

Are "Pay X CP" and "−X CP" the same cost?:
  is: "no"
  text: "\"Pay X CP\" can come from any of your permanents, and \"−X CP\" only from the card with the ability."
  cites: ["18.23"]
  cues:
    - about: [CP, pay]
      with: [number]
      asks: same
      allow: cost

Can I pay with an opponent's CP?:
  is: "no"
  text: CP for a cost comes only from permanents that you control.
  cites: ["18.23"]
  cues:
    - about: [CP]
      with: [their|them|foreign, me]
      asks: pay|take|use|split
      allow: number|only|cost|pay|lose|afford
      unless: War Crime

Does gained CP go on the card itself?:
  is: "yes"
  text: Unless the text names another card, CP that it adds goes on the card that bears the text.
  cites: ["18.23"]
  cues:
    - about: [CP, gain|add|number]
      with: [self|selfward]
      asks: go|put|add|gain
      allow: number|must|automatic
      unless: other|pool|SP|target

Can gained CP go somewhere else?:
  is: "no"
  text: Unless the text names another card, CP that it adds goes on the card that bears the text.
  cites: ["18.23"]
  cues:
    - about: [CP, gain|add|number]
      asks: choose
      allow: not target|gain|add|give
      unless: SP|pay|War Crime
    - about: [CP, gain|add|number]
      with: [other|pool|choose]
      asks: go|put|add|give|split
      allow: number|choose
      unless: SP

Does gained SP go to its controller's pool?:
  is: "yes"
  text: Unless the text names another player, SP goes to its controller's pool and never onto a card.
  cites: ["18.23"]
  cues:
    - about: [SP]
      with: [pool]
      asks: go|put|add|gain
      allow: number|gain
      unless: their|them|CP

Can gained SP go on the card or to an opponent?:
  is: "no"
  text: Unless the text names another player, SP goes to its controller's pool and never onto a card.
  cites: ["18.23"]
  cues:
    - about: [SP, gain|add|number]
      with: [self|selfward|their|them]
      asks: go|put|add|give|keep|selfward
      allow: number|pool
      unless: CP

Does Currency come from the Treasury?:
  is: "yes"
  text: Currency is paid from its controller's Treasury, its only source. It never sits on a card.
  cites: ["18.23"]
  cues:
    - with: [Currency, self|selfward]
      against: pay|from
      allow: number|cost
      unless: CP
    - about: [Currency]
      asks: Treasury
      allow: pay|number|cost|must|only

What if paying takes a Character to 0 CP?:
  is: open
  text: Falling at 0 CP belongs to part 8, which the glossary does not hold.
  cites: ["18.23", Twist]
  cues:
    - about: [CP, pay]
      asks: flip|Fallen
      allow: number|thisTurn|reduce|leave
      unless: Twist|sleeper|Drone|Restore
