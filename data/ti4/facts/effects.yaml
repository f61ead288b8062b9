# Whatever bears on researching or gaining, apart from technologies. The fields are explained in
# adjudicator/ti4/facts/schema.ts.

# Covering or ignoring prerequisites
- name: Analytical
  type: faction ability
  faction: Universities of Jol-Nar
  covers: [{only: {kind: colored}}]
  text: In every research you may ignore one prerequisite of any color, unless the technology is a unit upgrade.
- name: Brother Omar
  nicknames: [Omar, Yin commander]
  type: commander
  faction: Yin Brotherhood
  expansion: prophecy-of-kings
  covers:
    - {colour: green}
    - {symbols: all, if: another player owns it, pays: one infantry, expansion: codex-3}
  text: Once unlocked, it meets one green prerequisite, with no exhausting. The Codex III and Thunder's Edge printing also
    lets you return one infantry to ignore every prerequisite of a technology that another player owns; a faction's unit
    upgrade does not count as the generic one. Alliance and the Mahact's Imperia share it.
- name: Riftmeld
  nicknames: [rift meld]
  type: faction ability
  faction: Vuil'raith Cabal
  expansion: prophecy-of-kings
  covers: [{symbols: all, only: {kind: unit upgrade}, if: its unit is captured, pays: the captured unit}]
  text: Give back a captured unit of a unit upgrade's own type to ignore all of that upgrade's prerequisites.
- name: Doctor Carrina
  nicknames: [Carrina, Dr Carrina, Deepwrought agent]
  type: agent
  faction: Deepwrought Scholarate
  expansion: thunders-edge
  helps: others
  covers: [{exhausts: true}]
  text: Exhaust it to let another player ignore one prerequisite of any color. The Deepwrought may then put a coexisting
    infantry on one of that player's planets outside their home system. The Yssaril agent can copy it.
