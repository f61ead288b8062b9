Whose permanents count and when is it checked?:
  is: open
  text: The loss itself belongs to part 16, which the glossary does not hold. It says only which faces count.
  cites: ["18.24"]
  cues:
    - given: [eight]
      asks: thisTurn|otherPhase|anyTime|verify
      also: number|lose|attack
    - given: [eight]
      with: [their|them, my|myEight]
      asks: count
      also: number|lose
