# Our Town: the simple game, made to be filled with the places where you live.
name: Our Town
about: A sunny little town, ready for your own places and photographs.
rule_set: hometown
currency: $
fonts: {display: Fredoka, text: Barlow Semi Condensed}

colours:
  table: "#16343f"
  paper: "#fff8e7"
  ink: "#2e2a3d"
  panel: "#1b4655"
  chalk: "#fff8e7"
  accent: "#ee8a2b"
  title: "#1b4655"

words:
  lot: place
  jail: Lose a Turn
  pot: town pot

tokens:
  - {name: Red, colour: "#e5483d"}
  - {name: Blue, colour: "#3585e4"}
  - {name: Yellow, colour: "#f8c52c"}
  - {name: Green, colour: "#43b05c"}
  - {name: Purple, colour: "#9b62d9"}
  - {name: Orange, colour: "#f68a2c"}

# Two groups of three places make a side of the board.
groups:
  brown: {name: Turnip Lane, colour: "#9a6542"}
  light-blue: {name: Penny Parade, colour: "#86d0ee"}
  pink: {name: Sugar Street, colour: "#f183b4"}
  orange: {name: Satchel Hill, colour: "#f7953b"}
  red: {name: Kettle Square, colour: "#df4a41"}
  yellow: {name: Picnic Park, colour: "#f9d248"}
  green: {name: Whistle Way, colour: "#43a65e"}
  dark-blue: {name: Bell Corner, colour: "#3560b8"}

# Clockwise from Start. Prices go in steps of 200 and rents in steps of 100.
# The four rents: alone, with another of its colour, with the whole colour, with the whole side.
board:
  - {kind: start, name: Start}                                                                   # 0
  - {name: Allotments, group: brown, price: 1000, rents: [500, 800, 1400, 2200]}                 # 1
  - {name: Bus Stop, group: brown, price: 1000, rents: [500, 800, 1400, 2200]}                   # 2
  - {name: Launderette, group: brown, price: 1200, rents: [500, 1000, 1700, 2600]}               # 3
  - {kind: card, deck: good}                                                                     # 4
  - {name: Chip Shop, group: light-blue, price: 1400, rents: [600, 1100, 2000, 3100]}            # 5
  - {name: Barber, group: light-blue, price: 1400, rents: [600, 1100, 2000, 3100]}               # 6
  - {name: Post Office, group: light-blue, price: 1600, rents: [700, 1300, 2200, 3500]}          # 7
  - {kind: stuck, name: Lose a Turn}                                                             # 8
  - {name: Bakery, group: pink, price: 1800, rents: [800, 1400, 2500, 4000]}                     # 9
  - {name: Florist, group: pink, price: 2000, rents: [900, 1600, 2800, 4400]}                    # 10
  - {name: Sweet Shop, group: pink, price: 2200, rents: [1000, 1800, 3100, 4800]}                # 11
  - {kind: lotto, name: Lotto, wins_on: double, pays: 5}                                         # 12
  - {name: Playground, group: orange, price: 2400, rents: [1100, 1900, 3400, 5300]}              # 13
  - {name: School, group: orange, price: 2400, rents: [1100, 1900, 3400, 5300]}                  # 14
  - {name: Library, group: orange, price: 2600, rents: [1200, 2100, 3600, 5700]}                 # 15
  - {kind: rest, name: Free Space}                                                               # 16
  - {name: Tea Room, group: red, price: 2800, rents: [1300, 2200, 3900, 6200]}                   # 17
  - {name: Market, group: red, price: 3000, rents: [1400, 2400, 4200, 6600]}                     # 18
  - {name: Fire Station, group: red, price: 3200, rents: [1400, 2600, 4500, 7000]}               # 19
  - {kind: card, deck: bad}                                                                      # 20
  - {name: Bandstand, group: yellow, price: 3400, rents: [1500, 2700, 4800, 7500]}               # 21
  - {name: Football Ground, group: yellow, price: 3400, rents: [1500, 2700, 4800, 7500]}         # 22
  - {name: Lido, group: yellow, price: 3600, rents: [1600, 2900, 5000, 7900]}                    # 23
  - {kind: fate, name: Fate, even: good, odd: bad}                                               # 24
  - {name: Cinema, group: green, price: 3800, rents: [1700, 3000, 5300, 8400]}                   # 25
  - {name: Museum, group: green, price: 4000, rents: [1800, 3200, 5600, 8800]}                   # 26
  - {name: Railway Station, group: green, price: 4200, rents: [1900, 3400, 5900, 9200]}          # 27
  - {kind: lotto, name: Lotto, wins_on: [7, 11], pays: 3}                                        # 28
  - {name: Windmill, group: dark-blue, price: 4400, rents: [2000, 3500, 6200, 9700]}             # 29
  - {name: Theatre, group: dark-blue, price: 4600, rents: [2100, 3700, 6400, 10100]}             # 30
  - {name: Town Hall, group: dark-blue, price: 5000, rents: [2300, 4000, 7000, 11000]}           # 31

# A text tells only the story: the game prints the effect under it.
# {space} is the space that an `advance to` names, whatever you call it.
decks:
  good:
    name: Good News
    colour: "#23875a"
    cards:
      - {effect: collect 1000, text: "Your marrow takes first prize at the summer show. It needed its own seat on the bus."}
      - {effect: collect 500, text: "You find the mayor's cat. It had been having second breakfasts at your house since May."}
      - {effect: collect 200, text: "Out comes the winter coat, and look what spent the summer in its pocket."}
      - {effect: collect 1500, text: "The ugly vase that props your door open makes an antiques dealer sit down."}
      - {effect: collect 800, text: "Your duck wins the river race, having gone the whole way upside down."}
      - {effect: collect 600, text: "Quiz night! At last, a whole round on the one thing you know about."}
      - {effect: collect 400, text: "Your lemon cake sells out before the fair has been declared open."}
      - {effect: collect 300 from each, text: "The whole street sponsored your fun run. Nobody thought you would finish."}
      - {effect: collect 200 from each, text: "It snows overnight, and you own the only shovel in town."}
      - {effect: advance to 0, text: "Every light is green and the wind is behind you. You freewheel all the way to {space}."}
      - {effect: advance to 16, text: "The brass band is short of a triangle player. Lead the parade to {space}!"}
      - {effect: advance to 31, text: "You are Neighbour of the Year! Next stop: {space}, for a medal and a very small sandwich."}
  bad:
    name: Bad News
    colour: "#5b56a6"
    cards:
      - {effect: pay 200, text: "Your library book is eleven years late. You still have not finished it."}
      - {effect: pay 500, text: "A magnificent goal, straight through next door's greenhouse."}
      - {effect: pay 300, text: "You only parked there for a minute. The warden only needed half of it."}
      - {effect: pay 800, text: "Your dog enters the sausage contest, some time before the judges do."}
      - {effect: pay 1000, text: "You mend the dripping tap yourself. The plumber arrives by canoe."}
      - {effect: pay 1500, text: "You wave to a friend at the charity auction. You now own a llama."}
      - {effect: pay 600, text: "A goose has moved into your shed. The expert is not cheap, and the goose wins."}
      - {effect: pay each 200, text: "You ring the church bells an hour early. Breakfast is on you."}
      - {effect: pay each 300, text: "Your bonfire was a triumph. It was also everyone else's washing day."}
      - {effect: back 3, text: "Did you leave the oven on? You did not. But you had better go and look."}
      - {effect: advance to 27, text: "You nod off on the bus and wake at the end of the line: {space}."}
      - {effect: go to jail, text: "You ask a neighbour how the holiday went. There are four hundred photographs."}
