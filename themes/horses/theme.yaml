# The horse game: the classic figures on a ranch. Each picture in art/ is found by its name.
name: Opoly Ranch
about: Gather 22 breeds, from Shetland to Arabian, then stack the bales and raise the barns.
rule_set: horses
currency: $
fonts: {display: Alfa Slab One, text: Barlow Semi Condensed}

colours:
  table: "#2a1a10"    # behind everything
  paper: "#f8efd9"    # spaces, deeds, cards and questions
  ink: "#2e1d12"      # text on paper
  panel: "#3d2416"    # the players' panel, menus and the board's frame
  chalk: "#fbf1dc"    # text on the panel and the table
  accent: "#d9952f"   # the main button and fine lines
  title: "#fff6df"    # the title, over the sky

# What things are called on screen, in the log and in Help. A plural adds an s unless it is given.
words:
  house: bale
  hotel: barn
  jail: the Trailer
  jail_card: Trailer key
  lot: horse
  transport: ride
  utility: ranch supply
  utilities: ranch supplies
  tax: fee
  pot: kitty

tokens:
  - Boot
  - Horseshoe
  - Bag of Oats
  - Saddle
  - Horse Fly
  - Horse Trailer  # Last, since a player named after it is sent to the Trailer.

# `building` is the cost of a bale or a barn.
groups:
  brown: {name: Ponies, colour: "#8a5634", building: 50}
  light-blue: {name: Hill Horses, colour: "#8cc7e3", building: 50}
  pink: {name: Plains Horses, colour: "#d9649b", building: 100}
  orange: {name: Gentle Giants, colour: "#ec8a2b", building: 100}
  red: {name: Trail Horses, colour: "#c9362c", building: 150}
  yellow: {name: Show Horses, colour: "#f2cb3c", building: 150}
  green: {name: Royal Horses, colour: "#35894c", building: 200}
  dark-blue: {name: Champions, colour: "#27509b", building: 200}
  transport: {name: Rides, colour: "#54463c"}
  utility: {name: Ranch Supplies, colour: "#7b64a8"}

# Clockwise from the start. A horse's rents are: bare, one to four bales, a barn.
board:
  - {kind: start, name: Giddyup}  # 0
  - {name: Shetland Pony, group: brown, price: 60, rents: [2, 10, 30, 90, 160, 250]}  # 1
  - {kind: card, deck: chest}  # 2
  - {name: Welsh Pony, group: brown, price: 60, rents: [4, 20, 60, 180, 320, 450]}  # 3
  - {kind: tax, name: Feed Bill, amount: 200}  # 4
  - {kind: transport, name: Hay Wagon, price: 200, rents: [25, 50, 100, 200]}  # 5
  - {name: Fjord, group: light-blue, price: 100, rents: [6, 30, 90, 270, 400, 550]}  # 6
  - {kind: tax, name: Farrier, amount: 50}  # 7
  - {name: Haflinger, group: light-blue, price: 100, rents: [6, 30, 90, 270, 400, 550]}  # 8
  - {name: Icelandic, group: light-blue, price: 120, rents: [8, 40, 100, 300, 450, 600]}  # 9
  - {kind: jail, name: Trailer}  # 10
  - {name: Mustang, group: pink, price: 140, rents: [10, 50, 150, 450, 625, 750]}  # 11
  - {kind: utility, name: Windmill, price: 150, rents: [4, 10]}  # 12
  - {name: Paint Horse, group: pink, price: 140, rents: [10, 50, 150, 450, 625, 750]}  # 13
  - {name: Appaloosa, group: pink, price: 160, rents: [12, 60, 180, 500, 700, 900]}  # 14
  - {kind: transport, name: Chuck Wagon, price: 200, rents: [25, 50, 100, 200]}  # 15
  - {name: Irish Cob, group: orange, price: 180, rents: [14, 70, 200, 550, 750, 950]}  # 16
  - {kind: card, deck: chest}  # 17
  - {name: Percheron, group: orange, price: 180, rents: [14, 70, 200, 550, 750, 950]}  # 18
  - {name: Clydesdale, group: orange, price: 200, rents: [16, 80, 220, 600, 800, 1000]}  # 19
  - {kind: rest, name: Pasture}  # 20
  - {name: Morgan, group: red, price: 220, rents: [18, 90, 250, 700, 875, 1050]}  # 21
  - {kind: card, deck: chance}  # 22
  - {name: Tennessee Walker, group: red, price: 220, rents: [18, 90, 250, 700, 875, 1050]}  # 23
  - {name: Quarter Horse, group: red, price: 240, rents: [20, 100, 300, 750, 925, 1100]}  # 24
  - {kind: transport, name: Stagecoach, price: 200, rents: [25, 50, 100, 200]}  # 25
  - {name: Hanoverian, group: yellow, price: 260, rents: [22, 110, 330, 800, 975, 1150]}  # 26
  - {name: Marwari, group: yellow, price: 260, rents: [22, 110, 330, 800, 975, 1150]}  # 27
  - {kind: utility, name: Water Tower, price: 150, rents: [4, 10]}  # 28
  - {name: Lipizzaner, group: yellow, price: 280, rents: [24, 120, 360, 850, 1025, 1200]}  # 29
  - {kind: go-to-jail, name: Go to the Trailer}  # 30
  - {name: Andalusian, group: green, price: 300, rents: [26, 130, 390, 900, 1100, 1275]}  # 31
  - {name: Friesian, group: green, price: 300, rents: [26, 130, 390, 900, 1100, 1275]}  # 32
  - {kind: tax, name: Vet, amount: 75}  # 33
  - {name: Akhal-Teke, group: green, price: 320, rents: [28, 150, 450, 1000, 1200, 1400]}  # 34
  - {kind: transport, name: Sleigh, price: 200, rents: [25, 50, 100, 200]}  # 35
  - {kind: card, deck: chance}  # 36
  - {name: Thoroughbred, group: dark-blue, price: 350, rents: [35, 175, 500, 1100, 1300, 1500]}  # 37
  - {kind: tax, name: Show Entry, amount: 100}  # 38
  - {name: Arabian, group: dark-blue, price: 400, rents: [50, 200, 600, 1400, 1700, 2000]}  # 39

