Does a Capital Ship occupy a card?:
  is: "no"
  text: A Capital Ship sits in the Space Band and occupies no card.
  cites: [Capital Ship]
  cues:
    - with: [Capital Ship]
      subject: Capital Ship
      voice: active
      asks: occupy
      also: deploy
      unless: Unit|Character|Ground Unit|Fighter

What does deploying cost and how many cards fit?:
  is: open
  text: Deployment costs and capacity belong to part 10, which the glossary does not hold.
  cites: ["18.30"]
  cues:
    - given: [deploy|hosted]
      asks: limit|cost
      also: deploy|hosted|number|Fighter|Currency|keep
      unless: Fortified|Procedural Delay
