# General questions with one answer each. The fields are explained in adjudicator/ti4/facts/points.ts, and the terms are
# those of ../wording/research.yaml. A question's words are what /check takes for it, so keep them as they are.
- id: technology-rules
  title: How do technologies and prerequisites work?
  points:
    - question: Do unit upgrades meet prerequisites?
      answer: "no"
      text: A unit upgrade has no color, so it meets no prerequisite.
      cites: ["90.7b", "90.12b"]
      subject: unitUpgrade | upgrade | namedUpgrade
      about: [prerequisite | colour]
      affirm: count | meet | exhausted | ~use | ~as | ~be a
      allow: research | more | technology | colourWord | colour
    - question: Do unit upgrades have a color?
      answer: "no"
      text: Every technology has a color, except for unit upgrades.
      cites: ["90.7b", "90.7"]
      subject: unitUpgrade | upgrade | namedUpgrade
      affirm: colourWord | coloured
      deny: colourless
      allow: count | objective | prerequisite
    - question: Are unit upgrades technologies?
      answer: "yes"
      text: A unit upgrade is a kind of technology.
      cites: ["90.6", "97"]
      subject: unitUpgrade | upgrade | namedUpgrade
      about: [count | ~are | ~is]
      affirm: tech
      allow: objective | typeWord
    - question: Do unit upgrades have prerequisites to meet?
      answer: "yes"
      text: A unit upgrade is researched like any technology, so its prerequisites must be met.
      cites: ["90.12", "90.8", "90.6"]
      about: [unitUpgrade | upgrade, prerequisite]
      affirm: must | apply | ~have
      allow: research | meet
    - question: Do technologies meet the prerequisites of unit upgrades?
      answer: "yes"
      text: A technology meets one prerequisite of its color on any other, a unit upgrade included.
      cites: ["90.7a", "90.12"]
      subject: tech | coloured
      object: unitUpgrade | upgrade
      about: [prerequisite]
      affirm: count | meet
      allow: research
    - question: Does an exhausted technology meet prerequisites?
      answer: "yes"
      text: An exhausted technology is still owned, so it still meets a prerequisite of its color.
      cites: ["90.7a", "90.12", "90.1"]
      subject: tech | namedColoured
      about: [exhausted | exhaust, prerequisite | colour | colourWord]
      affirm: count | meet | ~use
      allow: research | more
    - question: Do faction and starting technologies meet prerequisites?
      answer: "yes"
      text: Any owned technology with a color meets one prerequisite of that color, however it was come by.
      cites: ["90.7a", "90.12"]
      subject: factionTech | start | gain
      about: [prerequisite, count | ~as]
      affirm: count | meet | ~use
      allow: "research | !research | instead | more | colourWord | then | generic | nonFaction | coloured"
    - question: Do other players' technologies meet prerequisites?
      answer: "no"
      text: Only a player's own technologies meet their prerequisites.
      cites: ["90.12", "90.7a"]
      subject: neighbor | them
      about: [tech, prerequisite, ~opponent | ~neighbor | ~neighbour | ~player, ~i | ~my]
      affirm: count | meet | ~use
    - question: Does gaining a technology need its prerequisites?
      answer: "no"
      text: Gaining is not researching, so prerequisites do not apply.
      cites: ["90.5", "Technology note 2"]
      about: [gain, prerequisite]
      affirm: must | meet | apply
      deny: ignore | skip
      allow: "technology | !research | instead"
    - question: Can a technology be gained without its prerequisites?
      answer: "yes"
      text: Gaining is not researching, so prerequisites do not apply.
      cites: ["90.5", "Technology note 2"]
      about: ["!prerequisite | !meet", ~can | ~could | ~may]
      affirm: gain
      allow: prerequisite
    - question: Does every research need the prerequisites?
      answer: "yes"
      text: Whatever effect says "research", the prerequisites must be met.
      cites: ["90.12", "Technology note 1"]
      about: [research, prerequisite]
      affirm: must | apply
      allow: "meet | agenda | !strategyCard | strategyCard | more | !gain"
    - question: Is a mech a technology?
      answer: "no"
      text: A mech's card is not a technology, so it is not researched and counts as none.
      cites: ["97.5"]
      about: [mech]
      affirm: tech | unitUpgrade | research | prerequisite
      allow: count | objective | upgrade | faction
    - question: Is a unit on the faction sheet a technology?
      answer: "no"
      text: A unit that is printed on a faction sheet is not a technology.
      cites: ["90.17", "90.6"]
      about: [printed | printedUnit]
      affirm: tech | unitUpgrade
      allow: count | unitWord | objective | faction | generic
    - question: Are technologies exhausted or spent to meet prerequisites?
      answer: "no"
      text: Owning a technology is enough. It is neither exhausted nor spent.
      cites: ["90.12", "90.7a"]
      about: [tech, prerequisite]
      affirm: exhaust | spend | gone
      allow: must | meet | research | count
    - question: Must technologies be researched in a fixed order?
      answer: "no"
      text: Prerequisites are only colors, and any technology of the color will do.
      cites: ["90.8a", "90.12"]
      about: [order, tech | prerequisite | research]
      affirm: must
      allow: colourWord | follow | research
    - question: Does a technology's color do anything by itself?
      answer: "no"
      text: Color does nothing by itself; it only meets prerequisites.
      cites: ["90.7a"]
      about: [colourWord]
      affirm: inherent
    - question: How many colors of technology are there?
      answer: 4
      text: There are four colors of technology, which are blue, green, red and yellow.
      cites: ["90.7c"]
      about: [colourWord, tech, ~there]
    - question: Does the first of two researches count for the second?
      answer: "yes"
      text: The two are researched one after the other, so the first is owned in time to meet a prerequisite of the second.
      cites: ["91.2", "90.12", "90.7a"]
      about: [ordinal, ~first, ~second | ~2nd | ~other | ~next, prerequisite | count]
      affirm: count | meet | ~use | ~as | ~be a
      allow: research | Technology primary | strategyCard | number | Ixthian Artifact | more | get | then
    - question: Does each prerequisite symbol need a technology of its own?
      answer: "yes"
      text: Each symbol needs one owned technology of its color, unless something ignores it.
      cites: ["90.12", "90.8a"]
      about: [tech, prerequisite, ~per | ~each | ~every, ~1 | ~a]
      affirm: must
      allow: colourWord | research | different | meet
    - question: Can one technology meet two prerequisites?
      answer: "no"
      text: A technology meets one prerequisite symbol, so two symbols need two.
      cites: ["90.12", "90.7a"]
      subject: tech
      about: [~1 | ~single | same, multiple | again | ~2 | ~both, prerequisite]
      affirm: meet | count
      allow: number | colour | colourWord | research | same

