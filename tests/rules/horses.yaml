# Where the horse game differs from the classic one.
title: Everyone starts in the middle with 1,630
theme: horses
players: {Ann: {}, Bob: {}}
expect: {players: {Ann: {cash: 1630, at: null}, Bob: {cash: 1630, at: null}}, pot: 0}
---
title: The first roll counts Giddyup as one, and only the first
theme: horses
players: {Ann: {}, Bob: {}}
steps: [Ann roll 1 1, Ann buy, Ann roll 4 5]
expect: {players: {Ann: {cash: 1570, at: 10, owns: {1: 0}}}}
---
title: Passing Giddyup later pays the salary
theme: horses
players: {Ann: {at: 37}, Bob: {}}
steps: [Ann roll 1 2]
expect: {players: {Ann: {cash: 1830}}}
---
title: Entering the board is no lap
theme: horses
rules: {one_lap: true}
players: {Ann: {lapped: false}, Bob: {}}
steps: [Ann roll 3 4, not Ann buy]
expect: {waiting: {for: end}}
---
title: The four fees go to the middle
theme: horses
players: {Ann: {at: 0}, Bob: {at: 30}}
steps: [Ann roll 2 2, Ann roll 1 2, Ann end, Bob roll 1 2, Bob end, Ann roll 1 2, Ann end, Bob roll 2 3]
expect: {players: {Ann: {cash: 1380}, Bob: {cash: 1455}}, pot: 425}
---
title: Spaces 2 and 17 draw Horse Sense, 22 and 36 Horse Play, and their fees go to the middle
theme: horses
players: {Ann: {at: 0}, Bob: {at: 20}, Cy: {at: 14}, Di: {at: 33}}
decks: {chest: [pay 1, pay 2], chance: [pay 10, pay 20]}
steps: [Ann roll 1 1, Ann roll 3 5, Ann end, Bob roll 1 1, Bob roll 3 5, Cy roll 1 2, Cy end, Di roll 1 2]
expect: {players: {Ann: {cash: 1629}, Bob: {cash: 1620}, Cy: {cash: 1628}, Di: {cash: 1610}}, pot: 33}
---
title: The Pasture takes all that is in the middle
theme: horses
pot: 321
players: {Ann: {at: 17}, Bob: {}}
steps: [Ann roll 1 2]
expect: {players: {Ann: {cash: 1951}}, pot: 0}
---
title: Only the others are asked to bid
theme: horses
players: {Ann: {}, Bob: {}, Cy: {}}
steps: [Ann roll 3 4, Ann decline, not Ann pass]
expect: {waiting: {for: bid, who: [Bob, Cy]}}
---
title: With two players left both may bid
theme: horses
players: {Ann: {}, Bob: {}, Cy: {}}
steps: [Cy resign, Ann roll 3 4, Ann decline, Bob bid 1, Ann bid 2, Bob pass]
expect: {players: {Ann: {owns: {6: 0}}}}
---
title: A double is the way out of the Trailer, and nobody pays early
theme: horses
players: {Ann: {jailed: true}, Bob: {jailed: true}}
steps: [not Ann bail, Ann roll 1 2, Bob roll 5 5]
expect: {players: {Ann: {jailed: true}, Bob: {cash: 1630, at: 20, jailed: false}}, waiting: {for: end}}
---
title: The 100 for leaving is in the middle before the token reaches the Pasture
theme: horses
players: {Ann: {jailed: true, tries: 2}, Bob: {}}
steps: [Ann roll 4 6]
expect: {players: {Ann: {cash: 1630, at: 20}}, pot: 0}
---
title: A held card frees
theme: horses
players: {Ann: {jailed: true, holds: [jail-card]}, Bob: {}}
steps: [Ann use-card]
expect: {players: {Ann: {jailed: false}}, waiting: {for: roll, who: [Ann]}}
---
title: Bales and barns have the classic figures
theme: horses
players: {Ann: {owns: {37: 4, 39: 4}}, Bob: {cash: 2001, at: 36}}
steps: [Ann build 39, Ann roll 5 6, Ann end, Bob roll 1 2]
expect: {players: {Ann: {cash: 3430}, Bob: {cash: 1}}}
---
title: The last player left wins
theme: horses
players: {Ann: {}, Bob: {}}
steps: [Bob resign]
expect: {winners: [Ann]}
---
title: The fast game lasts an hour
theme: horses
preset: fast
players: {Ann: {owns: {1: 0}}, Bob: {}}
steps: [clock 60, Ann roll 5 6, Ann end, Bob roll 5 6, Bob end]
expect: {winners: [Ann]}
