title: A turn starts with a draw of two
theme: classic
game: deal
players:
  Ann: {hand: [pink]}
  Bob: {hand: []}
draw: [orange, green, red]
steps: [not Ann lay pink, not Ann end, not Bob draw, Ann draw, not Ann draw]
expect:
  players:
    Ann: {hand: [green, orange, pink]}
  waiting: {for: play, who: [Ann]}
---
title: An empty hand draws five
theme: classic
game: deal
players:
  Ann: {hand: []}
  Bob: {hand: []}
draw: [brown, green, orange, pink, red, yellow]
steps: [Ann draw]
expect:
  players:
    Ann: {hand: [brown, green, orange, pink, red]}
---
title: A hand emptied during the turn is not refilled
theme: classic
game: deal
players:
  Ann: {hand: [money/2]}
  Bob: {hand: []}
draw: [money/1, money/1]
steps: [Ann draw, Ann bank money/1, Ann bank money/1, Ann bank money/2]
expect:
  players:
    Ann: {hand: []}
  waiting: {for: play, who: [Ann]}
---
title: A turn may play nothing
theme: classic
game: deal
players:
  Ann: {hand: [red]}
  Bob: {hand: []}
draw: [money/1, money/1]
steps: [Ann draw, Ann end]
expect:
  waiting: {for: draw, who: [Bob]}
---
title: There is no fourth play
theme: classic
game: deal
players:
  Ann: {hand: [pink, orange, draw-two]}
  Bob: {hand: []}
draw: [money/1, money/1]
steps: [Ann draw, Ann lay pink, Ann lay orange, Ann bank money/1, not Ann bank money/1, not Ann play draw-two, Ann end]
---
title: A banked action is money for good
theme: classic
game: deal
players:
  Ann: {hand: [collect]}
  Bob: {hand: [birthday]}
draw: [money/1, money/1]
steps: [Ann draw, Ann bank collect, not Ann play collect Bob, Ann end, Bob draw, Bob play birthday, Ann accept,
  Ann pay collect, not Bob play collect Ann]
expect:
  players:
    Ann: {bank: []}
    Bob: {bank: [collect]}
---
title: Properties and wilds are not banked, and money is not laid or played
theme: classic
game: deal
players:
  Ann: {hand: [pink, wild/any, wild/pink/orange, rent/any]}
  Bob: {hand: []}
draw: [money/1, money/1]
steps: [Ann draw, not Ann bank pink, not Ann bank wild/any, not Ann bank wild/pink/orange, not Ann lay money/1,
  not Ann play money/1, not Ann play pink, not Ann bank money/5, Ann bank rent/any]
---
title: Only a hand over seven discards, and exactly to seven
theme: classic
game: deal
players:
  Ann: {hand: [pink, pink, red, red, green, green, steal]}
  Bob: {hand: [brown, brown, swap, swap, house]}
draw: [money/1, money/1]
steps: [Ann draw, not Ann discard pink red, Ann end, not Bob draw, not Ann discard pink,
  not Ann discard pink red green, not Ann discard steal steal, not Ann lay pink, Ann discard pink steal,
  Bob draw, Bob end]
expect:
  players:
    Ann: {hand: [green, green, money/1, money/1, pink, red, red]}
  waiting: {for: draw, who: [Ann]}
---
title: Drawing two more is a play
theme: classic
game: deal
players:
  Ann: {hand: [draw-two, draw-two]}
  Bob: {hand: []}
draw: [money/1, money/1, red, pink, green, brown]
steps: [Ann draw, Ann play draw-two, Ann play draw-two, Ann lay red, not Ann lay pink]
expect:
  players:
    Ann: {hand: [brown, green, money/1, money/1, pink]}
---
title: Two full sets of one colour count once
theme: classic
game: deal
players:
  Ann: {hand: [wild/brown/light-blue], sets: {brown: [brown, brown], utility: [utility, utility], brown-2: [wild/any]}}
  Bob: {hand: []}
