Does the Tritium Device take its host with it?:
  is: "yes"
  text: When the Bomb counters go off, both the Device and the permanent that it is attached to are destroyed.
  cites: ["18.37"]
  cues:
    - given: [Device, goesOff]
      with: [host|attach]
      asks: destroy
      also: Bomb|trigger|both
      unless: number|otherPhase|Action Phase

Can a special counter go on another card?:
  is: "no"
  text: A special counter sits only on the card that creates it, and never moves to another.
  cites: ["18.37"]
  cues:
    - given: [Mark|Sabotage|Bomb|Observer|counter]
      may: true
      with: [other|their|borrower|host|attach|Location|Planetary Location|Surface Location]
      asks: put|move|transfer|give
      also: counter|Device|deploy
      unless: Liberation counter|Horror
    - given: [Observer]
      with: [borrower]
      asks: go|put|get|gain
      also: counter|trigger
      unless: CP

Can a Horror counter go on another card?:
  is: "no"
  text: Horror counters sit only on The Surva-Eagan Device, which creates them.
  cites: [Horror Counter, "18.37"]
  cues:
    - given: [Horror]
      with: [other|their|Character|Location]
      asks: put|move|transfer|give|go
      also: counter|Device

Does Sabotage lower ATK and Vote and Income?:
  is: "yes"
  text: Each Sabotage counter takes 1 off the ATK, Vote and Income of the card that Vey is deployed to.
  cites: ["18.37"]
  cues:
    - given: [Sabotage]
      with: [ATK|vote|Income]
      asks: reduce|trigger
      also: deploy

Does Sabotage lower anything else?:
  is: "no"
  text: Sabotage counters lower only ATK, Vote and Income.
  cites: ["18.37"]
  cues:
    - given: [Sabotage]
      with: [DEF|Rank|CP]
      asks: reduce|trigger
      also: deploy|number

Do Mark counters raise bombardment damage?:
  is: "yes"
  text: Each Mark counter adds 1 to Orbital Bombardment damage.
  cites: ["18.37"]
  cues:
    - given: [Mark]
      with: [Orbital Bombardment|bombard]
      asks: add
      also: damage

Do Mark counters raise ATK?:
  is: "no"
  text: Mark counters add only to Orbital Bombardment damage.
  cites: ["18.37"]
  cues:
    - given: [Mark]
      with: [ATK|Spacecraft|Capital Ship]
      asks: add
      also: damage|attack
      unless: Orbital Bombardment|bombard

Does an Observer counter on its source trigger Vael?:
  is: "yes"
  text: Vael's trigger fires when an Observer counter lands on its source, not on her.
  cites: ["18.37"]
  cues:
    - given: [Observer, borrower]
      with: [CP]
      asks: gain|get|trigger
      also: number|put|trigger

How are counters gained?:
  is: open
  text: Each card says how it gains its counters. The glossary does not.
  cites: ["18.37"]
  cues:
    - given: [Mark|Sabotage|Bomb|Observer|Horror]
      with: [limit|happen]
      asks: gain|get|add
      also: attack|number|otherPhase
