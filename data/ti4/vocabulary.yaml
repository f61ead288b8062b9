# How Twilight Imperium players talk. The format is in docs/search.md.

nicknames:
  # Rules and components
  action card: ac, acs
  anti-fighter barrage: afb, barrage, antifighter, antifighter barrage, flak
  asteroid field: asteroid, asteroid belt
  bombardment: bombard, bomb
  breakthrough: bt
  command token: cc, ccs, ct, cts, command counter
  commodities: comms, commods, comm, commies
  custodians token: custodians, custodes, custodian point
  fleet pool: fleet supply, fleet limit, fleet cap, fleet size, fleet capacity
  gravity rift: grav rift, rift, black hole
  ground forces: gf, gfs, ground units, ground troops, troops
  home system: hs, home
  influence: inf
  initiative order: init order
  legendary planet: legendaries
  Mecatol Rex: mecatol, mr, rex, mec rex, mecrex
  nebula: nebulae
  planetary shield: planet shield
  promissory note: pn, pns, prom, prom note, promissory, promissories, promo note
  public objective: po, publics, pos
  relic fragment: frag, frags, fragment, relic frag
  resources: res
  secret objective: secrets, secret obj, SO, SOs
  objective: obj, objs
  space cannon: pds fire, pds shot
  space cannon offense: sco
  space cannon defense: scd
  deep space cannon: dsc
  strategy card: sc, scs, strat card, strat
  strategy pool: strat pool, strategy token, strat token, strategy counter, strategy allocation
  tactic pool: tactics pool, tactical pool, tactic token, tactics token, tactical token
  tactical action: tac action
  sustain damage: sustain, sd
  technology specialty: tech skip, skip, tech spec, tech specialty, tech speciality, technology speciality, planet skip
  trade goods: tg, tgs, tradegood
  unit upgrade: unit tech
  wormhole: wh, worm hole
  wormhole nexus: nexus
  hyperlanes: hyper lane, warp lane
  The Fracture: fracture
  Prophecy of Kings: pok
  Thunder's Edge: te
  Living Rules Reference: lrr
  Ω: omega
  ΩΩ: omega omega, double omega
  entropic scar: scar
  frontier token: frontier
  exploration card: explore card
  planet trait: trait
  strategic action: strat action
  # Units
  carrier: cv
  cruiser: ca
  destroyer: dd, dessie
  dreadnought: dread, dn, dreadnaught, dreddy
  fighter: ff
  flagship: fs, flag, flag ship
  infantry: inf, dudes, soldier, grunt
  PDS: planetary defense system, planetary defence system
  space dock: dock, sd, spacedock, shipyard
  war sun: ws, warsun, death star, sun
  Carrier II: cv2
  Cruiser II: cr2
  Destroyer II: dd2
  Dreadnought II: dn2, dread2
  Fighter II: ff2
  Infantry II: inf2
  Space Dock II: sd2
  PDS II: pds2, pds two
  mech: mecha
  # Factions
  Arborec: arbo, plants, trees, arbor
  Argent Flight: argent, birds
  Barony of Letnev: barony, letnev, bol
  Clan of Saar: saar, saarball
  Council Keleres: keleres, kel
  Crimson Rebellion: crimson, rebellion
  Deepwrought Scholarate: deepwrought, dws, scholarate
  Embers of Muaat: muaat, embers
  Emirates of Hacan: hacan, cats, space cats, lions, space lions
  Empyrean: empy
  Federation of Sol: sol, humans
  Ghosts of Creuss: creuss, ghosts
  L1Z1X Mindnet: l1z1x, l1, lizix, lizzix, l1z, l1zix, mindnet
  Last Bastion: bastion
  Mahact Gene-Sorcerers: mahact, gene sorcerers
  Mentak Coalition: mentak, pirates, space pirates
  Naalu Collective: naalu, snakes
  Naaz-Rokha Alliance: naaz rokha, nra, naaz, nr, naazrokha
  Nekro Virus: nekro, virus, necro
  Ral Nel Consortium: ral nel, ralnel, lizards
  Sardakk N'orr: sardakk, norr, sardak, bugs
  Titans of Ul: titans, ul
  Universities of Jol-Nar: jol nar, jolnar, jn, fish, hylar
  Vuil'raith Cabal: cabal, vuilraith, dinos, dinosaurs, space dinos, vuil, vuil raith
  Xxcha Kingdom: xxcha, turtles, space turtles, xcha
  Yin Brotherhood: yin, monks
  Yssaril Tribes: yssaril, goblins, yss
  # Technologies
  AI Development Algorithm: aida, ai dev, ai development, aidev
  Antimass Deflectors: antimass, amd, anti mass
  Assault Cannon: ass cannon, asc
  Bio-Stims: biostims, stims
  Dacxive Animators: dacxive, daxcive
  Dark Energy Tap: det
  Duranium Armor: duranium
  Fleet Logistics: fleet log, fleet logs, flog
  Graviton Laser System: graviton, gls
  Gravity Drive: grav drive, gd, grav
  Hyper Metabolism: hyper, hypermetabolism, hyper meta
  Integrated Economy: integrated, ie
  Light/Wave Deflector: lightwave, light wave, lwd, lw
  Magen Defense Grid: magen, mdg
  Neural Motivator: neural
  Plasma Scoring: plasma
  Predictive Intelligence: predictive, pi
  Psychoarchaeology: psycho, psychoarch
  Sarween Tools: sarween
  Scanlink Drone Network: scanlink, sdn
  Self-Assembly Routines: sar, self assembly
  Sling Relay: sling
  Transit Diodes: diodes, transit
  X-89 Bacterial Weapon: x89, x 89, bacterial weapon
  Aerie Hololattice: hololattice
  Agency Supply Network: asn
  Chaos Mapping: chaos map
  Dimensional Splicer: dim splicer
  Dimensional Tear: dim tear, cabal dock
  E-Res Siphons: eres, e res, siphons
  Exotrireme: exo, exos, sardakk dread, sardakk dreadnought
  Floating Factory: saar dock
  Hegemonic Trade Policy: hegemonic, htp
  Hel-Titan: titans pds
  Hybrid Crystal Fighter: hcf, crystal fighter, naalu fighter
  I.I.H.Q. Modernization: iihq
  Inheritance Systems: inheritance
  L4 Disruptors: l4
  Lazax Gate Folding: gate folding, lgf
  Letani Warrior: arborec infantry
  Mageon Implants: mageon
  Mirror Computing: mirror
  Non-Euclidean Shielding: nes, non euclidean, noneuclidean
  Nullification Field: null field, nullification
  Pre-Fab Arcologies: prefab, pre fab
  Production Biomes: biomes
  Prototype War Sun: pws, muaat war sun
  Quantum Datahub Node: qdn, qdhn, quantum datahub, datahub
  Salvage Operations: salvage ops
  Spatial Conduit Cylinder: spatial conduit, scc
  Spec Ops: sol infantry
  Strike Wing Alpha: swa, argent destroyer
  Super Dreadnought: super dread, superdread, l1 dread, l1z1x dread, l1z1x dreadnought
  Temporal Command Suite: tcs
  Transparasteel Plating: transparasteel
  Valefar Assimilator: valefar, assimilator
  Valkyrie Particle Weave: vpw, particle weave
  Wormhole Generator: wormhole gen
  Genetic Recombination: gene recomb
  Instinct Training: instinct
  Aetherstream: aether stream
  Neuroglaive: glaive
  Yin Spinner: spinner
  Impulse Core: impulse
  Advanced Carrier: sol carrier
  Saturn Engine: titans cruiser
  Crimson Legionnaire: mahact infantry
  Technology Singularity: singularity
  # Other cards
  Support For The Throne: sftt, sft, support, support swap
  Trade Agreement: ta
  Political Secret: ps
  Ceasefire: cf, cease fire
  Research Agreement: ra
  Gift of Prescience: gift of pre, naalu zero, gop
  Promise of Protection: pop
  Sabotage: sabo, sab
  Direct Hit: dh
  Courageous to the End: courageous
  Experimental Battlestation: battlestation, battle station
  Flank Speed: flank
  In The Silence Of Space: itsos, silence of space
  Maneuvering Jets: jets
  Morale Boost: morale
  Coup D'etat: coup
  Signal Jamming: signal jam
  Skilled Retreat: skilled
  Classified Document Leaks: cdl
  Demilitarized Zone: dmz
  Ixthian Artifact: ixthian
  Fleet Regulations: fleet regs
  Representative Government: rep gov, rep govt
  Shard of the Throne: shard
  Maw of Worlds: maw
  Nano-Forge: nanoforge
  JR-XS455-O: jr, junior
  The Prophet's Tears: tears
  Scepter of Emelpar: sceptre of emelpar
  Become a Martyr: martyr
  Turn Their Fleets to Dust: fleets to dust
  Make an Example of Their World: make an example
  Diplomacy: diplo
  Leadership: lead
  Politics: poli
  Distinguished Councilor: distinguished councillor
  Public Disgrace: disgrace
  Unexpected Action: unexpected
  Reactor Meltdown: meltdown
  Emergency Repairs: e repairs
  Enforced Travel Ban: travel ban, etb
  Anti-Intellectual Revolution: anti intellectual
  Publicize Weapon Schematics: weapon schematics
  Checks and Balances: checks n balances
  Seed of an Empire: seed
  Political Censure: censure
  Covert Legislation: covert
  Miscount Disclosed: miscount
  Tekklar Legion: tekklar
  Greyfire Mutagen: greyfire
  Strike Wing Ambuscade: ambuscade
  Munitions Reserves: munitions
  Black Market Forgery: bmf
  Dominus Orb: orb
  Dynamis Core: dynamis
  The Crown of Thalnos: thalnos
  Hope's End: hopes
  Construction: constr

