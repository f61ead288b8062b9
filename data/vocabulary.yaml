# Tabletop talk in general, used for every game. The format is in docs/search.md.
# An entry does nothing in a game whose books lack the words on its left.

nicknames:
  victory points: vp, vps
  hit points: hp
  experience points: xp, exp
  action points: ap
  armor class: ac
  difficulty class: dc
  game master: gm, dm, dungeon master
  nonplayer character: npc
  line of sight: los
  zone of control: zoc
  area of effect: aoe
  opportunity attack: aoo, attack of opportunity
  end of turn: eot
  active player: ap, turn player
  nonactive player: nap
  enters: etb, etbs
  leaves the battlefield: ltb
  graveyard: gy, yard
  damage: dmg
  attack: atk
  defense: def
  maximum: max
  minimum: min
  critical hit: crit
  technology: tech
  prerequisite: prereq, pre req
  opponent: opp, oppo
  initiative: init
  level: lvl
  sacrifice: sac
  regenerate: regen
  setup: set up
  reroll: re roll
  face down: facedown
  face up: faceup
  multiplayer: multi player
  die roll modifier: drm
  protection from: pro
  temporary: temp
  two-weapon fighting: dual wield, twf
  death saving throw: death save
  advantage: adv
  disadvantage: disadv

synonyms:
  # Pieces and cards
  destroy: kill, die, dead, death, blow up, wipe, wipe out, take out, nuke, shoot down, slay, perish, get rid of, smash, explode, board wipe, wrath, removal, defeat
  die: kill, death, dead
  dice: die
  remove: take off, take away, get rid of, take back, pull, clear, wipe, strip, scrap
  return: go back, come back, get back, give back, put back, send back, take back, bring back, bounce, recover, give up, hand back
  place: put, drop, plop, lay, set down, put down, spawn
  put: place, go to, end up
  move: go, travel, fly, walk, run, march, sail, send, jump, step
  move through: pass through, go through, fly through, cross, go past, fly past, fly over, move past
  enter: come in, come into, go into, arrive, come into play
  leave: exit, get out, go out, move out
  produce: build, make, construct, recruit, manufacture, train, rebuild
  create: spawn, generate
  buy: purchase
  exhaust: tap, use up, kneel, bow
  tap: exhaust, turn sideways
  ready: untap, refresh, unexhaust, straighten
  untap: ready, refresh
  flip: turn over
  discard: throw away, toss, dump, bin, ditch, pitch, trash, get rid of
  exile: banish, remove from the game, removed from play
  reveal: show, flip over, turn over, disclose, tell, announce, share
  look at: see, peek, check, view, inspect, examine, look through, read
  hidden: secret, private, conceal, hide, show, tell, face down
  public: open information, visible
  shuffle: reshuffle, mix, randomize, run out
  draw: pick up, top deck
  search: tutor, fetch, look through
  library: deck, draw pile
  deck: draw pile, library
  discard pile: graveyard, discards
  graveyard: discard pile
  battlefield: in play, on the board, field, board
  game board: map, board, table
  hand size: hand limit, cards in hand, too many cards
  starting hand: opening hand, first hand
  mulligan: redraw, mull, new hand
  token: marker, chit, chip
  piece: figure, miniature, mini, meeple, model, plastic
  attach: equip, stick, put on
  copy: clone, duplicate
  cast: play
  counter: cancel, negate, counterspell
  cancel: negate, stop, block, counter, nullify, undo, soak, absorb
  prevent: stop, block, avoid, protect, deny, negate, save
  ignore: bypass, get around, skip, disregard, get past
  repair: heal, fix, mend
  regain: heal, recover, get back, restore
  damage: hurt, wound, harm, injure, ping, burn, bolt
  life: health, hit points
  mana value: converted mana cost, cmc, mv, converted cost
  does not resolve: fizzle
  illegal target: fizzle, invalid target, target is gone
  zone other than: graveyard, hand, library, exile
  from one zone to another: flicker, blink, bounce, leaves and comes back
  graveyard to the battlefield: reanimate
  different name: duplicate, singleton
  # Paying and getting
  spend: pay, use, cash in
  pay: spend, afford, buy
  cost: price, expensive, free, tax
  reduce: lower, decrease, cheaper, discount, shrink, cut, worse, weaker, slower
  increase: raise, boost, buff, pump, bump
  without paying: free, for free
  without spending: free, for free
  gain: get, receive, earn, obtain, acquire, collect, grab
  receive: get, given
  gain control: steal, take over, conquer, seize, take control, claim, occupy
  control: own, hold, owner
  own: have, possess
  lose: forfeit, give up
  give: hand over, gift, donate, lend, offer, pay
  exchange: swap, trade, switch
  trade: swap, sell, barter
  remain: stay, keep, stick, persist, linger, still, last, go away, wear off, carry over
  retain: keep
  excess: extra, leftover, left over, surplus, too many, spare, overflow, overkill, overpay, spill, spill over, carry over, wasted, change
  additional: extra, another, bonus, more, second
  modifier: bonus, penalty, buff, debuff
  cumulative: stack, add up
  unspent: floating, unused, leftover
  owner: own, belong
  loses the game: kill, die, dead
  # Fighting
  combat: fight, battle
  attack: assault, swing, strike, hit
  defend: protect, guard
  block: chump, chump block
  retreat: flee, run away, withdraw, escape, fall back, pull out
  assign: allocate, distribute, split, divide, spread, apply
  roll: throw
  reroll: roll again
  opponent: enemy, foe, rival, other side, other guy, other player
  another player: enemy, opponent, someone else, somebody else, rival, other people
  player: someone, somebody, anyone, anybody, person, people, guy
  each player: everyone, everybody
  all players: everyone, everybody, whole table
  teammate: ally, partner
  adjacent: next to, beside, neighboring, bordering, touching, next door, nearby, connect
  range: distance, how far, reach
  saving throw: save
  # Turns and timing
  simultaneously: at the same time, at once, together
  at the same time: simultaneous, at once, together, both
  immediately: right away, straight away, instantly, at once, the moment, right now, as soon as, straight
  start: begin, beginning
  begin: start
  end: finish, stop, wear off, expire, conclude, is over, over, last
  turn order: who goes first, play order, order of play
  first player: start player, goes first, go first
  starting player: first player, goes first, go first, on the play, plays first
  order: sequence, first
  skip: miss, pass over
  resolve: carry out, take effect, go off, happen, apply, fizzle
  trigger: proc, go off, fire, set off, kick in
  perform: carry out
  use: activate
  in response: respond, react, interrupt
  precedence: priority, override, overrule, trump, beat, outrank, supersede, wins, which is right
  contradict: conflict, disagree, clash, go against, goes against, says otherwise
  once: twice, one time, again, repeatedly, how often, how many times
  multiple: several, two, more than one, twice, both
  more than one: multiple, several, two, twice, second
  begins the game: start with, start at, starting
  any time you could cast a sorcery: sorcery speed
  only as a sorcery: sorcery speed, instant speed
  can't be countered: uncounterable
  # Choices and limits
  choose: pick, select, decide, name, opt, choice, up to me
  determine: decide, work out, figure out, calculate, settle, who gets, who goes
  declare: announce, call
  announce: declare, call, say
  must: forced, mandatory, required, obliged, compulsory, need to
  mandatory: have to, forced, required, compulsory, optional
  optional: voluntary, have to, skip
  decline: refuse, turn down, say no, reject, opt out
  cannot: forbidden, prohibited, banned, not allowed, unable, illegal
  require: need
  requirement: condition, criteria
  maximum: limit, cap, most, at most, how many
  limit: cap, maximum, restriction, too many
  minimum: least, at least, fewest, smallest
  exceed: go over, above, too many
  number: how many, amount, count
  amount: how much
  empty: run out, out of, depleted, none left, no more
  depleted: run out, empty, none left
  no cards: run out, empty, deck out, decked
  zero: "0, none, nothing"
  same: identical, duplicate, matching
  different: separate, distinct
  change: alter, modify, switch
  treated as: count as, considered
  affect: apply to, work on, work against, impact
  unaffected: immune
  reverse: undo, take back, rewind, go back
  undone: undo, take back
  as much as possible: part of, only one, half, partial
  impossible: unable, can only
  redundant: stack, twice, double
  multiple instances: stack, twice, double
  greater than: over, bigger, beat
  equal: same, exactly, match
  other than: except, apart from, besides
  regardless: even if, no matter, matter
  random: luck
  itself: own, self
  themselves: myself, yourself, self
  their own: myself, my own, mine
  added together: stack
  # Winning
  win: victory, winner, beat
  tie: draw, tiebreak, tiebreaker, tie breaker, stalemate, deadlock
  draw the game: tie
  eliminate: knock out, out of the game, wiped out
  concede: resign, surrender, give up, quit, scoop, forfeit
  leave the game: quit, drop out, eliminated, knocked out, lose, dead, concede
  score: claim, complete, achieve
  objective: goal, mission, quest
  illegal: mistake, misplay, by accident, accidentally, invalid
  binding: enforceable, break a promise, go back on, renege
  agreement: promise, deal, pact
  # Spellings
  color: colour
  colorless: colourless
  neighbor: neighbour
  armor: armour
  defense: defence
  offense: offence
  artifact: artefact
  center: centre, middle
  maneuver: manoeuvre
  honor: honour
  favor: favour
  gray: grey
  # Situations, as players tell them
  other player: enemy, opponent, someone else, somebody else, rival, other people
  contain: sitting, sit, parked, standing, occupied
  not: without, never, nobody, nothing
  no: without, nobody, nothing, none
  none: no more, run out, out of, nothing left
  neither: nobody, no one, both sides
  all: everyone, everything, whole, entire, both
  each: every, per
  full: whole, entire, all of, part of, partial, half
  entirety: part of, partial, half, only some
  may choose not: have to, forced, optional, hold back, skip
  need not: have to, forced, required
  only once: again, twice, second time, repeat, how often
  up to: how many, limit, maximum, at most, cap
  no limit: cap, maximum, unlimited, how many
  any number: how many, limit, unlimited, several
  any time: whenever, instant speed, out of turn
  at least: minimum
  fewer: less
  less: negative, below, under
  greater: more, higher, bigger, above, over
  unless: except
  instead: replace, rather
  must be paid: free, for free
  public information: tell, secret, hidden, know, ask
  examine: look at, look through, see, check
  generic: normal, regular, standard, basic, ordinary, default
  original: normal, printed, base
  characteristics: stats, statistics
  attribute: stat, statistics
  power and toughness: stats, size
  first: earlier
  during: mid, middle of, while, in the middle
  participate: take part, join, join in
  survive: live, alive
  remaining: survive, alive, still there
  previous: earlier, remember, before
  apply: bonus, plus, minus, penalty
  "+1": bonus, plus one
  "-1": penalty, minus one
  result: number, outcome
  word: say, wording, text
  lose the game: die, dead, kill, lethal, knocked out
  cease to exist: disappear, vanish, go away
  removed: wear off, go away, heal, reset
  unattached: fall off, drop off
  put into a graveyard: die, dead, kill
  leaves the battlefield: die, removed, gone, bounced
  new object: flicker, blink, remember
  change zones: flicker, blink, bounce
  untapped: tapped
  flying: flyer, flier
  summoning sickness: summoning sick, turn i play, just played, just cast, turn it enters, turn it comes in, same turn i cast, just came in
  priority: respond, response, react
  on the stack: in response, respond
  unblocked: get through, go through, connect
  legal: valid, allowed
  loop: infinite, endless, combo
  activate: use
  permanent: stuff
  object: stuff, things
  ability: says, reads, card text
  refund: get back, give back
  single: different, split, separate
  purchase: buy
  exception: override
  maximum hand size: hand limit
  considered: count as

# Words that carry a question but do not say what it is about.
filler: >-
  a, able, about, actually, ah, allowed, also, am, an, and, any, anyone, anything, anyway, are, as, as well, ask, at,
  basically, be, because, been, being, btw, but, by, came up, can, clarify, confused, correct, could, did, do, does,
  doing, done, else, even, ever, exactly, explain, for, friend, from, get, go, gonna, guys, had, happen, has, have,
  having, he, hello, help, her, here, hers, hey, hi, him, his, hmm, how, how many, how much, how often, i, id, if, im,
  in, into, is, it, its, ive, just, know, last night, legal, legally, let, like, lol, me, mean, might, my, myself,
  need, now, of, oh, ok, okay, on, or, our, ours, please, pls, possible, question, quick question, really, right,
  rule, rulebook, ruling, shall, she, should, so, some, someone, something, still, such, suppose, sure, tell, than,
  thank, thanks, that, thats, the, their, theirs, them, then, there, theres, these, they, theyre, thing, think, this,
  those, though, to, try, uh, um, us, very, wanna, want, was, way, we, well, were, what, whats, when, where, whether,
  which, who, whom, whos, whose, why, will, with, wondering, work, would, yes, yet, you, your, youre
