# The house rules and the presets.
title: Card fees, repairs and jail fines go to the jackpot
theme: classic
rules: {jackpot: true}
players: {Ann: {jailed: true, owns: {1: 1, 3: 1}}, Bob: {}}
decks: {chest: [repairs 40 115], chance: [pay 15]}
steps: [Ann bail, Ann roll 3 4, Ann end, Bob roll 3 4]
expect: {pot: 145}
---
title: Purchases, buildings and interest do not go to the jackpot
theme: classic
rules: {jackpot: true}
players: {Ann: {owns: {1: 0, 3: 0, 15: mortgaged}}, Bob: {}}
steps: [Ann build 1, Ann unmortgage 15, Ann roll 2 3, Ann buy]
expect: {pot: 0}
---
title: The pot is seeded once
theme: classic
rules: {jackpot: true, jackpot_seed: 500}
players: {Ann: {at: 17}, Bob: {at: 17}}
steps: [Ann roll 1 2, Ann end, Bob roll 1 2]
expect: {players: {Ann: {cash: 2000}, Bob: {cash: 1500}}, pot: 0}
---
title: Under the freeze an owner who is just visiting collects
theme: classic
rules: {jail_freeze: true}
players: {Ann: {}, Bob: {at: 10, owns: {5: 0}}}
steps: [Ann roll 2 3]
expect: {players: {Bob: {cash: 1525}}}
---
title: A sealed bid stays hidden until all are in
theme: classic
rules: {auction: silent}
players: {Ann: {}, Bob: {}, Cy: {}}
steps: [Ann roll 2 3, Ann decline, Cy bid 300]
expect: {auction: {space: 5, bid: 0, by: null}, players: {Cy: {cash: 1500}}, waiting: {for: bid, who: [Ann, Bob]}}
---
title: The highest sealed bid pays what it bid, and a later bid may be lower
theme: classic
rules: {auction: silent}
players: {Ann: {}, Bob: {}, Cy: {}}
steps: [Ann roll 2 3, Ann decline, Cy bid 300, Bob bid 2, Ann pass]
expect: {players: {Cy: {cash: 1200, owns: {5: 0}}, Bob: {cash: 1500}}}
---
title: Tied sealed bids go to the first clockwise from the player whose turn it is
theme: classic
rules: {auction: silent}
players: {Ann: {}, Bob: {}, Cy: {}}
steps: [Ann roll 4 6, Ann end, Bob roll 2 3, Bob decline, Ann bid 50, Bob pass, Cy bid 50]
expect: {players: {Cy: {owns: {5: 0}}}}
---
title: With no auctions a forfeited deed stays with the bank, free of its mortgage
theme: classic
rules: {auction: none}
players: {Ann: {cash: 0, owns: {5: mortgaged}}, Bob: {}, Cy: {}}
steps: [Ann roll 1 3, Ann bankrupt, Bob roll 2 3, Bob buy]
expect: {players: {Bob: {owns: {5: 0}}}}
---
title: A random estate is dealt evenly, and the creditor still gets the cash
theme: classic
rules: {estate: random}
players:
  Ann: {cash: 7, at: 36, owns: {5: 0, 15: 0, 25: 0, 35: 0}}
  Bob: {cash: 0, owns: {37: hotel, 39: hotel}}
  Cy: {cash: 0}
steps: [Ann roll 1 2, Ann bankrupt]
expect: {players: {Bob: {cash: 7, worth: 3157}, Cy: {cash: 0, worth: 400}}}
---
title: An estate may go to auction, and the creditor still gets the cash
theme: classic
rules: {estate: auction}
players: {Ann: {cash: 7, owns: {1: mortgaged}}, Bob: {owns: {5: 0}}, Cy: {}}
steps: [Ann roll 2 3, Ann bankrupt, Cy bid 3, Bob pass]
expect: {players: {Bob: {cash: 1507, owns: {5: 0}}, Cy: {cash: 1497, owns: {1: mortgaged}}}}
---
title: At the bankruptcy limit the last estate counts towards its heir's worth
theme: classic
rules: {bankruptcy_limit: 1}
players: {Ann: {cash: 0, owns: {39: mortgaged}}, Bob: {cash: 0, owns: {5: 0}}, Cy: {cash: 399}}
steps: [Ann roll 2 3, Ann bankrupt]
expect: {winners: [Bob]}
---
title: One player left ends the game before the bankruptcy limit
theme: classic
rules: {bankruptcy_limit: 3}
players: {Ann: {}, Bob: {}}
steps: [Ann resign]
expect: {winners: [Bob]}
---
title: Immunity for the first landing is then used up
theme: classic
rules: {immunity: true}
players: {Ann: {at: 3}, Bob: {owns: {5: 0}}}
decks: {chance: [back 2]}
steps: [Ann offer Bob get immunity:5:once, Bob accept, Ann roll 1 1, Ann roll 1 1]
expect: {players: {Ann: {cash: 1475, at: 5}}}
---
title: Immunity for rounds covers every landing in them
theme: classic
rules: {immunity: true}
players: {Ann: {at: 3}, Bob: {owns: {5: 0}}}
decks: {chance: [back 2]}
steps: [Ann offer Bob get immunity:5:1, Bob accept, Ann roll 1 1, Ann roll 1 1]
expect: {players: {Ann: {cash: 1500, at: 5}}}
---
title: Immunity ends after its rounds
theme: classic
rules: {immunity: true}
players: {Ann: {}, Bob: {owns: {15: 0, 25: 0}}}
steps:
  - Ann offer Bob get immunity:15:2 immunity:25:2
  - Bob accept
  - Ann roll 4 6
  - Ann end
  - Bob roll 4 6
  - Bob end
  - Ann roll 2 3
  - Ann end
  - Bob roll 4 6
  - Bob end
  - Ann roll 4 6
