Does a flip count as entering or leaving the Map?:
  is: "no"
  text: A card that flips stays on the Map all along, so nothing that waits for it to enter or leave fires.
  cites: ["18.25", Twist]
  cues:
    - given: [flip|Twist|Redeem|Restore, enter|leaveMap]
      asks: trigger|count|same|enter|get|gain
      also: again|Map|play|bonus|leave|resource|number
      unless: Mobilizing|Maneuver

Does any flip to Prime count as becoming Prime?:
  is: "yes"
  text: A card becomes Prime whenever it turns to its Prime face, whatever the cause, and such triggers fire.
  cites: ["18.24"]
  cues:
    - given: [become, Prime]
      with: [Redeem]
      against: only
      also: trigger|count|flip
    - given: [become, Prime]
      asks: trigger|count
      also: flip|Redeem|Restore|Twist|destroy|pay|not Redeem|Maneuver|return
      unless: enter

Do triggers for flipping to a face fire?:
  is: "yes"
  text: A trigger for flipping to this face fires once the flip has resolved.
  cites: [Twist]
  cues:
    - given: [toThisFace]
      asks: trigger
      also: flip|Twist|resolve
      unless: enter

Does a flipped card use its new face's values?:
  is: "yes"
  text: Every printed value and ability comes from the face now showing.
  cites: [Twist]
  cues:
    - given: [flip|Twist]
      with: [stat|ability, newFace|Fallen]
      asks: use|get|have
      unless: oldFace|Device|counterKind
    - given: [flip|Twist]
      with: [stat|ability]
      against: keep
      also: number
      unless: Device|counterKind|newFace
    - given: [flip|Twist]
      with: [stat|ability, oldFace]
      against: use|have
      also: number
      unless: Device|counterKind

Is a card still a Civilian on a face without the label?:
  is: "no"
  text: A face that is not labelled Civilian is no Civilian, and has no War Crime from it.
  cites: ["18.34"]
  cues:
    - given: [flip, not Civilian]
      asks: Civilian
      also: count|keep|sleeper|Device
    - given: [flip|reveal, Hidden Ordnance|Evalen Raider Team]
      asks: Civilian
      also: count|keep|sleeper|Device|become
      unless: Embedded Agent|Sanctuary Petitioners|naming
