# Where the hometown game differs from the classic one. Prices and rents come from boards/town.yaml.
title: Everyone starts with 17,000, and there are no buildings
theme: hometown
players: {Ann: {owns: {1: 0, 2: 0, 3: 0}}, Bob: {}}
steps: [not Ann build 1]
expect: {players: {Ann: {cash: 17000}}, bank: {houses: 0, hotels: 0}}
---
title: Landing on Start pays 2,000
theme: hometown
players: {Ann: {at: 29}, Bob: {}}
steps: [Ann roll 1 2]
expect: {players: {Ann: {cash: 19000, at: 0}}}
---
title: Good News is at 4 and Bad News at 20
theme: hometown
players: {Ann: {}, Bob: {at: 17}}
decks: {good: [collect 700], bad: [pay 300]}
steps: [Ann roll 1 3, Ann end, Bob roll 1 2]
expect: {players: {Ann: {cash: 17700}, Bob: {cash: 16700}}, pot: 300}
---
title: Landing on Lose a Turn passes the turn, even by a double
theme: hometown
players: {Ann: {}, Bob: {}}
steps: [Ann roll 4 4]
expect: {players: {Ann: {at: 8, jailed: true}}, waiting: {for: roll, who: [Bob]}}
---
title: No number of failed tries leaves Lose a Turn
theme: hometown
players: {Ann: {jailed: true, tries: 9}, Bob: {}}
steps: [Ann roll 1 2]
expect: {players: {Ann: {cash: 17000, at: 8, jailed: true}}, waiting: {who: [Bob]}}
---
title: A double moves a stuck player, with no further roll
theme: hometown
players: {Ann: {jailed: true}, Bob: {}}
steps: [Ann roll 4 4]
expect: {players: {Ann: {at: 16, jailed: false}}, waiting: {for: end}}
---
title: With stuck_tries, the last failed try leaves for free
theme: hometown
rules: {stuck_tries: 2}
players: {Ann: {jailed: true, tries: 1}, Bob: {jailed: true}}
steps: [Ann roll 3 5, Ann end, Bob roll 3 5]
expect: {players: {Ann: {cash: 17000, at: 16, jailed: false}, Bob: {jailed: true}}}
---
title: Free Space takes the pot
theme: hometown
pot: 900
players: {Ann: {at: 13}, Bob: {}}
steps: [Ann roll 1 2]
expect: {players: {Ann: {cash: 17900}}, pot: 0}
---
title: An even roll at Fate draws Good News, and a double there counts for nothing
theme: hometown
players: {Ann: {at: 21}, Bob: {}}
decks: {good: [collect 100], bad: [pay 100]}
steps: [Ann roll 1 2, not Ann end, Ann roll 3 3]
expect: {players: {Ann: {cash: 17100, at: 24}}, waiting: {for: end}}
---
title: A deed alone charges its first rent
theme: boards/town.yaml
players: {Ann: {}, Bob: {owns: {3: 0, 5: 0}}}
steps: [Ann roll 1 2]
expect: {players: {Ann: {cash: 16900}}}
---
title: With another of its colour, the second, mortgaged or not
theme: boards/town.yaml
players: {Ann: {}, Bob: {owns: {1: mortgaged, 3: 0}}}
steps: [Ann roll 1 2]
expect: {players: {Ann: {cash: 16800}}}
---
title: With the whole colour, the third
theme: boards/town.yaml
players: {Ann: {}, Bob: {owns: {1: 0, 2: 0, 3: 0, 5: 0, 6: 0}}}
steps: [Ann roll 1 2]
expect: {players: {Ann: {cash: 16700}}}
---
title: With the whole side, the fourth
theme: boards/town.yaml
players: {Ann: {}, Bob: {owns: {1: 0, 2: 0, 3: 0, 5: 0, 6: 0, 7: 0}}}
steps: [Ann roll 1 2]
expect: {players: {Ann: {cash: 16600}}}
---
title: A mortgage pays half and stops the rent, and its interest rounds up to 100
theme: boards/town.yaml
players: {Ann: {owns: {3: 0, 5: mortgaged}}, Bob: {}}
steps: [Ann mortgage 3, Ann unmortgage 5, Ann roll 3 5, Bob roll 1 2]
expect: {players: {Ann: {cash: 16200}, Bob: {cash: 17000}}}
---
title: A bet is 100 to 500 in steps of 100, up to one's cash, and must be made
theme: hometown
players: {Ann: {cash: 350, at: 9}, Bob: {}}
steps: [Ann roll 1 2, not Ann end, not Ann decline, not Ann roll 1 2, not Ann bet 0, not Ann bet 150, not Ann bet 400]
expect: {waiting: {for: bet, who: [Ann]}}
---
title: A player without 100 does not bet
theme: hometown
players: {Ann: {cash: 99, at: 9}, Bob: {}}
steps: [Ann roll 1 2]
expect: {waiting: {for: end}}
---
title: At 12 a double wins 5 to 1 from the bank, and earns no extra turn
theme: hometown
pot: 100
players: {Ann: {at: 9}, Bob: {}}
steps: [Ann roll 1 2, Ann bet 200, Ann roll 6 6]
expect: {players: {Ann: {cash: 18000, at: 12}}, pot: 100, waiting: {for: end}}
---
title: At 28 a total of 7 or 11 wins 3 to 1, and a double loses
theme: hometown
players: {Ann: {at: 25}, Bob: {at: 25}, Cy: {at: 25}}
steps:
  - Ann roll 1 2
  - Ann bet 500
  - Ann roll 5 6
  - Ann end
  - Bob roll 1 2
  - Bob bet 100
  - Bob roll 3 4
  - Bob end
  - Cy roll 1 2
  - Cy bet 100
  - Cy roll 2 2