draw: [money/1, money/1]
steps: [Ann draw, Ann lay wild/brown/light-blue brown]
expect:
  players:
    Ann: {sets: {brown-2: [wild/any, wild/brown/light-blue]}}
  winners: null
---
title: A set completed on another's turn does not win yet
theme: classic
game: deal
players:
  Ann: {hand: [swap], sets: {dark-blue: [dark-blue]}}
  Bob: {hand: [], sets: {brown: [brown, brown], utility: [utility, utility], dark-blue: [dark-blue], pink: [pink]}}
draw: [money/1, money/1]
steps: [Ann draw, Ann play swap Bob pink dark-blue, Bob accept]
expect:
  waiting: {for: play, who: [Ann]}
  winners: null
---
title: It wins before its owner's draw
theme: classic
game: deal
players:
  Ann: {hand: [swap], sets: {dark-blue: [dark-blue]}}
  Bob: {hand: [], sets: {brown: [brown, brown], utility: [utility, utility], dark-blue: [dark-blue], pink: [pink]}}
draw: [money/1, money/1]
steps: [Ann draw, Ann play swap Bob pink dark-blue, Bob accept, Ann end, not Bob draw]
expect:
  waiting: null
  winners: [Bob]
---
title: It must survive until then
theme: classic
game: deal
players:
  Ann: {hand: [swap, steal-set], sets: {dark-blue: [dark-blue]}}
  Bob: {hand: [], sets: {brown: [brown, brown], utility: [utility, utility], dark-blue: [dark-blue], pink: [pink]}}
draw: [money/1, money/1]
steps: [Ann draw, Ann play swap Bob pink dark-blue, Bob accept, Ann play steal-set Bob brown, Bob accept, Ann end]
expect:
  waiting: {for: draw, who: [Bob]}
---
title: A payment can win at once
theme: classic
game: deal
players:
  Ann: {hand: [birthday], sets: {brown: [brown, brown], utility: [utility, utility], dark-blue: [dark-blue]}}
  Bob: {hand: [], sets: {dark-blue: [dark-blue]}}
  Cy: {hand: []}
draw: [money/1, money/1]
steps: [Ann draw, Ann play birthday, Bob accept, Bob pay dark-blue]
expect:
  winners: [Ann]
---
title: Moving a wild can win, with no play left
theme: classic
game: deal
players:
  Ann: {hand: [pink], sets: {brown: [brown, brown], utility: [utility, utility], dark-blue: [dark-blue], green: [wild/green/dark-blue]}}
  Bob: {hand: []}
draw: [money/1, money/1]
steps: [Ann draw, Ann lay pink, Ann bank money/1, Ann bank money/1, Ann recolour wild/green/dark-blue dark-blue]
expect:
  winners: [Ann]
---
title: A wild is laid as one of its own colours
theme: classic
game: deal
players:
  Ann: {hand: [wild/pink/orange, red]}
  Bob: {hand: []}
draw: [money/1, money/1]
steps: [Ann draw, not Ann lay wild/pink/orange, not Ann lay wild/pink/orange red, not Ann lay red pink,
  Ann lay wild/pink/orange orange, Ann lay red red]
expect:
  players:
    Ann: {sets: {orange: [wild/pink/orange], red: [red]}}
---
title: Wilds change colour freely, on their owner's turn only
theme: classic
game: deal
players:
  Ann: {hand: [red], sets: {pink: [wild/pink/orange], green: [green]}}
  Bob: {hand: [], sets: {red: [wild/red/yellow]}}
draw: [money/1, money/1]
steps: [Ann recolour wild/pink/orange orange, Ann draw, Ann recolour wild/pink/orange pink,
  not Ann recolour wild/pink/orange red, not Ann recolour green red, not Bob recolour wild/red/yellow yellow,
  Ann lay red, Ann bank money/1, Ann bank money/1, Ann end, not Ann recolour wild/pink/orange orange]
---
title: A wild does not move while an action is being answered
theme: classic
game: deal
players:
  Ann: {hand: [birthday], sets: {pink: [wild/pink/orange]}}
  Bob: {hand: [], sets: {red: [wild/red/yellow]}}
