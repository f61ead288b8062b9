Can it be played outside the zone?:
  is: "yes"
  text: A Policy Restriction never forbids the play. Outside the zone, the penalty is added to the base cost.
  cites: [Policy Restriction]
  cues:
    - given: [Policy Restriction]
      may: true
      asks: play|Maneuver
      also: outside|not inside|Maneuver|factor|pay|base|penalty|add|extra|cost|regardless|lie
      unless: broke|only|Currency

Does the penalty replace the base cost?:
  is: "no"
  text: Outside the zone, the penalty is paid on top of the base cost.
  cites: [Policy Restriction]
  cues:
    - given: [Policy Restriction]
      with: [penalty]
      asks: replace|instead|only
      against: add
      also: base|pay|cost|outside|Maneuver|factor|not inside
      unless: inside|number
