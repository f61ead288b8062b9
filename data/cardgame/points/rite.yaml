Can an Observer effect look at a sleeper without a Rite?:
  is: "yes"
  text: An effect that lets you look at a hidden face shows it to you with no Rite at all.
  cites: ["18.36"]
  cues:
    - given: [Observer, sleeper|Rite of Credence]
      may: true
      asks: peek
      also: not Rite of Credence|hidden

Must I name a card when I declare the Rite on my own sleeper?:
  is: "no"
  text: A controller who declares the Rite names nothing, and may simply flip the card.
  cites: ["18.36"]
  cues:
    - given: [Rite of Credence, declare, my]
      with: [naming]
      asks: must
      also: sleeper
      unless: them|name|anyone|truth

Can a player other than the declarer check the name?:
  is: "yes"
  text: Any player but the sleeper's controller may flip it to check, whoever declared the Rite.
  cites: ["18.36"]
  cues:
    - given: [Rite of Credence]
      with: [declare, verify|flip]
      against: only|must
      also: naming|sleeper
    - given: [Rite of Credence, anyone|not declare|name]
      may: true
      asks: verify|flip
      also: skip|declare|not declare|not verify|naming|name|sleeper|not Rite of Credence
      unless: pay|only

Is the card revealed once someone checks?:
  is: "yes"
  text: A sleeper that is checked is revealed, whether the name was true or not.
  cites: ["18.36"]
  cues:
    - given: [Rite of Credence|sleeper, verify|flip, truth|lie|regardless]
      asks: reveal
      against: hidden
      also: become|end|keep|naming|declare|pay|name|trueFace|sleeper|Rite of Credence
    - given: [Rite of Credence|sleeper, truth|lie|regardless]
      with: [keep]
      asks: flip|Fallen
      against: hidden|Prime
      also: verify|naming|declare|pay|name|trueFace|sleeper|Rite of Credence

Is the card revealed if nobody checks?:
  is: "no"
  text: If nobody checks the name, the sleeper stays as it is.
  cites: ["18.36"]
  cues:
    - given: [Rite of Credence|sleeper, not verify|not flip|skip]
      may: false
      asks: reveal|flip
      against: hidden|keep
      also: keep|naming|declare|lie|name|trueFace|sleeper|must|regardless|Rite of Credence
      unless: CP

Can the Rite be declared outside my own Action Phase?:
  is: "no"
  text: A player declares the Rite only in their own Action Phase.
  cites: ["18.36"]
  cues:
    - given: [Rite of Credence, theirTurn|otherPhase|anyTime]
      with: [me]
      asks: declare|use|Rite of Credence
      also: sleeper|target|Action Phase|name

Can I declare the Rite in my Action Phase on any sleeper?:
  is: "yes"
  text: In their own Action Phase, any player may declare the Rite on any sleeper that has it.
  cites: ["18.36"]
  cues:
    - given: [Rite of Credence]
      may: true
      asks: declare|use|target|Rite of Credence
      also: sleeper|Action Phase|name
      unless: theirTurn|Character|Capital Ship|Spacecraft|Location|Planetary Location|Surface Location

Can I flip my own sleeper by declaring the Rite?:
  is: "yes"
  text: A controller who declares the Rite may flip the card at once, naming nothing and paying nothing.
  cites: ["18.36"]
  cues:
    - given: [Rite of Credence, my]
      may: true
      asks: flip|reveal
      also: declare|sleeper|free|thisTurn|Action Phase|not naming|not pay|target
      unless: them|theirTurn

Must the controller name a card?:
  is: "yes"
  text: When another player declares the Rite, the controller must name a card.
  cites: ["18.36"]
  cues:
    - given: [Rite of Credence, them|name|anyone]
      with: [naming]
      asks: must
      against: skip
      also: declare|sleeper|name
      unless: truth|trueFace|Fallen|reverse

May the controller lie?:
  is: "yes"
  text: The controller may name any card, true or not.
  cites: ["18.36"]
  cues:
    - given: [Rite of Credence]
      may: true
      asks: lie
      also: naming|declare|sleeper|name
    - given: [Rite of Credence]
      with: [must]
      against: truth
      also: naming|declare|sleeper|name
    - given: [Rite of Credence]
      with: [naming, Fallen|reverse]
      against: must
      also: declare|sleeper|name|truth

Must anyone check the name?:
  is: "no"
  text: Checking the name is optional.
  cites: ["18.36"]
  cues:
    - given: [Rite of Credence, naming]
      with: [verify|flip]
      asks: must
      against: skip
      also: declare|sleeper|name|trueFace
      unless: not verify|not flip

Does a name bind the controller in a later Rite?:
  is: "no"
  text: A name that nobody checked does not bind the controller in a later Rite.
  cites: ["18.36"]
  cues:
    - given: [Rite of Credence, naming]
      asks: Binding
      also: later|nextTurn|not verify|not flip|sleeper
    - given: [Rite of Credence, naming, again|nextTurn|lastTurn|several|later]
      with: [sameCard]
      asks: must
      also: not verify|not flip|declare|sleeper|keep
    - given: [Rite of Credence, naming, again|nextTurn|lastTurn|several|later]
      may: true
      against: other|differentCard
      also: not verify|not flip|declare|sleeper|lie

Must the controller describe the card named?:
  is: "yes"
  text: On request, the controller must describe the text of the card that they named.
  cites: ["18.36"]
  cues:
    - given: [Rite of Credence]
      with: [must]
      asks: describe
      also: naming|declare|sleeper

Does the penalty go to the other player?:
  is: "no"
  text: The 4 Currency go to the supply, not to a player.
  cites: ["18.36"]
  cues:
    - given: [Rite of Credence]
      with: [Currency|number|penalty]
      asks: gain|get
      against: supply
      also: pay|number|Currency|lie|naming|flip|verify|sleeper|truth|declare
    - given: [Rite of Credence]
      with: [Currency|number|penalty, controller|me|them|verifier]
      asks: go
      also: pay|number|Currency|lie|naming|flip|verify|sleeper|truth|declare
      unless: supply|Treasury

Does a sleeper flip at 0 CP?:
  is: "no"
  text: A sleeper flips through the Rite of Credence, not by reaching 0 CP.
  cites: ["18.35"]
  cues:
    - given: [sleeper|disguise, CP|not CP]
      asks: flip|reveal|Fallen
      also: number|reduce|attack|automatic|lose
      unless: Rite of Credence

What if the penalty cannot be paid?:
  is: open
  text: The glossary does not say what happens when the 4 Currency cannot be paid.
  cites: ["18.36"]
  cues:
    - given: [Rite of Credence, broke|not Currency]
      asks: verb|happen
      also: verb|Currency|number|sleeper|must

How many Rites can be declared in a turn?:
  is: open
  text: The glossary sets no limit on Rites in a turn, and does not say that there is none.
  cites: ["18.36"]
  cues:
    - given: [Rite of Credence]
      asks: limit|again|several
      also: declare|number|limit|thisTurn|sleeper|target|Action Phase
      unless: naming
