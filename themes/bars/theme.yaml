# The bar crawl: a party game on a street at night. Each picture in art/ is found by its name.
name: Last Orders
about: Eight regulars, sixteen bars and one long night of truths, dares and bad ideas.
rule_set: bars
adults: true
currency: $
fonts: {display: Righteous, text: Barlow Semi Condensed}

colours:
  table: "#0d0916"    # behind everything
  paper: "#1f1733"    # spaces, cards and questions
  ink: "#f8f1ff"      # text on paper
  panel: "#140e24"    # the players' panel, menus and the board's frame
  chalk: "#f3ebff"    # text on the panel and the table
  accent: "#ffc247"   # the main button and fine lines
  title: "#ffe3f3"    # the title, over the night sky

# What things are called on screen, in the log and in Help. A plural adds an s unless it is given.
words:
  lot: bar
  jail: the Cooler
  house: jukebox
  houses: jukeboxes
  hotel: dance floor

# Each character owns two bars, which shine in their colour.
tokens:
  - {name: Roxy, colour: "#ff5cb0", about: "Has never been asked to sing, and has never let that stop her."}
  - {name: Dex, colour: "#2fe6f0", about: "A DJ who takes requests, and puts them somewhere safe."}
  - {name: Mabel, colour: "#b983ff", about: "Eighty-four. Only popped out for milk, on Thursday."}
  - {name: Bruno, colour: "#ff5147", about: "Twenty years on the door. Cries at adverts."}
  - {name: Kiki, colour: "#6df04a", about: "Punk legend by night. Your dentist by day."}
  - {name: Skip, colour: "#5590ff", about: "Forty years a captain, all of them on the pedalo lake."}
  - {name: Goldie, colour: "#ffe53b", about: "Was told that disco is dead, and asked to see the body."}
  - {name: Tex, colour: "#ff9a33", about: "All hat. Once saw a cow, from a train."}

