# The classic game: a turn, the cards and jail.
title: Everyone starts on 0 with 1,500, and the bank has all its buildings
theme: classic
players: {Ann: {}, Bob: {}}
expect:
  players: {Ann: {cash: 1500, at: 0, worth: 1500, owns: {}, holds: []}}
  bank: {houses: 32, hotels: 12}
  pot: 0
  waiting: {for: roll, who: [Ann]}
  winners: null
---
title: Play goes round the seats
theme: classic
players: {Ann: {}, Bob: {}, Cy: {}}
steps:
  - not Ann end
  - Ann roll 4 6
  - not Ann roll 1 2
  - Ann end
  - not Cy roll 4 6
  - Bob roll 4 6
  - Bob end
  - Cy roll 4 6
  - Cy end
expect: {waiting: {for: roll, who: [Ann]}}
---
title: A die shows 1 to 6
theme: classic
players: {Ann: {}, Bob: {}}
steps: [not Ann roll 0 3, not Ann roll 7 1, not Ann roll 3]
expect: {players: {Ann: {at: 0}}}
---
title: Passing the start pays 200
theme: classic
players: {Ann: {at: 39, owns: {5: 0}}, Bob: {}}
steps: [Ann roll 2 4]
expect: {players: {Ann: {cash: 1700, at: 5}}}
---
title: Landing on the start pays 200, and leaving it pays nothing more
theme: classic
players: {Ann: {at: 36}, Bob: {}}
steps: [Ann roll 2 2, Ann roll 4 6]
expect: {players: {Ann: {cash: 1700, at: 10}}}
---
title: Moving backwards past the start pays nothing
theme: classic
players: {Ann: {at: 0, owns: {39: 0}}, Bob: {}}
decks: {chest: [back 3]}
steps: [Ann roll 1 1]
expect: {players: {Ann: {cash: 1500, at: 39}}}
---
title: Moving backwards onto the start pays nothing
theme: classic
players: {Ann: {}, Bob: {}}
decks: {chance: [back 7]}
steps: [Ann roll 3 4]
expect: {players: {Ann: {cash: 1500, at: 0}}}
---
title: The taxes are 200 and 100
theme: classic
players: {Ann: {}, Bob: {at: 35}}
steps: [Ann roll 1 3, Ann end, Bob roll 1 2]
expect: {players: {Ann: {cash: 1300}, Bob: {cash: 1400}}, pot: 0}
---
title: Nothing happens on the rest space or when just visiting
theme: classic
players: {Ann: {}, Bob: {}}
steps: [Ann roll 5 5, Ann roll 4 6]
expect: {players: {Ann: {cash: 1500, at: 20, jailed: false}}, waiting: {for: end}}
---
title: A card that moves the token past the start pays the salary, and the new space acts
theme: classic
players: {Ann: {at: 33}, Bob: {owns: {11: 0}}}
decks: {chance: [advance to 11]}
steps: [Ann roll 1 2]
expect: {players: {Ann: {cash: 1690, at: 11}, Bob: {cash: 1510}}}
---
title: One card can lead to another
theme: classic
players: {Ann: {at: 33}, Bob: {}}
decks: {chance: [back 3], chest: [collect 25]}
steps: [Ann roll 1 2]
expect: {players: {Ann: {cash: 1525, at: 33}}}
---
title: A drawn card goes under its deck
theme: classic
players: {Ann: {}, Bob: {}}
decks: {chance: [collect 150, pay 15]}
steps: [Ann roll 3 4, Ann end, Bob roll 3 4]
expect: {players: {Ann: {cash: 1650}, Bob: {cash: 1485}}}
---
title: The next transport may lie beyond the start, and may be bought
theme: classic
players: {Ann: {at: 33}, Bob: {}}
decks: {chance: [next transport]}
steps: [Ann roll 1 2, Ann buy]
expect: {players: {Ann: {cash: 1500, at: 5, owns: {5: 0}}}}
---
title: The card to the next transport doubles only that one rent
theme: classic
players: {Ann: {at: 18}, Bob: {owns: {5: 0, 25: 0, 35: 0}}}
decks: {chance: [next transport]}
steps: [Ann roll 2 2, Ann roll 4 6]
expect: {players: {Ann: {cash: 1200, at: 35}}}
---
title: The roll for a utility's rent keeps the double that came before it
theme: classic
players: {Ann: {at: 20}, Bob: {owns: {28: 0}}}
decks: {chance: [next utility]}
steps: [Ann roll 1 1, Ann roll 5 6]
expect: {players: {Ann: {cash: 1390, at: 28}}, waiting: {for: roll, who: [Ann]}}
---
title: Nobody rolls for the rent of a mortgaged utility
theme: classic
players: {Ann: {}, Bob: {owns: {12: mortgaged}}}
decks: {chance: [next utility]}
steps: [Ann roll 3 4]
expect: {players: {Ann: {cash: 1500, at: 12}}, waiting: {for: end}}
---
title: Paying each player leaves out those who are out
theme: classic
players: {Ann: {}, Bob: {}, Cy: {}, Di: {}}
decks: {chance: [pay each 50]}
steps: [Di resign, Ann roll 3 4]
expect: {players: {Ann: {cash: 1400}, Bob: {cash: 1550}, Cy: {cash: 1550}, Di: {cash: 0}}}
---
title: Repairs are charged for each house and each hotel
theme: classic
players: {Ann: {owns: {1: 4, 3: hotel, 37: 1, 39: 1}}, Bob: {}}
decks: {chance: [repairs 25 100]}
steps: [Ann roll 3 4]
expect: {players: {Ann: {cash: 1250}}}
---
title: A jail card is held
theme: classic
players: {Ann: {}, Bob: {}}
decks: {chance: [jail card]}
steps: [Ann roll 3 4]
expect: {players: {Ann: {holds: [jail-card]}}}
---
title: A task pays its reward, or costs its fine
theme: classic
players: {Ann: {}, Bob: {}}
decks: {chance: [task 10 20, task 10 20]}
steps: [Ann roll 3 4, not Ann end, Ann do, Ann end, Bob roll 3 4, Bob refuse]
expect: {players: {Ann: {cash: 1510}, Bob: {cash: 1480}}}
---
title: Doubles are counted afresh each turn
theme: classic
players: {Ann: {}, Bob: {}}
steps: [Ann roll 5 5, Ann roll 5 5, Ann roll 2 3, Ann buy, Ann end, Bob roll 5 5]
expect: {players: {Bob: {at: 10, jailed: false}}, waiting: {for: roll, who: [Bob]}}
---
title: A third double pays no salary, though it would have passed the start
theme: classic
players: {Ann: {at: 31, owns: {35: 0, 39: 0}}, Bob: {}}
steps: [Ann roll 2 2, Ann roll 2 2, Ann roll 3 3]
expect: {players: {Ann: {cash: 1500, at: 10, jailed: true}}, waiting: {for: roll, who: [Bob]}}
---
title: A player manages before the roll and before ending the turn, and nobody else does
theme: classic
players: {Ann: {owns: {1: 0, 3: 0, 5: 0}}, Bob: {owns: {15: 0, 37: 1, 39: 1}}}
steps:
  - Ann build 1
  - not Bob build 37
  - not Bob sell 37
  - not Bob mortgage 15
  - not Bob offer Ann give $1
  - Ann mortgage 5
  - Ann roll 4 6
  - Ann sell 1
  - Ann unmortgage 5