- id: owning-rules
  title: Who can own a technology, and what comes of it?
  points:
    - question: Can another faction's technology be researched?
      answer: "no"
      text: A faction technology is researched only by its own faction.
      cites: ["90.11"]
      about: [otherFaction | negation, factionTech | otherFaction, factionTech | tech, otherFaction | ~match | ~belong | ~mine]
      affirm: research
      allow: prerequisite | meet
    - question: Can a faction with its own upgrade have the generic one?
      answer: "no"
      text: A faction with its own upgrade for a unit can neither research nor gain the generic one.
      cites: ["Technology note 3"]
      about: [generic, factionTech]
      affirm: research | gain | get
      allow: unitUpgrade | upgrade | unitWord | instead | number | typeWord | same
    - question: Is a card in the technology deck owned?
      answer: "no"
      text: A card that is still in the technology deck is not owned, and counts for nothing.
      cites: ["90.2"]
      about: [deck]
      affirm: count | meet | ~own | ~owned
      allow: prerequisite | objective
    - question: May a player look through their technology deck?
      answer: "yes"
      text: A player may look through their technology deck at any time.
      cites: ["90.4"]
      about: [deck]
      affirm: look
      allow: them
    - question: Does gaining count as researching?
      answer: "no"
      text: Gaining a technology is not researching it, and sets off nothing that needs a research.
      cites: ["90.5"]
      subject: gain
      about: [research]
      affirm: count | same | trigger
      deny: different
    - question: Can one technology be researched twice?
      answer: "no"
      text: A technology that is owned has left the deck, so it cannot be researched again.
      cites: ["90.1", "90.4"]
      about: [same | ~already | ~1 | ~a, tech, again | ~already]
      affirm: research
    - question: Does an upgrade change the units that are already on the board?
      answer: "yes"
      text: Once an upgrade is gained, all of the player's units of that kind use its card.
      cites: ["97.4"]
      about: [unitUpgrade | upgrade | namedUpgrade, existing]
      allow: apply | unitWord | unit | ship | research | gain | get
    - question: Can a player have a technology that another player owns?
      answer: "yes"
      text: Each player has a technology deck of their own, so what others own is no bar.
      cites: ["90.3", "90.4"]
      about: [tech | namedGeneric, them | neighbor | ~players, ~already | ~both | same | ~also | ~too]
      affirm: research | ~own | ~have
      allow: number | multiple | same | different | more
    - question: Is a technology kept for the rest of the game?
      answer: "yes"
      text: A technology that is gained is owned for the rest of the game, unless a card says otherwise.
      cites: ["90.1"]
      about: [tech, ~rest | ~permanently | ~permanent | ~forever]
      affirm: keep | ~own | ~permanent
      allow: gain | research
    - question: Does a unit upgrade go on top of the unit on the faction sheet?
      answer: "yes"
      text: A unit upgrade goes faceup on the faction sheet, over the unit of the same name.
      cites: ["90.6a", "90.10a"]
      about: [unitUpgrade | upgrade, printed]
      affirm: meet | place | giveUp | goFor
      allow: unitWord | same | nameWord | research | gain | generic
    - question: Can an effect other than the Technology strategy card allow a research?
      answer: "yes"
      text: The strategy card is one way to research, and other effects can tell a player to as well.
      cites: ["90.9", "90.3a"]
      about: [strategyCard, ~outside | ~other | ~besides, ~effect | ~effects | ~ways | ~way]
      affirm: research
      allow: more | except