draw: [money/1, money/1]
steps: [Ann draw, Ann play birthday, not Bob recolour wild/red/yellow yellow, not Ann recolour wild/pink/orange orange]
---
title: An any-colour wild cannot pay
theme: classic
game: deal
players:
  Ann: {hand: [collect]}
  Bob: {hand: [], bank: [money/2], sets: {red: [wild/any]}}
draw: [money/1, money/1]
steps: [Ann draw, Ann play collect Bob, Bob accept, not Bob pay wild/any, not Bob pay money/2 wild/any,
  Bob pay money/2]
expect:
  players:
    Bob: {sets: {red: [wild/any]}}
---
title: Who has nothing of value is not asked to pay, but the wild can be stolen
theme: classic
game: deal
players:
  Ann: {hand: [collect, steal]}
  Bob: {hand: [money/5], sets: {red: [wild/any]}}
draw: [money/1, money/1]
steps: [Ann draw, Ann play collect Bob, Bob accept, Ann play steal Bob wild/any, Bob accept]
expect:
  players:
    Ann: {sets: {red: [wild/any]}}
    Bob: {sets: {}}
---
title: Any-colour wilds alone earn no rent and make no set
theme: classic
game: deal
players:
  Ann: {hand: [rent/any, house], sets: {brown: [brown, brown], utility: [utility, utility], dark-blue: [wild/any, wild/any]}}
  Bob: {hand: []}
draw: [money/1, money/1]
steps: [Ann draw, not Ann play rent/any dark-blue Bob, not Ann play house dark-blue]
expect:
  winners: null
---
title: A property beside them gives them a colour
theme: classic
game: deal
players:
  Ann: {hand: [dark-blue, rent/any], sets: {dark-blue: [wild/any, wild/any]}}
  Bob: {hand: [], bank: [money/3, money/5]}
draw: [money/1, money/1]
steps: [Ann draw, Ann lay dark-blue, Ann play rent/any dark-blue Bob, Bob accept, not Bob pay money/5,
  Bob pay money/3 money/5]
expect:
  players:
    Ann: {sets: {dark-blue: [dark-blue, wild/any], dark-blue-2: [wild/any]}}
---
title: A No is not a play, and only answers an action
theme: classic
game: deal
players:
  Ann: {hand: [collect, "no", pink]}
  Bob: {hand: ["no"], bank: [money/5]}
draw: [money/1, money/1]
steps: [Ann draw, not Ann no, not Ann play no, Ann play collect Bob, not Ann no, Bob no, Ann no, not Bob no,
  Bob accept, Bob pay money/5, Ann lay pink, Ann bank money/1]
---
title: A No protects nobody else
theme: classic
game: deal
players:
  Ann: {hand: [birthday]}
  Bob: {hand: [], bank: [money/2]}
  Cy: {hand: ["no"], bank: [money/2]}
draw: [money/1, money/1]
steps: [Ann draw, Ann play birthday, not Cy no, not Cy accept, Bob accept, not Cy no, Bob pay money/2, Cy no,
  Ann accept]
expect:
  players:
    Ann: {bank: [money/2]}
    Cy: {bank: [money/2]}
  waiting: {for: play, who: [Ann]}
---
title: Three Noes cancel
theme: classic
game: deal
players:
  Ann: {hand: [steal-set, "no"]}
  Bob: {hand: ["no", "no"], sets: {brown: [brown, brown]}}
draw: [money/1, money/1]
steps: [Ann draw, Ann play steal-set Bob brown, Bob no, Ann no, Bob no, Ann accept]
expect:
  players:
    Ann: {sets: {}}
    Bob: {hand: [], sets: {brown: [brown, brown]}}
---
title: The target is asked even with an empty hand
theme: classic
game: deal
players:
  Ann: {hand: [birthday]}
  Bob: {hand: []}
draw: [money/1, money/1]
steps: [Ann draw, Ann play birthday, not Ann end]
expect:
  waiting: {for: respond, who: [Bob]}
