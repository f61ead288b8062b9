# The named unit abilities.
unitAbilities: [Space Cannon, Anti-Fighter Barrage, Sustain Damage, Bombardment, Planetary Shield, Production, Deploy]

# The verbs that open a part of an ability's text, by what they do to the player who resolves it.
verbs:
  # These need something to give up, so one of them before "to" is a cost.
  giving: [spend, pay, exhaust, discard, purge, destroy, remove, return, give, lose, sacrifice]
  # Owning none of the thing does not stand in their way.
  getting: [gain, draw, place, produce, receive, take, replenish, research, score, add]
  other:
    [activate, apply, attach, cancel, capture, cast, choose, commit, convert, deal, do, explore, flip, force, ignore, increase, look, move, perform, play, ready, redistribute, reduce, repair, replace, reroll, resolve, retreat, reveal, roll, search, shuffle, swap, treat, use, vote]
