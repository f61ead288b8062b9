Does Diplomatic Immunity protect its card?:
  is: "no"
  text: Diplomatic Immunity only permits movement. Its card is an ordinary target for combat, Maneuvers and abilities.
  cites: ["18.29"]
  cues:
    - given: [Diplomatic Immunity]
      asks: untargetable
      voice: passive
      against: attack|target|damage|destroy|Maneuver|combat
      also: Maneuver|move|hosted|deploy|Civilian|give|trigger

Does Unlisted protect its card?:
  is: "no"
  text: Unlisted only permits deployment. Its card is an ordinary target for combat, Maneuvers and abilities.
  cites: ["18.30"]
  cues:
    - given: [Unlisted]
      with: [attack|target]
      asks: keep
      also: Maneuver
    - given: [Unlisted]
      asks: untargetable
      voice: passive
      against: attack|target|damage|destroy|Maneuver|combat
      unless: keep
      also: Maneuver|hosted|deploy|Civilian|give|trigger

Does Diplomatic Immunity lift the other limits on movement?:
  is: "no"
  text: Diplomatic Immunity lifts only the limit on whose card it can move to. Act and transit limits still hold.
  cites: ["18.29"]
  cues:
    - given: [Diplomatic Immunity, act|restriction]
      asks: skip
      against: must|trigger
      also: move|trigger|act|restriction

What does moving cost and how far can a card go?:
  is: open
  text: The costs and limits of movement belong to part 14, which the glossary does not hold.
  cites: ["18.29"]
  cues:
    - with: [move]
      asks: cost|limit|again
      also: Currency|number|Fighter|pay|limit