- name: The Prophet's Tears
  nicknames: [Prophet's Tears, Tears]
  type: relic
  expansion: prophecy-of-kings
  covers: [{exhausts: true}]
  text: As you research, exhaust it either to ignore one prerequisite of any color or to draw an action card. It does
    nothing when you gain a technology without researching.
- name: Breakthrough
  nicknames: [BT, synergy]
  type: breakthrough
  expansion: thunders-edge
  synergy: the faction's
  text: Nobody starts with their faction's breakthrough. Once you have it, even exhausted, each technology and specialty of
    either of its two synergy colors may count as the other. You choose one by one, afresh for each research. The card
    meets no prerequisite itself, and the Nekro Virus has no synergy.
- name: The Quantumcore
  nicknames: [Quantumcore, quantum core]
  type: relic
  expansion: thunders-edge
  synergy: all
  text: It gives you your breakthrough, and synergy between all colors.
- name: Commander
  nicknames: [unlocked commander]
  type: commander
  expansion: prophecy-of-kings
  text: A faction's commander works once it is unlocked. Only two bear on research, the Yin Brotherhood's Brother Omar and
    the Deepwrought Scholarate's Aello.
- name: "Research Team: Biotic"
  nicknames: [Research Team Biotic, Biotic Research Team, green Research Team, Research Team green]
  type: law
  removedBy: prophecy-of-kings
  covers: [{colour: green, exhausts: true}]
  text: Whoever controls its planet may exhaust the law, not the planet, to ignore one green prerequisite. It is no specialty.
- name: "Research Team: Cybernetic"
  nicknames: [Research Team Cybernetic, Cybernetic Research Team, yellow Research Team, Research Team yellow]
  type: law
  removedBy: prophecy-of-kings
  covers: [{colour: yellow, exhausts: true}]
  text: Whoever controls its planet may exhaust the law, not the planet, to ignore one yellow prerequisite. It is no specialty.
- name: "Research Team: Propulsion"
  nicknames: [Research Team Propulsion, Propulsion Research Team, blue Research Team, Research Team blue]
  type: law
  removedBy: prophecy-of-kings
  covers: [{colour: blue, exhausts: true}]
  text: Whoever controls its planet may exhaust the law, not the planet, to ignore one blue prerequisite. It is no specialty.
- name: "Research Team: Warfare"
  nicknames: [Research Team Warfare, Warfare Research Team, red Research Team, Research Team red]
  type: law
  removedBy: prophecy-of-kings
  covers: [{colour: red, exhausts: true}]
  text: Whoever controls its planet may exhaust the law, not the planet, to ignore one red prerequisite. It is no specialty.
- name: Publicize Weapon Schematics
  nicknames: [Publicise Weapon Schematics, Weapon Schematics, Publicize]
  type: law
  helps: everyone
  covers: [{symbols: all, only: {unit: war sun}, if: anyone owns one of its unit type}]
  text: While it is law and any player owns a war sun technology, war sun technologies need no prerequisites. Prototype War
    Sun II is one; the war sun that Muaat starts with is not.
- name: Dangerous Wilds
  type: event
  expansion: thunders-edge
  covers: [{symbols: the planet's resources}]
  researches: {}
  text: Taking a hazardous planet out of the planet deck allows one research, in which you ignore as many prerequisites as
    the planet has resources.

# Readying
- name: Emelpar
  nicknames: [The Acropolis]
  type: legendary planet ability
  expansion: thunders-edge
  readies: true
  text: It readies a component as your turn ends, so it cannot act in the middle of a research.
- name: Brilliance
  type: action card
  expansion: thunders-edge
  readies: true
  text: As an action, it readies a planet with a specialty or gives a player their breakthrough. It cannot act in the middle
    of a research.

# Costs and side effects
- name: Brilliant
  type: faction ability
  faction: Universities of Jol-Nar
  primaryForSecondary: true
  text: Having paid the token for the Technology strategy card's secondary ability, you may resolve its primary instead.
- name: Specialized Compounds
  nicknames: [Specialised Compounds, Specialist Compounds]
  type: breakthrough
  faction: Universities of Jol-Nar
  expansion: thunders-edge
  discount: a specialty planet pays
  text: On the Technology strategy card, you may exhaust a planet with a specialty in place of paying resources. The
    technology must be of that color, so never a unit upgrade and with no synergy, and that planet is not also a skip.
- name: Doctor Sucaban
  nicknames: [Sucaban, Dr Sucaban, Jol-Nar agent]
  type: agent
  faction: Universities of Jol-Nar
  expansion: prophecy-of-kings
  helps: everyone
  exhausts: true
  discount: one for each infantry
  text: Exhaust it to let whoever is researching remove infantry of theirs, and pay 1 resource less for each.
- name: Aello
  nicknames: [Deepwrought commander]
  type: commander
  faction: Deepwrought Scholarate
  expansion: thunders-edge
  helps: others
  discount: one resource
  text: Other players may pay 1 resource less to research. It takes nothing off a cost in trade goods.
- name: Minister of Sciences
  nicknames: [Minister of Science, science minister]
  type: law
  discount: all on the strategy card
  text: Its owner pays no resources to research with the Technology strategy card. Prerequisites still apply, and so does
    the secondary's token.
- name: Anti-Intellectual Revolution
  nicknames: [Anti-Intellectual, AIR]
  type: law
  helps: everyone
  aftermath: a non-fighter ship is destroyed after each research, and having none is no bar
  text: While it is law, you destroy one of your non-fighter ships after each research. Having none does not stop you, and
    gaining a technology is unaffected.

# Ways to research
- name: Technology primary
  nicknames: [primary, tech primary]
  type: strategy card
  researches: {count: 2, second: {resources: 6}, rule: "91.2"}
  text: Research one technology free, and then another if you pay 6 resources. The first counts as a prerequisite for the
    second, and whatever the first exhausted stays exhausted.
- name: Technology secondary
  nicknames: [secondary, tech secondary]
  type: strategy card
  researches: {price: {resources: 4, strategyTokens: 1}, rule: "91.3"}
  text: Pay a strategy token and 4 resources to research one technology.
- name: Focused Research
  type: action card
  researches: {price: {tradeGoods: 4}}
  text: As an action, pay 4 trade goods to research one technology.
- name: Technology Rider
  nicknames: [tech rider]
  type: action card
  researches: {if: the prediction is right}
  text: Predict an agenda's outcome in place of voting. If you are right, research one technology.
- name: Divert Funding
  type: action card
  expansion: prophecy-of-kings
  researches: {returns: {kind: colored, generic: true}}
  text: Return a technology that is neither a faction technology nor a unit upgrade, and then research a different one. The
    returned card no longer meets a prerequisite.
- name: Reveal Prototype
  type: action card
  expansion: prophecy-of-kings
  researches: {price: {resources: 4}, only: {kind: unit upgrade}, if: its unit is in the combat}
  text: As a combat starts, pay 4 resources to research the upgrade for a type of unit that you have in that combat.
- name: Enigmatic Device
  type: exploration card
  expansion: prophecy-of-kings
  researches: {price: {resources: 6}}
  text: Purge it and pay 6 resources to research one technology.
- name: Ixthian Artifact
  nicknames: [Ixthian]
  type: agenda
  researches: {count: 2, if: the roll is 6 or more}
  text: On "For" and a roll of 6 to 10, everyone may research two technologies, one after the other.
- name: Wormhole Research
  type: agenda
  researches: {if: a ship is in a wormhole system}
  text: On "For", everyone with a ship in a system with a wormhole may research one technology.
- name: Book of Latvinia
  nicknames: [Latvinia]
  type: relic
  expansion: codex-4
  researches: {count: 2, only: {noPrerequisites: true}}
  text: On gaining it, research up to two technologies that are printed with no prerequisites.
- name: N'orr Supremacy
  type: breakthrough
  faction: Sardakk N'orr
  expansion: thunders-edge
  researches: {only: {kind: unit upgrade}, if: the combat was won}
  text: After winning a combat, you may research a unit upgrade in place of gaining a command token.
- name: Visionaria Select
  nicknames: [Visionaria]
  type: breakthrough
  faction: Deepwrought Scholarate
  expansion: thunders-edge
  helps: others
  researches: {price: {tradeGoods: 3}, only: {kind: colored, generic: true}}
  text: Each other player may pay 3 trade goods and a promissory note to research a technology that is neither a faction
    technology nor a unit upgrade. The Deepwrought gain each one researched.
- name: Ta Zern
  nicknames: [Wave Function Collapse, Deepwrought hero]
  type: hero
  faction: Deepwrought Scholarate
  expansion: thunders-edge
  helps: everyone
  researches: {returns: {kind: colored}}
  text: The Deepwrought hero purges every copy of one technology that is not a unit upgrade. Each player who owned it
    researches another.
- name: Rapid Mobilization
  nicknames: [Rapid Mobilisation]
  type: event
  expansion: thunders-edge
  synergy: the faction's
  researches: {countFor: {Nomad: 2}}
  text: During setup everyone gets their breakthrough and one research. The Nomad gets two.
- name: Overrule
  type: action card
  expansion: thunders-edge
  borrows: Technology primary
  text: It can resolve the primary ability of the Technology strategy card. Prerequisites and costs apply as usual.
- name: Strategize
  type: action card
  expansion: thunders-edge
  borrows: Technology secondary
  text: It can resolve the secondary ability of the Technology strategy card. Prerequisites apply as usual.
- name: Mathis Mathinus
  nicknames: [Winnu hero, Imperial Seal]
  type: hero
  faction: Winnu
  expansion: prophecy-of-kings
  borrows: Technology primary
  text: The Winnu hero can resolve the primary ability of the Technology strategy card. Prerequisites and costs apply as
    usual.
- name: Galactic Crisis Pact
  type: agenda
  expansion: prophecy-of-kings
  borrows: Technology secondary
  waivesToken: true
  text: If the Technology strategy card is elected, everyone may resolve its secondary ability without paying the token.

# Ways to gain
- name: Research Agreement
  nicknames: [RA, Jol-Nar promissory, Jol-Nar promissory note, Jol-Nar note, Jol-Nar PN]
  type: promissory note
  faction: Universities of Jol-Nar
  helps: others
  gains: {only: {generic: true}, if: the other player researched it}
  text: Right after Jol-Nar researches a technology that is not a faction technology, the holder gains it. Jol-Nar gaining
    one is not enough, and a generic upgrade never turns into the holder's own version.
- name: Maw of Worlds
  nicknames: [Maw]
  type: relic
  expansion: prophecy-of-kings
  gains: {phase: agenda}
  text: As the agenda phase starts, purge it and exhaust all your planets to gain any one technology.
- name: Plagiarize
  nicknames: [Plagiarise]
  type: action card
  gains: {only: {generic: true}, price: {influence: 5}, if: a neighbor owns it}
  text: As an action, pay 5 influence to gain a technology that a neighbor owns and that is not a faction technology.
- name: Research Grant Reallocation
  nicknames: [Research Grant, Grant Reallocation]
  type: agenda
  expansion: prophecy-of-kings
  gains: {phase: agenda}
  aftermath: a fleet token is lost for each printed prerequisite, and skips do not reduce that
  text: The elected player gains any one technology, and loses a fleet token for each prerequisite printed on it. Skips do
    not reduce that, and too few tokens are no bar.
- name: Fires of the Gashlai
  nicknames: [Fires of Gashlai, Gashlai, Muaat promissory, Muaat promissory note, Muaat note, Muaat PN]
  type: promissory note
  faction: Embers of Muaat
  helps: others
  gains: {only: {unit: war sun}}
  aftermath: Muaat loses a fleet token
  text: The holder gains their war sun upgrade, and Muaat loses a fleet token.
- name: Entropic scar
  nicknames: [scar]
  type: anomaly
  expansion: thunders-edge
  gains: {only: {generic: false}, price: {strategyTokens: 1}, if: a ship is in the scar, phase: status}
  text: As the status phase starts, with ships in it, pay a strategy token to gain one of your own faction technologies.
    Ground forces are not enough.
- name: Rin
  nicknames: [Genetic Memory, Jol-Nar hero, Rin the Master's Legacy]
  type: hero
  faction: Universities of Jol-Nar
  expansion: prophecy-of-kings
  gains: {only: {kind: colored}, swaps: same color}
  text: Swap any of your colored technologies for others of the same color, all at once. That is gaining, so it does not
    trigger Research Agreement.
- name: Share Knowledge
  nicknames: [Deepwrought promissory, Deepwrought promissory note, Deepwrought note]
  type: promissory note
  faction: Deepwrought Scholarate
  expansion: thunders-edge
  helps: others
  gains: {only: {kind: colored, generic: true}, if: the other player owns it}
  aftermath: the technology goes back when the status phase ends
  text: Borrow one of the Deepwrought's technologies until the status phase ends. It can be neither a faction technology nor
    a unit upgrade.
- name: Extract
  type: plot
  faction: Obsidian
  expansion: thunders-edge
  gains: {only: {generic: true}, if: the other player owns it}
  text: When it is revealed, gain one of the puppeted player's technologies. After that, pay 4 resources to gain each one
    that they gain. Faction technologies are left out.
- name: Age of Commerce
  type: event
  expansion: codex-4
  gains: {only: {generic: true}, if: the other player owns it}
  text: Technologies other than faction technologies can be shared in transactions.
- name: Advent of the War Sun
  type: event
  expansion: thunders-edge
  helps: everyone
  startsWith: {unit: war sun, except: Embers of Muaat}
  text: Everyone but Muaat starts with War Sun.
- name: Age of Fighters
  type: event
  expansion: thunders-edge
  helps: everyone
  startsWith: {unit: fighter}
  text: Everyone starts with their fighter upgrade.
- name: Vaults of the Heir
  nicknames: [Vaults]
  type: breakthrough
  faction: Mahact Gene-Sorcerers
  expansion: thunders-edge
  purges: true
  text: Purge a technology that you own to gain a relic. You can never research or gain that technology again.

# The Nekro Virus
- name: Propagation
  type: faction ability
  faction: Nekro Virus
  forbidsResearch: it takes 3 command tokens each time that it would
  text: You never research, and take 3 command tokens each time that you would. Effects that say "gain" work as usual.
- name: Technological Singularity
  nicknames: [Singularity, Tech Singularity, Technology Singularity]
  type: faction ability
  faction: Nekro Virus
  gains: {if: the other player owns it, trigger: a kill in combat}
  text: Once in each combat, after an opposing unit is destroyed, gain one of that player's technologies. Bombardment and
    Space Cannon are outside combat, so they do not count. Antivirus blocks it.
- name: Galactic Threat
  type: faction ability
  faction: Nekro Virus
  gains: {if: the other player owns it, trigger: a right prediction}
  text: Once in each agenda phase, predict an outcome. If you are right, gain a technology from a player who voted for it.
    Antivirus does not block this.
- name: Antivirus
  nicknames: [anti virus]
  type: promissory note
  faction: Nekro Virus
  helps: others
  blocks: Technological Singularity
  text: While it is in a player's play area, Technological Singularity cannot be used against them. Galactic Threat still
    can.
- name: Polymorphic Algorithm
  nicknames: [Nekro hero, UNIT.DSGN.FLAYESH, Flayesh]
  type: hero
  faction: Nekro Virus
  expansion: prophecy-of-kings
  gains: {only: {kind: colored}, matchesSpecialty: true}
  text: Pick a planet with a specialty in a system with your units, and gain a technology of that color. Unit upgrades have
    no color, so they are left out.
- name: Valefar Assimilator Z
  nicknames: [Valefar Z, Assimilator Z, Z token]
  type: breakthrough
  faction: Nekro Virus
  expansion: thunders-edge
  text: In place of gaining a technology through a faction ability, copy the text of that faction's flagship. Each faction
    can take one such token.