---
title: Targets answer clockwise from the player
theme: classic
game: deal
players:
  Ann: {hand: [red]}
  Bob: {hand: [birthday]}
  Cy: {hand: []}
draw: [money/1, money/1]
steps: [Ann draw, Ann end, Bob draw, Bob play birthday, not Ann accept, Cy accept, Ann accept]
expect:
  waiting: {for: play, who: [Bob]}
---
title: Two doubles make four times the rent, and use the whole turn
theme: classic
game: deal
players:
  Ann: {hand: [rent/pink/orange, double-rent, double-rent], sets: {orange: [orange, orange]}}
  Bob: {hand: [], bank: [money/1, money/2, money/10]}
draw: [money/1, money/1]
steps: [Ann draw, not Ann play double-rent, Ann play rent/pink/orange orange double-rent double-rent, Bob accept,
  not Bob pay money/10 money/1, Bob pay money/10 money/2, not Ann bank money/1]
---
title: A double needs a play of its own
theme: classic
game: deal
players:
  Ann: {hand: [rent/pink/orange, double-rent, double-rent], sets: {orange: [orange, orange]}}
  Bob: {hand: []}
draw: [money/1, money/1]
steps: [Ann draw, Ann bank money/1, Ann bank money/1, not Ann play rent/pink/orange orange double-rent,
  Ann play rent/pink/orange orange]
---
title: Rent is for a colour on the card that its player holds
theme: classic
game: deal
players:
  Ann: {hand: [rent/pink/orange], sets: {red: [red], pink: [pink]}}
  Bob: {hand: []}
draw: [money/1, money/1]
steps: [Ann draw, not Ann play rent/pink/orange red, not Ann play rent/pink/orange orange,
  not Ann play rent/pink/orange pink Bob, not Ann play rent/pink/orange pink double-rent,
  Ann play rent/pink/orange pink]
---
title: Rent of any colour is paid by one player
theme: classic
game: deal
players:
  Ann: {hand: [rent/any], sets: {green: [green]}}
  Bob: {hand: [], bank: [money/2]}
  Cy: {hand: [], bank: [money/2]}
draw: [money/1, money/1]
steps: [Ann draw, not Ann play rent/any green, not Ann play rent/any green Ann, Ann play rent/any green Cy,
  Cy accept, Cy pay money/2]
expect:
  players:
    Bob: {bank: [money/2]}
  waiting: {for: play, who: [Ann]}
---
title: The payer chooses, and a wild keeps its colour
theme: classic
game: deal
players:
  Ann: {hand: [collect]}
  Bob: {hand: [], bank: [money/5, money/2], sets: {yellow: [wild/red/yellow]}}
draw: [money/1, money/1]
steps: [Ann draw, Ann play collect Bob, Bob accept, not Bob pay wild/red/yellow, Bob pay money/2 wild/red/yellow]
expect:
  players:
    Ann: {bank: [money/2], sets: {yellow: [wild/red/yellow]}}
    Bob: {bank: [money/5], sets: {}}
---
title: Who cannot cover the sum gives all that has a value
theme: classic
game: deal
players:
  Ann: {hand: [collect]}
  Bob: {hand: [money/10], bank: [money/2], sets: {brown: [brown]}}
draw: [money/1, money/1]
steps: [Ann draw, Ann play collect Bob, Bob accept, not Bob pay money/2, Bob pay brown money/2]
expect:
  players:
    Ann: {bank: [money/2], sets: {brown: [brown]}}
---
title: A building paid goes to the bank, and a place says which
theme: classic
game: deal
players:
  Ann: {hand: [birthday]}
  Bob: {hand: [], bank: [house], sets: {brown: [brown, brown, house]}}
draw: [money/1, money/1]
steps: [Ann draw, Ann play birthday, Bob accept, not Bob pay house, Bob pay house@brown]
expect:
  players:
    Ann: {bank: [house]}
    Bob: {bank: [house], sets: {brown: [brown, brown]}}
