# Every technology. The fields are explained in adjudicator/ti4/facts/schema.ts.
- name: 4X41C "Helios" V2
  nicknames: [helios 2, helios V2, 4X4IC "Helios" V2]
  prerequisites: [yellow, yellow]
  faction: Last Bastion
  unit: space dock
  replaces: Space Dock II
  expansion: thunders-edge
  text: Its planet is worth 2 more resources, and its Production is that planet's resources plus 4. Three fighters in its
    system need no capacity.
- name: Advanced Carrier II
  nicknames: [AC2, AC, adv carrier 2]
  prerequisites: [blue, blue]
  faction: Federation of Sol
  unit: carrier
  replaces: Carrier II
  text: Cost 3, combat 9, move 2, capacity 8, Sustain Damage.
- name: Aerie Hololattice
  nicknames: [hololattice, aerie]
  colour: yellow
  prerequisites: [yellow]
  faction: Argent Flight
  expansion: prophecy-of-kings
  text: Systems with your structures are closed to other players' ships passing through. Every planet with a structure of
    yours has Production 1, as a unit would.
- name: Aetherstream
  colour: blue
  prerequisites: [blue, blue]
  faction: Empyrean
  expansion: prophecy-of-kings
  text: When you or a neighbor has activated a system next to an anomaly, you may give all that player's ships +1 move for
    the tactical action.
- name: Agency Supply Network
  nicknames: [ASN]
  colour: yellow
  prerequisites: [yellow, yellow]
  faction: Council Keleres
  expansion: codex-3
  text: Using Production lets you use Production with one more of your units, in any system. That extra use earns no
    further one. Thunder's Edge reprints the card, so check your copy's limit.
- name: AI Development Algorithm
  nicknames: [AIDA, AI Dev, AI Development, AI Dev Algorithm, AI Dev Algo, AI algorithm, AIDev]
  colour: red
  expansion: prophecy-of-kings
  exhausts: true
  covers: [{only: {kind: unit upgrade}, exhausts: true}]
  text: Exhaust it to ignore one prerequisite of any color on a unit upgrade; it still counts as a red technology in that
    research. Or exhaust it during Production for a discount of 1 for each unit upgrade that you own.
- name: Antimass Deflectors
  nicknames: [antimass, AMD, anti mass, anti mass deflectors]
  colour: blue
  text: Asteroid fields are open to your ships, to stop in or to pass through. Space Cannon dice rolled against your units
    get -1.
- name: Assault Cannon
  nicknames: [assault, AC]
  colour: red
  prerequisites: [red, red, red]
  text: If you have at least 3 non-fighter ships as a space combat starts, the opponent destroys one non-fighter ship of
    their own.
- name: Bio-Stims
  nicknames: [biostims, stims]
  colour: green
  prerequisites: [green]
  expansion: prophecy-of-kings
  exhausts: true
  readies: true
  text: As your turn ends, exhaust it to ready either a planet of yours with a specialty or another of your technologies.
    It cannot act in the middle of a research.
- name: Bioplasmosis
  nicknames: [bioplas]
  colour: green
  prerequisites: [green, green]
  faction: Arborec
  text: As the status phase ends, your infantry may shift between your planets, each within its own system or to an
    adjacent one.
- name: Carrier II
  nicknames: [CV2]
  prerequisites: [blue, blue]
  unit: carrier
  text: Cost 3, combat 9, move 2, capacity 6.
- name: Chaos Mapping
  nicknames: [chaos map]
  colour: blue
  prerequisites: [blue]
  faction: Clan of Saar
  text: An asteroid field holding a ship of yours cannot be activated by anyone else. As each of your action phase turns
    starts, you may produce one unit in a system where you have Production.
- name: Crimson Legionnaire II
  nicknames: [legionnaire 2, CL2]
  prerequisites: [green, green]
  faction: Mahact Gene-Sorcerers
  unit: infantry
  replaces: Infantry II
  expansion: prophecy-of-kings
  text: Cost 1 for two, combat 7. Each one destroyed gives you a commodity or turns one into a trade good, and comes back
    to a planet of yours in your home system as your next turn starts.
