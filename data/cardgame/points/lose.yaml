Whose permanents count and when is it checked?:
  is: open
  text: The loss itself belongs to part 16, which the glossary does not hold. It says only which faces count.
  cites: ["18.24"]
  cues:
    - about: [eight]
      asks: thisTurn|otherPhase|anyTime|verify
      allow: number|lose|attack
    - about: [eight]
      with: [their|them, my|myEight]
      asks: count
      allow: number|lose
