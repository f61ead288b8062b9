Does moving in count as much as deploying?:
  is: "yes"
  text: Occupation applies alike to a Unit that moved there and to one that deployed there.
  cites: ["18.2"]
  cues:
    - about: [Occupation]
      with: [deploy]
      against: must
      allow: count|trigger|work|bonus|move
    - about: [Occupation]
      with: [move]
      asks: count|trigger|work
      allow: deploy|bonus
      unless: type|them
