Can CP pay a Currency cost?:
  is: "no"
  text: A Currency cost is paid from the Treasury, its only source.
  cites: ["18.23"]
  cues:
    - with: [Currency, CP]
      may: true
      asks: pay|use
      also: number|cost|pay
      unless: War Crime|Civilian|choose

Are "Pay X CP" and "−X CP" the same cost?:
  is: "no"
  text: "\"Pay X CP\" can come from any of your permanents, and \"−X CP\" only from the card with the ability."
  cites: ["18.23"]
  cues:
    - given: [CP, pay]
      with: [number]
      asks: same
      also: cost

Can I pay with an opponent's CP?:
  is: "no"
  text: CP for a cost comes only from permanents that you control.
  cites: ["18.23"]
  cues:
    - given: [CP]
      with: [their|them|foreign, me]
      asks: pay|take|use|split
      also: number|only|cost|pay|lose|afford
      unless: War Crime

Does gained CP go on the card itself?:
  is: "yes"
  text: Unless the text names another card, CP that it adds goes on the card that bears the text.
  cites: ["18.23"]
  cues:
    - given: [CP, gain|add|number]
      with: [self|selfward]
      asks: go|put|add|gain
      also: number|must|automatic
      unless: other|pool|SP|target

Can gained CP go somewhere else?:
  is: "no"
  text: Unless the text names another card, CP that it adds goes on the card that bears the text.
  cites: ["18.23"]
  cues:
    - given: [CP, gain|add|number]
      asks: choose
      also: not target|gain|add|give
      unless: SP|pay|War Crime
    - given: [CP, gain|add|number]
      with: [other|pool|choose]
      asks: go|put|add|give|split
      also: number|choose
      unless: SP

Does gained SP go to its controller's pool?:
  is: "yes"
  text: Unless the text names another player, SP goes to its controller's pool and never onto a card.
  cites: ["18.23"]
  cues:
    - given: [SP]
      with: [pool]
      asks: go|put|add|gain
      also: number|gain
      unless: their|them|CP

Can gained SP go on the card or to an opponent?:
  is: "no"
  text: Unless the text names another player, SP goes to its controller's pool and never onto a card.
  cites: ["18.23"]
  cues:
    - given: [SP, gain|add|number]
      with: [self|selfward|their|them]
      asks: go|put|add|give|keep|selfward
      also: number|pool
      unless: CP

Does Currency come from the Treasury?:
  is: "yes"
  text: Currency is paid from its controller's Treasury, its only source. It never sits on a card.
  cites: ["18.23"]
  cues:
    - with: [Currency, self|selfward]
      against: pay|from
      also: number|cost
      unless: CP
    - given: [Currency]
      asks: Treasury
      also: pay|number|cost|must|only

What if paying takes a Character to 0 CP?:
  is: open
  text: Falling at 0 CP belongs to part 8, which the glossary does not hold.
  cites: ["18.23", Twist]
  cues:
    - given: [CP, pay]
      asks: flip|Fallen
      also: number|thisTurn|reduce|leave
      unless: Twist|sleeper|Drone|Restore