- name: Cruiser II
  nicknames: [CR2]
  prerequisites: [green, red, yellow]
  unit: cruiser
  text: Cost 2, combat 6, move 3, capacity 1.
- name: Dacxive Animators
  nicknames: [dacxive, dax, Daxcive Animators, DA, daxcive, daxive, animators]
  colour: green
  prerequisites: [green]
  text: Winning a ground combat lets you add one infantry to that planet.
- name: Dark Energy Tap
  nicknames: [DET, dark energy]
  colour: blue
  expansion: prophecy-of-kings
  text: Ending a tactical action with a ship at a frontier token explores the token. You may also retreat to an adjacent
    system where you have nothing, if no other player has units there.
- name: Destroyer II
  nicknames: [DD2]
  prerequisites: [red, red]
  unit: destroyer
  text: Cost 1, combat 8, move 2, Anti-Fighter Barrage 6 with three dice.
- name: Dimensional Splicer
  nicknames: [dim splicer]
  colour: red
  prerequisites: [red]
  faction: Ghosts of Creuss
  text: As a space combat starts where you have a ship and there is a wormhole, you may deal one hit to an opposing ship
    that you pick.
- name: Dimensional Tear II
  nicknames: [DT2]
  prerequisites: [yellow, yellow]
  faction: Vuil'raith Cabal
  unit: space dock
  replaces: Space Dock II
  expansion: prophecy-of-kings
  text: Production 7. Its system is a gravity rift that your own ships need not roll for. Twelve fighters there need no
    capacity.
- name: Dreadnought II
  nicknames: [dread 2, DN2, dreadnaught 2]
  prerequisites: [blue, blue, yellow]
  unit: dreadnought
  text: Cost 4, combat 5, move 2, capacity 1, Sustain Damage, Bombardment 5. Direct Hit cannot be played on it.
- name: Duranium Armor
  nicknames: [duranium, DA, Duranium Armour]
  colour: red
  prerequisites: [red, red]
  text: In every combat round, once you have assigned hits, repair one unit that was damaged before that round.
- name: E-Res Siphons
  nicknames: [e-res, eres, eres siphons, siphons]
  colour: yellow
  prerequisites: [yellow, yellow]
  faction: Universities of Jol-Nar
  text: You get 4 trade goods whenever someone else activates a system where you have a ship.
- name: Executive Order
  colour: yellow
  prerequisites: [yellow]
  faction: Council Keleres
  expansion: thunders-edge
  exhausts: true
  text: As an action, put the agenda deck's top or bottom card to a vote at once, with you as speaker. Your trade goods
    can buy votes on it.
- name: Exile II
  prerequisites: [red, red]
  faction: Crimson Rebellion
  unit: destroyer
  replaces: Destroyer II
  expansion: thunders-edge
  text: A destroyer with cost 1, move 2 and Anti-Fighter Barrage 6 with three dice. When any combat ends within two
    systems of it, you may put a breach there, active or inactive.
- name: Exotrireme II
  nicknames: [exo 2]
  prerequisites: [blue, blue, yellow]
  faction: Sardakk N'orr
  unit: dreadnought
  replaces: Dreadnought II
  text: Cost 4, combat 5, move 2, capacity 1, Sustain Damage, Bombardment 4 with two dice. Direct Hit cannot be played on
    it. Once a space combat round is over, you may sacrifice it to destroy up to two ships in its system.
- name: Fighter II
  nicknames: [FF2]
  prerequisites: [blue, green]
  unit: fighter
  text: Cost 1 for two, combat 8, move 2. It needs no transport, and those beyond your capacity use up fleet pool.
- name: Fleet Logistics
  nicknames: [fleet log, fleet logi, logistics, fleet logs, FL]
  colour: blue
  prerequisites: [blue, blue]
  text: You may take two actions on each turn of the action phase.