# The game prints each effect under the text, so a text is only the story.
decks:
  chest:
    name: Horse Sense
    colour: "#b9801f"
    cards:
      - {effect: advance to 0, text: "Lost at dusk, you drop the reins. Your old mare knows the way to {space}."}
      - {effect: go to jail, text: "You follow a trail of carrots up a ramp. You really should have known."}
      - {effect: jail card, text: "You have watched the pony work that latch for years. Now you know how it is done."}
      - {effect: collect 200, text: "The scruffy colt that nobody wanted is champion of the county fair."}
      - {effect: collect 100, text: "You smelled rain on the wind, and had the hay in an hour before it fell."}
      - {effect: collect 100, text: "A film crew hires your gelding to gaze at the sunset. He needs only one take."}
      - {effect: collect 100, text: "Summer riding camp is full, and every child goes home the right way up."}
      - {effect: collect 50, text: "The rose growers are queueing at your muck heap, with their own shovels."}
      - {effect: collect 25, text: "Under all that dust, the saddle in the loft has silver trim."}
      - {effect: collect 20, text: "Your braids win Best Turned Out, a moment before the big roll in the mud."}
      - {effect: collect 10, text: "In your winter coat: two peppermints, a hoof pick and a pleasant surprise."}
      - {effect: collect 10 from each, text: "A foal at dawn, all legs and eyelashes! Everyone brings a present."}
      - {effect: pay 50, text: "You looked a gift horse in the mouth. So did the dentist."}
      - {effect: pay 50, text: "The new blanket was guaranteed to last for ever. It lasted until lunch."}
      - {effect: pay 100, text: "You went to the tack shop for one bar of saddle soap. Just one."}
      - {effect: repairs 40 115, text: "A spring storm finds every hole in the roof, and makes a few of its own."}
  chance:
    name: Horse Play
    colour: "#b5482a"
    cards:
      - {effect: advance to 0, text: "Somebody rattles a feed bucket at {space}. Hold on to your hat!"}
      - {effect: advance to 5, text: "Your horse has caught wind of the {space}, and steering is no longer on offer."}
      - {effect: advance to 11, text: "Dust on the ridge and thunder in the ground: the {space} is running, and so are you."}
      - {effect: advance to 24, text: "Three barrels, two stirrups and one hat, lost. Now try to catch the {space}."}
      - {effect: advance to 39, text: "A toss of the mane, a tail like a flag. One look at the {space} and you are smitten."}
      - {effect: next transport, text: "Your horse has gone home without you. The driver can see that you are in no state to haggle."}
      - {effect: next transport, text: "You chose today to break in new boots. Anything with a seat will do, at any price."}
      - {effect: next utility, text: "The yearlings have been paddling in the trough again, and there is not a drop left."}
      - {effect: back 3, text: "A leaf! A terrible, horse-eating leaf!"}
      - {effect: go to jail, text: "Your horse has eaten the judge's hat, flowers and all. Time to leave the show."}
      - {effect: jail card, text: "The goat owes you a favour, and the goat can open anything."}
      - {effect: collect 50, text: "Your pony sneezes paint across a canvas. A gallery calls it bold."}
      - {effect: collect 150, text: "A horse fly bites at just the right moment, and you win the derby by a nose."}
      - {effect: pay 15, text: "You stopped to chat by the apple stall. Your horse did not waste the time."}
      - {effect: pay each 50, text: "You left the gate open, and the herd has toured every vegetable patch in the valley."}
      - {effect: repairs 25 100, text: "The colts play tag at midnight, through the {houses} and very nearly round the {hotels}."}
