# How players of the card game talk. The format is in docs/search.md.

nicknames:
  Galactic Factor: gf
  Galatic Union: galactic union
  Capital Ship: cap ship, capship
  Diplomatic Immunity: diplo immunity
  Orbital Bombardment: orbital strike
  Rite of Credence: credence
  Selfless Sacrifice: selfless
  Mobilizing: mobilising, summoning sickness, summoning sick

synonyms:
  Depleted Pile: discard pile, graveyard, discards
  Burned Pile: exile, removed from the game, out of the game
  Spacecraft: ship, spaceship, starship, vessel
  Ground Unit: troops, infantry, soldier, army
  Character: hero, leader
  Device: equipment, gear, item
  Maneuver: spell, event, trick
  Map: board, battlefield, in play
  Band: row, lane
  deploy: play, summon, drop, place
  activate: tap, exhaust
  flip: transform, turn over
  Fallen: dark side, corrupted
  intercept: block
  embark: aboard, on board, carried, passenger
  Currency: money, credits, cash
  surcharge: tax, extra cost
  Allegiance: faction, side
  Mobilizing: deployed this turn, played this turn, just deployed, just played, same turn