- name: Floating Factory II
  prerequisites: [yellow, yellow]
  faction: Clan of Saar
  unit: space dock
  replaces: Space Dock II
  text: Move 2, capacity 5, Production 7. It sits in space, moves and retreats like a ship, and is destroyed by a blockade.
- name: Genetic Recombination
  nicknames: [genetic recomb]
  colour: green
  prerequisites: [green]
  faction: Mahact Gene-Sorcerers
  expansion: prophecy-of-kings
  exhausts: true
  text: "Exhaust it just before someone votes: they either give your chosen outcome at least one vote or lose a fleet pool
    token."
- name: Graviton Laser System
  nicknames: [graviton, GLS, graviton laser]
  colour: yellow
  prerequisites: [yellow]
  exhausts: true
  text: Exhaust it before firing Space Cannon, and those hits go to non-fighter ships where possible.
- name: Gravity Drive
  nicknames: [grav drive, GD, grav, gravdrive, gravity]
  colour: blue
  prerequisites: [blue]
  text: Whenever you activate a system, one of your ships gets +1 move for that tactical action.
- name: Hegemonic Trade Policy
  nicknames: [hegemonic, HTP, hegemonic trade]
  colour: yellow
  prerequisites: [yellow, yellow]
  faction: Winnu
  exhausts: true
  text: Exhaust it during Production to exchange one of your planets' resource and influence values for the time being.
- name: Hel-Titan II
  prerequisites: [red, yellow]
  faction: Titans of Ul
  unit: PDS
  replaces: PDS II
  expansion: prophecy-of-kings
  text: A structure that is also a ground force, and cannot be transported. Combat 6, Sustain Damage, Planetary Shield,
    Production 1, and Space Cannon 5 that reaches adjacent systems.
- name: Hybrid Crystal Fighter II
  nicknames: [crystal fighter 2, HCF2]
  prerequisites: [blue, green]
  faction: Naalu Collective
  unit: fighter
  replaces: Fighter II
  text: Cost 1 for two, combat 7, move 2. It needs no transport, and each one beyond your capacity uses half a place in
    your fleet pool.
- name: Hydrothermal Mining
  nicknames: [hydrothermal]
  colour: green
  prerequisites: [green]
  faction: Deepwrought Scholarate
  expansion: thunders-edge
  text: Every ocean card in play pays you a trade good as the status phase starts.
- name: Hyper Metabolism
  nicknames: [hyper, hyper meta, hypermetabolism]
  colour: green
  prerequisites: [green, green]
  text: You get a third command token in each status phase.
- name: I.I.H.Q. Modernization
  nicknames: [IIHQ, IIHQ Modernization]
  colour: yellow
  prerequisites: [yellow]
  faction: Council Keleres
  expansion: codex-3
  removedBy: thunders-edge
  copyable: false
  text: Everyone with units or planets at or next to Mecatol Rex is your neighbor. You also get Custodia Vigilia and its
    legendary ability for good. No assimilator token can go on this card. Thunder's Edge turns it into the faction's
    breakthrough.
- name: Impulse Core
  colour: yellow
  prerequisites: [yellow, yellow]
  faction: Yin Brotherhood
  text: As a space combat starts, you may sacrifice a cruiser or destroyer there to deal one hit, which the opponent takes
    on a non-fighter ship where possible.
- name: Infantry II
  nicknames: [inf 2]
  prerequisites: [green, green]
  unit: infantry
  text: Cost 1 for two, combat 7. A destroyed one rolls a die, and on 6 or more comes back to a planet of yours in your
    home system as your next turn starts.
- name: Inheritance Systems
  nicknames: [inheritance]
  colour: yellow
  prerequisites: [yellow, yellow]
  faction: L1Z1X Mindnet
  exhausts: true
  covers: [{symbols: all, exhausts: true, resources: 2}]
  text: As you research, exhaust it and pay 2 resources, apart from any other cost, to ignore every prerequisite.
