Does a Device whose text attaches it on entry enter attached?:
  is: "yes"
  text: A Device whose own text attaches it on entry comes into play attached.
  cites: ["18.28"]
  cues:
    - given: [Device, saysSo, enter]
      asks: attach
      against: detach
      also: automatic|thisTurn|play|overriding

Can an opponent use what my Device grants?:
  is: "no"
  text: Only the host's controller, who also controls the Device, activates the abilities that it grants.
  cites: ["18.28"]
  cues:
    - given: [Device]
      with: [them, ability]
      asks: activate|use
      also: give|attach

Does a Device stay attached when its host flips or leaves play?:
  is: "no"
  text: When its host flips or leaves play, a Device becomes unattached and stays in play.
  cites: ["18.28"]
  cues:
    - given: [Device, flip|destroy|leave|Twist|Redeem|Fallen|Contested]
      asks: attach
      against: detach
      also: not destroy|keep|become|automatic|Map
    - given: [Device, flip|Twist|Redeem|Fallen|Contested]
      asks: keep
      against: lose
      also: attach
      unless: Map|stayInPlay|destroy|bonus|ATK|ability|give

Does a Device stay in play when its host flips or leaves play?:
  is: "yes"
  text: A Device stays in play, unattached, when its host flips or leaves play.
  cites: ["18.28"]
  cues:
    - with: [Device]
      given: [flip|destroy|leave]
      subject: Device
      may: false
      asks: stayInPlay|survive|Map
      against: destroy|Depleted Pile|leave
      also: attach|keep|detach|move|destroy|leave
      unless: Bomb|goesOff|Drone
    - given: [Device, flip|destroy|leave]
      subject: Device
      may: false
      asks: stayInPlay|survive|Map
      against: destroy|Depleted Pile|leave
      also: attach|keep|detach|move|destroy|leave
      unless: Bomb|goesOff|hosted
    - given: [Device, destroy|leave]
      subject: Device
      asks: keep
      against: lose
      also: detach
      unless: Bomb

Does an unattached Device still give its host anything?:
  is: "no"
  text: While a Device is unattached, what it grants to a host is inert.
  cites: ["18.28"]
  cues:
    - given: [Device, detach|not attach|flip]
      with: [give|bonus|stat|ability|keyword|number]
      asks: give|trigger|gain|keep|work|use|get|have|do
      against: lose
      also: keyword|bonus|stat|number|attach|give|lose
    - given: [Device, detach|not attach]
      subject: Device
      may: false
      asks: work|trigger|do
      against: lose

Does a Device enter play attached?:
  is: "no"
  text: A Device enters play unattached, unless its own text attaches it on entry.
  cites: ["18.28"]
  cues:
    - given: [Device, enter|play|deploy]
      asks: attach
      against: detach
      also: unprinted|automatic|thisTurn|free|not attach|not enter|not pay|Map|hand|choose
      unless: pay|saysSo
      may: false

Is the Attach cost due every time?:
  is: "yes"
  text: The Attach cost is due every time that the Device attaches, including for a move to a new host.
  cites: ["18.28"]
  cues:
    - given: [Device|attach, attach|transfer|move]
      asks: pay|cost
      against: free|skip
      also: flip|lose|only|must|again|attach|transfer|move|put|Device|Currency|detach|several
      may: false

Can a Device be detached without a new host?:
  is: "no"
  text: You can take a Device off only by attaching it to another legal permanent, at its Attach cost.
  cites: ["18.28"]
  cues:
    - given: [Device, not put|not attach|not move|not transfer]
      may: true
      asks: detach|lose
      also: only|lie|differentCard|free|choose|not host|Action Phase
    - given: [Device]
      may: true
      asks: detach|lose
      also: free|choose|attach|not attach|not move|not transfer|not put|not pay|not host|keep|leave|Action Phase|anyTime|distant|Map|not distant
      unless: flip|destroy|transfer|other

Does the host's controller use what a Device grants?:
  is: "yes"
  text: The host's controller activates the abilities that a Device grants, and is always the Device's controller too.
  cites: ["18.28"]
  cues:
    - given: [Device]
      with: [controller, host]
      asks: activate|use
      also: give|attach

When can a Device attach and how many fit on one host?:
  is: open
  text: The glossary gives no timing for attaching, and no limit on the Devices that one host can carry.
  cites: ["18.28"]
  cues:
    - given: [Device]
      asks: limit|several|theirTurn|otherPhase|anyTime|number
      also: attach|put|number|limit|keep