expect: {players: {Ann: {cash: 1450, at: 25}}}
---
title: Immunity is only from the giver's rent, and ends if the deed changes hands
theme: classic
rules: {immunity: true}
players: {Ann: {owns: {5: 0}}, Bob: {}, Cy: {owns: {15: 0}}}
steps:
  - not Ann offer Bob give immunity:15:3
  - not Ann offer Bob give immunity:5:0
  - Ann offer Bob give immunity:5:3
  - Bob accept
  - Ann offer Cy give 5
  - Cy accept
  - Ann roll 4 6
  - Ann end
  - Bob roll 2 3
expect: {players: {Bob: {cash: 1450}}}
---
title: A seller may keep immunity on the deed that they sell
theme: classic
rules: {immunity: true}
players: {Ann: {owns: {5: 0}}, Bob: {}}
steps: [Ann offer Bob give 5 get immunity:5:once, Bob accept, Ann roll 2 3]
expect: {players: {Ann: {cash: 1500}}}
---
title: Before the first lap a player cannot bid or trade for deeds
theme: classic
rules: {one_lap: true}
players: {Ann: {owns: {1: 0}}, Bob: {lapped: false}, Cy: {}}
steps: [not Ann offer Bob give 1, Ann roll 2 3, Ann decline, not Bob bid 5]
expect: {waiting: {for: bid, who: [Ann, Cy]}}
---
title: The move that passes the start may buy
theme: classic
rules: {one_lap: true}
players: {Ann: {lapped: false, at: 38}, Bob: {lapped: false}}
steps: [Ann roll 1 2, Ann buy]
expect: {players: {Ann: {cash: 1640, owns: {1: 0}}}}
---
title: Cards and rent apply before the first lap
theme: classic
rules: {one_lap: true}
players: {Ann: {lapped: false}, Bob: {owns: {11: 0}}}
decks: {chance: [advance to 11]}
steps: [Ann roll 3 4]
expect: {players: {Ann: {cash: 1490}}}
---
title: An owner who lifts at once keeps the deed, and gets no rent this time
theme: classic
rules: {foreclosure: true}
players: {Ann: {}, Bob: {cash: 10, owns: {5: mortgaged, 15: 0, 25: mortgaged}}}
steps: [Ann roll 2 3, not Bob unmortgage 5, Bob mortgage 15, not Bob unmortgage 25, Bob unmortgage 5]
expect: {players: {Ann: {cash: 1500}, Bob: {cash: 0, owns: {5: 0, 15: mortgaged, 25: mortgaged}}}, waiting: {for: end}}
---
title: A declined foreclosure starts no auction
theme: classic
rules: {foreclosure: true}
players: {Ann: {}, Bob: {owns: {5: mortgaged}}}
steps: [Ann roll 2 3, Bob decline, Ann decline]
expect: {players: {Bob: {owns: {5: mortgaged}}}, waiting: {for: end}}
---
title: Nobody is asked to lift a deed once the player who landed on it is out
theme: classic
rules: {foreclosure: true}
players: {Ann: {}, Bob: {owns: {15: mortgaged}}, Cy: {}}
steps: [Ann roll 4 6, Ann end, Bob roll 4 6, Bob end, Cy roll 4 6, Cy end, Ann roll 2 3, Ann resign]
expect: {waiting: {for: roll, who: [Bob]}}
---
title: A free deal hands out every deed, and costs nothing
theme: classic
rules: {deal: free}
players: {Ann: {}, Bob: {}}
steps: [Ann roll 1 2, not Ann buy, not Ann decline]
expect: {waiting: {for: end}}
---
title: A paid deal is topped up equally until the dearest hand is paid for, so worths stay level
theme: classic
preset: short
players: {Ann: {}, Bob: {}}
steps: [finish]
expect: {winners: [Ann, Bob]}
---
title: A written deed stands in place of the deal
theme: classic
rules: {deal: free}
players: {Ann: {owns: {5: 0}}, Bob: {}}
expect: {players: {Ann: {owns: {5: 0}}, Bob: {owns: {}}}}
---
title: Only the Angel ends the game, once the time has come, and on anyone's turn
theme: classic
rules: {angel_of_death: 120}
angel: Bob
players: {Ann: {cash: 1501}, Bob: {}}
steps: [clock 119, not Bob end-game, clock 1, not Ann end-game, Bob end-game]
expect: {winners: [Ann]}
---
title: The Angel may end the game with no winner
theme: classic
rules: {angel_of_death: 30}
angel: Ann
players: {Ann: {}, Bob: {}}
steps: [clock 30, Ann end-game nobody]
expect: {waiting: null, winners: []}
---
title: An Angel who is out cannot end the game
theme: classic
rules: {angel_of_death: 30}
angel: Cy
players: {Ann: {}, Bob: {}, Cy: {}}
steps: [clock 30, Cy resign, not Cy end-game, not Ann end-game, not Bob end-game]
expect: {winners: null}
---
title: With three houses to a hotel, a hotel sells back to three and is worth four buildings
theme: classic
rules: {houses_per_hotel: 3}
players: {Ann: {cash: 0, owns: {1: hotel, 3: hotel}}, Bob: {}}
steps: [Ann sell 1]
expect: {players: {Ann: {cash: 25, worth: 495, owns: {1: 3, 3: hotel}}}, bank: {houses: 29, hotels: 11}}
---
title: Play goes on until the time is up
theme: classic
rules: {time_limit: 10}
players: {Ann: {}, Bob: {}}
steps: [clock 9.5, Ann roll 4 6, Ann end, Bob roll 4 6, Bob end]
expect: {winners: null}
---
title: The last round ends even if its last player is out, and ties are shared
theme: classic
rules: {time_limit: 10}
players: {Ann: {}, Bob: {}, Cy: {}}
steps: [Cy resign, clock 10, Ann roll 4 6, Ann end, Bob roll 4 6, Bob end]
expect: {winners: [Ann, Bob]}
---
title: Rent may be claimed, once and by its owner, until the next player rolls
theme: classic
rules: {ask_for_rent: true}
players: {Ann: {}, Bob: {}, Cy: {owns: {5: 0}}}
steps: [Ann roll 2 3, Ann end, not Bob claim, Cy claim, not Cy claim]
expect: {players: {Ann: {cash: 1475}, Cy: {cash: 1525}}}
---
title: A player's own second roll does not void the claim
theme: classic
rules: {ask_for_rent: true}
players: {Ann: {at: 3}, Bob: {owns: {5: 0, 8: 0}}}
steps: [Ann roll 1 1, Ann roll 1 2, Bob claim]
expect: {players: {Ann: {cash: 1469}}}
---
title: A claimed rent is a debt, settled before the next roll
theme: classic
rules: {ask_for_rent: true}
players: {Ann: {cash: 0, owns: {1: 0}}, Bob: {owns: {5: 0}}}
steps: [Ann roll 2 3, Ann end, Bob claim, not Bob roll 1 2, Ann mortgage 1, Ann pay]
expect: {players: {Ann: {cash: 5}}, waiting: {for: roll, who: [Bob]}}
---
title: The trade fee falls on whoever receives a mortgaged deed
theme: classic
rules: {trade_fee: true}
players: {Ann: {owns: {37: mortgaged}}, Bob: {owns: {5: 0}}}
steps: [Ann offer Bob give 37 get 5, Bob accept]
expect: {players: {Ann: {cash: 1500}, Bob: {cash: 1482, owns: {37: mortgaged}}}}
---
title: The starting cash, the salary and the bail can be set
theme: classic
rules: {start_cash: 1000, salary: 400, bail: 75}
players: {Ann: {jailed: true}, Bob: {at: 37}}
steps: [Ann bail, Ann roll 4 6, Ann end, Bob roll 1 2]
expect: {players: {Ann: {cash: 925}, Bob: {cash: 1400}}}
---
title: A rule that a preset sets can be turned off
theme: classic
preset: short
rules: {deal: off}
players: {Ann: {}, Bob: {}}
expect: {players: {Ann: {cash: 1500, owns: {}}}}
