Can a Last Strike Maneuver be played from hand?:
  is: "no"
  text: A Last Strike Maneuver resolves only when its permanent is destroyed and flips. It is never played from hand.
  cites: [Last Strike]
  cues:
    - given: [Last Strike]
      asks: play|hand
      also: Maneuver|hand|cost|pay|Action Phase|anyTime|destroy

Does Last Strike resolve as soon as its card flips?:
  is: "yes"
  text: A Last Strike Maneuver resolves at once on the flip, then goes to the Depleted Pile.
  cites: [Last Strike]
  cues:
    - given: [Last Strike, destroy|flip]
      asks: resolve|trigger
      also: Maneuver|thisTurn|flip|destroy
      unless: Twist

Is Binding the same as Bind?:
  is: "no"
  text: Binding and Bind are unrelated terms.
  cites: [Binding]
  cues:
    - given: [Binding, Bind]
      asks: same|count|Bind
      also: Maneuver|trigger|target

Can a Binding Maneuver be removed?:
  is: "yes"
  text: Its card says how it is destroyed, usually by a payment that any player can make in their Admin Phase.
  cites: [Binding]
  cues:
    - given: [Binding]
      may: true
      asks: destroy|lose
      also: Maneuver|pay|Currency|vote|Admin Phase|cost

Can a back face be a Maneuver?:
  is: "yes"
  text: A permanent's Twist can have a Maneuver on the back, which resolves once and leaves the Map.
  cites: [Maneuver Back Faces]
  cues:
    - with: [Maneuver]
      may: true
      asks: reverse|flip
      also: Twist
      unless: Redeem|Fallen|Prime|play

When and how often can Maneuvers be played?:
  is: open
  text: The glossary gives no timing and no limit for ordinary Maneuvers.
  cites: [Binding, Maneuver Back Faces]
  cues:
    - with: [Maneuver]
      asks: limit|theirTurn|anyTime|otherPhase
      also: play|number|limit|extra
      unless: keyword
