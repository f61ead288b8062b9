# How people put questions about Alien Artifacts: Breakthrough.
terms:
  Type name:
    exploitation: []
    extermination: []
    exploration: []
    expansion: []
  clarified card:
    Breeding Core Prototype: [prototype, breeding core, bcp]
    Goeppert-Mayer's Xeno AI Reconstruction:
      [goeppert mayer, goeppert, goeppert mayer xeno ai, xeno ai, xeno ai reconstruction, xeno reconstruction]
    Fractal Auto Rebuilder: [fractal, auto rebuilder, fractal rebuilder, rebuilder]
  wh:
    how many: [how much, what number]
    where: [which deck, what deck, which pile, what pile]
    which first: [which goes first, what goes first, who goes first, what order, which order, which resolves first, what resolves first]
  prevent:
    _prevent: [wrong to say, wrong that, false that, untrue that, incorrect that]
  modifier:
    _must: [still have to, still has to]
    skip: [lose, give up, gave up, sacrifice, miss out on, forfeit, optional, decline, forgo, pass on, opt out, refuse, leave out, choose not to, decide not to, opt not to]
    again: [repeatedly, several times]
    twice: [double, 2 times, 2x]
  # Wherever one of these stands, a family has to account for it.
  caveat:
    other section: [other half, other side, non breakthrough section, non breakthrough half, non breakthrough side, opposite section, second section]
    scoring Type: [type the produce rule asks for, type the produce rule names, type the produce rule shows, type that scores, point scoring type, type the rule names, type the rule shows, type shown in the rule, type named in the rule, type from the rulebook, type in the rulebook, type the rule lists, type the rule asks for, type the rulebook lists, stated type, required type, right type, pictured type, indicated type, listed type, specified type, named type, vp type, correct type, type shown in the rulebook, type the rulebook shows, type the rulebook names]
    end of the game: [game end, end of game, endgame, end game, final scoring, tie, tiebreak, tiebreaker, tied]
    several: [multiple, a couple, a few]
    Under Construction: [under construction area, being built, not built yet]
    worth: [value]
    _card's cost: [card's own cost, own cost, construction cost, build cost, building cost, resource cost, printed cost, normal cost, full cost, cost of the card, usual cost, its cost]
    variant: [house rule, solo, promo, errata]
