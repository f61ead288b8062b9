# Every faction. Its technologies and abilities name it in their own rows.
- name: Arborec
  nicknames: [Arbo]
  starts: [Magen Defense Grid]
  breakthrough: Psychospore
  synergy: [green, red]
- name: Argent Flight
  nicknames: [Argent]
  expansion: prophecy-of-kings
  choice:
    {
      count: 2,
      rule: "two of Neural Motivator, Plasma Scoring and Sarween Tools",
      options: [Neural Motivator, Plasma Scoring, Sarween Tools]
    }
  breakthrough: Wing Transfer
  synergy: [blue, yellow]
- name: Barony of Letnev
  nicknames: [Letnev, Barony]
  starts: [Antimass Deflectors, Plasma Scoring]
  breakthrough: Gravleash Maneuvers
  synergy: [blue, red]
- name: Clan of Saar
  nicknames: [Saar]
  starts: [Antimass Deflectors]
  breakthrough: Deorbit Barrage
  synergy: [blue, red]
- name: Council Keleres
  nicknames: [Keleres]
  expansion: codex-3
  choice: {count: 2, rule: two non-faction technologies that other players start with; chosen last, options: others' starting}
  breakthrough: I.I.H.Q. Modernization
  synergy: [green, yellow]
  note: "Has two faction technologies at a time: Thunder's Edge swaps I.I.H.Q. Modernization (now the breakthrough) for
    Executive Order."
- name: Crimson Rebellion
  nicknames: [Crimson, Rebellion]
  expansion: thunders-edge
  choice:
    {
      count: 1,
      rule: one blue or red technology without prerequisites,
      options: [AI Development Algorithm, Antimass Deflectors, Dark Energy Tap, Plasma Scoring]
    }
  breakthrough: Resonance Generator
  synergy: [blue, red]
- name: Deepwrought Scholarate
  nicknames: [Deepwrought, DWS, Scholarate]
  expansion: thunders-edge
  choice: {count: 2, rule: two researches during setup; prerequisites apply, options: researched}
  breakthrough: Visionaria Select
  synergy: [green, yellow]
- name: Embers of Muaat
  nicknames: [Muaat, Embers]
  starts: [Plasma Scoring]
  breakthrough: Stellar Genesis
  synergy: [red, yellow]
- name: Emirates of Hacan
  nicknames: [Hacan, Emirates, space cats]
  starts: [Antimass Deflectors, Sarween Tools]
  breakthrough: Auto-Factories
  synergy: [red, yellow]
- name: Empyrean
  nicknames: [Empy]
  expansion: prophecy-of-kings
  starts: [Dark Energy Tap]
  breakthrough: Void Tether
  synergy: [blue, green]
- name: Federation of Sol
  nicknames: [Sol, Federation]
  starts: [Antimass Deflectors, Neural Motivator]
  breakthrough: Bellum Gloriosum
  synergy: [green, yellow]
- name: Firmament
  expansion: thunders-edge
  choice:
    {
      count: 1,
      rule: one green or yellow technology without prerequisites,
      options: [Neural Motivator, Psychoarchaeology, Sarween Tools, Scanlink Drone Network]
    }
  breakthrough: The Sowing
  synergy: [green, yellow]
  becomes: Obsidian
- name: Ghosts of Creuss
  nicknames: [Creuss, Ghosts]
  starts: [Gravity Drive]
  breakthrough: Particle Synthesis
  synergy: [blue, yellow]
- name: L1Z1X Mindnet
  nicknames: [L1Z1X, L1, Lizix, Mindnet, LIZIX Mindnet, L1Z]
  starts: [Neural Motivator, Plasma Scoring]
  breakthrough: Fealty Uplink
  synergy: [green, red]
- name: Last Bastion
  nicknames: [Bastion]
  expansion: thunders-edge
  choice:
    {
      count: 1,
      rule: one blue or yellow technology without prerequisites,
      options: [Antimass Deflectors, Dark Energy Tap, Sarween Tools, Scanlink Drone Network]
    }
  breakthrough: The Icon
  synergy: [red, yellow]
- name: Mahact Gene-Sorcerers
  nicknames: [Mahact]
  expansion: prophecy-of-kings
  starts: [Bio-Stims, Predictive Intelligence]
  breakthrough: Vaults of the Heir
  synergy: [green, yellow]
- name: Mentak Coalition
  nicknames: [Mentak]
  starts: [Plasma Scoring, Sarween Tools]
  breakthrough: The Table's Grace
  synergy: [green, yellow]
- name: Naalu Collective
  nicknames: [Naalu]
  starts: [Neural Motivator, Sarween Tools]
  breakthrough: Mindsieve
  synergy: [green, red]
- name: Naaz-Rokha Alliance
  nicknames: [Naaz-Rokha, Naaz, NRA]
  expansion: prophecy-of-kings
  starts: [AI Development Algorithm, Psychoarchaeology]
  breakthrough: Absolute Synergy
  synergy: [blue, green]
- name: Nekro Virus
  nicknames: [Nekro, Necro, Virus, Necro Virus]
  starts: [Dacxive Animators, Valefar Assimilator X, Valefar Assimilator Y]
  breakthrough: Valefar Assimilator Z
- name: Nomad
  expansion: prophecy-of-kings
  starts: [Sling Relay]
  breakthrough: Thunder's Paradox
  synergy: [green, yellow]
- name: Obsidian
  expansion: thunders-edge
  breakthrough: The Reaping
  synergy: [green, yellow]
  note: "Not picked at setup: the Firmament turns into it and keeps its technologies."
- name: Ral Nel Consortium
  nicknames: [Ral Nel, Ralnel]
  expansion: thunders-edge
  choice:
    {
      count: 1,
      rule: one green or red technology without prerequisites,
      options: [AI Development Algorithm, Neural Motivator, Plasma Scoring, Psychoarchaeology]
    }
  breakthrough: Data Skimmer
  synergy: [green, yellow]
- name: Sardakk N'orr
  nicknames: [Sardakk, N'orr, Norr, Sardak]
  breakthrough: N'orr Supremacy
  synergy: [blue, red]
- name: Titans of Ul
  nicknames: [Titans, Ul]
  expansion: prophecy-of-kings
  starts: [Antimass Deflectors, Scanlink Drone Network]
  breakthrough: Slumberstate Computing
  synergy: [green, yellow]
- name: Universities of Jol-Nar
  nicknames: [Jol-Nar, Jolnar, JN, Universities]
  starts: [Antimass Deflectors, Neural Motivator, Plasma Scoring, Sarween Tools]
  breakthrough: Specialized Compounds
  synergy: [green, yellow]
- name: Vuil'raith Cabal
  nicknames: [Cabal, Vuil'raith, Vuilraith Cabal]
  expansion: prophecy-of-kings
  starts: [Self-Assembly Routines]
  breakthrough: Al'raith Ix Ianovar
  synergy: [green, red]
- name: Winnu
  choice:
    {
      count: 1,
      rule: any one technology without prerequisites,
      options:
        [
          AI Development Algorithm,
          Antimass Deflectors,
          Dark Energy Tap,
          Neural Motivator,
          Plasma Scoring,
          Psychoarchaeology,
          Sarween Tools,
          Scanlink Drone Network
        ]
    }
  breakthrough: Imperator
  synergy: [blue, red]
- name: Xxcha Kingdom
  nicknames: [Xxcha, turtles, Xcha]
  starts: [Graviton Laser System]
  breakthrough: Archon's Gift
  synergy: [green, yellow]
- name: Yin Brotherhood
  nicknames: [Yin, Brotherhood]
  starts: [Sarween Tools]
  breakthrough: Yin Ascendant
  synergy: [green, yellow]
- name: Yssaril Tribes
  nicknames: [Yssaril]
  starts: [Neural Motivator]
  breakthrough: Deepgloom Executable
  synergy: [green, yellow]
