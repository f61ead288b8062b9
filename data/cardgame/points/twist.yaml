Can a Character have a Twist?:
  is: "yes"
  text: A Character can have a Twist, which works apart from the flip at 0 CP.
  cites: [Twist]
  cues:
    - with: [Twist, Character]
      asks: have
      unless: CP

Must a Character be at 0 CP to Twist?:
  is: "no"
  text: A Character's Twist flips it whenever its condition is met, whatever CP it has.
  cites: [Twist]
  cues:
    - given: [Twist]
      with: [CP, number]
      asks: must
      also: flip|trigger|reduce|attack
      unless: pay

Can a Twist change a card's type?:
  is: "yes"
  text: A Twist can flip a card to another type, even a Maneuver.
  cites: [Twist, Maneuver Back Faces]
  cues:
    - given: [Twist]
      may: true
      with: [type]
      asks: become
      also: flip|type

In which order do Twists at the same moment resolve?:
  is: open
  text: The glossary does not say how Twists that trigger together are ordered.
  cites: [Twist]
  cues:
    - given: [Twist, limit|several|both|order]
      asks: order|choose|resolve
      also: flip|trigger|number|order|limit
