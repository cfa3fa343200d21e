# The classic game: buying, auctions, rent, building, mortgages and trades.
title: A deed must be bought or declined before anything is built or lifted
theme: classic
players: {Ann: {owns: {1: 0, 3: 0, 5: mortgaged}}, Bob: {}}
steps: [Ann roll 3 5, not Ann end, not Ann build 1, not Ann unmortgage 5, not Bob buy]
expect: {waiting: {for: buy, who: [Ann]}}
---
title: A player may sell and trade to find the price
theme: classic
players: {Ann: {cash: 0, owns: {1: 1, 3: 0, 5: 0}}, Bob: {}}
steps: [Ann roll 3 5, Ann sell 1, not Ann buy, Ann offer Bob give 5 get $75, Bob accept, Ann buy]
expect: {players: {Ann: {cash: 0, owns: {1: 0, 3: 0, 8: 0}}}}
---
title: Everyone is asked to bid, clockwise from the player whose turn it is
theme: classic
players: {Ann: {}, Bob: {}, Cy: {}}
steps: [Ann roll 4 6, Ann end, Bob roll 3 5, Bob decline]
expect: {waiting: {for: bid, who: [Bob, Cy, Ann]}, auction: {space: 8, bid: 0, by: null}}
---
title: Bids run from 1 up to the bidder's cash
theme: classic
players: {Ann: {}, Bob: {cash: 30}}
steps: [Ann roll 3 5, Ann decline, not Bob bid 0, not Bob bid -5, Ann bid 1, not Bob bid 31, Bob bid 30, Ann pass]
expect: {players: {Bob: {cash: 0, owns: {8: 0}}}}
---
title: A new bid lets those who passed back in
theme: classic
players: {Ann: {}, Bob: {}, Cy: {}}
steps: [Ann roll 3 5, Ann decline, Ann pass, not Ann bid 5, not Ann pass, Bob bid 5]
expect: {waiting: {for: bid, who: [Ann, Cy]}, auction: {space: 8, bid: 5, by: Bob}}
---
title: A bidder may mortgage and sell to raise a bid, but not spend, and the highest bid is binding
theme: classic
players: {Ann: {}, Bob: {cash: 0, owns: {1: 1, 3: 1, 5: 0}}, Cy: {}}
steps:
  - Ann roll 3 5
  - Ann decline
  - Bob mortgage 5
  - Bob sell 1
  - Bob bid 125
  - not Bob pass
  - not Bob build 1
  - not Bob unmortgage 5
  - not Bob offer Cy give $125
  - Ann pass
  - Cy pass
