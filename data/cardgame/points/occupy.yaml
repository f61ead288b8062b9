Must I control the card to get its Occupation effect?:
  is: "no"
  text: Occupation goes to the occupying Unit's controller, whoever controls the card.
  cites: ["18.2"]
  cues:
    - given: [Occupation]
      with: [must, Location|Planetary Location|Surface Location]
      asks: must
      also: bonus|gain|penalty
      unless: Unit|Character|Ground Unit|deploy

Does an Unlisted deployment trigger Occupation?:
  is: "yes"
  text: A card that Unlisted deploys to an opposing Location triggers its Occupation effects.
  cites: ["18.30", "18.2"]
  cues:
    - with: [Occupation]
      given: [Unlisted]
      asks: trigger|count
      also: deploy|bonus|penalty
      unless: me|them

Does moving in count as much as deploying?:
  is: "yes"
  text: Occupation applies alike to a Unit that moved there and to one that deployed there.
  cites: ["18.2"]
  cues:
    - given: [Occupation]
      with: [deploy]
      against: must
      also: count|trigger|work|bonus|move
    - given: [Occupation]
      with: [move]
      asks: count|trigger|work
      also: deploy|bonus
      unless: type|them
