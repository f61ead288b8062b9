Can a deck hold two variants of one sleeper?:
  is: "no"
  text: Variant printings count as one card, so a deck holds only one of them.
  cites: ["18.35"]
  cues:
    - given: [Hidden Ordnance|Sanctuary Petitioners, Embedded Agent|Evalen Raider Team]
      with: [deck]
      may: true
      asks: include|put|have|play
      also: both|sleeper|variant
    - given: [variant|trueFace, both|several|number]
      asks: include|put|deck|have|play
      also: deck|sleeper|number

Do two variants count as the same card?:
  is: "yes"
  text: Variant printings count as one card, so a deck holds only one of them.
  cites: ["18.35"]
  cues:
    - given: [variant]
      asks: sameCard
      against: differentCard
      also: count|deck|sleeper|number

Is the Pale Veil the same as the Emberate?:
  is: "no"
  text: The Pale Veil and the Emberate are separate splinters of the Hegemony.
  cites: ["18.39"]
  cues:
    - with: [Pale Veil, Emberate]
      asks: same|count
      also: allegiance|defect

Does a defector change controller?:
  is: "no"
  text: Defection changes only the crest and subtype on the Fallen face. It has no other effect on play.
  cites: ["18.39"]
  cues:
    - given: [defect|Concord|Emberate|Pale Veil]
      with: [controller|control]
      asks: control|gain|become|transfer|take|get
      also: flip|faction
