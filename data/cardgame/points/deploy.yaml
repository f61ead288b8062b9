What does deploying cost and how many cards fit?:
  is: open
  text: Deployment costs and capacity belong to part 10, which the glossary does not hold.
  cites: ["18.30"]
  cues:
    - about: [deploy|hosted]
      asks: limit|cost
      allow: deploy|hosted|number|Fighter|Currency|keep
      unless: Fortified|Procedural Delay
