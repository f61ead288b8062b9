Does the passive keyword tax only opponents?:
  is: "yes"
  text: The passive keyword taxes only the bearer's opponents.
  cites: ["18.31"]
  cues:
    - given: [Procedural Delay, passive]
      with: [only, them]
      asks: trigger|extra|attack
      also: Maneuver
