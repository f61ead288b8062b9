Is the bonus kept once it has switched on?:
  is: "no"
  text: The bonus is on only for as long as the Factor stays where the card needs it.
  cites: [Influence, "18.32"]
  cues:
    - given: [Influence|Concordance]
      asks: permanent|permanently
      also: bonus|trigger|keep|gain|active

Does Concordance win the game?:
  is: "no"
  text: Concordance is only a bonus. Winning by Galaxy Alignment takes all four Factors, held for a full turn.
  cites: ["18.32"]
  cues:
    - given: [Concordance]
      asks: win
      also: factor|number|count|trigger|active|same|give

Does Concordance need the other Factors too?:
  is: "no"
  text: Concordance looks at GOVT alone.
  cites: ["18.32"]
  cues:
    - given: [Concordance]
      with: [anyFactor|RLGN|FRNP]
      asks: must|matter
      also: number|inside|trigger|GOVT|bonus

How do the Factors move?:
  is: open
  text: The glossary does not say how the Galactic Factors move.
  cites: [Influence, "18.32"]
  cues:
    - with: [factor]
      asks: move|transfer
      also: number|vote|limit
      unless: bonus|Influence|Concordance
