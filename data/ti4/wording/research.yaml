# How players talk about technology. The names of cards, factions and planets come from ../facts.
# A key that starts with _ names an idea, and is not itself a way to say it.
terms:
  prevent:
    _prevent: [no way]
  modifier:
    again: [second copy, another copy, 2nd copy, duplicate]
    only: [one and only, sole, all i own, all i have, all they own, all they have, all i have got]
    _unreal: [if only, was going to, used to have, used to own, used to control, used to hold, almost, nearly, wish, pretend, should have, would have, was about to,
      gave it back, given it back, handed it back]
  verb:
    research: [researchable, tech into, tech up to, tech up, teching into, teching to, develop, learn, double research, double tech into]
    gain: [receive]
    _get:
      [get, got, gotten, take, took, taken, grab, pick, pick up, buy, bought, purchase, go for, go straight to, go straight for, go to, jump to, skip to, skip straight to, skip ahead to, beeline,
      move on to, head for, land, snap up, grabbed,
      rush, acquire, obtain, choose, chose, select, snag, reach, fetch, borrow, nab, yoink, snatch, cop, swing, pull off,
      slap down, straight to, straight into]
    copy: [assimilate, steal, stole, stolen, mimic]
    place: [put, stick, target, mark]
    trigger: [set off, proc, activate]
    upgrade: []
    exhaust: [exhausts, exhausting, tap, taps, tapping]
    spend: [spending]
    pay: [paid, afford, payment]
    cost: [price]
    discount: [reduce, cheaper, reduction, lower, knock off]
    ignore: [bypass, waive, circumvent, get around, regardless of]
    meet: [met, satisfy, fulfil, fulfill, cover, fill, provide, supply, contribute, help, complete]
    count: [treat, treated as, serve, act as, considered, qualify as, stand in, double as, good as, work as, function as]
    apply: [matter]
    _giveUp: [return, give up, gave up, give back, swap, swap out, replace, exchange, trade in, trade away, turn in, ditch]
    purge: []
    remove: [take off, took off, pull, sacrifice, comes off, came off, lift]
    move: [switch, shift, reassign, transfer]
    destroy: [kill, blow up, blew up, shoot down, shot down, die, dies, died]
    keep: [kept, stay, remain, survive, retain, still have it, still have my, still have their]
    follow: []
    _drawCard: [draw an action card, draw action card]
    look: [look through, look at, browse, search, peek, flip through]
    predict: [prediction, guess]
    vote: []
    abstain: []
    win: [won]
    roll: [die roll, dice]
    _eliminated: [eliminated, elimination, knocked out, wiped out, out of the game]
  state:
    exhausted: [tapped, tapped out, spent, used, used up, facedown, face down, flipped, flipped over]
    readied: [ready, unexhausted, untapped, refreshed, fresh, unspent, unused, faceup, face up]
    unlocked: [unlock]
    _inPlay: [in play, in effect, passed, enacted, active, is law, a law, in force, play area]
    _gone: [drop, repealed, discarded, lost, lose, losing, locked, gone, disappear, vanish, leave the game, leave play]
    captured: [capture, captive]
    _votedDown: [voted down, failed, went against, resolved against, rejected]
    wrong: [incorrect, incorrectly, wrongly, whiffed]
    _gap: [am i missing, are they missing, are we missing, am i short, what do i still need, what do they still need, do i lack]
    _missing: [am i missing anything, missing anything, short of anything, lacking anything]
    _reachable: [available, an option, within reach, in reach, open to, unlocked for, doable]
    enough: [sufficient, suffice, qualify, good for]
    free: [for free, free of charge, at no cost]
    broke: [no money]
    _floating: [in space, in the space area, floating, float]
  adjective:
    generic: [regular, normal, standard, basic, plain, ordinary, vanilla, base, common, stock, default]
    starting: [start with, starts with, started with, begin with, began with, initial]
    _more: [more, another, other, extra, additional, further]
    _ordinal: [first, second, third, 1st, 2nd, 3rd, last, final, remaining]
    _together: [together, in combination]
    same: [same time, at once, simultaneously, in one go, in a row, back to back]
    different: [separate, mismatched, unrelated, the other way, differently, new combat]
    _double: [double tech]
    eligible: [valid]
    hazardous: []
    then: [followed by, afterwards, afterward, next, before, beforehand, later]
    printed: [on the faction sheet, on their faction sheet, faction sheet, sheet, unupgraded, basic unit, base unit, level 1]
    unresearched: []
    _multiple: [multiple, several, stack, combine, more than one]
  noun:
    tech: [technology, tech card, technology card]
    _factionTech:
      [faction tech, faction technology, faction specific tech, faction specific technology, racial tech, faction specific,
      faction upgrade, faction unit upgrade, faction specific upgrade, faction specific unit upgrade, faction version,
      own version, own upgrade, own unit upgrade, unique upgrade, unique version]
    _nonFaction: [non faction, non faction tech, non faction technology]
    _coloured: [colored, coloured, regular tech, normal tech, regular technology, normal technology]
    _otherFaction:
      [another faction, other faction, different faction, another player's faction, someone else's faction, any faction,
      opponent's faction, other player's faction]
    _unitUpgrade: [unit upgrade, upgrade tech, unit tech, ship upgrade]
    prerequisite: [prereq, pre req, pre requisite, requirement, req, reqs, symbol, pip, prerequisite symbol, preq]
    skip:
      [specialty, speciality, tech skip, tech specialty, tech speciality, technology skip, technology specialty,
      technology speciality, specialty planet, skip planet, tech planet, tech skip planet, tech specialty planet,
      technology specialty planet, specialization, planet with a skip, planet with skip,
      planet with a specialty, planet with specialty]
    _planetWord: [planet, planet card]
    _cardWord: [relic, law, action card, exploration card, event]
    _colourWord: [color, colour]
    _eachColour: [one of each color, one of each colour, one tech of each color, one tech of each colour,
      one technology of each color, one technology of each colour, a tech of every color, a tech of every colour]
    _colourless: [colorless, colourless]
    _start:
      [starting tech, starting technology, starting position, starting stuff, starting kit, starting set, starting setup, starting cards, from the start, at the start of the game,
      start of the game, beginning of the game, from the beginning, game start, turn one, t1, first turn, fresh game, new game, first research, very first research, very first tech, out of the gate, off the bat,
      from setup, after setup, from the get go, opening position, initial tech, start tech, starter tech, base tech, starters,
      nothing researched, researched nothing, not researched anything, without researching anything, what they start with,
      what i start with]
    _strategyCard:
      [strategy card, technology strategy card, tech strategy card, tech strat, tech sc, technology sc, strategic action,
      pop tech, pop technology, play technology, play tech, have the technology card, has the technology card,
      have the tech card, has the tech card, hold the technology card, took technology, took tech, picked technology,
      picked tech]
    _otherStrategyCard: [diplomacy primary, diplomacy secondary, trade primary, trade secondary]
    resources: [res, bucks]
    _tradeGoods: [trade good, tg, tgs]
    influence: []
    _strategyTokens: [token, strategy token, command token, command counter, strategy pool, cc, strat token, strategy counter]
    _fleetToken: [fleet token, fleet pool, fleet supply, fleet pool token]
    valefar:
      [valefar assimilator, assimilator, valefar token, assimilator token, valefar assimilator token, x token, y token]
    _letter: [x, y]
    alliance:
      [imperia, alliance promissory note, alliance note, alliance card, token in my fleet pool, token in their fleet pool,
      command token in my fleet pool, command token in their fleet pool]
    note: [promissory, promissory note, pn]
    neighbor: [neighbour, my neighbor, my neighbour, adjacent player, player next to me, puppeted player]
    _unitWord: [unit]
    ship: [non fighter ship, fleet]
    _groundForce: [ground force, troops]
    mech: [mech card, mech unit card]
    combat: [space combat, in space combat, ground combat, battle, fight, fighting, fought, invasion, attack]
    _inCombat: [anti fighter barrage, afb, barrage, direct hit]
    _outsideCombat: [bombardment, bombard, space cannon, pds fire, deep space cannon]
    _actionPhase: [action phase]
    _statusPhase: [status phase]
    _agendaPhase: [agenda phase]
    agenda: [agenda phase, elected, outcome]
    wormhole: [wormhole system]
    objective:
      [scoring, score, develop weaponry, revolutionize warfare, diversify research, master the sciences, adapt new strategies,
      master the laws of physics]
    deck: [tech deck, technology deck]
    _fromDeck: [from my deck, from the deck, in their deck, in his deck, in her deck]
    reinforcements: []
    _typeWord: [type, unit type, kind]
    _nameWord: [name]
    _order: [in order, order, tech tree, specific, particular, specifically]
    _inherent: [inherent, by itself, on its own, do anything]
    _existing: [existing, already on the board, already built, already have on the board, immediately affect, retroactively]
    _facilityWord: [research facility, facility]
    _team: [research team]
    _expansion: [base game, thunder's edge, codex, homebrew, house rule]
  leader:
    hero: []
    agent: [ssruu]
  unit:
    carrier: []
    cruiser: []
    destroyer: []
    dreadnought: [dread, dreadnaught]
    fighter: []
    flagship: []
    infantry: [inf]
    PDS: []
    space dock: [dock, spacedock]
    war sun: []
background:
  verb:
    _goFor: [go]
  side:
    _them: [ally, my ally, teammate, my teammate]
  can:
    _can: [free to, good to, clear to, entitled to]
  talk:
    # Phrases whose words would otherwise be taken for terms.
    _talk:
      [right now, this round, this turn, last round, last turn, next turn, next round, round 1, round 2, round 3, round 4, round 5, r1, r2, r3, r4, r5,
      first round, so far, at all, first game, first time playing, quick one, first of all, in order to, ti4, pok,
      prophecy of kings, flipped to, flipped into, help me, need help, need a ruling,
      need to know, rules question, another question, one more question, follow up, new player, at the start of,
      end of, right away, straight away, at this point, take it that, 3 player, 4 player, 5 player, 6 player, on the board, on my board,
      look like, what if, in front of me, on top of, one of my planets, one of their planets, the one, this one, round one,
      next round, same round, long story short, no idea why, of course, as well, as well as, unless i am mistaken, if i am not mistaken, at last, for now, for the win, for sure, plenty of resources, plenty of cash, plenty of money, tech action, technology action, tech pops, tech just popped, tech is popped, diplomacy, speaker, paid off]
paraphrases:
  added: [adds]
  commander: [cmdr, cmd]
  enough for: [add up to, adds up to, the right set for, the right mix for, the right colors for, the right colours for]
  got: [got like]
  have: [have like, am sitting on, are sitting on, am rocking, am packing]
  has: [is sitting on, is rocking, is packing, carries]
  i only own: [the only thing i own is, only thing i own is, the only thing i have is, only thing i have is]
  is all i own: [is the only thing i own, is the only thing i have]
  no skips: [zero skips, zero specialties, zero skip planets, zero tech skips]
  no technologies: [an empty board, an empty play area, empty board]
  my only tech: [my one tech, my single tech]
  nothing but: [nothing beyond, nothing apart from, nothing other than, nothing besides, nothing except]
  nothing else: [nothing more, nothing since, nothing further]
  nothing researched: [nothing extra, nothing added]
  want: [am gunning for, gunning for, am shooting for, am aiming for, am after]
  wants: [is gunning for, is claiming, is announcing, is declaring]
filler: >-
  drafted dealt piloting run own owns owned owning hold holds holding held control controls controlled controlling add adds added adding plus after
  despite without w built via through using yet ever earlier previously recently again directly straight immediately already
  anyway anyways though besides along alongside including include includes single pair couple least total altogether
  whole entire entirely left available spare lying around sitting attached attach onto under behind next between
  playing plays played faction factions race became become becomes flipped switched turned changed against versus vs
  facing beside his hers theirs ours yours everyone everybody anyone anybody everything else people guys folks all
  turn round phase time start started begin began setup moment point today tonight early late game games player players
  wanna want wants wanted like hoping hope plan planning planned trying eyeing targeting aiming considering intend
  claims claim insists thinks argues arguing argument reckons disagree disagrees dispute debate settle says told asks ask
  asking asked believe believes confused clarify help sorry newbie noob new dumb silly sanity double friends group
  give gives gave given grant grants lets offer offers offering offered lend lends lent share shared sharing trade
  traded transaction sell sold hand ability abilities power effect effects instructs instruct instructed tells resolve
  resolves resolved resolving perform do done toward towards itself themselves missing short worth value system
  systems board area space home hmm yo sup cheers ty omega version printing still once whichever whatever legit
  properly correctly successfully successful right came come comes true possibly maybe perhaps theoretically suppose
  supposing assume imagine per during within inside while towards them thus therefore meaning hence regarding re
  otherwise back leave leaves around top down away finally eventually soon sooner ahead first-turn instantly outright
  anymore permanently always definitely certainly surely honestly obviously apparently clearly purely merely fully completely
  totally strictly officially validly lawfully actual real proper current present previous earlier old newly freshly
  stuff kit list listed lineup build route path way option choice move step opening opener goal aim idea reason
  according based thanks due courtesy means relying rely combined combination combo alongside among across over
  cool alright kosher valid acceptable allowed sound sounds seem seems feel guess suppose reckon bet
  mate man dude guy bro everyone team tournament league async online tts live night morning
  middle ones puppets puppeting text fixed set certain addition etc various Ω ΩΩ production producing build building replacement hit conquered explored exploring found drew drawn matching match matches corresponding appropriate alpha beta gamma researcher owner holder purpose purposes
topics:
  research: ["90.12", "90.9"]
  prerequisite: ["90.12", "90.8a"]
  skip: ["90.14", "90.15"]
  gain: ["90.5"]
  unitUpgrade: ["90.6", "90.7b"]
  factionTech: ["90.11"]
  valefar: ["90.16", "90.21", "90.22"]
  deck: ["90.4", "90.2"]
  strategyCard: ["91.2", "91.3"]
  mech: ["97.5"]
  eliminated: ["90.18"]
