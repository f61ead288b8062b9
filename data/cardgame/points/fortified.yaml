Does a second Fortified unit add anything?:
  is: "no"
  text: Only one Fortified unit works at a Location. The keyword of any later one is inert.
  cites: ["18.33"]
  cues:
    - given: [Fortified, several|number|both]
      asks: stack|add|give|trigger|work|do
      against: lose
      also: deploy|extra|number|together|protection
      unless: destroy|leave

Can a second Fortified unit deploy to the same Location?:
  is: open
  text: The entry allows one Fortified unit at a Location, yet goes on to describe further ones as present but inert.
  cites: ["18.33"]
  cues:
    - given: [Fortified, several|number|other]
      may: true
      asks: deploy|have|put|host
      also: together|number

Does a second Fortified unit take over from the first?:
  is: open
  text: A later Fortified unit is inert. Whether it takes over once the first is gone is not stated.
  cites: ["18.33"]
  cues:
    - given: [Fortified, several, destroy|leave]
      asks: trigger|work|active|activate
      also: deploy|become