context:
  talk:
    Breakthrough card:
      [breakthrough, breakthrough resource, breakthrough resource card, breakthrough one, break through, bt, bt card, bt resource]
    Breakthrough deck:
      [breakthrough resource deck, breakthrough card deck, breakthrough resource card deck, breakthrough pile, breakthrough stack, breakthrough supply, breakthrough resource pile, bt deck, bt pile]
    Breakthrough section:
      [breakthrough symbol, breakthrough symbol section, breakthrough resource symbol, breakthrough resource section, breakthrough side, breakthrough half, breakthrough icon, breakthrough part, breakthrough symbol side, breakthrough symbol half, bt section, bt symbol, bt side]
    Resource card:
      [resource, normal card, regular card, ordinary card, standard card, standard resource, standard resource card, normal one, regular one, basic resource]
    Resource deck: [normal deck, regular deck, main deck, standard deck, ordinary deck, resource card deck, resource pile, draw pile]
    base deck: [old planet, old ship, old tech, old technology, original deck, base game deck, existing deck, matching deck, corresponding deck, respective deck, ship deck, tech deck, technology deck, planet deck, base card, base game card, base one, old one, base ship, base planet, base tech, base technology, normal ship deck, regular ship deck, normal planet deck, regular planet deck, base ship deck, base planet deck, base game ship deck, base game planet deck, base tech deck, base game tech deck, base technology deck, base game technology deck, same deck as, same decks as]
    deck: [pile, stack]
    _that deck: [from it, from there, off it]
    discard pile: [resource discard, resource discard pile, common discard, normal discard, regular discard, shared discard, main discard, resource deck discard, resource deck discard pile, same discard pile, the discard, regular discard pile, normal discard pile, the discard pile, common discard pile, shared discard pile, main discard pile]
    Inventium planet: [inventium world, inv planet]
    standard planet: [normal planet, regular planet, ordinary planet, non inventium planet, basic planet, plain planet, base game planet]
    Planet: [world]
    Inventium ship: [inv ship, inventium one]
    ordinary ship: [regular ship, normal ship, standard ship, non inventium ship, basic ship, non inventium, non inventium one, base game ship, another ship, other ship]
    Inventium: []
    Ship: []
    Technology: [tech, only one tech, only one technology, just one tech, just one technology, a single tech, a single technology]
    _one Technology: [only one tech, only one technology, just one tech, just one technology, a single tech, a single technology]
    operational: [op, operational one]
    logistic: [logistics, logistical, logistic one]
    fleet: [join the fleet, join my fleet]
    Empire: [tableau]
    Type: [colour, color]
    section: [half, halves, side, symbol, icon, one section, one half, one side, one of the sections, one of its sections, one of the two sections, one of its two sections]
    hand: []
    box: [the expansion, this expansion, breakthrough expansion, component, come with, component list, copy]
    new: []
    set up: [before we start, before we begin, before play, at the start, setup, setting up, start of the game, game start, before the game, beginning of the game, before starting, before we play, before playing]
    settle: [colonise, colonize]
    exploit: [exploit the planet]
    discover: []
    mine the planets: [mine from, mining, mined, mine planets, i mine, to mine, mine action]
    produce: [production, yield, generate]
    effect: [card effect, game effect, ability]
    draw: [drew, drawn, pull, reveal, flip, come from, come off, draw another, look at the card, see the card, see the resource card]
    choose: [chose, chosen, pick, select, choice, opt, decide]
    sell: [sold, sale, corporation, corp, develop]
    mission: []
    offensive: [start an offensive, offence, offense]
    score: [rescore]
    match: [matching, hit]
    miss: [whiff, fail, mismatch, no good, no luck, dud, blank]
    first: [1st, initial, original, first one]
    extra: [card number 2, card 2, add cards, add a card, add draws, add a draw, add anything, additional, bonus card, bonus draw, second, 2nd, second one, extra one, another card, draw another]
    both: [both cards, the two cards, each card, all of them]
    each: [per, for every, apiece, one each, one per, one apiece]
    attack: [fight, regular attack, normal attack]
    replace: []
    prefer: [would rather, would like]
    suffice: [enough, sufficient]
    several Technologies: [2 techs, 2 technologies, 3 techs, 3 technologies, multiple techs, multiple technologies, 2 operational techs, 2 operational technologies, more than one tech, more than one technology]
    stay: [stay in, end up, end up in, left in, leave in, leave them in, included]
    hidden: [covered]
    enter play: [come into play, get into play, enter the game, come into the game]
    besides: [anything else, anything besides, anything beyond, anything other than, anything more, anything extra]
    waive: []
    pay: [paid, spend, spent, payment, cost, buy, bought, purchase, price, expend]
    credit: [money, cash]
    action: []
    discard: [bin, dump, throw away, toss, mill, seed]
    shuffle: [mix, combine, merge, add to, added to, add into, deal into, mix in, deal]
    reshuffle: [shuffle back, mix back, re shuffle, new resource deck, rebuild]
    empty: [run out, ran out, run dry, ran dry, exhausted, depleted, used up, gone, dry, out of cards, is out]
    stocked: [full, plenty, lots, loads, untouched, enough cards, enough left, well stocked]
    left: [remain, remaining, down to, still has, still have]
    tucked: [tuck, under, underneath, beneath]
    visible: [face up]
    face down: [facedown]
    Assembly limit: [assembly, limit, assembly cap, cap]
    point: [vp, vps, victory point, one point, 1 point, 1 vp, 1 victory point]
    bonus: [permanent bonus, perm bonus, ongoing bonus]
    exactly: [precisely, exact]
    condition: [requirement, objective]
    meet: [met, satisfy, fulfil, fulfill, qualify, good enough, pass, ok to score, comply, fit, valid]
    count: [stand in for, stand in, treat, considered, act, double as, serve, work as, work like, function as, behave like, treated as]
    total: [in total, altogether, overall]
    keep: [kept, hold, hold on to, retain, become mine, mine to keep, for myself]
    move: [build, built, complete]
    free: [for free, free of charge, cost nothing, pay nothing, no cost, zero cost, at no cost, spend nothing, for nothing, gratis, without cost]
    separate: [out of the discard, out of the discard pile, separately, apart, own deck, own pile, own discard, own discard pile, set aside, aside, sort out, pull out, take out, fish out, pick out, sorted, remove, their own, next to, beside, pull them out, take them out, pick them out, weed out, filter out, on their own, by themselves]
    before: [ahead of, earlier, prior to]
    after: [afterwards, last]
    same: []
    different: [switch, change, another tech, another technology, swap]
    apply: [bind, respect, obey, subject to, count toward, count towards, count against, limited, restricted, matter, affect, within]
    exceed: [over my, over the, over your, past my, past the, in addition to, on top, ignore, bypass, get around, go over, go past, beyond, break, exempt, above, on top of, dodge, circumvent, outside]
    spoil: [ruin, mess up, disqualify, hurt, interfere]
    top up: [make up, fill up, fill in, make up the difference, the rest, the difference, the missing, shortfall]
    return: [back, go back]
    out of the game: [removed from the game, leave the game, removed from play, back in the box]
    any time: [anytime, whenever i want, whenever i like]
    too: [as well, in addition, at the same time, at once, simultaneously]
    once: [only once, just once, one time, a single time, scoring once, score once, scores once, one score, a single score, one scoring]
    other Type: [other type, other colour, other color, different type]
    more: [more than that, at least, or more, more than, too many, minimum]
