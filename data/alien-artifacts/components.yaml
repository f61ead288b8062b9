# The expansion's cards: how many there are, and whether they are shuffled into the base game's deck of their kind.
Technology: { count: 15, joinsBaseDeck: true }
Ship: { count: 10, joinsBaseDeck: true }
Planet: { count: 10, joinsBaseDeck: true }
Breakthrough card: { count: 15, joinsBaseDeck: false }