expect: {players: {Bob: {cash: 0, owns: {1: 0, 3: 1, 5: mortgaged, 8: 0}}}}
---
title: If the highest bidder resigns, the bidding starts again
theme: classic
players: {Ann: {}, Bob: {}, Cy: {}}
steps: [Ann roll 3 5, Ann decline, Bob bid 900, Ann pass, Bob resign, Ann bid 2, Cy pass]
expect: {players: {Ann: {cash: 1498, owns: {8: 0}}}, waiting: {for: end, who: [Ann]}}
---
title: One's own deed charges nothing
theme: classic
players: {Ann: {owns: {8: 0}}, Bob: {}}
steps: [Ann roll 3 5]
expect: {players: {Ann: {cash: 1500}}, waiting: {for: end}}
---
title: A lot of an incomplete group charges its bare rent, unasked
theme: classic
players: {Ann: {}, Bob: {owns: {8: 0, 9: 0}}}
steps: [Ann roll 4 5, not Bob claim]
expect: {players: {Ann: {cash: 1492}, Bob: {cash: 1508}}}
---
title: The double holds while another lot of the group is built on
theme: classic
players: {Ann: {}, Bob: {owns: {6: 1, 8: 1, 9: 0}}}
steps: [Ann roll 4 5]
expect: {players: {Ann: {cash: 1484}}}
---
title: The double holds while another lot of the group is mortgaged
theme: classic
players: {Ann: {}, Bob: {owns: {6: mortgaged, 8: 0, 9: 0}}}
steps: [Ann roll 4 5]
expect: {players: {Ann: {cash: 1484}}}
---
title: Buildings set the rent, which is not doubled
theme: classic
players: {Ann: {at: 2}, Bob: {owns: {6: 4, 8: 4, 9: hotel}}}
steps: [Ann roll 2 2, Ann roll 1 2]
expect: {players: {Ann: {cash: 500}}}
---
title: A transport charges by how many its owner has, mortgaged ones too
theme: classic
players: {Ann: {}, Bob: {owns: {5: 0, 15: mortgaged, 25: 0, 35: mortgaged}}}
steps: [Ann roll 2 3]
expect: {players: {Ann: {cash: 1300}}}
---
title: One utility charges four times the roll that got there
theme: classic
players: {Ann: {at: 3}, Bob: {owns: {12: 0}}}
steps: [Ann roll 4 5]
expect: {players: {Ann: {cash: 1464}}, waiting: {for: end}}
---
title: Both utilities charge ten times, though the other is mortgaged
theme: classic
players: {Ann: {at: 3}, Bob: {owns: {12: 0, 28: mortgaged}}}
steps: [Ann roll 4 5]
expect: {players: {Ann: {cash: 1410}}}
---
title: Building needs one's own complete group of lots, and the cash
theme: classic
players: {Ann: {cash: 199, owns: {5: 0, 15: 0, 25: 0, 35: 0, 6: 0, 8: 0, 37: 0, 39: 0}}, Bob: {owns: {1: 0, 3: 0}}}
steps: [not Ann build 5, not Ann build 6, not Ann build 1, not Ann build 39, not Ann build 0, not Ann build 40]
expect: {bank: {houses: 32}}
---
title: Selling is even, and pays half
theme: classic
players: {Ann: {owns: {16: 2, 18: 1, 19: 1}}, Bob: {}}
steps: [not Ann sell 18, Ann sell 16, Ann sell 18, not Ann sell 18]
expect: {players: {Ann: {cash: 1600, owns: {16: 1, 18: 0, 19: 1}}}, bank: {houses: 30}}
---
title: A hotel waits until every lot of the group has four houses or a hotel
theme: classic
players: {Ann: {owns: {6: 4, 8: 4, 9: 3}}, Bob: {}}
steps: [not Ann build 6, Ann build 9, Ann build 6, Ann build 8]
expect: {players: {Ann: {owns: {6: hotel, 8: hotel, 9: 4}}}, bank: {houses: 28, hotels: 10}}
---
title: A hotel sells back to four houses
theme: classic
players: {Ann: {owns: {37: hotel, 39: 4}}, Bob: {}}
steps: [not Ann sell 39, Ann sell 37]
expect: {players: {Ann: {cash: 1600, owns: {37: 4, 39: 4}}}, bank: {houses: 24, hotels: 12}}
---
title: No hotel is built without stock, and that never blocks a house
theme: classic
players:
  Ann: {owns: {1: 4, 3: 4, 37: 0, 39: 0}}
  Bob: {owns: {6: hotel, 8: hotel, 9: hotel, 11: hotel, 13: hotel, 14: hotel}}
  Cy: {owns: {16: hotel, 18: hotel, 19: hotel, 21: hotel, 23: hotel, 24: hotel}}
steps: [not Ann build 1, Ann build 39]
expect: {bank: {houses: 23, hotels: 0}}
---
title: A hotel may be built when the bank has no houses, and frees four
theme: classic
players: {Ann: {owns: {1: 4, 3: 4}}, Bob: {owns: {6: 4, 8: 4, 9: 4, 11: 4, 13: 4, 14: 4}}}
steps: [Ann build 3]
expect: {bank: {houses: 4, hotels: 11}}
---
title: With no houses in the bank, selling a hotel clears the group
theme: classic
players:
  Ann: {owns: {16: hotel, 18: hotel, 19: hotel}}
  Bob: {owns: {1: 4, 3: 4, 6: 4, 8: 4, 9: 4, 11: 4, 13: 4, 14: 4}}
