# The bar crawl. Ann plays the owner of bars 1 and 21, Bob of 3 and 23, and Cy of 6 and 29.
title: Everyone begins on the start with 85 and their character's bars
theme: bars
players: {Ann: {}, Bob: {token: Tex}}
expect: {players: {Ann: {cash: 85, at: 0, shots: 0, owns: {1: 0, 21: 0}}, Bob: {owns: {19: 0, 36: 0}}}}
---
title: Nothing is bought, built, mortgaged or traded
theme: bars
players: {Ann: {}, Bob: {}}
steps: [not Ann build 1, not Ann mortgage 1, not Ann offer Bob give 1, Ann roll 4 5, not Ann buy]
expect: {waiting: {for: forfeit, who: [Ann]}}
---
title: A turn ends by itself, and a double earns no other
theme: bars
players: {Ann: {}, Bob: {}}
steps: [not Ann decline, Ann roll 5 5, not Ann end]
expect: {players: {Ann: {at: 10, jailed: false}}, waiting: {for: roll, who: [Bob]}}
---
title: Passing or landing on the start pays 30, and one's own bar costs nothing
theme: bars
players: {Ann: {at: 38}, Bob: {at: 37}}
steps: [Ann roll 1 2, Bob roll 1 2]
expect: {players: {Ann: {cash: 115, at: 1}, Bob: {cash: 115, at: 0}}, waiting: {for: roll, who: [Ann]}}
---
title: The first to hold 500 wins at once, before the space acts
theme: bars
players: {Ann: {cash: 470, at: 39}, Bob: {}}
steps: [Ann roll 1 3]
expect: {players: {Ann: {cash: 500}}, waiting: null, winners: [Ann]}
---
title: The agreed sum wins on anyone's turn
theme: bars
rules: {target: 110}
players: {Ann: {}, Bob: {}}
steps: [Ann roll 1 2, Ann pay]
expect: {winners: [Bob]}
---
title: At another's bar a player pays them 25
theme: bars
players: {Ann: {}, Bob: {}}
steps: [Ann roll 1 2, not Ann refuse, not Bob pay, Ann pay]
expect: {players: {Ann: {cash: 60}, Bob: {cash: 110}}, waiting: {for: roll, who: [Bob]}}
---
title: Or takes a shot, which is counted
theme: bars
players: {Ann: {}, Bob: {}}
steps: [Ann roll 1 2, Ann shot]
expect: {players: {Ann: {cash: 85, shots: 1}, Bob: {cash: 85, shots: 0}}}
---
title: A bar whose character is not playing is paid to the bank
theme: bars
players: {Ann: {}, Bob: {}}
steps: [Ann roll 4 5, Ann pay]
expect: {players: {Ann: {cash: 60}, Bob: {cash: 85}}}
---
title: So is one whose character is out
theme: bars
players: {Ann: {}, Bob: {}, Cy: {}}
steps: [Bob leave, Ann roll 1 2, Ann pay]
expect: {players: {Ann: {cash: 60}, Bob: {cash: 0, owns: {}}}, waiting: {who: [Cy]}}
---
title: Or such bars are ignored, but the shot space is not
theme: bars
rules: {absent_owner: ignore}
players: {Ann: {}, Bob: {at: 12}}
steps: [Ann roll 4 5, Bob roll 1 2]
expect: {waiting: {for: forfeit, who: [Bob]}}
---
title: A card's task pays its reward or costs its fine, and the card goes under its deck
theme: bars
players: {Ann: {}, Bob: {}}
decks: {truth: [task 10 20, task 5 15]}
steps: [Ann roll 1 1, not Bob do, Ann do, Bob roll 1 1, Bob refuse]
expect: {players: {Ann: {cash: 95}, Bob: {cash: 70}}}
---
title: A task space says what to do, and cannot be swapped
theme: bars
players: {Ann: {}, Bob: {}}
steps: [Ann roll 1 3, not Ann swap-card]
expect: {waiting: {for: task, who: [Ann]}}
---
title: A mystery card may move the token, and the new space acts
theme: bars
players: {Ann: {at: 19}, Bob: {}}
decks: {mystery: [advance to 3]}
steps: [Ann roll 1 2, Ann pay]
expect: {players: {Ann: {cash: 90, at: 3}, Bob: {cash: 110}}}
---
title: Mystery cards may move money
theme: bars
players: {Ann: {at: 19}, Bob: {at: 19}, Cy: {}}
decks: {mystery: [pay each 10, collect 5 from each]}
steps: [Ann roll 1 2, Bob roll 1 2]
expect: {players: {Ann: {cash: 60}, Bob: {cash: 105}, Cy: {cash: 90}}}
---
title: A group card sets the task for everyone
theme: bars
players: {Ann: {at: 29}, Bob: {}, Cy: {}}
decks: {group: [task 10 20]}
steps: [Ann roll 1 2]
expect: {waiting: {for: task, who: [Ann, Bob, Cy]}}
---
title: Each answers it once, in any order
theme: bars
players: {Ann: {at: 29}, Bob: {}, Cy: {}}
decks: {group: [task 10 20]}
steps: [Ann roll 1 2, Cy refuse, not Cy do, not Ann swap-card, Ann do, Bob do]
expect: {players: {Ann: {cash: 95}, Bob: {cash: 95}, Cy: {cash: 65}}, waiting: {for: roll, who: [Bob]}}
---
title: A card can be swapped for the next, free, once a draw
theme: bars
players: {Ann: {}, Bob: {}}
decks: {truth: [task 10 20, task 7 20, task 1 1, task 3 3]}
steps: [Ann roll 1 1, Ann swap-card, not Ann swap-card, Ann do, Bob roll 1 1, Bob swap-card, Bob do]
expect: {players: {Ann: {cash: 92}, Bob: {cash: 88}}}
---
title: The bottle can stop on cash, for 30
theme: bars
players: {Ann: {at: 17}, Bob: {}}
steps: [Ann roll 1 2, not Ann spin banana, not Bob spin cash, Ann spin cash]
expect: {players: {Ann: {cash: 115}}, waiting: {for: roll, who: [Bob]}}
---
title: The bottle can stop on a shot, as on the shot space
theme: bars
players: {Ann: {at: 17}, Bob: {at: 12}}
steps: [Ann roll 1 2, Ann spin shot, Ann pay, Bob roll 1 2, Bob shot]
expect: {players: {Ann: {cash: 60}, Bob: {cash: 85, shots: 1}}}
---
title: The bottle can stop on each deck
theme: bars
players: {Ann: {at: 17}, Bob: {at: 17}, Cy: {at: 17}, Di: {at: 17}}
decks: {truth: [collect 1], action: [collect 2], mystery: [collect 3], group: [task 4 4]}
steps:
  - Ann roll 1 2
  - Ann spin truth
  - Bob roll 1 2
  - Bob spin action
  - Cy roll 1 2
  - Cy spin mystery
  - Di roll 1 2
  - Di spin group
