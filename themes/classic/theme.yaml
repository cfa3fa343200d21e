# The classic game, in a city of the 1930s. Each picture in art/ is found by its name.
name: Opoly
about: Buy up a city of the 1930s, street by street, from Kipper Lane to Zenith Heights.
rule_set: classic
currency: $
fonts: {display: Josefin Sans, text: Barlow Semi Condensed}

colours:
  table: "#0b241f"    # behind everything
  paper: "#f7efd8"    # spaces, deeds, cards and questions
  ink: "#16292a"      # text on paper
  panel: "#113a33"    # the players' panel, menus and the board's frame
  chalk: "#f9f1dc"    # text on the panel and the table
  accent: "#d9ad4e"   # the main button and fine lines
  title: "#fbe9b7"    # the title, over the sky

# What things are called on screen, in the log and in Help. A plural adds an s unless it is given.
words:
  house: house
  hotel: hotel
  jail: jail
  jail_card: pardon
  lot: street
  transport: station
  utility: utility
  utilities: utilities
  tax: tax
  taxes: taxes
  pot: jackpot

tokens:
  - Fox
  - Teapot
  - Rocket
  - Swan
  - Telephone
  - Owl
  - Camera
  - Typewriter
  - Gramophone
  - Biplane
  - Zeppelin

# `building` is the cost of a house or a hotel.
groups:
  brown: {name: The Docks, colour: "#8a5634", building: 50}
  light-blue: {name: The Seafront, colour: "#8cc7e3", building: 50}
  pink: {name: Old Town, colour: "#d9649b", building: 100}
  orange: {name: The Works, colour: "#ec8a2b", building: 100}
  red: {name: Bright Lights, colour: "#c9362c", building: 150}
  yellow: {name: Midtown, colour: "#f2cb3c", building: 150}
  green: {name: The Gardens, colour: "#35894c", building: 200}
  dark-blue: {name: The Skyline, colour: "#27509b", building: 200}
  transport: {name: Stations, colour: "#34474a"}
  utility: {name: Utilities, colour: "#7b64a8"}

# Clockwise from the start. A street's rents are: bare, one to four houses, a hotel.
board:
  - {kind: start, name: Payday}  # 0
  - {name: Kipper Lane, group: brown, price: 60, rents: [2, 10, 30, 90, 160, 250]}  # 1
  - {kind: card, deck: chest}  # 2
  - {name: Tugboat Wharf, group: brown, price: 60, rents: [4, 20, 60, 180, 320, 450]}  # 3
  - {kind: tax, name: City Rates, amount: 200}  # 4
  - {kind: transport, name: Tram Depot, price: 200, rents: [25, 50, 100, 200]}  # 5
  - {name: Cockle Walk, group: light-blue, price: 100, rents: [6, 30, 90, 270, 400, 550]}  # 6
  - {kind: card, deck: chance}  # 7
  - {name: Regatta Road, group: light-blue, price: 100, rents: [6, 30, 90, 270, 400, 550]}  # 8
  - {name: Beacon Point, group: light-blue, price: 120, rents: [8, 40, 100, 300, 450, 600]}  # 9
  - {kind: jail, name: Jail}  # 10
  - {name: Teacup Row, group: pink, price: 140, rents: [10, 50, 150, 450, 625, 750]}  # 11
  - {kind: utility, name: Radio Tower, price: 150, rents: [4, 10]}  # 12
  - {name: Tulip Market, group: pink, price: 140, rents: [10, 50, 150, 450, 625, 750]}  # 13
  - {name: Belfry Hill, group: pink, price: 160, rents: [12, 60, 180, 500, 700, 900]}  # 14
  - {kind: transport, name: Ocean Pier, price: 200, rents: [25, 50, 100, 200]}  # 15
  - {name: Foundry Yard, group: orange, price: 180, rents: [14, 70, 200, 550, 750, 950]}  # 16
  - {kind: card, deck: chest}  # 17
  - {name: Motor Mile, group: orange, price: 180, rents: [14, 70, 200, 550, 750, 950]}  # 18
  - {name: Rivet Bridge, group: orange, price: 200, rents: [16, 80, 220, 600, 800, 1000]}  # 19
  - {kind: rest, name: Park Bench}  # 20
  - {name: Jazz Alley, group: red, price: 220, rents: [18, 90, 250, 700, 875, 1050]}  # 21
  - {kind: card, deck: chance}  # 22
  - {name: Matinee Street, group: red, price: 220, rents: [18, 90, 250, 700, 875, 1050]}  # 23
  - {name: Carousel Circus, group: red, price: 240, rents: [20, 100, 300, 750, 925, 1100]}  # 24
  - {kind: transport, name: Express Terminus, price: 200, rents: [25, 50, 100, 200]}  # 25
  - {name: Velvet Arcade, group: yellow, price: 260, rents: [22, 110, 330, 800, 975, 1150]}  # 26
  - {name: Museum Parade, group: yellow, price: 260, rents: [22, 110, 330, 800, 975, 1150]}  # 27
  - {kind: utility, name: Power Dam, price: 150, rents: [4, 10]}  # 28
  - {name: Bullion Square, group: yellow, price: 280, rents: [24, 120, 360, 850, 1025, 1200]}  # 29
  - {kind: go-to-jail, name: Go to Jail}  # 30
  - {name: Fountain Court, group: green, price: 300, rents: [26, 130, 390, 900, 1100, 1275]}  # 31
  - {name: Palm Crescent, group: green, price: 300, rents: [26, 130, 390, 900, 1100, 1275]}  # 32
  - {kind: card, deck: chest}  # 33
  - {name: Peacock Drive, group: green, price: 320, rents: [28, 150, 450, 1000, 1200, 1400]}  # 34
  - {kind: transport, name: Airship Dock, price: 200, rents: [25, 50, 100, 200]}  # 35
  - {kind: card, deck: chance}  # 36
  - {name: Starlight Terrace, group: dark-blue, price: 350, rents: [35, 175, 500, 1100, 1300, 1500]}  # 37
  - {kind: tax, name: Caviar Duty, amount: 100}  # 38
  - {name: Zenith Heights, group: dark-blue, price: 400, rents: [50, 200, 600, 1400, 1700, 2000]}  # 39

