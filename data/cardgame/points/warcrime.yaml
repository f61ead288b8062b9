Can SP pay for a War Crime?:
  is: "no"
  text: A War Crime is paid in CP or Currency, never in SP.
  cites: ["18.17"]
  cues:
    - given: [War Crime]
      with: [SP]
      may: true
      asks: pay|use
      also: number|cost|pay

Can a Civilian attack?:
  is: "yes"
  text: A Civilian may attack, but loses War Crime until the end of that turn.
  cites: ["18.34", "18.17"]
  cues:
    - with: [Civilian, ATK]
      may: true
      asks: have
      also: number
    - given: [Civilian]
      may: true
      subject: Civilian
      asks: attack
      also: ATK|number
      unless: activate|Capital Ship|Spacecraft|me|thisTurn
      voice: active

Can either CP or Currency pay for a War Crime?:
  is: "yes"
  text: Either 1 CP or 3 Currency settles a War Crime.
  cites: ["18.17"]
  cues:
    - given: [War Crime|Civilian]
      may: true
      with: [resource]
      asks: pay|choose
      also: number|not CP|destroy|cost|pay
      unless: both|attack|SP

Are both CP and Currency due for a War Crime?:
  is: "no"
  text: A War Crime costs 1 CP or 3 Currency, not both.
  cites: ["18.17"]
  cues:
    - given: [War Crime|Civilian]
      with: [both|CP, Currency, both]
      asks: pay|cost
      also: number|must|destroy

What if the War Crime cannot be paid for?:
  is: open
  text: The glossary does not say what happens when neither 1 CP nor 3 Currency can be paid.
  cites: ["18.17"]
  cues:
    - given: [War Crime|Civilian, broke|not CP|not Currency]
      asks: verb|happen
      also: verb|resource|not CP|not Currency|number|penalty
      unless: pay
    - given: [War Crime|Civilian, broke|not Currency, Currency|broke]
      asks: verb|happen
      also: verb|resource|not CP|not Currency|number|penalty|must