- name: Instinct Training
  nicknames: [instinct]
  colour: green
  prerequisites: [green]
  faction: Xxcha Kingdom
  exhausts: true
  text: Exhaust it and pay a strategy token to cancel an action card as someone else plays it.
- name: Integrated Economy
  nicknames: [integrated, integrated econ]
  colour: yellow
  prerequisites: [yellow, yellow, yellow]
  text: On taking control of a planet, you may produce units there, up to its resource value in total cost.
- name: L4 Disruptors
  nicknames: [L4]
  colour: yellow
  prerequisites: [yellow]
  faction: Barony of Letnev
  text: Space Cannon cannot fire at your units in an invasion.
- name: Lazax Gate Folding
  nicknames: [gate folding, LGF, lazax gate]
  colour: blue
  prerequisites: [blue, blue]
  faction: Winnu
  exhausts: true
  text: While Mecatol Rex is not yours, its system has an alpha and a beta wormhole for your tactical actions. While it is
    yours, exhaust this as an action to add one infantry there.
- name: Letani Warrior II
  nicknames: [letani 2]
  prerequisites: [green, green]
  faction: Arborec
  unit: infantry
  replaces: Infantry II
  text: Cost 1 for two, combat 7, Production 2. A destroyed one rolls a die, and on 6 or more comes back to a planet of
    yours in your home system as your next turn starts.
- name: Light/Wave Deflector
  nicknames: [lightwave, light wave, LWD, light/wave, lightwave deflector, light wave deflector, LW]
  colour: blue
  prerequisites: [blue, blue, blue]
  text: Other players' ships do not stop yours from passing through a system.
- name: Linkship II
  prerequisites: [red, red]
  faction: Ral Nel Consortium
  unit: destroyer
  replaces: Destroyer II
  expansion: thunders-edge
  text: Cost 1, combat 8, move 4, Anti-Fighter Barrage 6 with three dice. It can fire the Space Cannon of a structure of
    yours in its space area, and several can share one structure.
- name: Magen Defense Grid
  nicknames: [magen, MDG, Magen Defence Grid, magen defense, magen grid]
  colour: red
  prerequisites: [red]
  text: "In its latest printing: any activation of a system adds one infantry beside each of your structures there, and as
    a ground combat starts on a planet with a structure of yours, you deal one hit to a ground force that you pick.
    Earlier printings differ."
- name: Mageon Implants
  nicknames: [mageon]
  colour: green
  prerequisites: [green, green, green]
  faction: Yssaril Tribes
  exhausts: true
  text: As an action, exhaust it to see someone's action cards and take the one that you want.
- name: Magmus Reactor
  nicknames: [magmus]
  colour: red
  prerequisites: [red, red]
  faction: Embers of Muaat
  text: Your ships may enter supernovas. In its latest printing, a supernova with a unit of yours has Production 5 for you.
- name: Memoria II
  prerequisites: [blue, green, yellow]
  faction: Nomad
  unit: flagship
  expansion: prophecy-of-kings
  text: Cost 8, combat 5 with two dice, move 2, capacity 6, Sustain Damage, Anti-Fighter Barrage 5 with three dice. It may
    count as adjacent to any system with a mech of yours.
- name: Mirror Computing
  nicknames: [mirror comp]
  colour: yellow
  prerequisites: [yellow, yellow, yellow]
  faction: Mentak Coalition
  tradeGoodWorth: 2
  text: Your trade goods are worth double when spent as resources or influence.
- name: Nanomachines
  colour: red
  prerequisites: [red]
  faction: Ral Nel Consortium
  expansion: thunders-edge
  exhausts: true
  text: "As an action, exhaust it for one of these: put a PDS on a planet of yours, repair all your units, or discard an
    action card and draw another."
- name: Neural Motivator
  nicknames: [neural]
  colour: green
  text: You draw a second action card in each status phase.
- name: Neural Parasite
  nicknames: [Neural Parasite (Firmament)]
  colour: green
  prerequisites: [green, green]
  faction: Firmament
  expansion: thunders-edge
  text: As the status phase starts, you may add one infantry to a planet of yours in your home system. It flips once the
    Obsidian is in play.