background:
  unsure:
    _unsure: [have not counted, have not checked, have not looked, did not count, did not check, did not look, nobody counted, can not see, not certain, lost count]
  aside:
    _aside: [can not agree, do not agree]
  can:
    _can: [can, could, may]
  anything:
    anything: []
  verb:
    _verb: [get, gets, got, gain, receive, give, gave, take, took, put, go, goes, use, used, using, earn, provide, grant, award]
filler: >-
  legit basically obviously definitely just real really usual else anyone straight officially properly plus
  rule's face corresponding respective add added adding those ones whichever whatever mean normal name names named
  become becomes thanks guess suppose assume understand believe seem figure argue claim insist honestly strictly
  essentially effectively freely safely successfully legitimately described mentioned such certain similar example
  form formed belong belongs stored supplied contents physical
  along together alongside seeing set old until
  between part straight all form make makes alien artifacts turn round later now next top one's ones send sent start started starting join joined show shows shown
  place placed land end ends come came turn still anyway automatically immediately straight away directly supposed
  ready sit sitting there's perform run resolve resolved own owns number amount time whole entire completely totally
  fully entirely truly need together through via during while being left them kind include included including contain
  trigger triggers cause caused available option single fresh base rulebook book read reads list listed printed
  actual standard instance able sort everything anywhere regardless always ok bottom around asks
  close big however additionally following tagged text line step result anyways apparently literally clearly
  essentially specifically explicitly typically generally particular relevant current slot
topics:
  set up: [Set Up Changes, Components]
  box: [Components]
  settle: [Settle an Inventium Planet]
  exploit: [Exploit an Inventium Planet, Breakthrough Resources]
  tucked: [Exploit an Inventium Planet]
  produce: [Produce, Exploit an Inventium Planet]
  mine the planets: [Produce, Exploit an Inventium Planet]
  point: [Produce, Breakthrough Resources]
  Assembly limit: [Breakthrough Resources]
  Breakthrough card: [Breakthrough Resources]
  sell: [Join the Fleet]
  fleet: [Join the Fleet]
  mission: [Go on a Mission]
  offensive: [Start an Offensive]
  Inventium ship: [New Ships]
  exactly: [Operational Technologies]
  Breeding Core Prototype: [Breeding Core Prototype]
  Goeppert-Mayer's Xeno AI Reconstruction: [Goeppert-Mayer's Xeno AI Reconstruction]
  Fractal Auto Rebuilder: [Fractal Auto Rebuilder]
