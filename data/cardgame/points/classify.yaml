Can a Spacecraft or Ground Unit be a Rebel?:
  is: "yes"
  text: Characters, Ground Units and Spacecraft can all carry the Rebel designation.
  cites: [Rebel]
  cues:
    - with: [Spacecraft|Capital Ship|Ground Unit]
      may: true
      asks: Rebel
      also: count
      unless: face|my

Does a Concord Storyline still count once it is completed?:
  is: "yes"
  text: A completed Concord Storyline counts as one, and a back face of another type says so on the card.
  cites: [Concord]
  cues:
    - with: [Concord, Storyline, complete]
      given: [reverse|flip]
      asks: count
      also: not Storyline|Device
