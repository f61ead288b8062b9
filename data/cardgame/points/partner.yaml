Are both cards partnered?:
  is: "yes"
  text: The initiator and its target both become partnered.
  cites: [Partner]
  cues:
    - with: [Partner, both|target]
      may: false
      asks: count|become
      also: initiator
      unless: flip|ready|destroy|leave

Must the target activate too?:
  is: "no"
  text: Only the initiator activates.
  cites: [Partner]
  cues:
    - given: [Partner]
      with: [target, must]
      asks: activate
      unless: initiator

Can Partner target another player's Character?:
  is: "yes"
  text: Unless its card says otherwise, Partner can target any player's Character.
  cites: [Partner]
  cues:
    - given: [Partner|initiator]
      with: [Character|not Partner]
      may: true
      asks: target|use|Partner
      also: activate|initiator|not Partner
      unless: Ground Unit|Spacecraft|Capital Ship|Location|Unit|self

Can Partner target anything but a Character?:
  is: "no"
  text: Partner targets another Character, and nothing else.
  cites: [Partner]
  cues:
    - given: [Partner]
      with: [Ground Unit|Spacecraft|Capital Ship|Fighter|Location|Planetary Location|Surface Location|Device|self]
      may: true
      asks: target|use|Partner
      also: activate|initiator|choose

Does the target need the keyword too?:
  is: "no"
  text: Only the initiator has the Partner keyword.
  cites: [Partner]
  cues:
    - given: [Partner]
      with: [target|both|other]
      asks: must
      also: initiator
      unless: activate

Must the initiator activate to start a partnership?:
  is: "yes"
  text: The initiator activates to start a partnership.
  cites: [Partner]
  cues:
    - given: [Partner]
      with: [must]
      asks: activate
      also: initiator
      unless: target|keep

May the initiator be left activated?:
  is: "yes"
  text: In the Ready Phase, you may leave the initiator activated to keep the partnership.
  cites: [Partner]
  cues:
    - given: [Partner|initiator]
      with: [ready]
      asks: skip
      against: must
      also: Ready Phase|keep|initiator|Partner|activate
      unless: target
    - given: [Partner|initiator]
      with: [activate]
      may: true
      asks: keep|leave
      also: Ready Phase|keep|initiator|Partner|not ready
      unless: target

Does a "partnered" trigger fire more than once?:
  is: "no"
  text: It fires once, as the partnership begins, unless its text sets an ongoing condition.
  cites: [Partner]
  cues:
    - given: [Partner]
      with: [limit|again]
      asks: trigger|get|gain
      also: bonus|keep|resource|number
      unless: several

Can Partner be used to flip an opposing Character?:
  is: open
  text: The entry offers Partner as a way to flip opposing Characters, yet its penalty only ever flips the initiator.
  cites: [Partner]
  cues:
    - given: [Partner]
      with: [their]
      may: true
      asks: flip
      also: target|must|ready|end|initiator

Can a card have several partners?:
  is: open
  text: The glossary does not say whether a card can be in several partnerships.
  cites: [Partner]
  cues:
    - given: [Partner]
      asks: several|limit|number
      also: target|initiator|limit|number