# Clockwise from the start. A busy bar is paired with a quiet one, so that no owner is favoured.
# `task 60 10` pays 60 for doing it and fines 10 for refusing. These rewards set the length of the game.
# A task's texts take turns, one for each visit.
board:
  - {kind: start, name: Cash Machine}  # 0
  - {kind: bar, name: High Note, owner: Roxy}  # 1
  - {kind: card, deck: truth}  # 2
  - {kind: bar, name: The B-Side, owner: Dex}  # 3
  - kind: task  # 4
    name: Kebab Van
    effect: task 60 10
    text:
      - "Order a kebab as if you were proposing marriage to it. Use a topping that nobody has used tonight."
      - "You have dropped your kebab. Talk it through its last moments."
      - "You run the van, and it is 4 am. Give the player opposite a warning about their future, and chilli sauce."
      - "Present last night's cold chips to the judges of a cookery final. They have questions."
  - {kind: joker, name: Joker}  # 5
  - {kind: bar, name: The Teapot, owner: Mabel}  # 6
  - {kind: snitch, name: Action Snitch, deck: action}  # 7
  - kind: task  # 8
    name: Photo Booth
    effect: task 60 10
    text:
      - "Four flashes, four faces. The table shouts a new emotion for each."
      - "Pose for the passport photo of someone who is clearly on the run. Hold it for ten seconds."
      - "Arrange the table as a band on its last album cover. Tell us who leaves first."
      - "The curtain opens too soon. Freeze as whatever you were doing in there, and we will guess."
  - {kind: bar, name: The Bulldog, owner: Bruno}  # 9
  - {kind: prison, name: The Cooler}  # 10
  - {kind: bar, name: Pickled Skull, owner: Kiki}  # 11
  - {kind: card, deck: action}  # 12
  - {kind: bar, name: Tipsy Squid, owner: Skip}  # 13
  - kind: task  # 14
    name: Karaoke
    effect: task 80 10
    text:
      - "The player on your left names a song. Give us the chorus, whether you know it or not."
      - "The screen has broken. Hum a hit with your nose held until somebody names it."
      - "Sing a nursery rhyme as a power ballad. We expect a key change."
      - "Pick a partner for a love duet about the washing-up. Take a line each, and finish on a harmony."
  - {kind: shot, name: Shot}  # 15
  - {kind: bar, name: Glitterball, owner: Goldie}  # 16
  - {kind: snitch, name: Mystery Snitch, deck: mystery}  # 17
  - kind: task  # 18
    name: The Bouncer
    effect: task 80 10
    text:
      - "You are not on the list. The player on your right is the bouncer: talk your way in."
      - "The bouncer does not believe your ID. Give a false name, birthday and star sign without a pause."
      - "Tonight you work the door. Turn each of us away, for a different reason."
      - "No trainers. Convince the player on your left that what you have on your feet is formal wear."
  - {kind: bar, name: Lucky Cactus, owner: Tex}  # 19
  - {kind: spin, name: Spin the Bottle}  # 20
  - {kind: bar, name: Flamingo, owner: Roxy}  # 21
  - {kind: card, deck: mystery}  # 22
  - {kind: bar, name: Boombox, owner: Dex}  # 23
  - kind: task  # 24
    name: Dance Off
    effect: task 80 10
    text:
      - "The table names a household chore. Turn it into the dance of the summer."
      - "Challenge the player opposite. Eyebrows only, fifteen seconds each."
      - "The table names an animal. Dance as it would at its daughter's wedding."
      - "Invent a move, name it after yourself and teach it to the player on your right."
  - {kind: ripdeal, name: Rip Deal}  # 25
  - {kind: bar, name: The Anchor, owner: Skip}  # 26
  - {kind: snitch, name: Group Snitch, deck: group}  # 27
  - kind: task  # 28
    name: Taxi Rank
    effect: task 60 10
    text:
      - "You are the driver. The table picks a subject: tell us who you blame for it."
      - "You have forgotten your address. Describe your home to the driver using only smells and sounds."
      - "There is one taxi left. Tell the queue why you need it most. The reason must involve a goose."
      - "You have no money for the fare. Pay the player on your left in compliments until they stop the meter."
  - {kind: bar, name: Night Owl, owner: Mabel}  # 29
  - {kind: go-to-jail, name: Busted}  # 30
  - {kind: bar, name: Live Wire, owner: Kiki}  # 31
  - {kind: card, deck: group}  # 32
  - {kind: bar, name: Tough Love, owner: Bruno}  # 33
  - kind: task  # 34
    name: Quiz Night
    effect: task 80 10
    text:
      - "The player opposite picks a category. Name five things in it in ten seconds."
      - "The player on your right picks a letter. Name a country, a food and a film with it in ten seconds."
      - "Your specialist subject is the player on your left. They ask three questions: get two right."
      - "The table picks a word of seven letters or more. Spell it backwards, with your eyes shut."
  - {kind: spin, name: Bottle Alley}  # 35
  - {kind: bar, name: Last Rodeo, owner: Tex}  # 36
  - {kind: snitch, name: Truth Snitch, deck: truth}  # 37
  - kind: task  # 38
    name: Lost Property
    effect: task 60 10
    text:
      - "The table hands you any object. Prove that it is yours, and tell us all you have been through together."
      - "You have lost your dignity. Describe it to the attendant, and say where you last had it."
      - "Shut your eyes. The table puts three things in your hands: name them all."
      - "Look away while the table hides one thing that was in plain sight. You have three guesses at what is gone."
  - {kind: bar, name: Top Banana, owner: Goldie}  # 39

