# The classic game: debt, bankruptcy and the end.
title: A player with just the cash pays at once
theme: classic
players: {Ann: {cash: 200}, Bob: {}}
steps: [Ann roll 1 3, not Ann pay, not Ann bankrupt]
expect: {players: {Ann: {cash: 0, out: false}}, waiting: {for: end}}
---
title: A debtor pays nothing until it can all be paid, and may not build or lift
theme: classic
players: {Ann: {cash: 199, owns: {1: 0, 3: 0, 12: mortgaged}}, Bob: {}}
steps: [Ann roll 1 3, not Ann build 1, not Ann unmortgage 12]
expect: {players: {Ann: {cash: 199}}, waiting: {for: debt, who: [Ann]}, debt: 200}
---
title: A debtor may sell, mortgage and trade on another's turn
theme: classic
players: {Ann: {}, Bob: {cash: 0, owns: {1: 1, 3: 0, 5: 0, 15: 0}}}
decks: {chance: [collect 300 from each]}
steps: [Ann roll 3 4, Bob sell 1, Bob mortgage 5, Bob offer Ann give 15 get $200, Ann accept, Bob pay]
expect: {players: {Ann: {cash: 1600}, Bob: {cash: 25}}, waiting: {for: end, who: [Ann]}}
---
title: Nobody goes bankrupt whose buildings and deeds would just cover the debt
theme: classic
players: {Ann: {cash: 90, owns: {1: 1, 3: 1}}, Bob: {}}
steps: [Ann roll 1 3, not Ann bankrupt, Ann sell 1, Ann sell 3, Ann mortgage 1, Ann mortgage 3, Ann pay]
expect: {players: {Ann: {cash: 0, out: false}}}
---
title: One short of that, a player may go bankrupt
theme: classic
players: {Ann: {cash: 89, owns: {1: 1, 3: 1}}, Bob: {}}
steps: [Ann roll 1 3, Ann bankrupt]
expect: {winners: [Bob], bank: {houses: 32}}
---
title: A debtor's trade must leave the debt covered
theme: classic
players: {Ann: {cash: 0, owns: {5: 0}}, Bob: {}}
steps:
  - Ann roll 1 3
  - not Ann offer Bob give 5
  - not Ann offer Bob give 5 get $199
  - Ann offer Bob give 5 get $200
  - not Bob offer Ann give $1 get 5
  - Bob accept
  - Ann pay
expect: {players: {Ann: {cash: 0, out: false}}}
---
title: A debtor who resigns is bankrupt to their creditor
theme: classic
players: {Ann: {cash: 1, owns: {39: 0}}, Bob: {owns: {5: 0}}, Cy: {}}
steps: [Ann roll 2 3, Ann resign]
expect: {players: {Ann: {out: true}, Bob: {cash: 1501, owns: {5: 0, 39: 0}}}, waiting: {for: roll, who: [Bob]}}
---
title: Anyone may resign to the bank, and the turn goes on after the auction
theme: classic
players: {Ann: {}, Bob: {owns: {39: 0}, holds: [jail-card]}, Cy: {}}
steps: [Bob resign, not Bob bid 5, Cy bid 5, Ann pass, not Bob resign]
expect: {players: {Bob: {out: true, cash: 0, holds: []}, Cy: {owns: {39: 0}}}, waiting: {for: roll, who: [Ann]}}
---
title: A debt to a player who resigns is void
theme: classic
players: {Ann: {cash: 1, owns: {39: 0}}, Bob: {owns: {5: 0}}, Cy: {}}
steps: [Ann roll 2 3, Bob resign, Ann pass, Cy pass]
expect: {players: {Ann: {cash: 1}}, waiting: {for: end, who: [Ann]}}
---
title: One's own bankruptcy passes the turn, even after a double
theme: classic
players: {Ann: {cash: 0}, Bob: {}, Cy: {}}
steps: [Ann roll 2 2, Ann bankrupt]
expect: {waiting: {for: roll, who: [Bob]}}
---
title: The heir's fee is a debt, and may ruin the heir
theme: classic
players: {Ann: {cash: 0, owns: {37: mortgaged, 39: mortgaged}}, Bob: {cash: 0, owns: {3: 0}}, Cy: {}}
steps: [Ann roll 1 2, Ann bankrupt, not Bob pay, Bob bankrupt]
expect: {winners: [Cy]}
---
title: The heir's fee is rounded up for each deed
theme: classic
players: {Ann: {cash: 0, owns: {12: mortgaged, 37: mortgaged}}, Bob: {owns: {3: 0}}, Cy: {}}
steps: [Ann roll 1 2, Ann bankrupt]
expect: {players: {Bob: {cash: 1474}}}
---
title: The heir's fee is not charged once the game is over
theme: classic
players: {Ann: {cash: 0, owns: {39: mortgaged}}, Bob: {cash: 0, owns: {3: 0}}}
steps: [Ann roll 1 2, Ann bankrupt]
expect: {players: {Bob: {cash: 0, owns: {3: 0, 39: mortgaged}}}, winners: [Bob]}
---
title: The bank auctions in board order, and an unsold deed loses its mortgage
theme: classic
players: {Ann: {cash: 0, owns: {39: mortgaged, 5: mortgaged}}, Bob: {}, Cy: {}}
steps: [Ann roll 1 3, Ann bankrupt, Bob pass, Cy pass, Bob pass, Cy bid 9, Bob pass, Bob roll 2 3, Bob buy]
expect: {players: {Bob: {cash: 1300, owns: {5: 0}}, Cy: {owns: {39: mortgaged}}}}
---
title: Who owes several is tested against the total, and if ruined their cash is split and their deeds auctioned
theme: classic
players: {Ann: {cash: 61, owns: {1: 0}}, Bob: {}, Cy: {}}
decks: {chance: [pay each 50]}
steps: [Ann roll 3 4, not Ann pay, Ann bankrupt]
expect: {players: {Bob: {cash: 1530, owns: {}}, Cy: {cash: 1530}}, waiting: {for: bid, who: [Bob, Cy]}}
---
title: When several owe one player, each debt is settled in turn, clockwise
theme: classic
players: {Ann: {}, Bob: {cash: 0, owns: {1: 0}}, Cy: {cash: 3}, Di: {}}
decks: {chance: [collect 10 from each]}
steps: [Ann roll 3 4, not Cy bankrupt, Bob mortgage 1, Bob pay, Cy bankrupt]
expect: {players: {Ann: {cash: 1523}, Cy: {out: true}, Di: {cash: 1490}}, waiting: {for: end, who: [Ann]}}
---
title: Worth is cash, plus prices, less loans, plus buildings at cost, and decides a game that ends early
theme: classic
players: {Ann: {cash: 10, owns: {37: 4, 39: hotel, 5: mortgaged}}, Bob: {cash: 2659}}
steps: [finish, not Ann roll 1 2, not finish]
expect: {players: {Ann: {worth: 2660}}, waiting: null, winners: [Ann]}
---
title: A tie is shared
theme: classic
players: {Ann: {cash: 1300, owns: {5: 0}}, Bob: {cash: 1}, Cy: {}}
steps: [finish]
expect: {winners: [Ann, Cy]}