steps: [Ann sell 16]
expect: {players: {Ann: {cash: 2250, owns: {16: 0, 18: 0, 19: 0}}}, bank: {houses: 0, hotels: 12}}
---
title: In a shortage the odd houses go to the dearest lots
theme: classic
players:
  Ann: {owns: {16: hotel, 18: hotel, 19: hotel}}
  Bob: {owns: {1: 3, 3: 4, 6: 4, 8: 4, 9: 4, 11: 4, 13: 4, 14: 4}}
steps: [Ann sell 19]
expect: {players: {Ann: {cash: 2200, owns: {16: 0, 18: 0, 19: 1}}}}
---
title: In a shortage the group's own houses are spread too
theme: classic
players: {Ann: {owns: {37: 4, 39: hotel}}, Bob: {owns: {1: 1, 3: 2, 6: 4, 8: 4, 9: 4, 11: 4, 13: 4, 14: 4}}}
steps: [Ann sell 39]
expect: {players: {Ann: {cash: 1900, owns: {37: 2, 39: 3}}}, bank: {houses: 0}}
---
title: A mortgage pays half the price, once
theme: classic
players: {Ann: {owns: {37: 0}}, Bob: {owns: {39: 0}}}
steps: [not Ann unmortgage 37, not Ann mortgage 39, Ann mortgage 37, not Ann mortgage 37]
expect: {players: {Ann: {cash: 1675, worth: 1850}}}
---
title: Lifting needs the loan and the interest
theme: classic
players: {Ann: {cash: 82, owns: {12: mortgaged, 1: 0}}, Bob: {}}
steps: [not Ann unmortgage 12, Ann mortgage 1, Ann unmortgage 12]
expect: {players: {Ann: {cash: 29}}}
---
title: An offer holds only what each side has
theme: classic
players: {Ann: {owns: {5: 0}}, Bob: {cash: 100}}
steps:
  - not Ann offer Bob give 15
  - not Ann offer Bob give 5 get $101
  - not Ann offer Bob give jail-card
  - not Ann offer Bob give 5 5
  - not Ann offer Ann give 5
  - not Ann offer Bob
  - not Ann offer Bob give $-5
  - not Ann offer Bob give immunity:5:once
expect: {waiting: {for: roll}}
---
title: Nobody receives a deed of a group with buildings
theme: classic
players: {Ann: {}, Bob: {owns: {37: 0, 39: 1}}}
steps: [not Ann offer Bob give $900 get 37]
expect: {waiting: {for: roll}}
---
title: Only the other side answers an offer, and play waits for it
theme: classic
players: {Ann: {owns: {5: 0}}, Bob: {}, Cy: {}}
steps: [Ann offer Bob give 5 get $300, not Cy accept, not Ann roll 1 2, not Ann mortgage 5]
expect: {waiting: {for: offer, who: [Bob]}, offer: {from: Ann, give: [5], get: [$300]}}
---
title: A rejected offer changes nothing
theme: classic
players: {Ann: {owns: {5: 0}}, Bob: {}}
steps: [Ann offer Bob give 5 get $300, Bob reject]
expect: {players: {Ann: {cash: 1500, owns: {5: 0}}}, waiting: {for: roll, who: [Ann]}}
---
title: An offer that is changed must be accepted anew
theme: classic
players: {Ann: {owns: {5: 0}}, Bob: {}}
steps: [Ann offer Bob give 5 get $300, Bob offer Ann give $250 get 5, not Bob accept, Ann accept]
expect: {players: {Ann: {cash: 1750, owns: {}}, Bob: {owns: {5: 0}}}, waiting: {for: roll, who: [Ann]}}
---
title: A mortgaged deed stays mortgaged in a trade, with no fee
theme: classic
players: {Ann: {owns: {39: mortgaged}}, Bob: {}}
steps: [Ann offer Bob give 39, Bob accept]
expect: {players: {Bob: {cash: 1500, owns: {39: mortgaged}}}}
---
title: A jail card that was traded for frees its new holder
theme: classic
players: {Ann: {jailed: true}, Bob: {holds: [jail-card]}}
steps: [Ann offer Bob give $20 get jail-card, Bob accept, Ann use-card]
expect: {players: {Ann: {jailed: false, holds: []}, Bob: {cash: 1520, holds: []}}}