- id: specialty-rules
  title: How do specialties and synergy work?
  points:
    - question: Can an exhausted planet's specialty be used?
      answer: "no"
      text: A planet that is already exhausted cannot be used to ignore a prerequisite.
      cites: ["90.15"]
      about: [exhausted, skip | planetWord | planet, skip | prerequisite]
      affirm: ignore | count | meet | ~use | ~skip | ~used | ~work
      allow: "research | colour | resources | pay | !Psychoarchaeology"
    - question: Can an exhausted planet's specialty be used with Psychoarchaeology?
      answer: "yes"
      text: With Psychoarchaeology a specialty works without exhausting, even on an exhausted planet.
      cites: ["Technology: Psychoarchaeology", "90.14"]
      about: [Psychoarchaeology, "exhausted | !exhaust", skip | planetWord]
      affirm: ignore | count | meet | ~use | ~skip | ~used | ~work
      allow: research | colour | prerequisite
    - question: Must a planet be exhausted to use its specialty?
      answer: "yes"
      text: A specialty is used by exhausting its planet.
      cites: ["90.14"]
      about: [skip, exhaust]
      affirm: must | ~does | ~do
      allow: "planetWord | research | prerequisite | ignore | !Psychoarchaeology"
    - question: Must a planet be exhausted to use its specialty with Psychoarchaeology?
      answer: "no"
      text: With Psychoarchaeology a specialty works without exhausting its planet.
      cites: ["Technology: Psychoarchaeology", "90.14"]
      about: [Psychoarchaeology, exhaust, skip | planetWord]
      affirm: must
      allow: research | prerequisite | ignore
    - question: Can a specialty cover a prerequisite of another color?
      answer: "no"
      text: A specialty ignores only a prerequisite of its own color.
      cites: ["90.14"]
      about: [skip, colourWord, different | more | wrong | ~any]
      affirm: ignore | meet | count | ~use | ~skip | ~work
      allow: prerequisite | planetWord | colour
    - question: Can several specialties be used in one research?
      answer: "yes"
      text: Each planet that is exhausted ignores one prerequisite, and any number can be.
      cites: ["90.14", "90.12c"]
      about: [multiple | ~2 | ~3, ~skips | ~specialties | ~planets | ~specialities, skip]
      affirm: multiple | exhaust | ~use
      allow: research | prerequisite | same | different | number | planetWord | ignore | colour
    - question: Can one specialty cover two prerequisites?
      answer: "no"
      text: One specialty ignores one prerequisite symbol.
      cites: ["90.14"]
      about: [skip, ~1 | ~single | ~a, multiple | ~2 | ~all | ~both, ~prerequisites | ~prereqs | ~symbols, prerequisite]
      affirm: ignore | meet | ~skip
      allow: number | exhaust | planetWord | colourWord | same
    - question: Do specialties work on unit upgrades and faction technologies?
      answer: "yes"
      text: A specialty ignores a matching prerequisite on any technology.
      cites: ["90.14", "90.12c"]
      subject: skip
      object: unitUpgrade | factionTech | upgrade
      affirm: ignore | meet | count | apply | ~use | ~work | ~used | ~skip
      allow: research | prerequisite | planetWord | exhaust | unitUpgrade | factionTech
    - question: Can one planet be a skip and pay resources too?
      answer: "no"
      text: A planet that is exhausted for its specialty pays no resources.
      cites: ["90.14", "90.15"]
      about: [skip, resources | pay, same | ~both | ~also | ~too | ~still | ~and]
      affirm: exhaust | spend | get | pay | ~use
      allow: "research | prerequisite | planetWord | exhaust | ignore | planet | exhausted | cost | !Psychoarchaeology"
    - question: Can one planet be a skip in both of two researches?
      answer: "no"
      text: The first research exhausts the planet, and it stays exhausted for the second.
      cites: ["90.15", "91.2"]
      about: [skip | planet, again | ~both, same | ~1 | again | planet, Technology primary | strategyCard | ordinal | then | ~researches]
      affirm: exhaust | ~use | ~work
      allow: research | planetWord | number | colour | namedColoured | prerequisite | ignore
    - question: Can the specialty of a planet that is not controlled be used?
      answer: "no"
      text: Only a planet that the player controls can be exhausted for its specialty.
      cites: ["90.14"]
      about: [skip, planetWord, negation | them | their | neighbor, ~control | ~opponent | ~player | ~neighbor | ~neighbour]
      affirm: exhaust | ~use
      allow: research | prerequisite | ignore
    - question: Can a specialty and an ability cover prerequisites together?
      answer: "yes"
      text: Each covers one prerequisite, and they can be used in the same research.
      cites: ["90.12c", "90.14"]
      about: [skip, Analytical | AI Development Algorithm | The Prophet's Tears | Doctor Carrina | Brother Omar]
      affirm: together | multiple | same
      allow: research | prerequisite | Universities of Jol-Nar | planetWord
    - question: Is a specialty a technology?
      answer: "no"
      text: A specialty is a symbol on a planet. It ignores a prerequisite, but it is not a technology that is owned.
      cites: ["90.13", "90.14"]
      subject: skip
      about: [objective | tech, ~as | objective | ~is]
      affirm: count | tech
      allow: planetWord | colourWord | colour
    - question: Does a research facility add a specialty to a planet that has one?
      answer: "no"
      text: A research facility gives its specialty only to a planet that has none.
      cites: ["90.13"]
      about: [facility | facilityWord, ~already | ~has, skip]
      affirm: gain | get | ~give | ~add
      allow: planetWord | ordinal | more | colour
    - question: Can something be readied between two researches?
      answer: "no"
      text: Bio-Stims, Emelpar and Brilliance act at other times, never in the middle of researching.
      cites: ["Technology: Bio-Stims", "90.15"]
      about: [Bio-Stims | Emelpar | Brilliance, ~between | ~middle | ~mid]
      affirm: readied
      allow: research | skip | planetWord | planet | number | Technology primary | strategyCard | exhaust | again | ordinal | colour
    - question: Is a Research Team's planet exhausted to use it?
      answer: "no"
      text: The law itself is exhausted, not its planet.
      cites: ["Card: Research Team: Biotic"]
      about: ["team | Research Team: Biotic | Research Team: Cybernetic | Research Team: Propulsion | Research Team: Warfare", planetWord, exhaust]
      affirm: must | ~do | ~does
      allow: prerequisite | ignore
    - question: Does synergy work while the breakthrough is exhausted?
      answer: "yes"
      text: Synergy works whether or not the breakthrough is exhausted.
      cites: ["Card: Breakthrough"]
      about: [Breakthrough, exhausted, ~synergy]
      affirm: apply | keep | get | ~work | ~use | ~have
      allow: research
    - question: Does synergy apply to specialties?
      answer: "yes"
      text: A specialty of either synergy color may count as the other.
      cites: ["Card: Breakthrough", "90.14"]
      about: [Breakthrough, skip]
      affirm: apply | ~work | ~use | ~affect
      allow: planetWord | research
    - question: Can one technology be both synergy colors at once?
      answer: "no"
      text: With synergy a technology is one color at a time, so it still meets just one prerequisite.
      cites: ["Card: Breakthrough", "90.7a"]
      about: [Breakthrough, ~both, ~1 | ~single | same]
      affirm: count | meet
      allow: colourWord | prerequisite | number | research | colour
    - question: Does a breakthrough itself meet a prerequisite?
      answer: "no"
      text: A breakthrough is not a technology, and meets no prerequisite itself.
      cites: ["Card: Breakthrough"]
      subject: Breakthrough
      about: [prerequisite | tech, ~breakthrough, ~as | ~itself]
      affirm: count | meet
      allow: objective | inherent
    - question: Does synergy work without the breakthrough?
      answer: "no"
      text: Synergy comes with the breakthrough, which nobody starts with.
      cites: ["Card: Breakthrough"]
      about: ["!Breakthrough", Breakthrough, ~synergy]
      affirm: apply | get | ~use | ~work | ~have
      allow: faction | research
    - question: Does synergy change the color of Brother Omar or a Research Team?
      answer: open
      text: On one reading it does; on the other it changes only technologies and specialties.
      cites: ["Card: Breakthrough", "Card: Brother Omar"]
      about: [Breakthrough, Brother Omar | team]
      allow: colour | colourWord | count | apply | prerequisite | meet | faction
    - question: Does The Quantumcore give unit upgrades a color?
      answer: open
      text: On one reading its synergy reaches unit upgrades; on the other they stay colorless.
      cites: ["Card: The Quantumcore", "90.7b"]
      subject: unitUpgrade
      about: [The Quantumcore]
      allow: colour | colourWord | count | prerequisite | meet

- id: card-rules
  title: What else do the cards that give technology do?
  points:
    - question: Does Anti-Intellectual Revolution cost a ship when a technology is gained?
      answer: "no"
      text: The law costs a ship only after a research, and gaining is not one.
      cites: ["Card: Anti-Intellectual Revolution", "90.5"]
      about: [Anti-Intellectual Revolution, gain | Maw of Worlds | Research Agreement | Plagiarize]
      affirm: destroy | gone | trigger | apply | cost | ~affect
      allow: ship | must | inPlay | technology | get
    - question: Does Anti-Intellectual Revolution cost a ship after a research?
      answer: "yes"
      text: While it is law, each research costs one non-fighter ship.
      cites: ["Card: Anti-Intellectual Revolution"]
      about: [Anti-Intellectual Revolution, research, ship]
      affirm: destroy | gone | cost
      allow: must | inPlay
    - question: Can Inheritance Systems be used without paying for it?
      answer: "no"
      text: Its 2 resources must be paid each time, apart from any other cost.
      cites: ["Technology: Inheritance Systems"]
      about: [Inheritance Systems, "!pay | !spend | !resources | free"]
      affirm: ~use | ~work
      allow: number | resources | L1Z1X Mindnet | Technology primary
    - question: Does AI Development Algorithm count as red in the research that exhausts it?
      answer: "yes"
      text: It ignores one prerequisite of a unit upgrade, and is still a red technology in that same research.
      cites: ["Technology: AI Development Algorithm", "90.7a"]
      about: [AI Development Algorithm, red, ignore | exhaust | skip]
      affirm: count | meet
      allow: prerequisite | same | research | unitUpgrade
    - question: Can a player with no ships research under Anti-Intellectual Revolution?
      answer: "yes"
      text: The law does not stop a research, and having no ship to lose is no bar.
      cites: ["Card: Anti-Intellectual Revolution"]
      about: [Anti-Intellectual Revolution]
      affirm: research
      allow: "!ship | inPlay"
    - question: Does a gain by Jol-Nar set off Research Agreement?
      answer: "no"
      text: Research Agreement follows only a research, and gaining or swapping a technology is not one.
      cites: ["Card: Research Agreement", "90.5"]
      about: [Research Agreement, Rin | hero | Maw of Worlds | Plagiarize | Research Grant Reallocation | ~gains | ~gained]
      affirm: trigger | ~use | ~play | ~work
      allow: Universities of Jol-Nar | gain | giveUp | get
    - question: Does The Prophet's Tears work when a technology is gained?
      answer: "no"
      text: The relic works only in a research.
      cites: ["Card: The Prophet's Tears", "90.5"]
      about: [The Prophet's Tears, gain]
      affirm: exhaust | trigger | ~use | ~work
      allow: "Maw of Worlds | Research Agreement | Plagiarize | !research"
    - question: Can Jol-Nar resolve the Technology primary when following?
      answer: "yes"
      text: With Brilliant, Jol-Nar pays the secondary's token and may then resolve the primary instead.
      cites: ["Card: Brilliant", "91.2", "91.3"]
      about: [Brilliant | Universities of Jol-Nar, Technology primary, follow | Technology secondary]
      affirm: get | ~use | ~resolve | ~do
      allow: instead | strategyCard
    - question: Can Divert Funding give up a unit upgrade or a faction technology?
      answer: "no"
      text: Divert Funding gives up only a technology that is neither a faction technology nor a unit upgrade.
      cites: ["Card: Divert Funding"]
      subject: unitUpgrade | factionTech | namedUpgrade | namedFactionTech
      about: [Divert Funding]
      affirm: giveUp
    - question: Does the technology given up for Divert Funding still count?
      answer: "no"
      text: It is given up first, so it meets no prerequisite of the new one.
      cites: ["Card: Divert Funding", "90.12"]
      about: [Divert Funding, giveUp]
      affirm: count | meet
      allow: research | prerequisite | more
    - question: Do skips lower the fleet tokens lost to Research Grant Reallocation?
      answer: "no"
      text: A fleet token is lost for each printed prerequisite, whatever skips are at hand.
      cites: ["Card: Research Grant Reallocation"]
      about: [Research Grant Reallocation, skip, fleetToken | strategyTokens]
      affirm: discount
      allow: gone | exhaust | colour | planetWord | remove | agenda
    - question: Does Aello lower a cost in trade goods?
      answer: "no"
      text: Aello takes 1 off a cost in resources, and nothing off one in trade goods.
      cites: ["Card: Aello"]
      about: [Aello, tradeGoods | Focused Research]
      affirm: discount | apply | ~work
      allow: cost | research | number
    - question: Can a purged technology be had again?
      answer: "no"
      text: A purged technology is gone for the rest of the game.
      cites: ["Card: Vaults of the Heir"]
      about: [purge, tech]
      affirm: research | gain | get
      allow: again | Vaults of the Heir | Mahact Gene-Sorcerers | Breakthrough | then | same
    - question: Can two entropic scars give two technologies in one status phase?
      answer: open
      text: On one reading each scar gives a technology for a token; on the other a player gets one in all.
      cites: ["Card: Entropic scar"]
      about: [Entropic scar, ~2 | ~both]
      allow: number | gain | get | factionTech | ship | strategyTokens | spend | same | different
    - question: Does the Obsidian get faction technologies that the Firmament never owned?
      answer: open
      text: On one reading flipping brings both faction technologies; on the other only those that were owned.
      cites: ["Faction: Obsidian"]
      about: [Obsidian, "!research | !factionTech | !technology"]
      affirm: gain | get
      allow: Firmament | factionTech | technology | free

- id: nekro-rules
  title: How do the Nekro Virus and its copies work?
  points:
    - question: Does a copied technology count for objectives?
      answer: "yes"
      text: While a token is on a technology, its color and type count for objectives.
      cites: ["90.22"]
      about: [valefar | copy | Valefar Assimilator X | Valefar Assimilator Y, objective]
      affirm: count | meet | ~use | ~score
      allow: colourWord | colour | typeWord | faction | technology | factionUnit | unitUpgrade | factionTech | strategyTokens | number | place | upgrade
    - question: Does an assimilator that copies nothing count for objectives?
      answer: "no"
      text: A Valefar Assimilator has a color and a type only while its token is on a technology.
      cites: ["90.22"]
      about: [valefar | Valefar Assimilator X | Valefar Assimilator Y, objective, "!copy | !strategyTokens | ~empty | ~blank"]
      affirm: count
      allow: colourWord | Nekro Virus | factionTech
    - question: Is a copy kept when its owner is eliminated?
      answer: "yes"
      text: A technology with a token on it stays in the game, in the Nekro Virus's play area, when its owner is eliminated.
      cites: ["90.18"]
      about: [eliminated, valefar | copy | Nekro Virus | Valefar Assimilator X | Valefar Assimilator Y]
      affirm: keep | inPlay | ~still
      deny: gone | remove | giveUp
      allow: faction | technology | factionUnit | factionTech | strategyTokens | get | place | unitUpgrade | upgrade | inPlay
    - question: What happens to a copy when its owner is eliminated?
      answer: told
      text: The technology stays in the game, and goes to the Nekro Virus's play area.
      cites: ["90.18"]
      about: [~happens, eliminated, valefar | copy]
      allow: faction | technology | factionUnit | factionTech | strategyTokens
    - question: What happens to the docks when a token comes off Floating Factory II?
      answer: told
      text: Each dock goes onto an eligible planet that the Nekro Virus controls in its system, or else to reinforcements.
      cites: ["90.19"]
      about: [~happens, Floating Factory II, remove | move | gone | ~off]
      allow: faction | space dock | valefar | strategyTokens | copy | Valefar Assimilator X | Valefar Assimilator Y
    - question: What happens to the war suns when a token comes off Prototype War Sun II?
      answer: told
      text: They return to reinforcements, unless the Nekro Virus owns the generic War Sun.
      cites: ["90.20"]
      about: [~happens, Prototype War Sun II, remove | move | gone | ~off | ~leaves]
      allow: "faction | war sun | War Sun | !War Sun | generic | valefar | strategyTokens | copy | Valefar Assimilator X | Valefar Assimilator Y"
    - question: Must a copied upgrade's name match the unit's?
      answer: "no"
      text: For the Nekro Virus an upgrade need only match the unit's type.
      cites: ["90.21", "97.1a"]
      about: [nameWord, valefar | copy | Nekro Virus]
      affirm: must | apply
      allow: unitUpgrade | upgrade | unitWord | unit | same | technology | faction | factionTech
    - question: Does a copied upgrade work on units with another name?
      answer: "yes"
      text: For the Nekro Virus an upgrade need only match the unit's type.
      cites: ["90.21", "97.1a"]
      about: [valefar | copy | Nekro Virus, nameWord | unit, namedUpgrade | unitUpgrade | factionTech]
      affirm: upgrade | apply | ~use | ~benefit | ~become
      allow: "unitWord | different | !same | negation | faction | generic | strategyTokens"
    - question: Must a second upgrade for one unit type use the same token?
      answer: "yes"
      text: A second upgrade for one unit type removes the first, and takes the token that copied it.
      cites: ["90.21", "97.1a"]
      about: [same, valefar | strategyTokens, unitUpgrade | upgrade | factionTech | namedUpgrade]
      affirm: must
      allow: letter | faction | copy | typeWord | unit | unitWord | ordinal | more | gain | get | move | Valefar Assimilator X | Valefar Assimilator Y
    - question: Does a second upgrade for one unit type remove the first?
      answer: "yes"
      text: A second upgrade for one unit type removes the first, and takes the token that copied it.
      cites: ["90.21", "97.1a"]
      about: [valefar | copy | Nekro Virus, ordinal | more | same, unit | typeWord, unitUpgrade | upgrade | factionTech]
      affirm: remove | gone | giveUp
      deny: keep
      allow: gain | get | unitWord
    - question: Can two copied upgrades for one unit type be held at once?
      answer: "no"
      text: A second upgrade for one unit type removes the first, and takes the token that copied it.
      cites: ["90.21", "97.1a"]
      about: [valefar | copy | Nekro Virus, ~2 | ~both, unitUpgrade | upgrade | factionTech, unit | typeWord]
      affirm: copy | keep | ~have | ~hold
      allow: number | same | different | strategyTokens | unitWord
    - question: Can a token be moved to another technology later?
      answer: "yes"
      text: An assimilator keeps its own text, so a later gain can move its token to another technology.
      cites: ["Technology: Valefar Assimilator X", "90.16"]
      about: [valefar | Valefar Assimilator X | Valefar Assimilator Y, more | different | ~new, then | gain | destroy]
      affirm: move
      allow: Nekro Virus | factionTech | strategyTokens
    - question: Can the Nekro Virus research?
      answer: "no"
      text: The Nekro Virus never researches. It takes 3 command tokens each time that it would.
      cites: ["Card: Propagation"]
      about: [Nekro Virus | Propagation]
      affirm: research
      allow: "effect | strategyCard | follow | prerequisite | !prerequisite | unitUpgrade | skip | colour | factionTech"
    - question: Does the Nekro Virus get command tokens in place of a research?
      answer: "yes"
      text: The Nekro Virus may resolve whatever would let it research, and takes 3 command tokens each time.
      cites: ["Card: Propagation"]
      about: [Nekro Virus | Propagation, strategyTokens, research | follow | strategyCard | Technology primary | Technology secondary | Focused Research]
      affirm: get | gain | ~for
      allow: instead
    - question: How many command tokens does the Nekro Virus get for a research?
      answer: 3
      text: The Nekro Virus takes 3 command tokens each time that it would research.
      cites: ["Card: Propagation"]
      about: [Nekro Virus | Propagation, strategyTokens, get | gain | ~give]
      allow: research | instead | follow | strategyCard | Technology secondary | Focused Research
    - question: Can the Nekro Virus use the Technology strategy card?
      answer: "yes"
      text: The Nekro Virus may resolve either ability, and takes 3 command tokens in place of each research.
      cites: ["Card: Propagation", "91.2", "91.3"]
      about: [Nekro Virus, follow | strategyCard | Technology primary | Technology secondary, ~can | ~may | can]
    - question: Can the Nekro Virus gain a technology from an effect that says "gain"?
      answer: "yes"
      text: Propagation replaces only researching, so effects that say "gain" work as usual.
      cites: ["Card: Propagation", "90.5"]
      about: [Nekro Virus, Maw of Worlds | Research Agreement | Plagiarize | Research Grant Reallocation | Radical Advancement | ~effect | ~effects]
      affirm: gain | get | ~use
    - question: Does the Nekro Virus need the prerequisites of what it takes?
      answer: "no"
      text: It gains or copies a technology, which is not researching, so prerequisites do not apply.
      cites: ["90.5", "90.16"]
      about: [Nekro Virus | valefar | Technological Singularity | Galactic Threat, prerequisite]
      affirm: must | apply
      deny: ignore
      allow: copy | gain | meet | technology | factionTech | faction | them
    - question: Does the Nekro Virus have a synergy?
      answer: "no"
      text: The Nekro Virus's breakthrough has no synergy.
      cites: ["Card: Breakthrough", "Faction: Nekro Virus"]
      about: [Nekro Virus, ~synergy, Breakthrough]
      affirm: get | ~have | ~give
      allow: Valefar Assimilator Z
    - question: Can Valefar Assimilator Z copy a flagship's text?
      answer: "yes"
      text: In place of gaining a technology through a faction ability, the breakthrough copies that faction's flagship text.
      cites: ["Card: Valefar Assimilator Z"]
      about: [Valefar Assimilator Z | Breakthrough, flagship]
      affirm: copy | gain | get | ~work
      allow: faction | instead | otherFaction | valefar | destroy | ship | unitWord | combat