expect: {players: {Ann: {cash: 1465, owns: {1: 0, 3: 0, 5: 0}}}}
---
title: A prisoner may build, mortgage and trade
theme: classic
players: {Ann: {jailed: true, owns: {1: 0, 3: 0, 5: 0}}, Bob: {}}
steps: [Ann build 1, Ann mortgage 5, Ann offer Bob give 5 get $10, Bob accept]
expect: {players: {Ann: {cash: 1560, jailed: true, owns: {1: 1, 3: 0}}}}
---
title: Going to jail pays no salary and ends the turn, even after a double
theme: classic
players: {Ann: {at: 26}, Bob: {}}
steps: [Ann roll 2 2]
expect: {players: {Ann: {cash: 1500, at: 10, jailed: true}}, waiting: {for: roll, who: [Bob]}}
---
title: A card sends a player to jail without passing the start
theme: classic
players: {Ann: {at: 33}, Bob: {}}
decks: {chance: [go to jail]}
steps: [Ann roll 1 2]
expect: {players: {Ann: {cash: 1500, at: 10, jailed: true}}, waiting: {who: [Bob]}}
---
title: A prisoner may pay 50 and roll, and a double then earns another roll
theme: classic
players: {Ann: {jailed: true}, Bob: {}}
steps: [not Ann use-card, Ann bail, not Ann bail, Ann roll 5 5]
expect: {players: {Ann: {cash: 1450, at: 20, jailed: false}}, waiting: {for: roll, who: [Ann]}}
---
title: Bail needs the cash
theme: classic
players: {Ann: {cash: 49, jailed: true, owns: {5: 0}}, Bob: {}}
steps: [not Ann bail, Ann mortgage 5, Ann bail]
expect: {players: {Ann: {cash: 99, jailed: false}}}
---
title: A prisoner may use a jail card and roll
theme: classic
players: {Ann: {jailed: true, holds: [jail-card]}, Bob: {}}
steps: [Ann use-card, Ann roll 4 6]
expect: {players: {Ann: {cash: 1500, at: 20, holds: []}}}
---
title: A failed try passes the turn at once
theme: classic
players: {Ann: {jailed: true}, Bob: {}}
steps: [Ann roll 1 2]
expect: {players: {Ann: {at: 10, jailed: true, tries: 1}}, waiting: {for: roll, who: [Bob]}}
---
title: A double on the third try frees for nothing
theme: classic
players: {Ann: {jailed: true, tries: 2}, Bob: {}}
steps: [Ann roll 5 5]
expect: {players: {Ann: {cash: 1500, at: 20}}, waiting: {for: end}}
---
title: The fine after the third try is a debt, and the token moves once it is paid
theme: classic
players: {Ann: {cash: 0, jailed: true, tries: 2, owns: {5: 0}}, Bob: {owns: {28: 0, 12: 0, 13: 0}}}
steps: [Ann roll 1 2, Ann mortgage 5, Ann pay]
expect: {players: {Ann: {cash: 40, at: 13, jailed: false}}}
---
title: A prisoner collects rent and bids
theme: classic
players: {Ann: {at: 2}, Bob: {jailed: true, owns: {6: 0}}}
steps: [Ann roll 2 2, Ann roll 1 2, Ann decline, Bob bid 1, Ann pass]
expect: {players: {Bob: {cash: 1505, owns: {6: 0, 9: 0}}}}
