Is a burned card out of the game?:
  is: "yes"
  text: The Burned Pile, where destroyed Drones go, holds what has left the game for good.
  cites: ["18.27", "18.26"]
  cues:
    - given: [Drone|Burned Pile]
      asks: removedFromGame|permanently
      also: destroy|permanently
      unless: return|back|Selfless Sacrifice

Can Rebuild reach another player's Depleted Pile?:
  is: "no"
  text: Rebuild reaches only your own Depleted Pile.
  cites: [Rebuild]
  cues:
    - with: [Rebuild, Depleted Pile, me, their|them]
      asks: Rebuild
      also: return|hand|pay|cost

Can Rebuild return a card that does not have it?:
  is: "no"
  text: Rebuild returns only a card that has the Rebuild ability.
  cites: [Rebuild]
  cues:
    - given: [not Rebuild]
      asks: Rebuild
      also: Depleted Pile|return|hand|pay|cost

Must a Drone's stats be stated?:
  is: "yes"
  text: The effect that creates a Drone must give at least its ATK, DEF and Rank.
  cites: ["18.26"]
  cues:
    - with: [Drone, ATK|DEF|Rank|stats]
      asks: must

Is the Burned Pile the same as the Depleted Pile?:
  is: "no"
  text: The Burned Pile is a zone of its own, for what has left the game for good.
  cites: ["18.27"]
  cues:
    - with: [Burned Pile, Depleted Pile]
      asks: same

Can a Drone flip or be Redeemed?:
  is: "no"
  text: A Drone never flips and cannot be Redeemed. Once destroyed, it goes to the Burned Pile.
  cites: ["18.26"]
  cues:
    - given: [Drone]
      asks: flip|Redeem|Fallen
      also: destroy|CP|number|complete|Storyline|drive
      unless: hosted

Does a Drone have the abilities of a card with its name?:
  is: "no"
  text: A Drone has only the stats and abilities that the effect creating it gives it, whatever its name.
  cites: ["18.26"]
  cues:
    - given: [Drone, naming|inherit|sameCard]
      asks: inherit|gain|get|have|keep
      also: keyword|split|stat|same|sameCard|truth|Fighter|name

Does a Drone count as a permanent?:
  is: "yes"
  text: A Drone is a permanent for combat, Liberation, targeting and all else, unless an effect excludes it.
  cites: ["18.26"]
  cues:
    - given: [Drone]
      asks: target
      voice: passive
      also: count|token|trigger|Maneuver|destroy
      unless: eight|Burned Pile
    - given: [Drone]
      asks: liberate|permanent
      also: count|token|trigger|Maneuver|destroy
      unless: eight|Burned Pile
    - given: [Drone]
      with: [count]
      asks: target
      also: token|trigger|Maneuver|destroy
      unless: eight|Burned Pile
    - with: [Drone]
      may: true
      asks: attack
      unless: Capital Ship|Spacecraft|thisTurn

Can a Drone be put in a deck?:
  is: "no"
  text: Drones are tokens that effects create, never deck cards.
  cites: ["18.26"]
  cues:
    - with: [Drone]
      asks: deck
      also: put|include|play
      unless: destroy|return

Does a burned card still count as destroyed?:
  is: "yes"
  text: A card is destroyed first and burned after, so whatever triggers on its destruction still fires.
  cites: ["18.27"]
  cues:
    - given: [Drone|Burned Pile, destroy]
      asks: trigger|count
      also: move|Burned Pile|Drone
      unless: War Crime|permanent|eight
    - given: [Drone|Burned Pile, destroy, permanent]
      asks: trigger
      also: move|Burned Pile|Drone
      unless: War Crime|eight

Is there a limit on Drones?:
  is: open
  text: The glossary sets no limit on Drones, and does not say that there is none.
  cites: ["18.26"]
  cues:
    - given: [Drone]
      asks: limit
      also: number|Map|extra

Does leaving for a pile or a hand count as leaving the Map?:
  is: "yes"
  text: A permanent leaves the Map when it goes from play to any other zone, hand included.
  cites: ["18.25"]
  cues:
    - given: [leaveMap, hand|Depleted Pile|Burned Pile|destroy]
      asks: trigger|count
      also: return|move|leave
      unless: flip

Does playing a Storyline or a Device count as entering the Map?:
  is: "yes"
  text: Storylines and Devices are on the Map, so playing one can fire a trigger for entering it.
  cites: ["18.25"]
  cues:
    - given: [enter, Storyline|Device]
      asks: trigger|count
      also: play|Map
      unless: flip|complete|attach