# The game prints each effect under the text, so a text is only the story.
decks:
  chance:
    name: Stop Press
    colour: "#e2762a"
    cards:
      - {effect: advance to 0, text: "CALENDAR MISPRINTED! The whole city agrees, without a murmur, that it is {space}."}
      - {effect: advance to 5, text: "PASSENGER SLEEPS THROUGH 31 STOPS! You are swept out with the tickets at the {space}."}
      - {effect: advance to 11, text: "SCANDAL BREWING! You never listen to gossip, so you hurry to {space} to not listen."}
      - {effect: advance to 24, text: "WOODEN HORSE WINS AGAIN! Crowds flock to {space}, and you are carried along."}
      - {effect: advance to 39, text: "PARTY OF THE CENTURY TONIGHT! Your invitation to {space} is surely just lost in the post."}
      - {effect: next transport, text: "HEATWAVE! Everybody is leaving town, and the only ticket left is first class."}
      - {effect: next transport, text: "FILM STAR ELOPES! You are the best man, you have the ring, and you are late."}
      - {effect: next utility, text: "CITY FALLS DARK AND SILENT! Engineers trace the fault to your new electric toaster."}
      - {effect: back 3, text: "GALE HITS TOWN! Your hat has gone back the way you came."}
      - {effect: go to jail, text: "JEWEL THIEF SOUGHT! The artist's impression is the best likeness you have ever had."}
      - {effect: jail card, text: "MAYOR'S POODLE SAVED FROM FOUNTAIN! If there is ever anything he can do for you..."}
      - {effect: collect 50, text: "DANCE MARATHON ENDS ON NINTH DAY! You were asleep, but you were upright."}
      - {effect: collect 150, text: "SLICED BREAD A SENSATION! Your shares are the best thing since... well, ever."}
      - {effect: pay 15, text: "MOTORIST REACHES 23 MILES AN HOUR! The constable had to pedal quite hard."}
      - {effect: pay each 50, text: "TYCOON SAYS DINNER IS ON ME! You were misquoted, but they have already ordered."}
      - {effect: repairs 25 100, text: "SOPRANO HITS RECORD NOTE! There is not a window left in your {houses} or {hotels}."}
  chest:
    name: Telegram
    colour: "#e8b82e"
    cards:
      - {effect: advance to 0, text: "WAGES READY – stop – CASHIER EYEING THE RACING PAGE – stop – COME AT ONCE"}
      - {effect: go to jail, text: "BRIDGE YOU SOLD ME NOT YOURS – stop – AM A JUDGE"}
      - {effect: jail card, text: "ALL IS FORGIVEN – stop – WHATEVER IT TURNS OUT TO BE – stop – THE GOVERNOR"}
      - {effect: collect 200, text: "DUG FOR TURNIPS ON YOUR PLOT – stop – STRUCK OIL – stop – SORRY ABOUT TURNIPS"}
      - {effect: collect 100, text: "AUNT AGATHA LEAVES ALL TO PARROT – stop – PARROT WANTS YOU TO HAVE SOME"}
      - {effect: collect 100, text: "STUDIO LOVES YOUR TRAGEDY – stop – FUNNIEST THING IN YEARS – stop – CHEQUE FOLLOWS"}
      - {effect: collect 100, text: "YOUR UGLY VASE IS MING – stop – HAVE TAKEN UMBRELLAS OUT OF IT"}
      - {effect: collect 50, text: "YOUR SOAP JINGLE ON EVERY WIRELESS – stop – PLEASE MAKE IT STOP"}
      - {effect: collect 25, text: "YOUR LUGGAGE FOUND IN RIO – stop – HAVING LOVELY TIME – stop – REFUND ENCLOSED"}
      - {effect: collect 20, text: "YOU WIN OUR CROSSWORD PRIZE – stop – SIX LETTERS – stop – MODEST"}
      - {effect: collect 10, text: "RETURNING THE TEN I BORROWED IN 1921 – stop – CAN YOU LEND ME TWENTY"}
      - {effect: collect 10 from each, text: "YOU WON THE BET – stop – COUSIN BERTIE STILL UP FLAGPOLE – stop – SEND SANDWICHES"}
      - {effect: pay 50, text: "YOUR SUIT IS READY – stop – SO IS MY LAWYER – stop – YOUR TAILOR"}
      - {effect: pay 50, text: "MOTHER COMING FOR WEEKEND – stop – BRINGING ELEVEN TRUNKS – stop – TIP THE PORTERS"}
      - {effect: pay 100, text: "GOOD NEWS – stop – YOUR PIANO REACHED TENTH FLOOR – stop – BRIEFLY"}
      - {effect: repairs 40 115, text: "SMALL LEAK – stop – NO CAUSE FOR ALARM – stop – CAN YOUR TENANTS SWIM"}
