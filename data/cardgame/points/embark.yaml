What stats does the ship's Drone have?:
  is: open
  text: The entry points to 18.26 for the Drone version of a ship, but 18.26 gives no stats for it.
  cites: [Cross-Type Flips, "18.26"]
  cues:
    - about: [Drone, flip]
      asks: stat
      allow: keep|stat|same|become

Does a ship that flips to a Surface Location come down?:
  is: "yes"
  text: A Spacecraft that flips to a Surface Location moves from space to the surface.
  cites: [Cross-Type Flips]
  cues:
    - about: [flip|become|Twist, Surface Location]
      with: [groundBand]
      asks: move|go|groundBand
      allow: Space Band|enter|end
    - about: [flip|become|Twist, Surface Location]
      with: [Space Band]
      asks: leave
      against: keep|still
      allow: Space Band
