Does a Fighter add its Rank to a Liberation?:
  is: "yes"
  text: A Fighter adds its Rank to a Liberation like any permanent, though it cannot be a liberator.
  cites: [Non-Capital Spacecraft]
  cues:
    - given: [Fighter, liberate]
      with: [Rank]
      asks: add|count|give
      also: position|not liberator|number

Does a Fighter have a Rank?:
  is: "yes"
  text: A Fighter has a printed Rank.
  cites: [Non-Capital Spacecraft]
  cues:
    - with: [Fighter, Rank]
      asks: have

How is a Liberation decided?:
  is: open
  text: The procedure for Liberation, ties included, belongs to part 12, which the glossary does not hold.
  cites: [Paid Liberation, "18.33"]
  cues:
    - given: [liberate, tie]
      asks: tie|win|liberate|work
      also: Rank|number|defend|liberator

Is the price of a paid Liberation the Location's Rank?:
  is: "yes"
  text: The paid ability costs Currency equal to the Rank of the Location.
  cites: [Paid Liberation]
  cues:
    - given: [liberate|XC, pay|XC]
      with: [Location]
      may: false
      asks: Rank
      also: cost|Currency|same|count
      unless: number|Unit|Character|Ground Unit