synonyms:
  # Units and production
  produce: build, buy, purchase, make, construct, pump out, spawn, recruit, rebuild, print
  production: build, build limit, production cap, production capacity, space dock, dock
  production value: build limit, production limit, production cap
  structure: building, pds, space dock, dock, factory
  unit: plastic, piece, stuff, army, forces
  ship: fleet, vessel, boat, navy, spaceship, carrier, cruiser, destroyer, dreadnought, war sun, flagship
  non-fighter ship: capital ship, big ship
  ground forces: army, soldiers, infantry, mech, troops, dudes, guys, men, marines
  PDS: gun, cannon, turret
  reinforcements: supply, box, reserve, stock, spare, run out, plastic, all on the board, all out, none left, off the board
  component limitations: run out, out of plastic, unit limit, plastic limit, piece limit
  blockade: blocked, siege, parked, enemy ships, enemy fleet, overhead, sitting on, camping
  capacity: carry, hold, cargo, room, slot, fit, carrier, cargo space, carrying, space for
  transport: carry, ferry, pick up, load, haul, bring, take along, shuttle, drop off, take with, bring along, collect, evacuate, cargo, passenger, aboard, on board, embark
  pick up: load, collect, grab, scoop
  capture: steal, eat, prisoner, kidnap
  destroy: kill, die, lose, pop, sink, snipe, explode, suicide, shoot down, wipe
  remove: scuttle, scrap
  damaged: sustained, flipped, wounded, on its side, hurt, injured
  repair: unsustain, heal, fix, unflip, reset, patch up
  sustain damage: soak, tank, absorb, take a hit
  deploy: drop
  production limit: build limit, build cap, production cap, production capacity
  fighter: screen, fodder
  place: build
  limited: unlimited, infinite, run out, cap
  plastic: model, figure, mini
  # Movement
  activate: lock, lock down, token down, put a token, place a token, target, attack, reactivate
  command token: token, counter, locked, locked down, activated, activation token, my token, own token, already activated, lock down, tactic, lock
  active system: activated system, target system, destination
  move value: speed, movement, range, how far, fast, slow, slower, faster, extra move, extra movement
  move through: fly through, pass through, cross, sneak past, slip past, block, fly past, fly over, transit, path, in the way
  system: hex, tile, sector
  space area: space, orbit, in space, in orbit
  adjacent: connected, linked, in range, one away
  anomaly: hazard, red border, terrain, nebula, supernova, asteroid field, gravity rift
  supernova: nova, star
  game board: galaxy, map
  edge: rim, border
  wormhole nexus: mallice
  move into: stop in, park, end in, enter, fly into
  move out: leave, exit, escape
  removed from the board: fall in, fall into, lost, die, survive
  matching wormhole: same wormhole, connect
  # Combat
  space combat: space battle, space fight, fleet battle, dogfight, naval battle
  ground combat: ground battle, ground fight, land battle, land combat, on the ground, ground war
  space cannon: pds, shoot, fire, shot, volley, gun
  bombardment: bomb, shell, nuke, glass, orbit strike, orbital strike
  commit: land, drop, invade, send down, disembark, unload
  invasion: invade, land, ground assault
  hit: casualty, loss
  assign hits: take hits, take losses, casualties, take damage
  combat value: hit on, to hit, combat stat
  roll: shoot, fire, shot
  combat roll: attack roll, dice roll, combat bonus, to hit
  retreat: run, bail, leave combat
  attacker: aggressor, invader
  draw: tie, both sides, mutual, each other
  neither player: both sides, nobody, no one, both players
  gain control: take, conquer, capture, invade, settle, colonize, grab, change hands, take over, flip a planet, get the planet
  lose control: abandon, give up, change hands, lose a planet, taken
  coexist: share a planet
  burst icon: star, asterisk, pip, extra dice
  anti-fighter barrage: destroyer
  planetary shield: pds, shield
  space cannon defense: landing, as they land, invading
  cancel a hit: soak, absorb, tank, block
  produce a hit: score a hit, land a hit
  announce: change my mind
  winner: won, win, victory
  establish control: take the planet, change hands
  control a planet: hold, keep, mine, own
  # Economy
  trade goods: money, cash, coins, gold, bucks, dollars
  resources: money
  replenish: refresh, refill, restock, top up, x minus one, x 1
  convert: wash, launder, turn into, become, flip
  transaction: trade, sell, buy, swap, deal, exchange, bribe, pay, give, resell, gift, pay off, hand over, pass on, give away
  deal: promise, agreement, bargain, bribe
  non-binding: break a deal, renege, go back on, backstab, betray, lie, honor, honour, keep a promise, have to keep, hold to
  neighbor: border, next to, in contact
  ready: refresh, flip back, reset, come back, get back, untap, recover
  exhaust: spend, flip, tap
  planet: world
  planet trait: planet type, planet color
  cultural: blue planet
  hazardous: red planet
  industrial: green planet
  purge: remove from the game, burn, banish, one time use, more than once, once per game, reuse
  explore: exploration, scout
  frontier token: empty space, deep space
  attach: attachment, research facility, upgrade a planet
  binding: honor, honour, promise, enforce, stick to
  spend: buy, use up
  exhausted: spent, used, flipped over, face down
  legendary planet: primor, mallice, mirage, hope's end
  # Technology
  research: tech up, learn, unlock, buy, get, develop, upgrade
  prerequisite: requirement, require, need, pip, symbol
  ignore: skip, waive
  propulsion: blue, blue tech
  biotic: green, green tech
  cybernetic: yellow, yellow tech
  warfare: red, red tech
  faction technology: racial tech, race tech
  faction: race, civ, species
  faction sheet: race sheet, player board, player mat
  technology specialty: symbol on a planet, planet symbol
  satisfy: count as, count for, count toward, meet
  # Rounds, cards and politics
  secondary ability: follow, secondary, piggyback, follower
  primary ability: primary, pop
  strategic action: pop, play strategy card, use strategy card
  component action: stall
  initiative order: turn order, who goes first, play order, goes first, plays first, acts first
  initiative number: card number
  pass: done for the round, end my round, sit out
  redistribute: rearrange, reallocate, move tokens, shift, reorganize, shuffle tokens
  command sheet: pools, token pool
  status phase: end of round, end of the round, cleanup, upkeep
  strategy phase: draft, picking
  speaker: first player, first pick, gavel
  agenda phase: voting phase, politics phase, council, senate
  agenda: law, directive, bill, motion, proposal
  cast votes: vote, voting
  abstain: not vote, skip voting, pass on voting, zero votes, have to vote, sit out, not voting
  outcome: result, option, side
  predict: rider, guess, bet
  elect: vote for, nominate
  discard: repeal
  hand: hold
  cancel: sabotage, sabo, block
  score: claim, complete, cash in, qualify
  fulfill: meet, satisfy, qualify, complete
  victory points: points, score
  secret objective: secret, hidden objective
  public objective: public
  stage I: stage 1, one pointer, 1 pointer, 1 point objective
  stage II: stage 2, two pointer, 2 pointer, 2 point objective
  eliminated: knocked out, dead, wiped off, lose everything, out of the game, wiped out, killed off
  leader: agent, commander, hero
  unlock: flip, earn, requirement, condition
  timing window: window, same time, same trigger, simultaneously, same moment
  play area: in front of me, face up
  home system: homeworld, home world, home planet, capital
  Mecatol Rex: center, centre, middle planet
  against: voted down, fail, rejected
  additional votes: extra votes, bonus votes
  tie: deadlock, even split
  setup: start of the game, start with, beginning of the game
  begins the game: start with, starting, start of the game
  once per game: again, twice, more than once
  promissory note: note
  # A kind of thing, for the things of that kind
  ship with capacity: carrier
  action card: combat card, sabotage, rider, card
  ability: effect, power
  unit upgrade: pds 2, carrier 2, cruiser 2, destroyer 2, dreadnought 2, fighter 2, infantry 2, space dock 2, upgraded, level 2
  PDS unit upgrade: pds 2, deep space cannon
  adjacent systems: deep space cannon, next door, range
  # Situations, as players tell them
  other players' ships: enemy ships, enemy fleet, opponent's ships, opponent's fleet, blockade
  another player's ships: enemy ships, enemy fleet, opponent's ships, opponent's fleet
  contains one of their command tokens: already activated, locked, locked down, my token
  active player: my turn, own turn, their turn, attacker, whose turn
  not the active player: someone else's turn, somebody else's turn, another player's turn, out of turn, defending
  move: leave, fly out, send, bring
  combat: space battle, ground battle, space fight, attack, war, skirmish
  opponent: other side
  retains control: keep the planet, gets the planet
  all units: both sides, everyone, everything
  not chosen: unpicked, nobody picked, nobody took, unchosen, left over, not picked, unused
  game ends: end of the game, run out of objectives, out of objectives, last round
  reveal: flip
  tied: same time, same points, same score
  exceed: more than, over
  first opportunity: goes first, plays first, who first, priority
  resolve: play, use
  refer: say, mention
  gain: copy, steal
  cost: pay, free, price, overpay
  excess: change, overpay, wasted
  total cost: combine, pool, add up
  custodians token: take mecatol, first on mecatol, agendas start
  exchange: trade, sell, swap, hand over, give away
  give: gift, for free, for nothing
  clockwise: order, next
  cannot: block, stop, prevent
  has no effect: work, help, do anything
  treated as: count
  during the same: right away, straight away, that turn

filler: ti, ti4, twilight imperium

associations: associations.txt