---
title: A card beyond a full set starts a second, and rent is on the better
theme: classic
game: deal
players:
  Ann: {hand: [wild/red/yellow, rent/any], sets: {red: [red, red, red]}}
  Bob: {hand: [], bank: [money/2, money/4, money/5]}
draw: [money/1, money/1]
steps: [Ann draw, Ann lay wild/red/yellow red, Ann play rent/any red Bob, Bob accept, not Bob pay money/5,
  Bob pay money/2 money/4]
expect:
  players:
    Ann: {sets: {red: [red, red, red], red-2: [wild/red/yellow]}}
---
title: A second set can be stolen from
theme: classic
game: deal
players:
  Ann: {hand: [steal]}
  Bob: {hand: [], sets: {red: [red, red, wild/red/yellow], red-2: [red]}}
draw: [money/1, money/1]
steps: [Ann draw, not Ann play steal Bob red@red, not Ann play steal Bob wild/red/yellow, Ann play steal Bob red,
  Bob accept]
expect:
  players:
    Ann: {sets: {red: [red]}}
    Bob: {sets: {red: [red, red, wild/red/yellow]}}
---
title: A second set fills a gap in the first
theme: classic
game: deal
players:
  Ann: {hand: [birthday]}
  Bob: {hand: [], sets: {red: [red, red, red, house], red-2: [wild/red/yellow]}}
draw: [money/1, money/1]
steps: [Ann draw, Ann play birthday, Bob accept, Bob pay red]
expect:
  players:
    Bob: {bank: [], sets: {red: [house, red, red, wild/red/yellow]}}
---
title: A swap takes nothing from a full set, and a steal no money
theme: classic
game: deal
players:
  Ann: {hand: [swap, steal], sets: {brown: [brown, brown], red: [red]}}
  Bob: {hand: [], bank: [money/5], sets: {utility: [utility, utility], orange: [wild/pink/orange]}}
draw: [money/1, money/1]
steps: [Ann draw, not Ann play steal Bob money/5, not Ann play steal Ann red, not Ann play swap Bob utility red,
  not Ann play swap Bob wild/pink/orange brown, Ann play swap Bob wild/pink/orange red, Bob accept]
expect:
  players:
    Ann: {sets: {orange: [wild/pink/orange]}}
    Bob: {sets: {red: [red]}}
---
title: Only a full set is taken whole, and its buildings go with it
theme: classic
game: deal
players:
  Ann: {hand: [steal-set], sets: {brown: [wild/brown/light-blue]}}
  Bob: {hand: [], sets: {brown: [brown, brown, house, hotel], red: [red, red]}}
draw: [money/1, money/1]
steps: [Ann draw, not Ann play steal-set Bob red, Ann play steal-set Bob brown, Bob accept]
expect:
  players:
    Ann: {sets: {brown: [brown, brown, hotel, house], brown-2: [wild/brown/light-blue]}}
    Bob: {bank: []}
---
title: A house adds 3, and a hotel 4 more
theme: classic
game: deal
players:
  Ann: {hand: [house, hotel, rent/any], sets: {brown: [brown, brown]}}
  Bob: {hand: [], bank: [money/3, money/4, money/5]}
draw: [money/1, money/1]
steps: [Ann draw, not Ann play hotel brown, Ann play house brown, Ann play hotel brown, Ann play rent/any brown Bob,
  Bob accept, not Bob pay money/3 money/5, Bob pay money/4 money/5]
---
title: Buildings need a full set that is not transport or utility, one of each
theme: classic
game: deal
players:
  Ann: {hand: [house, hotel], sets: {utility: [utility, utility], red: [red, red], brown: [brown, brown, house, hotel]}}
  Bob: {hand: []}
draw: [money/1, money/1]
steps: [Ann draw, not Ann play house utility, not Ann play house red, not Ann play house brown,
  not Ann play hotel brown]
---
title: Nothing is built on transport
theme: classic
game: deal
players:
  Ann: {hand: [house], sets: {transport: [transport, transport, transport, transport]}}
  Bob: {hand: []}