- name: Neural Parasite (Obsidian)
  nicknames: [Obsidian Neural Parasite]
  colour: green
  faction: Obsidian
  expansion: thunders-edge
  researchable: false
  text: As each of your turns starts, destroy one opposing infantry that is in or next to a system with infantry of yours.
- name: Neuroglaive
  nicknames: [glaive]
  colour: green
  prerequisites: [green, green, green]
  faction: Naalu Collective
  text: Anyone else who activates a system where you have a ship loses a fleet pool token.
- name: Non-Euclidean Shielding
  nicknames: [NES, non-euclidean, Non-Euclidian Shielding]
  colour: red
  prerequisites: [red, red]
  faction: Barony of Letnev
  text: Each use of Sustain Damage by your units cancels two hits.
- name: Nullification Field
  nicknames: [null field]
  colour: yellow
  prerequisites: [yellow, yellow]
  faction: Xxcha Kingdom
  exhausts: true
  text: Once someone else has activated a system where you have a ship, exhaust it and pay a strategy token to end their
    turn on the spot.
- name: PDS II
  prerequisites: [red, yellow]
  unit: PDS
  text: Planetary Shield, and Space Cannon 5 that reaches ships in adjacent systems.
- name: Planesplitter
  nicknames: [Planesplitter (Firmament)]
  colour: yellow
  prerequisites: [yellow, yellow]
  faction: Firmament
  expansion: thunders-edge
  text: Gaining it brings The Fracture into play. It flips once the Obsidian is in play.
- name: Planesplitter (Obsidian)
  nicknames: [Obsidian Planesplitter]
  colour: yellow
  faction: Obsidian
  expansion: thunders-edge
  researchable: false
  text: With each strategic action of yours, you may shift an ingress token to a system with your units or next to them.
- name: Plasma Scoring
  nicknames: [plasma]
  colour: red
  text: Each time your units use Bombardment or Space Cannon, one of them may roll an extra die.
- name: Pre-Fab Arcologies
  nicknames: [prefab, pre-fab, prefab arcologies]
  colour: green
  prerequisites: [green, green, green]
  faction: Naaz-Rokha Alliance
  expansion: prophecy-of-kings
  text: Any planet that you explore is then readied.
- name: Predictive Intelligence
  nicknames: [predictive, predictive intel, PI]
  colour: yellow
  prerequisites: [yellow]
  expansion: prophecy-of-kings
  exhausts: true
  text: As your turn ends, exhaust it to rearrange your command tokens. When voting you may also add 3 votes, which
    exhausts it if your outcome loses.
- name: Production Biomes
  nicknames: [biomes]
  colour: green
  prerequisites: [green, green]
  faction: Emirates of Hacan
  exhausts: true
  text: "As an action, exhaust it and pay a strategy token: you get 4 trade goods, and another player that you pick gets 2."
- name: Prototype War Sun II
  nicknames: [PWS2, PWS 2, proto war sun 2]
  prerequisites: [red, red, red, yellow]
  faction: Embers of Muaat
  unit: war sun
  replaces: War Sun
  text: Cost 10, combat 3 with three dice, move 3, capacity 6, Sustain Damage, Bombardment 3 with three dice. Opposing
    units in its system have no Planetary Shield.
- name: Proxima Targeting VI
  nicknames: [proxima, Proxima Targeting V1, proxima targeting]
  colour: red
  prerequisites: [red]
  faction: Last Bastion
  expansion: thunders-edge
  text: Each of your galvanized units present cancels one Bombardment hit on your ground forces. As a ground combat round
    starts, you may bombard the opposing ground forces at 8 with three dice, and then your own in the same way.
- name: Psychoarchaeology
  nicknames: [psycho, psychoarch, psychoarcheology, psycho archaeology]
  colour: green
  expansion: prophecy-of-kings
  freesSpecialties: true
  text: Your planets' specialties work without being exhausted, and on exhausted planets too, each planet once in a
    research. In the action phase you may also exhaust specialty planets for a trade good each.