expect: {players: {Ann: {cash: 86}, Bob: {cash: 87}, Cy: {cash: 88}}, waiting: {for: task, who: [Di, Ann, Bob, Cy]}}
---
title: A snitch demands a shot of another player, who cannot pay it off
theme: bars
players: {Ann: {}, Bob: {}}
steps: [Ann roll 3 4, not Ann choose Ann shot, not Ann choose Bob, Ann choose Bob shot, not Bob pay, Bob shot]
expect: {players: {Bob: {shots: 1}}, waiting: {for: roll, who: [Bob]}}
---
title: Who refuses that shot is out
theme: bars
players: {Ann: {}, Bob: {}, Cy: {}}
steps: [Ann roll 3 4, Ann choose Bob shot, Bob refuse, not Bob join Dex]
expect: {players: {Bob: {out: true}}, waiting: {for: roll, who: [Cy]}}
---
title: The last player left wins
theme: bars
players: {Ann: {}, Bob: {}}
steps: [Ann roll 3 4, Ann choose Bob shot, Bob refuse]
expect: {winners: [Ann]}
---
title: In a gentle game a refused shot costs 25
theme: bars
preset: gentle
players: {Ann: {}, Bob: {}}
steps: [Ann roll 3 4, Ann choose Bob shot, Bob refuse]
expect: {players: {Ann: {cash: 85}, Bob: {cash: 60, out: false}}}
---
title: A snitch may hand over a card of the space's colour
theme: bars
players: {Ann: {}, Bob: {}}
decks: {action: [task 10 20]}
steps: [Ann roll 3 4, Ann choose Bob card, not Ann do, Bob refuse]
expect: {players: {Bob: {cash: 65, out: false}}}
---
title: A rip deal takes 40 from a player of one's choice
theme: bars
players: {Ann: {at: 22}, Bob: {}, Cy: {}}
steps: [Ann roll 1 2, not Ann choose Cy shot, Ann choose Cy]
expect: {players: {Ann: {cash: 125}, Bob: {cash: 85}, Cy: {cash: 45}}}
---
title: A pay that is short leads to a debt, and nobody goes bankrupt
theme: bars
players: {Ann: {cash: 10}, Bob: {}}
steps: [Ann roll 1 2, Ann pay, not Ann bankrupt, not Ann pay]
expect: {players: {Ann: {cash: 10}}, waiting: {for: debt, who: [Ann]}, debt: 25}
---
title: Two shots bring 50, and then the player pays
theme: bars
players: {Ann: {cash: 10}, Bob: {}}
steps: [Ann roll 1 2, Ann pay, Ann shot, not Ann shot]
expect: {players: {Ann: {cash: 35, shots: 2}, Bob: {cash: 110}}, waiting: {for: roll, who: [Bob]}}
---
title: The shots are taken as often as it takes, and the pay that follows may be written out
theme: bars
players: {Ann: {cash: 0}, Bob: {}}
decks: {truth: [pay 60]}
steps: [not Ann shot, Ann roll 1 1, Ann shot, not Ann pay, Ann shot, Ann pay]
expect: {players: {Ann: {cash: 40, shots: 4}}, waiting: {for: roll, who: [Bob]}}
---
title: The only way round the shots is to leave
theme: bars
players: {Ann: {at: 22}, Bob: {cash: 5}, Cy: {}}
steps: [Ann roll 1 2, Ann choose Bob, not Bob refuse, not Bob decline, Bob leave]
expect: {players: {Ann: {cash: 85}, Bob: {out: true, shots: 0}}, waiting: {for: roll, who: [Cy]}}
---
title: A player sent to prison rolls again at once, and a double frees them without moving
theme: bars
players: {Ann: {at: 27}, Bob: {}}
steps: [Ann roll 1 2, not Ann decline, Ann roll 3 3]
expect: {players: {Ann: {cash: 85, at: 10, jailed: false}}, waiting: {for: roll, who: [Bob]}}
---
title: Otherwise they miss two turns, rolling or not
theme: bars
players: {Ann: {at: 27}, Bob: {at: 37}}
decks: {truth: [collect 1]}
steps: [Ann roll 1 2, Ann roll 1 2, Bob roll 1 2, Ann decline, Bob roll 1 1, Ann roll 5 6, Bob roll 3 5, Ann roll 5 6]
expect: {players: {Ann: {at: 21, jailed: false}}}
---
title: One missed turn is not enough
theme: bars
players: {Ann: {jailed: true}, Bob: {}}
steps: [Ann roll 5 6]
expect: {players: {Ann: {at: 10, jailed: true}}, waiting: {who: [Bob]}}
---
title: A double on a missed turn frees and moves them
theme: bars
players: {Ann: {jailed: true, tries: 1}, Bob: {}}
steps: [Ann roll 5 5]
expect: {players: {Ann: {at: 20, jailed: false}}, waiting: {for: spin, who: [Ann]}}
---
title: A player whom a double brought to prison gets no roll, and serves both turns
theme: bars
players: {Ann: {at: 26}, Bob: {at: 37}}
decks: {truth: [collect 1]}
steps: [Ann roll 2 2, not Ann roll 3 3, Bob roll 1 2, not Ann roll 3 3, Bob roll 1 1, not Ann roll 3 3, Bob roll 3 5]
expect: {players: {Ann: {at: 10, jailed: false}}, waiting: {for: roll, who: [Ann]}}
---
title: A snitch's double does not cost their victim the escape roll
theme: bars
players: {Ann: {at: 15}, Bob: {}}
decks: {mystery: [go to jail]}
steps: [Ann roll 1 1, Ann choose Bob card, Bob roll 2 2]
expect: {players: {Bob: {at: 10, jailed: false}}, waiting: {for: roll, who: [Bob]}}
---
title: No card moves a prisoner
theme: bars
players: {Ann: {at: 14}, Bob: {jailed: true}}
decks: {mystery: [advance to 0]}
steps: [Ann roll 1 2, Ann choose Bob card]
expect: {players: {Bob: {cash: 85, at: 10, jailed: true}}}
---
title: One Joker is held at a time
theme: bars
players: {Ann: {}, Bob: {holds: [joker]}}
steps: [Ann roll 2 3, Bob roll 2 3]
expect: {players: {Ann: {holds: [joker]}, Bob: {holds: [joker]}}}
---
title: A Joker blocks a space, and returns to the bank
theme: bars
players: {Ann: {holds: [joker]}, Bob: {}}
steps: [not Ann joker, Ann roll 1 2, not Ann pay, Ann joker]
expect: {players: {Ann: {cash: 85, shots: 0, holds: []}}, waiting: {for: roll, who: [Bob]}}
---
title: Its holder is asked, and may keep it
theme: bars
players: {Ann: {at: 12, holds: [joker]}, Bob: {}}
steps: [Ann roll 1 2, Ann decline, not Ann joker, Ann pay]
expect: {players: {Ann: {cash: 60, holds: [joker]}}}
---
title: A Joker blocks what another player aims
theme: bars
players: {Ann: {}, Bob: {at: 22, holds: [joker]}, Cy: {holds: [joker]}}
steps: [Ann roll 3 4, Ann choose Bob shot, Bob joker, Bob roll 1 2, Bob choose Cy, Cy joker]
expect: {players: {Bob: {cash: 85, shots: 0, holds: []}, Cy: {cash: 85, holds: []}}, waiting: {for: roll, who: [Cy]}}
---
title: Against prison it is offered before the escape roll
theme: bars
players: {Ann: {at: 27, holds: [joker]}, Bob: {at: 27, holds: [joker]}}
steps: [Ann roll 1 2, not Ann roll 1 1, Ann joker, Bob roll 1 2, Bob decline]
expect: {players: {Ann: {at: 30, jailed: false}, Bob: {at: 10, jailed: true}}, waiting: {for: roll, who: [Bob]}}
---
title: A Joker excuses only its holder from a group card
theme: bars
players: {Ann: {at: 29, holds: [joker]}, Bob: {holds: [joker]}, Cy: {}}
decks: {group: [task 10 20]}
steps: [Ann roll 1 2, Ann joker, Bob decline]
expect: {waiting: {for: task, who: [Bob, Cy]}}
---
title: A Joker spares only its holder from a collection, and is not offered against a gift
theme: bars
players: {Ann: {holds: [joker]}, Bob: {holds: [joker]}, Cy: {}}
decks: {truth: [collect 10 from each]}
steps: [Ann roll 1 1, Bob joker]
expect: {players: {Ann: {cash: 95, holds: [joker]}, Bob: {cash: 85}, Cy: {cash: 75}}}
---
title: A newcomer takes a free character, starts as everyone did, and plays last in the round
theme: bars
players: {Ann: {}, Bob: {}}
steps: [not Cy join Dex, not Bob join Tex, not Cy join Nobody, Cy join Mabel, Ann roll 2 4, Ann pay, Bob roll 4 6]
expect: {players: {Cy: {cash: 110, at: 0, owns: {6: 0, 29: 0}}}, waiting: {for: roll, who: [Cy]}}
---
title: The table seats eight
theme: bars
players: {A: {}, B: {}, C: {}, D: {}, E: {}, F: {}, G: {}, H: {}}
steps: [not I join Tex, H leave, I join Tex]
expect: {players: {I: {out: false}, H: {out: true}}}
---
title: A player who leaves on their turn passes it, and may come back afresh
theme: bars
players: {Ann: {cash: 300, shots: 3}, Bob: {}, Cy: {}}
steps: [Ann roll 1 2, Ann leave, Ann join Tex]
expect: {players: {Ann: {cash: 85, at: 0, shots: 3, out: false}}, waiting: {for: roll, who: [Bob]}}
---
title: When the time is up the round is finished, and the richest wins
theme: bars
rules: {time_limit: 45}
players: {Ann: {}, Bob: {cash: 90}}
steps: [Ann roll 4 6, clock 45, Bob roll 4 6]
expect: {winners: [Bob]}