# The game prints each effect under the text. `drink: true` marks the cards that a gentle game leaves out.
decks:
  truth:
    name: Truth
    colour: "#1f74e0"
    cards:
      - {effect: task 20 10, text: "Read out your last three internet searches. You may explain only one."}
      - {effect: task 20 10, text: "Which tiny thing ended a crush on the spot? Act it out, so that we can go off them too."}
      - {effect: task 20 10, text: "Confess your first email address or username, with all its numbers."}
      - {effect: task 30 15, text: "Which film, book or band have you been pretending to know for years? Give us your usual bluff."}
      - {effect: task 30 15, text: "Open your screen time. Read out the daily average like a doctor with bad news."}
      - {effect: task 40 20, text: "Which of our plans did you get out of with a lie, and what were you really doing?"}
      - {effect: task 20 10, text: "Which cartoon character did you fancy? Make the case that you were right."}
      - {effect: task 30 15, text: "What do you eat when nobody is watching? Give the recipe, and say where you stand to eat it."}
      - {effect: task 30 15, text: "What did you get completely wrong about the player on your left? What did you get horribly right?"}
      - {effect: task 20 10, text: "What did you believe until a shamefully late age, and who had to break it to you?"}
      - {effect: task 30 15, text: "Which memory still makes you groan aloud in the shower? Begin with the groan."}
      - {effect: task 40 20, text: "Show us the ninth most recent photo on your phone that is fit for company. Take questions."}
      - {effect: task 20 10, text: "You have one phone call from a foreign jail. Who here is definitely not getting it, and why?"}
      - {effect: task 30 15, text: "What have you broken and let someone else, or a pet, take the blame for?"}
      - {effect: task 30 15, text: "Review your worst date as if it were a hotel. Stars out of five, please."}
      - {effect: task 20 10, text: "What is the most expensive thing you have used exactly once? Who did you think you would become?"}
      - {effect: task 40 20, text: "Which imaginary interview do you give when you are alone? We are the chat show. Welcome back."}
      - {effect: task 30 15, text: "Your flat is searched by detectives. Which innocent object is going to be hardest to explain?"}
      - {effect: task 20 10, text: "Which argument do you keep winning in the shower? Deliver your closing line."}
      - {effect: task 30 15, text: "How long have you gone on talking to someone without knowing their name? What do you call them?"}
      - {effect: task 30 15, text: "Read out the strangest note on your phone, as a poem."}
      - {effect: task 40 20, text: "What would your exes agree on if they formed a committee? Read us the minutes."}
      - {effect: task 20 10, text: "Which song have you been singing wrong for years? Give us your version. It may be better."}
      - {effect: task 30 15, text: "What is the biggest lie on your CV? We will now ask you one interview question about it."}
      - {effect: task 30 15, text: "Which shop, cafe or hairdresser can you never go back to? Tell it from their side."}
      - {effect: task 20 10, text: "Do the voice you use for animals when you are alone. The real one."}
      - {effect: task 40 20, text: "Tell us about a message you sent to exactly the wrong person, and the five minutes after it."}
      - {effect: task 30 15, text: "Which family mystery could you solve right now by confessing?"}
      - {effect: task 20 10, text: "Which everyday adult skill have you been faking? Explain how you think a mortgage works."}
      - {effect: task 30 15, text: "When did you last wash your sheets? Look us in the eye. Now give the real date."}
      - {effect: task 20 10, text: "What is the silliest thing you have cried at as an adult? Try to get through it this time."}
      - {effect: task 30 15, text: "Which present did you pretend to love? Do the face you made, then tell us where it is now."}
      - {effect: task 40 20, text: "What is the worst thing you have said or done straight after a kiss? No names."}
      - {effect: task 20 10, text: "What is your most ridiculous injury? Give the version you told people, then the truth."}
      - {effect: task 30 15, text: "How deep have you gone into a stranger's old photos? Tell us one thing you should not know."}
      - {effect: task 20 10, text: "You text “five minutes away”. Where are you really, and what are you wearing?"}
      - {effect: task 30 15, text: "Who here would you trust to pick your tattoo, your lawyer and your next date? Three different people."}
      - {effect: task 40 20, text: "What is the least work you have done in a paid day? Take us through it, hour by hour."}
      - {effect: task 20 10, text: "Who is your nemesis, who has no idea that they are? Give the year and the offence."}
      - {effect: task 30 15, text: "Describe your worst fashion phase like a police appeal for witnesses."}
      - {effect: task 30 15, text: "Which small lie got so out of hand that you are still living it? Who must never meet us?"}
      - {effect: task 40 20, text: "Say the nice thing about someone here that you have only ever said behind their back."}
      - {effect: task 20 10, text: "What did you take up to impress a crush, and how far did it go? Do you still own the equipment?"}
      - {effect: task 30 15, text: "What have you done in someone else's bathroom that they must never find out about?"}
      - {effect: task 30 15, text: "What have you bought after a few drinks that came as a complete surprise in the post?", drink: true}
      - {effect: task 30 15, text: "Where is the oddest place you have woken after a night out, and what were you holding?", drink: true}
  action:
    name: Action
    colour: "#dc2f55"
    cards:
      - {effect: task 20 10, text: "Accept an award for Most Average Person. Thank three people here. Keep going as we hum you off."}
      - {effect: task 30 15, text: "Break up with a cushion. It is not taking it well."}
      - {effect: task 20 10, text: "Narrate the player on your left as a rare animal in a nature film, until they move."}
      - {effect: task 30 15, text: "Sell us your left sock on a shopping channel. There are only three left in stock."}
      - {effect: task 40 20, text: "Sing the last message you sent as the final aria of an opera. Die at the end."}
      - {effect: task 20 10, text: "Be a printer that jams on page two. Sounds only."}
      - {effect: task 30 15, text: "Give a tearful press conference about your last roll of the dice. Take two questions."}
      - {effect: task 30 15, text: "Be someone here trying to send back a cold soup. You are done when they recognise themselves."}
      - {effect: task 40 20, text: "Slide off your seat as slowly as you can while insisting that everything is fine."}
      - {effect: task 20 10, text: "Say “I have brought the ham” as a spy, as a lover and as a ghost."}
      - {effect: task 30 15, text: "You are the pilot. Tell the cabin, in your calmest voice, that the co-pilot is a goose."}
      - {effect: task 30 15, text: "Give a eulogy for your phone battery. It was so young. It was on 40% only this morning."}
      - {effect: task 40 20, text: "Rap four lines about the player on your right. They choose the word you must rhyme with."}
      - {effect: task 20 10, text: "Freeze on a video call at the worst moment, three times, while giving us very important news."}
      - {effect: task 30 15, text: "Walk into a spider web in the middle of a marriage proposal. Finish the proposal."}
      - {effect: task 20 10, text: "You are a supervillain revealing your plan, but your mum keeps calling you down for tea."}
      - {effect: task 30 15, text: "Explain your job to a medieval peasant, played by the player on your left. Avoid being called a witch."}
      - {effect: task 40 20, text: "Flirt with the nearest lamp. Get its number."}
      - {effect: task 20 10, text: "Read the nearest label as a love letter from the front. Your voice breaks at the small print."}
      - {effect: task 30 15, text: "Be both halves of a couple having a whispered row in a furniture shop."}
      - {effect: task 30 15, text: "Your hand is a puppet who has known you for years. Let it tell us what you are really like."}
      - {effect: task 40 20, text: "Perform a twenty-second dance called “The Parcel Was Left With a Neighbour”. Stay seated."}
      - {effect: task 20 10, text: "You are a pigeon on trial for what happened to the statue. Show no remorse."}
      - {effect: task 30 15, text: "Read the palm of a volunteer. Everything you see is mildly inconvenient and oddly exact."}
      - {effect: task 20 10, text: "Be a cat that wants to go out. Now it wants to come in. Now it is not sure."}
      - {effect: task 30 15, text: "Prove that someone here is three children in a long coat. Give three pieces of evidence."}
      - {effect: task 40 20, text: "Give a best man's speech for the player on your left and the nearest piece of furniture."}
      - {effect: task 20 10, text: "Give tomorrow's weather forecast for your love life. Use the map behind you."}
      - {effect: task 30 15, text: "You are a self-checkout that has fallen in love with a customer. There is an unexpected item."}
      - {effect: task 30 15, text: "Ring your own brain to complain. Do the menu, the hold music and being cut off."}
      - {effect: task 20 10, text: "Commentate on the player opposite as if sitting there were an Olympic final. Show us the replay."}
      - {effect: task 40 20, text: "Keep a straight face for twenty seconds while everyone else moos at you, tenderly."}
      - {effect: task 30 15, text: "Defuse a bomb, played by your own shoe. You lied at the interview and have no idea how."}
      - {effect: task 20 10, text: "Lead us in a calming meditation while slowly realising that you left the oven on."}
      - {effect: task 30 15, text: "Mime getting into wet jeans. You are late, and the taxi is outside."}
      - {effect: task 30 15, text: "You are a satnav going through a divorce. Get us to the supermarket."}
      - {effect: task 40 20, text: "Compose the national anthem of this room and sing it. We will stand if we are moved."}
      - {effect: task 20 10, text: "You are a Victorian duke tasting sour sweets. Take us through all five stages."}
      - {effect: task 30 15, text: "Value the player on your right's shoe as a priceless antique. Then notice that it is a fake."}
      - {effect: task 30 15, text: "Give us a furious half-time team talk. We are losing badly at sitting down."}
      - {effect: task 20 10, text: "Be a toddler who has been given exactly what they asked for, and is devastated."}
      - {effect: task 40 20, text: "Make a perfume advert for the smell of a night bus. Whisper the name at the end."}
      - {effect: task 30 15, text: "Speak a made-up language with great passion. The player on your left translates. Stand by every word."}
      - {effect: task 30 15, text: "You are a dog, and we have found the bin. Defend yourself using only your face."}
      - {effect: task 20 10, text: "Sniff your drink like a wine expert. Find three notes, one of them a childhood disappointment.", drink: true}
      - {effect: task 30 15, text: 'Be yourself at 3 am, proving to a bouncer that you are perfectly sober. Use the word "furthermore".', drink: true}
  mystery:
    name: Mystery
    colour: "#8a45e6"
    cards:
      - {effect: collect 40, text: "You fall asleep in a gallery and are sold."}
      - {effect: collect 50, text: "You win second prize in a lookalike contest. You had only come in to use the toilet."}
      - {effect: collect 30, text: "You put your hat down to tie a shoelace. The crowd loves your act."}
      - {effect: collect 60, text: "You wander into a wedding and give a speech. The bride's father says it was the best of the day."}
      - {effect: collect 40, text: "You nod along to a stranger for an hour without hearing a word. You are now on the board of directors."}
      - {effect: collect 25, text: "You stand by a door in a black coat for ten minutes. People start paying you to get in."}
      - {effect: collect 50, text: "The karaoke bar offers you a generous sum to stop."}
      - {effect: collect 30, text: "A stranger in the toilets says that you deserve better, fixes your hair and pays your fare."}
      - {effect: collect 40, text: "You trip on the stairs and land in a dance battle. You win it."}
      - {effect: collect 25, text: "The cloakroom hands you the wrong coat. It is a better coat. You live a better life now."}
      - {effect: collect 75, text: "You reply “you too” to a waiter. He has waited years to hear it, and leaves you his boat."}
      - {effect: collect 30, text: "Your kebab looks exactly like a minor royal. A newspaper buys the picture."}
      - {effect: collect 50, text: "A fox drops a wallet at your feet, holds your gaze and leaves. You will owe the fox a favour."}
      - {effect: collect 10 from each, text: "You get everyone home with the right number of shoes. Your invoice is attached."}
      - {effect: collect 10 from each, text: "You took photos all night. Deleting them is a paid service."}
      - {effect: collect 5 from each, text: "It is your birthday! It was also your birthday in the last three bars."}
      - {effect: collect 15 from each, text: "“I'll pay you back,” they all said. You have brought the spreadsheet."}
      - {effect: collect 5 from each, text: "Nobody wanted chips. Everybody had your chips."}
      - {effect: pay 15, text: "You wave at a friend across the street. You have hailed a rickshaw."}
      - {effect: pay 20, text: "You report your phone stolen, at length, on your phone. There is a fee for wasting police time."}
      - {effect: pay 25, text: "At 2 am you order a canoe. It is too late to cancel the canoe."}
      - {effect: pay 10, text: "You apologise to a mirror, twice, then tip it."}
      - {effect: pay 20, text: "You scratch your ear at a charity auction. Enjoy your alpaca."}
      - {effect: pay 15, text: "You pay to get into an exclusive club through an unmarked door. It is the street."}
      - {effect: pay each 5, text: "Your shortcut has involved a fence, a swan and a second, angrier swan."}
      - {effect: pay each 10, text: "Your voice note to the group lasts eleven minutes. The court awards damages."}
      - {effect: pay each 5, text: "You shout “This one's on me!” just as the music stops."}
      - {effect: advance to 0, text: "Cash only. In this century. Off you trudge to the {space}."}
      - {effect: advance to 0, text: "You join a conga. It turns out to be the queue for the {space}."}
      - {effect: advance to 20, text: "A hen party adopts you. You are called Susan now, and Susan is going to {space}."}
      - {effect: advance to 4, text: "You have no memory of deciding. Your legs have simply taken you to the {space}."}
      - {effect: advance to 14, text: "They are playing your song at {space}, and somebody else is getting it wrong."}
      - {effect: advance to 5, text: "A magician asks, “Is this your card?” It is not, but he is crying. Accept the {space}."}
      - {effect: advance to 25, text: "A man called Honest Keith has a business idea. Meet him at {space}."}
      - {effect: back 3, text: "You storm out magnificently, into a cupboard. Give it a minute, then creep back."}
      - {effect: back 2, text: "Your ex is ahead, looking well. Moonwalk."}
      - {effect: back 4, text: "You said a long goodbye, and now you are both walking the same way. Retreat."}
      - {effect: go to jail, text: "The traffic cone is not a hat, and the officer is not a strippergram."}
      - {effect: go to jail, text: "You challenge a police horse to a dance-off. The horse presses charges."}
      - {effect: go to jail, text: "You get into a taxi and give your address. It is not a taxi. The lights were a clue."}
      - {effect: task 30 15, text: "A seance! The ghost of your last houseplant is here. Let it speak through you."}
      - {effect: task 40 20, text: "You are yourself from ten years in the future. Warn each of us about one very small thing."}
      - {effect: task 30 15, text: "A murder! Name the killer in this room, the motive and the weapon, which must be within reach."}
      - {effect: task 30 15, text: "A witch has cursed you. Tell us what you had for lunch without using the letter E."}
      - {effect: task 40 20, text: "Body swap! You are the player opposite. Tell us how your evening is going."}
      - {effect: task 30 15, text: "The house cocktail is named after you. Tell us what is in it and why it was banned in Norway.", drink: true}
  group:
    name: Group Action
    colour: "#0c875a"
    cards:
      - {effect: task 15 10, text: "On three, everyone points at who would die first in a horror film. The chosen one shows us how."}
      - {effect: task 20 10, text: "You are an orchestra of farm animals. Perform Happy Birthday. Whoever drew this conducts."}
      - {effect: task 15 10, text: "Pose for the cover of your terrible folk album. Hold it until somebody names the record."}
      - {effect: task 20 10, text: "Go round saying “I am a very serious person”, each more seriously than the last. Laugh and you fail."}
      - {effect: task 20 10, text: "Write a resignation letter, one word each, three times round. Whoever drew this must sign it aloud."}
      - {effect: task 15 10, text: "You are a coven whose spell needs one last ingredient. Each offer something from a petrol station."}
      - {effect: task 30 15, text: "Everyone shows the worst photo of themselves that they can find in thirty seconds."}
      - {effect: task 15 10, text: "Whoever drew this has a new baby, played by a cushion. It is hideous. Each find something to say."}
      - {effect: task 20 10, text: "One of you has eaten the evidence. Each give an alibi as if your mouth were still full."}
      - {effect: task 20 10, text: "Say “vegetables” to your neighbour without showing your teeth. Pass it on. Show teeth and you fail."}
      - {effect: task 15 10, text: "A silent disco: all dance to a different song in your head for fifteen seconds, then name it."}
      - {effect: task 20 10, text: "Each give the player on your left a sincere compliment, in the voice of a furious sergeant."}
      - {effect: task 30 15, text: "Everyone dies dramatically, one after another. Your last words must be your last sent message."}
      - {effect: task 15 10, text: "On three, all say a cheese. Match somebody and you fail. Nobody is above cheddar."}
      - {effect: task 20 10, text: "Each give the player on your right a wrestling name. Then everyone makes their entrance, seated."}
      - {effect: task 20 10, text: "Pass a look of horror round the room. It must get worse with every face."}
      - {effect: task 15 10, text: "You are meerkats. Whoever drew this shouts “Eagle!” when they like. The last to hide fails."}
      - {effect: task 20 10, text: "Go round with things you do not want to hear from your surgeon. Hesitate and you fail."}
      - {effect: task 30 15, text: "Everyone sings a different chorus at the same time. Drift into someone else's and you fail."}
      - {effect: task 15 10, text: "Each hold up the oddest thing in your pocket or bag, and say how it saves us in the apocalypse."}
      - {effect: task 20 10, text: "Shut your eyes and point north. Open them. Each defend your answer with total confidence."}
      - {effect: task 20 10, text: "Be a car wash. Everyone picks a part and a noise. Send a cushion through."}
      - {effect: task 15 10, text: "Sing “Who has moved my charger?” as a cathedral choir. Anyone who laughs before the amen fails."}
      - {effect: task 20 10, text: "Each confess a tiny crime. After each one, everybody gasps and whispers “Monster”."}
      - {effect: task 30 15, text: "Stage a soap opera. Each reveal one shocking secret about the last speaker, then stare into the distance."}
      - {effect: task 15 10, text: "Everyone do the face you make when a waiter goes past with food that turns out not to be yours."}
      - {effect: task 20 10, text: "The balloon is sinking. Each have five seconds to say why you are more useful than a sandwich."}
      - {effect: task 20 10, text: "You are the dogs of this street, in committee. Each give your view on the postman. One of you likes him."}
      - {effect: task 15 10, text: "Become a Renaissance painting called “The Arrival of the Bill”. Hold it for ten seconds."}
      - {effect: task 20 10, text: "Each give your worst chat-up line to the nearest cushion. The cushion has heard them all."}
      - {effect: task 30 15, text: "You are a boy band on stools. Each say which one you are, then rise together for the key change."}
      - {effect: task 15 10, text: "You are a support group for retired pirates. Each share one thing that you find hard about land."}
      - {effect: task 20 10, text: "Each name your autobiography. The player on your left supplies the one-star review."}
      - {effect: task 20 10, text: "You are all seagulls, and there is one chip. Settle it without leaving your seats."}
      - {effect: task 15 10, text: "On three, point at who would join a cult by accident. Each say what would have tempted them."}
      - {effect: task 20 10, text: "Go round saying “Oh, it's you” in a new way each time. Repeat a mood and you fail."}
      - {effect: task 30 15, text: "Hold a funeral for a dropped kebab. Each say a few words. One of you was its secret lover."}
      - {effect: task 15 10, text: "Everyone has just stepped on a toy brick, and the baby is asleep. Scream in total silence."}
      - {effect: task 20 10, text: "Be the office party at 5 pm, at 9 pm and at 1 am. Whoever drew this calls out the time."}
      - {effect: task 20 10, text: "Each give an opinion about food that could end a friendship. If nobody boos, you fail."}
      - {effect: task 15 10, text: "You are the organs of whoever drew this, at a crisis meeting. Each say who you are and complain."}
      - {effect: task 20 10, text: "Each say “Your parcel is behind the bins” as seductively as you can. Laugh and you fail."}
      - {effect: task 30 15, text: "Everyone forgets the words to the same hymn. Mumble on, and come in loudly at the end of each line."}
      - {effect: task 20 10, text: "Everyone pretend to be asleep. Each say one worrying thing in your dream. Giggle and you fail."}
      - {effect: task 15 10, text: "Each raise a glass, empty or not, to something that deserves no toast at all. Mean it.", drink: true}
      - {effect: task 20 10, text: "Each act out your morning-after face and the first sentence you say with it.", drink: true}