- name: Quantum Datahub Node
  nicknames: [QDN, datahub, quantum datahub]
  colour: yellow
  prerequisites: [yellow, yellow, yellow]
  faction: Emirates of Hacan
  text: As the strategy phase ends, you may pay a strategy token and hand someone 3 trade goods to swap a strategy card
    with them.
- name: Radical Advancement
  nicknames: [radical]
  colour: green
  prerequisites: [green]
  faction: Deepwrought Scholarate
  expansion: thunders-edge
  gains: {only: {kind: colored}, swaps: one more prerequisite, phase: status}
  text: As the status phase starts, you may swap a colored technology of yours for one of the same color that has exactly
    one more prerequisite. That is gaining, not researching.
- name: Salvage Operations
  nicknames: [salvage ops]
  colour: yellow
  prerequisites: [yellow, yellow]
  faction: Mentak Coalition
  text: Every space combat that you win or lose pays a trade good. After a win you may also produce one ship there, of a
    type that was destroyed in it.
- name: Sarween Tools
  nicknames: [sarween]
  colour: yellow
  text: Each use of Production costs you 1 less in total.
- name: Saturn Engine II
  nicknames: [saturn 2]
  prerequisites: [green, red, yellow]
  faction: Titans of Ul
  unit: cruiser
  replaces: Cruiser II
  expansion: prophecy-of-kings
  text: Cost 2, combat 6, move 3, capacity 2, Sustain Damage.
- name: Scanlink Drone Network
  nicknames: [scanlink, scanlink drone, scan link]
  colour: yellow
  expansion: prophecy-of-kings
  text: Activating a system lets you explore one planet there that has a unit of yours.
- name: Self-Assembly Routines
  nicknames: [SAR, self assembly]
  colour: red
  prerequisites: [red]
  expansion: prophecy-of-kings
  exhausts: true
  text: After Production, exhaust it to add a mech to a planet of yours in that system. Each mech of yours that is
    destroyed pays a trade good.
- name: Sling Relay
  nicknames: [sling]
  colour: blue
  prerequisites: [blue]
  expansion: prophecy-of-kings
  exhausts: true
  text: As an action, exhaust it to produce one ship at any system with a space dock of yours.
- name: Space Dock II
  nicknames: [dock 2, SD2, spacedock 2]
  prerequisites: [yellow, yellow]
  unit: space dock
  text: Its Production is its planet's resources plus 4. Three fighters in its system need no capacity.
- name: Spatial Conduit Cylinder
  nicknames: [spatial conduit, SCC, Spatial Conduit Cylinders, Spacial Conduit Cylinder]
  colour: blue
  prerequisites: [blue, blue]
  faction: Universities of Jol-Nar
  exhausts: true
  text: Having activated a system where you have a unit, exhaust it to make every other system with your units adjacent to
    that one for the activation.
- name: Spec Ops II
  nicknames: [specops 2]
  prerequisites: [green, green]
  faction: Federation of Sol
  unit: infantry
  replaces: Infantry II
  text: Cost 1 for two, combat 6. A destroyed one rolls a die, and on 5 or more comes back to a planet of yours in your
    home system as your next turn starts.
- name: Strike Wing Alpha II
  nicknames: [strike wing 2, SWA2]
  prerequisites: [red, red]
  faction: Argent Flight
  unit: destroyer
  replaces: Destroyer II
  expansion: prophecy-of-kings
  text: Cost 1, combat 7, move 2, capacity 1, Anti-Fighter Barrage 6 with three dice. Every 9 or 10 in its barrage also
    kills an opposing infantry in the space area.
- name: Subatomic Splicer
  nicknames: [subatomic]
  colour: yellow
  prerequisites: [yellow]
  faction: Crimson Rebellion
  expansion: thunders-edge
  text: When a ship of yours is destroyed, you may produce another of its type at a home system space dock.
