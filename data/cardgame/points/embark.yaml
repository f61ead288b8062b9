What stats does the ship's Drone have?:
  is: open
  text: The entry points to 18.26 for the Drone version of a ship, but 18.26 gives no stats for it.
  cites: [Cross-Type Flips, "18.26"]
  cues:
    - given: [Drone, flip]
      asks: stat
      also: keep|stat|same|become

Does a ship that flips to a Surface Location come down?:
  is: "yes"
  text: A Spacecraft that flips to a Surface Location moves from space to the surface.
  cites: [Cross-Type Flips]
  cues:
    - given: [flip|become|Twist, Surface Location]
      with: [groundBand]
      asks: move|go|groundBand
      also: Space Band|enter|end
    - given: [flip|become|Twist, Surface Location]
      with: [Space Band]
      asks: leave
      against: keep|still
      also: Space Band