draw: [money/1, money/1]
steps: [Ann draw, not Ann play house transport]
---
title: A set broken by a payment sends its buildings to its owner's bank
theme: classic
game: deal
players:
  Ann: {hand: [birthday]}
  Bob: {hand: [], sets: {dark-blue: [dark-blue, dark-blue, house, hotel]}}
draw: [money/1, money/1]
steps: [Ann draw, Ann play birthday, Bob accept, Bob pay dark-blue]
expect:
  players:
    Ann: {bank: []}
    Bob: {bank: [hotel, house], sets: {dark-blue: [dark-blue]}}
---
title: So does a set broken by moving a wild
theme: classic
game: deal
players:
  Ann: {hand: [red], sets: {brown: [brown, wild/any, house]}}
  Bob: {hand: []}
draw: [money/1, money/1]
steps: [Ann draw, Ann recolour wild/any red, Ann recolour wild/any brown]
expect:
  players:
    Ann: {bank: [house], sets: {brown: [brown, wild/any]}}
---
title: Finishing early goes by full sets, then by value
theme: classic
game: deal
players:
  Ann: {hand: [], bank: [money/10]}
  Bob: {hand: [], sets: {brown: [brown, brown]}}
  Cy: {hand: [], sets: {utility: [utility, utility]}}
steps: [clock 5, finish]
expect:
  winners: [Cy]
---
title: A debtor who resigns pays with the whole table
theme: classic
game: deal
players:
  Ann: {hand: [birthday]}
  Bob: {hand: [red], bank: [money/2, money/5]}
  Cy: {hand: []}
draw: [money/1, money/1]
steps: [Ann draw, Ann play birthday, Bob accept, Bob resign, Cy accept, Ann end]
expect:
  players:
    Ann: {bank: [money/2, money/5]}
    Bob: {hand: [], out: true}
  waiting: {for: draw, who: [Cy]}
---
title: An action lapses when its player resigns, and the last player wins
theme: classic
game: deal
players:
  Ann: {hand: [birthday]}
  Bob: {hand: []}
  Cy: {hand: []}
draw: [money/1, money/1]
steps: [Ann draw, Ann play birthday, Ann resign, not Bob accept, Bob draw, Bob resign]
expect:
  winners: [Cy]
---
title: In the bar crawl a character's two bars are a set
theme: bars
game: deal
players:
  Ann: {hand: [dex], sets: {roxy: [roxy, roxy], tex: [tex, tex], dex: [wild/roxy/dex]}}
  Bob: {hand: []}
draw: [money/1, money/1]
steps: [Ann draw, Ann lay Dex]
expect:
  winners: [Ann]
---
title: In the town every set is three
theme: hometown
game: deal
players:
  Ann: {hand: [house, brown], sets: {brown: [brown, brown]}}
  Bob: {hand: []}
draw: [money/1, money/1]
steps: [Ann draw, not Ann play house brown, Ann lay brown, Ann play house brown]
---
title: A card is laid or moved to a second set by that set's name
theme: classic
game: deal
players:
  Ann: {hand: [red], sets: {red: [red, red, wild/red/yellow], green: [wild/any]}}
  Bob: {hand: []}
draw: [money/1, money/1]
steps: [Ann draw, not Ann lay red green-2, not Ann lay red -2, Ann lay red red-2, Ann recolour wild/any red-2]
expect: {players: {Ann: {sets: {red: [red, red, wild/red/yellow], red-2: [red, wild/any]}}}}
---
title: A hotel stays on its full set when the house is paid away
theme: classic
game: deal
players:
  Ann: {hand: [birthday]}
  Bob: {hand: [], sets: {brown: [brown, brown, house, hotel]}}
draw: [money/1, money/1]
steps: [Ann draw, Ann play birthday, Bob accept, Bob pay house]
expect: {players: {Ann: {bank: [house]}, Bob: {bank: [], sets: {brown: [brown, brown, hotel]}}}}