expect: {players: {Ann: {cash: 18500}, Bob: {cash: 17300}, Cy: {cash: 16900}}, pot: 100}
---
title: The double that reached Lotto still earns its turn
theme: hometown
players: {Ann: {at: 10}, Bob: {}}
steps: [Ann roll 1 1, Ann bet 100, Ann roll 1 2]
expect: {waiting: {for: roll, who: [Ann]}}
---
title: A declined deed stays with the bank
theme: hometown
players: {Ann: {}, Bob: {}}
steps: [Ann roll 1 2, Ann decline, not Bob bid 100]
expect: {players: {Bob: {owns: {}}}, waiting: {for: end}}
---
title: Bids go in steps of 100, above the reserve, and the seller does not bid
theme: hometown
players: {Ann: {owns: {1: 0}}, Bob: {}, Cy: {}}
steps:
  - not Ann auction 2
  - Ann auction 1 500
  - not Ann bid 900
  - not Bob bid 400
  - not Bob bid 500
  - not Bob bid 650
  - Bob bid 600
  - Cy pass
expect: {players: {Ann: {cash: 17600}, Bob: {owns: {1: 0}}}, waiting: {for: roll, who: [Ann]}}
---
title: A player auctions only on their own turn, and keeps a deed that nobody bids for
theme: hometown
players: {Ann: {owns: {1: mortgaged}}, Bob: {owns: {2: 0}}}
steps: [not Bob auction 2, Ann auction 1, Bob pass]
expect: {players: {Ann: {owns: {1: mortgaged}}}}
---
title: Two deals are completed in a turn, and those that fail do not count
theme: hometown
players: {Ann: {owns: {1: 0, 2: 0, 3: 0}}, Bob: {}}
steps:
  - Ann offer Bob give 1
  - Bob reject
  - Ann auction 1
  - Bob pass
  - Ann offer Bob give 1
  - Bob accept
  - Ann auction 2
  - Bob bid 100
  - not Ann offer Bob give 3
  - not Ann auction 3
  - Ann roll 3 5
  - Bob offer Ann give 1
expect: {waiting: {for: offer, who: [Ann]}}
---
title: Raising money for a debt is not counted
theme: hometown
players: {Ann: {cash: 0, at: 17, owns: {1: 0}}, Bob: {}}
decks: {bad: [pay 300]}
steps:
  - Ann offer Bob get $100
  - Bob accept
  - Ann offer Bob get $100
  - Bob accept
  - Ann roll 1 2
  - Ann auction 1
  - Bob bid 100
  - Ann pay
expect: {players: {Ann: {cash: 0, owns: {}}}, pot: 300}
---
title: A negotiation lapses after two minutes, however often it was countered
theme: hometown
players: {Ann: {owns: {1: 0}}, Bob: {}}
steps: [Ann offer Bob give 1 get $900, clock 1.5, Bob offer Ann give $800 get 1, clock 0.5, not Ann accept]
expect: {players: {Ann: {owns: {1: 0}}}, waiting: {for: roll, who: [Ann]}}
---
title: After two minutes an auction goes to its highest bid
theme: hometown
players: {Ann: {owns: {1: 0}}, Bob: {}, Cy: {}}
steps: [Ann auction 1, Bob bid 300, clock 2]
expect: {players: {Bob: {owns: {1: 0}}}}
---
title: The game ends after an hour, and the highest worth wins
theme: hometown
players: {Ann: {}, Bob: {owns: {1: 0}}}
steps: [clock 60, Ann roll 3 5, Bob roll 3 5]
expect: {winners: [Bob]}
---
title: The second bankruptcy ends the game
theme: hometown
players: {Ann: {}, Bob: {}, Cy: {}, Di: {cash: 17100}}
steps: [Ann resign, not Ann roll 1 2, Bob resign]
expect: {winners: [Di]}
---
title: One bankruptcy ends a game of two
theme: hometown
players: {Ann: {cash: 0}, Bob: {owns: {3: 0}}}
steps: [Ann roll 1 2, Ann bankrupt]
expect: {winners: [Bob]}