- name: Super-Dreadnought II
  nicknames: [super dread 2, superdread 2]
  prerequisites: [blue, blue, yellow]
  faction: L1Z1X Mindnet
  unit: dreadnought
  replaces: Dreadnought II
  text: Cost 4, combat 4, move 2, capacity 2, Sustain Damage, Bombardment 4. Direct Hit cannot be played on it.
- name: Supercharge
  colour: red
  prerequisites: [red]
  faction: Naaz-Rokha Alliance
  expansion: prophecy-of-kings
  exhausts: true
  text: Exhaust it as a combat round starts for +1 on all your combat rolls in that round.
- name: Temporal Command Suite
  nicknames: [TCS, temporal command]
  colour: yellow
  prerequisites: [yellow]
  faction: Nomad
  expansion: prophecy-of-kings
  exhausts: true
  text: Exhaust it to ready any agent that has just been exhausted. If the agent is someone else's, the two of you may
    transact.
- name: Transit Diodes
  nicknames: [transit, diodes]
  colour: yellow
  prerequisites: [yellow, yellow]
  exhausts: true
  text: As your action phase turn starts, exhaust it to lift up to 4 of your ground forces and set them down on planets of
    yours.
- name: Transparasteel Plating
  nicknames: [transparasteel]
  colour: green
  prerequisites: [green]
  faction: Yssaril Tribes
  text: Those who have passed can play no action cards during your action phase turns.
- name: Valefar Assimilator X
  nicknames: [valefar X, assimilator X]
  faction: Nekro Virus
  researchable: false
  exhausts: true
  copies: true
  text: In place of gaining someone's technology through a faction ability, put the X token on a faction technology that
    they own and that has no assimilator token. This card has that technology's text for as long as the token stays.
- name: Valefar Assimilator Y
  nicknames: [valefar Y, assimilator Y]
  faction: Nekro Virus
  researchable: false
  exhausts: true
  copies: true
  text: In place of gaining someone's technology through a faction ability, put the Y token on a faction technology that
    they own and that has no assimilator token. This card has that technology's text for as long as the token stays.
- name: Valkyrie Particle Weave
  nicknames: [VPW, valkyrie]
  colour: red
  prerequisites: [red, red]
  faction: Sardakk N'orr
  text: In any ground combat round where the opponent's rolls score a hit, you score one extra.
- name: Voidwatch
  colour: green
  prerequisites: [green]
  faction: Empyrean
  expansion: prophecy-of-kings
  text: Anyone who moves ships into a system where you have units owes you a promissory note from their hand.
- name: Vortex
  colour: red
  prerequisites: [red]
  faction: Vuil'raith Cabal
  expansion: prophecy-of-kings
  exhausts: true
  text: As an action, exhaust it and pick an opposing non-structure unit next to a system with your space dock. You
    capture one of that type out of its owner's reinforcements.
- name: War Sun
  nicknames: [warsun, war suns]
  prerequisites: [red, red, red, yellow]
  unit: war sun
  text: Cost 12, combat 3 with three dice, move 2, capacity 6, Sustain Damage, Bombardment 3 with three dice. Opposing
    units in its system have no Planetary Shield.
- name: Wormhole Generator
  nicknames: [wormhole gen]
  colour: blue
  prerequisites: [blue, blue]
  faction: Ghosts of Creuss
  exhausts: true
  text: "In its latest printing: as an action, exhaust it to put a Creuss wormhole token in a system with a planet of
    yours, or in a non-home system free of other players' ships."
- name: X-89 Bacterial Weapon
  nicknames: [X-89, X89, X-89 bacterial, bacterial weapon]
  colour: green
  prerequisites: [green, green, green]
  text: "In its latest printing: your Bombardment and ground combat hits count twice, and any planet that you bombard is
    exhausted. Earlier printings differ."
- name: Yin Spinner
  nicknames: [spinner]
  colour: green
  prerequisites: [green, green]
  faction: Yin Brotherhood
  text: "In its latest printing: whenever you have produced units, add up to 2 infantry to a planet of yours or to a space
    area with your ships."
