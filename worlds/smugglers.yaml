# The Smugglers of Skerrow: a map to walk, rooms to walk into, and rules that tie the two together.
#
# Parts worth copying, each under its own heading in `rules`:
#
#   The tide     a cyclic timer that repaints the map       The goat     a patrol, a lure and a follower
#   Doorways     exits between a map and rooms              Notes        a free verb that says what to do next
#   Captain Quill  a question, with its answers in `procedures`
#
# The story, which tests/worlds/smugglers_games.yaml plays through:
#
#   biscuits (shop) -> goat -> lighthouse key -> logbook -> rum (inn) -> Tolly's rhyme
#   low water -> wreck -> shillings -> lantern (shop)
#   goat eats brambles -> priory -> turn the saint -> caves -> habit scares Jory -> Aunt Hester -> clapper
#   ring the bell at low water -> burner -> light the lamp
#
# No game can get stuck. Whatever can be carried is `keep`, the island's money pays for all that it sells,
# and the tide comes round again. Each of the three ways to lose gives a warning first.

format: 1
title: The Smugglers of Skerrow
blurb: A dark lighthouse, a missing aunt, a turning tide and a goat.
intro: >-
  Skerrow Light is dark, and its keeper, your Aunt Hester, has not met your boat. Tonight the mail packet
  must pass the reef. Find Hester and light the lamp! Ask at the inn (I), and see your "notes" if you are stuck.

hero:
  start: island 22 15
  things: [letter]
  money: shillings
  sight: 7
  description: Salt-stained, a long way from home, and all the family that Hester has.

# Stats show in the menu, so the tide's clock is one. Vars are hidden.
stats: {shillings: 3, tide_turns_in: 3}
vars:
  low_water: false
  heard_news: false
  read_log: false
  heard_rhyme: false
  stair_open: false
  gang_gone: false

messages:
  must_keep: You had better hold on to {the noun}.
  bumped: "The {terrain} stops you.{if here in beach and not low_water} It is high water, but you can \"wait for tide\".{end}"
  not_seen: You have not seen where that is. Go by the compass until you do.
  no_route: "You know of no open way there.{if here in island and not low_water} The sands are under the tide.{end}"
  too_far: >-
    {if noun is green_door}Walk into the green door (L). It will open if you have the key.{elif noun is
    wild_goat}The goat is {position}. He comes only to people who bring biscuits into the heather.{else}{The noun}
    {if noun.plural}are{else}is{end} {position}. You could "go to {noun}".{end}

# ---------------------------------------------------------------------------------------------- The island

terrain:
  sea: {glyph: "~", color: blue, blocks: true, description: "Deep, cold and full of rocks."}
  shallows: {glyph: "-", name: surf, color: bright_blue, blocks: true, description: Too rough to wade.}
  # The tide swaps these two.
  flood: {glyph: "=", name: tide, color: cyan, blocks: true, description: The sands under it are dry at low water.}
  flats: {glyph: "_", name: wet sand, color: yellow, description: On loan from the sea.}
  beach: {glyph: ",", color: bright_yellow, description: Safe from the tide.}
  grass: {glyph: ".", color: green, description: Combed by the wind.}
  heather: {glyph: '"', color: magenta, description: Purple and nibbled.}
  road: {glyph: "+", color: white, description: Crushed cockle shells.}
  cliff: {glyph: "^", color: gray, blocks: true, description: Every ledge is let to a gull.}
  thicket: {glyph: "T", color: bright_green, blocks: true, description: "Gorse, all elbows and needles."}
  pond: {glyph: "o", color: bright_blue, blocks: true, description: One duck has it to herself.}
  cottage: {glyph: "R", name: house, color: red, blocks: true, description: Its roof is roped down against gales.}
  tower: {glyph: "W", name: lighthouse wall, color: bright_white, blocks: true, description: The door is on the south side.}
  ruin: {glyph: "#", name: priory wall, color: black, blocks: true, description: Ivy is all that holds it up.}

maps:
  island:
    # A name is a text like any other, so it can show the state of the game.
    name: "Skerrow at {if low_water}low{else}high{end} water"
    tiles: |
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~^^^^^^~~~~~~^^^^^^^^^~~~~~~~~~~~~~~~~~~~~~^^^^^^~~~
      ~~^^.WWW^^^~~^^^."""""^^^^----~~~~~~~~~~~~~^^^#####^~~
      ~~^..W+W..^^^^..""""""""..,,,------~~~~~--^^..#####^^~
      ~~^^..+++++...."""""""""...,,,====--~~~--,,^..##+##.^~
      ~~~^^^....+++++.."""""......,,====-------,,^....+...^~
      ~~~~~^^TT.....++++++++++++++++,==========,+++++++..^^~
      ~~~~~^TTTTT.......TT..+.....,,,==========,,^^.....^^~~
      ~~~~^^TTTTTT..oo.TTT..+......,,,,======--,,^^^^^^^^~~~
      ~~~-^..TTTT..oooo.....+..RRR..,,,=========^^^^^^^~~~~~
      ~~--,,......RR..RRRRR.+..R+R..,,,=========-^^^,^^~~~~~
      ~~~--,,,....RR..RR+RR.+...+..,,,,=============,---~~~~
      ~~~~---,,,....+++++++++++++.,,,,,================--~~~
      ~~~~~~---,,,,,,,..,,,,+,,,,,,===========------,,,--~~~
      ~~~~~~~~------,,,,,---+------========,,--~~~~-----~~~~
      ~~~~~~~~~~~~~---------+--~~~----=======--~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~---~~~~~~~---------~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    things:
      22 13:
        is: signpost
        text: Inn (I) and shop (S) just ahead. Lighthouse (L) north, then west. Priory (P) north, then east.
      22 6: {is: signpost, text: "West, the lighthouse. East, the priory. North, the heather: BEWARE OF THE GOAT."}
      29 6:
        is: signpost
        text: Priory due east, wreck to the south-east. Cross at LOW WATER only. No charge for waiting.
      18 11: inn
      26 10: stores
      6 3: lighthouse
      48 4: priory
      37 14: wreck
      46 10: cave_mouth
      43 6: brambles
      16 4: wild_goat
    # Stepping on one of these cells leads into a room. They take `door`, `if` and `say`, as a room's exits do.
    exits:
      18 11: taproom
      26 10: shop
      6 3: {to: kitchen, door: green_door}
      48 4: nave
      37 14: hold
      46 10:
        to: gullet
        if: low_water and tide_turns_in > 3
        say: The sea is pouring into the cave. It is safe only at low water.

# -------------------------------------------------------------------------------------------------- Things

things:
  # ---- On the map. A doorway does nothing itself: it gives an exit a letter and a name.
  signpost: {is: clue, words: [sign, post], glyph: "?", description: "Driftwood, lettered in tar."}
  doorway: {is: scenery, color: bright_white, background: black}
  inn: {is: doorway, glyph: I, words: [pilchard, pub, tavern], description: The Jolly Pilchard. Its door is open.}
  stores: {is: doorway, glyph: S, name: shop, words: [store, stores], description: "Penhale's, for everything."}
  lighthouse: {is: doorway, glyph: L, words: [tower], description: "Ninety feet of whitewash, and no light."}
  priory: {is: doorway, glyph: P, words: [ruin, ruins], description: "No roof, no monks, but still a bell tower."}
  wreck: {is: doorway, glyph: W, words: [ship, prudence], description: "The Prudence, with a hole to walk in by."}
  cave_mouth: {is: doorway, glyph: C, words: [gullet], description: The Gullet. It swallows twice a day.}
  brambles:
    is: obstacle
    words: [bramble, thorns, bush, bushes]
    glyph: "%"
    color: black
    background: bright_green
    description: Ten feet of thorns. Only a goat could love them.
  lugger:
    is: person
    name: stranded lugger
    words: [boat, ship, smugglers, captain, crew]
    glyph: "&"
    color: red
    description: Her crew are bailing with their hats.
    topics: {any: "\"Seventy,\" says Quill, \"and the boat.\""}

  # One goat, two definitions: swapping them changes his words and his looks at a stroke.
  goat:
    is: person
    words: [bishop]
    glyph: g
    color: black
    background: bright_white
    topics:
      any: >-
        {cycle}"Meh," says Bishop, who has given it some thought.{or}Bishop chews it over.{or}Bishop has nothing
        to add to his earlier statement.{end}
  wild_goat:
    is: goat
    name: goat
    words: [bishop, collar, brass, key]
    appearance: >-
      {if carrying(biscuits)}The goat is here, and very interested in your biscuits.{else}The goat is here. He
      smells no ginger on you, and keeps the key on his collar just out of reach.{end}
    description: "Bishop, Hester's goat. A brass key swings from his collar."
  tame_goat: {is: goat, name: goat, description: Bishop. He thinks that you are where biscuits come from.}

  # ---- To carry
  belonging: {keep: true}
  letter:
    is: belonging
    words: [note]
    description: It is from Aunt Hester, and you could read it again.
    text: >-
      "Come by Friday's boat. There are lights where there should be none, and I mean to have it out with
      somebody. If I am not on the quay, ask at the inn. Bring a vest. Hester."
  biscuits:
    is: belonging
    article: some
    words: [ginger, biscuit, bag, cookie, cookies]
    price: 1
    description: Hard as roof slates. You can smell the ginger through the bag.
  rum:
    is: belonging
    name: tot of rum
    words: [drink, glass, grog, ale, beer]
    price: 2
    description: It is very good rum, and no duty has ever troubled it.
  lantern:
    is: device
    words: [storm, lamp]
    keep: true
    light: true
    price: 6
    description: "Filled, trimmed, and fitted with its own flint. It is {if it.switched_on}burning{else}not lit{end}."
  spyglass:
    is: belonging
    words: [telescope]
    price: 4
    sight: 14
    description: Carry it, and you will see twice as far out of doors.
  brass_key: {is: belonging, description: The spare key to the lighthouse. It smells of goat.}
  iron_key: {is: belonging, description: Still damp from Jory's hand.}
  habit:
    is: belonging
    name: grey habit
    words: [gray, robe, robes, hood, cowl, monk, monks]
    wearable: true
    description: A monk's robe with a deep hood. Anyone who wore it would look three hundred years dead.
  clapper: {is: belonging, name: bell clapper, description: "A foot of iron, with a hook to hang it by."}
  burner:
    is: belonging
    name: brass burner
    article: the
    words: [wick, wicks]
    description: Four wicks in a brass crown, no bigger than a teapot. The great lamp is useless without it.
  coracle:
    is: vehicle
    keep: true
    words: [boat]
    crosses: [shallows, flood]
    initial: Hester's coracle leans against the wall.
    description: A tarred basket of a boat. Carry it on your back, and neither tide nor surf can stop you.

  # ---- The village. `hello` answers "talk to", `any` answers the rest, and `a, b` are synonyms.
  # "Talk to" and the menu offer the topics that have `suggest`.
  landlady:
    is: person
    name: Mrs Bolitho
    article: ""
    words: [landlady, innkeeper, barmaid, woman, lady]
    pronoun: she
    appearance: Mrs Bolitho, the landlady, is wiping a mug that is already dry. She looks ready to talk.
    description: Broad, floury, and short of three nights' sleep.
    topics:
      hello, hester, aunt, keeper, news: >-
        {if visited(cell)}"Alive, and cross? Thank heaven. Now see to that lamp."{else}"You'll be Hester's
        kin. Three nights she's been gone, my dear, and the lighthouse locked. Whatever she was up to, it'll be
        in her logbook. There's a spare key, but she keeps it on the goat, and he'll come to nobody without
        ginger biscuits from the shop."{end}
      the goat, goat, bishop, key, biscuits, biscuit:
        suggest: true
        say: >-
          "Bishop? Up on the heather, north of here. Walk up there with biscuits in your pocket and he'll find
          you. After that you'll never be rid of him."
      light, lighthouse, lamp, logbook, log: >-
        "North up the road, and west at the sign. Thirty years, and she never once let it go out."
      the packet, packet, mail, reef, ship:
        suggest: true
        say: >-
          "The Halcyon, with forty aboard and my boy at the wheel. She steers by our light." The mug goes round
          again.
      the smugglers, smugglers, smuggler, smuggling, captain, quill:
        suggest: true
        say: >-
          "A keg here and there never hurt. But this Captain Quill likes his nights dark, and doesn't care who
          else is out in them. Tolly could tell you more."
      Tolly, fisherman:
        suggest: true
        say: "\"In the snug, through there to the west. He runs on rum.\""
      rum, drink, beer, ale: "\"Two shillings, if you care to buy a tot. Don't ask where it was born.\""
      jory, ghost, monk: "\"Jory Hocking? Six foot six, and won't pass the churchyard for fear of the Grey Monk.\""
      priory, ruin, cave, caves, tide, brambles: "\"Over the sands, at low water. Tolly's the one to ask.\""
      money, shillings, wreck, lantern: "\"Nobody ever did find the purser's money in that wreck, out on the sands.\""
      any: "\"I couldn't say, my dear. Ask me about Hester, the goat, the packet or the smugglers.\""
  tolly:
    is: person
    name: Old Tolly
    article: ""
    words: [fisherman, man]
    pronoun: he
    appearance: "Old Tolly sits in the corner, {if heard_rhyme}glowing gently{else}gazing into an empty mug{end}."
    description: He appears to have been knitted, jersey and beard together.
    topics:
      hello: >-
        {if heard_rhyme}"Ask away, shipmate: the stair, the brambles, Jory or the wreck."{else}"I could tell a
        thing or two about smugglers," he whispers, "if my throat weren't so dry." He looks hard at the bar,
        where they sell rum.{end}
      stair, stairs, saint, statue, rhyme, priory, ruin, cave, caves, smugglers, smuggler: >-
        "Turn the saint to face the sea, and down the stair goes you and me. That's in the priory, and it comes
        out in Quill's caves. Take a lantern."
      brambles, bramble, goat, bishop: "\"No blade will do it. But I've seen that goat eat a lobster pot.\""
      jory, guard, lookout, ghost, monk, habit: >-
        "Jory keeps their door. Fears no man living, but he's mortal scared of the Grey Monk. The brothers left
        their washing in the vestry, if you follow me."
      wreck, money, shillings, lantern: "\"East along the beach, and out on the sands. Try the purser's locker.\""
      hester, aunt: "\"She asked what you're asking, and went off in her coracle with her jaw stuck out.\""
      captain, quill: "\"Lovely manners. Take nothing from his hand.\""
      tide, sands: "\"Twenty steps in and twenty out. If it's against you, wait for the tide.\""
      rum, drink: "\"One's medicine. Two, and I sing.\""
      any: "\"Can't help you there. Try me on the stair, the brambles, Jory or the wreck.\""
  shopkeeper:
    is: person
    name: Mr Penhale
    article: ""
    words: [shopkeeper, man, grocer]
    pronoun: he
    appearance: Mr Penhale waits behind the counter with a pencil over each ear.
    description: A thin man who looks as though he weighed himself out.
    topics:
      hello: '"Buy what you like, at the price marked. No credit."'
      the biscuits, biscuits, biscuit, goat, bishop, key:
        suggest: true
        say: "\"One shilling. Your aunt's goat once came through that window for them.\""
      the lantern, lantern, lamp, cave, caves:
        suggest: true
        say: "\"Six shillings. You'll get nowhere underground without it.\""
      the spyglass, spyglass, telescope:
        suggest: true
        say: "\"Four shillings. Nobody needs one, but it does improve the view.\""
      money, credit, shillings, wreck, work, price, prices:
        suggest: true
        say: >-
          "They say the purser's money is still aboard the wreck. East along the beach, and out over the sand at
          low water. I would go myself, but for my boots."
      hester, aunt, light, lighthouse: "\"A sad business. Mrs Bolitho at the inn has the particulars.\""
      smugglers, smuggler, captain, quill: "\"I have never heard the word.\" He moves a box of French lace with his foot."
      any: "\"We don't stock it. Ask me about the biscuits, the lantern, the spyglass or money.\""

  # ---- The lighthouse
  steps: {is: scenery, name: stair, words: [stairs, steps, staircase], description: Worn hollow in the middle.}
  green_door:
    is: door
    appearance: "" # An empty one keeps a thing out of the room's list.
    words: [lock]
    locked: true
    key: brass_key
    glyph: L
    color: bright_white
    background: black
    description: "Stout, with a brass lock."
  tea: {is: scenery, name: cup of tea, words: [table], description: Three days old. You could skate on it.}
  logbook:
    fixed: true
    words: [log, book, diary, journal]
    appearance: Her logbook lies open on the table.
    text: >-
      "Monday. Lugger went into the cave under the priory again, showing no lamps.

      Tuesday. Burner STOLEN from my light! Tolly at the inn knows a secret stair from the priory down to that
      cave, but wants rum for it, and I will not encourage him. The path is all brambles anyhow. Should set
      Bishop on them. Shall go round by coracle and give those men a piece of my mind."

      Wednesday is blank.
  great_lamp:
    is: container
    fixed: true
    words: [light, lens, prisms, socket, lighthouse, beacon]
    appearance: "The great lamp stands in the middle, {if burner in it}ready to light{else}cold{end}."
    description: >-
      A beehive of prisms, taller than you are. {if burner in it}The burner is in place.{else}At its heart is
      an empty socket, where the burner should be.{end}

  # ---- The wreck
  ribs: {is: scenery, words: [weed, seaweed, hold, wreck, ship, prudence], description: "Good oak, badly steered."}
  locker:
    is: container
    name: purser's locker
    words: [purser, chest, box, lid]
    fixed: true
    openable: true
    open: false
    description: Barnacles have eaten the lock.
    things: [purse]
  purse: {is: treasure, worth: 10, words: [money, shillings, coins], description: "Slimy, but it clinks."}

  # ---- The priory
  saint:
    is: scenery
    name: stone saint
    words: [statue, orran, st, plinth, fish]
    description: >-
      St Orran, holding a fish. {if stair_open}He looks happier for the view.{else}He has his back to the sea,
      which is odd in a patron of sailors, and his plinth is perfectly round.{end}
  tomb:
    is: scenery
    words: [slab, lid, prior, grave]
    description: >-
      {if stair_open}The slab has slid back from a flight of steps.{else}A draught comes from under the slab,
      smelling of seaweed. There is no handle, so something else must move it.{end}
  press:
    is: container
    name: oak cupboard
    words: [press, wardrobe]
    fixed: true
    openable: true
    open: false
    description: Too heavy to steal and too tough to rot.
    things: [habit]
  bell:
    is: scenery
    description: "Green bronze, and as big as a haycock. {if clapper in it}It is ready to ring.{else}It has no clapper.{end}"

  # ---- The caves
  voice: {is: scenery, words: [hymn, singing], description: It wobbles at every drip.}
  jory:
    is: person
    name: Jory
    article: ""
    words: [guard, lookout, smuggler, man, giant, key]
    pronoun: he
    appearance: >-
      {if habit.worn}Jory, the lookout, has seen your hood and turned the colour of lard. One good moan would
      do it.{else}Jory, the lookout, fills the way south. He has a key in his fist, and keeps glancing past
      you at the dark.{end}
    description: Six foot six, and hung all over with charms against ghosts.
    topics:
      hello: >-
        "Nobody goes by. Captain's orders." He lowers his voice. "You came through the crypt? You didn't see
        him, did you? The Grey Monk? In his habit, with the hood up?"
      ghost, ghosts, monk, charms, habit, crypt: "\"Don't! If I once saw that grey hood I'd run till I hit France.\""
      hester, aunt, key, door, prisoner: "\"She stays locked up. She's been saying things about my posture.\""
      any: "\"I'm not to talk. Least of all about ghosts.\""
  orders:
    is: scenery
    name: chalked orders
    words: [chalk, writing, wall, notice]
    text: >-
      "1. NO FLAME NEAR THE POWDER. 2. The priory bell means the Revenue: drop everything and put to sea.
      3. There is no such thing as ghosts, Jory."
  powder:
    is: scenery
    name: powder barrel
    words: [gunpowder]
    vars: {warned: false}
    description: Enough gunpowder to move the priory to the mainland.
  cell_door:
    is: door
    name: barred door
    words: [bars, cell, lock]
    appearance: ""
    locked: true
    key: iron_key
    description: Old iron bars, and a new iron lock.
  prisoner:
    is: person
    words: [hester, aunt, voice]
    pronoun: she
    appearance: Behind the barred door, somebody is tapping her foot.
    description: You can see one boot, and you would know it anywhere.
    topics: {any: "\"{if jory in store}Get rid of that great lump, and then{else}Open the door, and then{end} we'll talk.\""}
  hester:
    is: person
    name: Aunt Hester
    article: ""
    words: [auntie, keeper, woman]
    pronoun: she
    appearance: >-
      {if here == cell}Aunt Hester sits bolt upright on a tea chest.{else}Aunt Hester is polishing the glass
      with her sleeve.{end}
    description: Five feet tall, and most of it backbone.
    topics:
      hello, plan, bell, clapper, burner, tide, lamp, light, lighthouse: >-
        {if burner in great_lamp}"Well, light it, child."{elif carrying(burner)}"Put the burner in the lamp.
        We can talk when it's lit."{elif gang_gone}"The burner is still on Quill's table, and I can't light the
        lamp with conversation."{else}"Up the priory tower, and ring the bell at LOW water. Then fetch my burner
        from Quill's table and meet me at the light."{end}
      Quill, captain, smugglers, smuggler:
        suggest: true
        say: "\"He will offer you money. He offered me money. He has a black eye.\""
      the coracle, coracle, boat:
        suggest: true
        say: "\"They left it in the big cave. Take it, and you can laugh at the tide.\""
      the goat, goat, bishop, key:
        suggest: true
        say: "\"How many biscuits? The whole bag? He'll be impossible.\""
      jory, ghost, monk, habit: "\"A nice boy, in bad company. I shall write to his mother.\""
      letter, vest: "\"And did you bring one? I thought not.\""
      any: "\"Is that going to light my lamp? Ask me about the plan.\""
  captain:
    is: person
    name: Quill
    article: ""
    words: [captain, man, smuggler]
    pronoun: he
    appearance: Captain Quill sits at the table with a pistol, a heap of guineas and a black eye.
    description: Beautifully dressed, in other people's clothes.
    topics:
      hello, offer, guineas, gold, money, bribe: >-
        "Fifty guineas to go home and forget you had an aunt. The offer stands."
      the burner, burner, light, lamp, lighthouse:
        suggest: true
        say: "\"You may have it on Sunday. Until then I have cargo to land, and I burn easily.\""
      the packet, packet, halcyon, reef, mail:
        suggest: true
        say: "\"She may very well miss the reef. Ships often do.\""
      the Revenue, revenue, bell, orders:
        suggest: true
        say: "\"One stroke of that bell and we'd be at sea in a minute. I don't stop to look.\""
      hester, aunt, eye: "\"I walked into a door,\" he says coldly."
      tide, bar, lugger, ship, boat: "\"She draws six feet, and the bar has two at low water. One learns patience.\""
      any: "\"Charming. But do let us talk about my offer.\""
  guineas:
    is: scenery
    words: [gold, money, bribe, heap, coins, offer, guinea]
    vars: {warned: false}
    description: More than a lighthouse keeper earns in two years.
  pistol: {is: scenery, words: [gun], description: It follows you about the room like the eyes of a portrait.}
  crew:
    is: scenery
    words: [men, smugglers, lugger, ship, cargo]
    description: Six large men are unloading a black lugger. They all have one ear cocked towards the roof.
  table: {is: supporter, fixed: true, appearance: "", description: A hatch cover on two kegs., things: [burner]}
  sea_gate:
    is: door
    name: iron gate
    words: [bolt, bolts]
    appearance: ""
    description: Rusty bars as thick as your wrist. The bolt is on the smugglers' side.

# --------------------------------------------------------------------------------------------------- Rooms
# Scenery that no rule names is written where it stands: its name and other words, then its description.

rooms:
  taproom:
    name: Jolly Pilchard
    description: >-
      A low brown room with a driftwood fire. Every chair has been turned to the window, where the lighthouse
      ought to be shining. The snug is to the west, and the street to the south.
    brief: Firelight and worry. The snug is to the west, and the street to the south.
    things: [landlady, rum]
    scenery:
      fire, driftwood, hearth: The salt in the wood burns blue.
      window, chair, chairs: The tower stands dark, like a snuffed candle.
      bar, mug, counter: Both bar and mug have been wiped nearly through.
    exits: {west: snug, south: island 18 12}
  snug:
    name: The Snug
    description: A cupboard with a bench in it, presided over by a stuffed conger eel. The taproom is back east.
    things: [tolly]
    scenery:
      conger eel: It has the look of one who was about to say something.
      bench, mug: Worn to the exact shape of Tolly.
    exits: {east: taproom}
  shop:
    name: Penhale's Stores
    description: >-
      Shelves climb to the rafters, and everything on them tastes faintly of tar. A card on the counter gives
      the prices. The street is to the south.
    brief: Shelves, a counter and a card of prices. The street is to the south.
    things:
      - shopkeeper
      - biscuits
      - lantern
      - spyglass
      - is: scenery
        name: price card
        words: [prices, list]
        description: &prices "Ginger biscuits, 1 shilling. Spyglass, 4. Storm lantern, 6. Credit, none."
        text: *prices
    scenery:
      shelves, shelf, rafters, counter, tar: Twine, soap, fish hooks and more twine.
    exits: {south: island 26 11}

  kitchen:
    name: Kitchen
    description: >-
      The keeper's round room, with a cold stove and half a cup of tea on the table. Hester has never left half
      of anything. An iron stair winds up to the lamp, and the door is to the south.
    brief: The tea is no warmer. The stair winds up to the lamp, and the door is to the south.
    things: [logbook, tea, steps]
    scenery:
      stove: Blackleaded to within an inch of its life.
    exits:
      up: lamp_room
      south: {to: island 6 4, door: green_door}
  lamp_room:
    name: Lamp Room
    description: >-
      Windows all round, and the evening coming in at every one. Below you the reef shows its teeth.
      {if gang_gone}Beyond it, much too close, are the topsails of the packet.{else}Far out, a speck of sail
      may be the packet.{end}
    things: [great_lamp, steps]
    scenery:
      reef, teeth, window, windows, sea, glass: A mile of black rock. After dark you would never know it was there.
      packet, sail, topsails, ship, halcyon, speck: She is looking for a light.
    exits: {down: kitchen}

  hold:
    name: The Wreck
    description: >-
      The Prudence lies tilted on her sandbank, clear of the tide, with weed hanging from her ribs. A crab has
      been left in command. The way out is to the west, and you can safely wait for the tide here.
    things: [locker, ribs]
    scenery:
      crab: He salutes, or else threatens you.
    exits: {west: island 37 14}

  nave:
    name: Ruined Priory
    description: >-
      Jackdaws sing the offices now, under a roof of sky. A stone saint stands over the prior's
      tomb{if stair_open}, which gapes on steps leading down{end}. The vestry is to the east, a stair climbs to
      the belfry, and the way out is south.
    brief: >-
      Jackdaws, a stone saint and the prior's tomb{if stair_open}, with its steps leading down{end}. The vestry
      is east, the belfry up, and the way out south.
    things: [saint, tomb, steps]
    scenery:
      jackdaws, jackdaw, birds, sky, roof: Black gowns, grey hoods, no reverence.
    exits:
      east: vestry
      up: belfry
      down: {to: crypt, if: stair_open, say: "If there is a way down, it is hidden."}
      south: island 48 5
  vestry:
    name: Vestry
    description: The one corner that has kept its roof. A faded painting covers the wall. The nave is back west.
    things: [press]
    scenery:
      painting, wall, picture, mural: A hooded monk walks out of a tomb, and some very large men run away.
    exits: {west: nave}
  belfry:
    name: Belfry
    description: >-
      The old bell hangs among four windy arches. From here you can see the sand bar outside the smugglers'
      cave, {if low_water}bare and shining, for it is low water{else}or where it would be, for the tide is in{end}.
    things: [bell, steps]
    scenery:
      sand bar, sandbar, tide, sea, water, arches: >-
        {if low_water}It would hardly float a duck.{else}Just now a lugger could sail right over it.{end}
    exits: {down: nave}
  crypt:
    name: Crypt
    dark: true
    description: >-
      The brothers lie on stone shelves, filed by date. Between them a trail of boot prints leads east, and the
      steps go back up.
    things: [steps]
    scenery:
      brothers, monks, bones, shelves, skulls: One of them has been given a pipe.
      boot prints, trail, footprints: Very large. Whoever made them took this room at a run.
    exits: {up: nave, east: tunnel}
  tunnel:
    name: Monks' Stair
    dark: true
    description: >-
      Wet steps slant away south through the rock, from the crypt in the west.{if jory in store} Somewhere ahead
      a deep voice is singing a hymn, to keep its spirits up.{end}
    things:
      - steps
      - voice
    exits: {west: crypt, south: store}
  store:
    name: Brandy Store
    description: >-
      Kegs of brandy are stacked to the roof, with one powder barrel well apart. Orders are chalked on the wall.
      There is a barred door to the east, the stair to the north, and a sound of water to the south.
    brief: Brandy, powder and chalked orders. The barred door is east, the stair north, and the harbour south.
    things: [jory, prisoner, orders, powder]
    scenery:
      kegs of brandy, keg: All of them are labelled VINEGAR.
    exits: {north: tunnel, east: {to: cell, door: cell_door}, south: grotto}
  cell:
    name: Cell
    description: A hole in the rock with a tea chest in it. It has recently been swept. The door is to the west.
    things: [hester]
    scenery:
      tea chest: Best Bohea, and she has not been offered a cup.
    exits: {west: {to: store, door: cell_door}}
  grotto:
    name: Hidden Harbour
    description: >-
      A cavern like a cathedral, with the sea for a floor. {if gang_gone}The lugger has gone, leaving an
      overturned chair and one boot.{else}The crew of a black lugger are unloading by torchlight.{end} The store
      is north, and an iron gate leads south.
    things: [captain, guineas, pistol, crew, table, coracle]
    scenery:
      cavern, sea, water, torches, chair, boot: A fine place of business, if you don't mind the damp.
    exits:
      north: store
      south: {to: gullet, door: sea_gate}
  gullet:
    name: The Gullet
    description: >-
      A throat of wet rock, with weed on its roof: this cave fills at high water, so do not linger. An iron gate
      is to the north{if not gang_gone}, with torchlight and voices beyond{end}. Daylight is to the south.
    scenery:
      weed, seaweed, roof, rock: It is a long way over your head.
    exits:
      north: {to: grotto, door: sea_gate}
      south: island 46 11

# --------------------------------------------------------------------------------------------------- Verbs

verbs:
  notes:
    forms: [notes, "think/goal/quest/objective/stuck", "read/check/see [my] notes", "look at [my] notes", "what now/next"]
    help: what to do next
    hotkey: n
    free: true
  bide:
    forms: [wait for tide, "wait for/until/till [the] [low/next] tide/water/ebb", "wait for [the] tide to turn", "wait for [the] tide to go out",
            "wait until/till [the] tide turns", "wait until/till [the] tide goes/is out", tide]
    help: until the start of the next low water
    hotkey: t
  # With `free`, looking about does not bring the tide in.
  look: {free: true}
  examine: {free: true}
  inventory: {free: true}
  # `hidden` keeps a verb out of the menu, where it would give a puzzle away.
  moan:
    forms: [moan, "groan/wail/howl/boo/woo/ooo/oooh", "moan/groan/wail/howl at THING", scare/frighten/haunt/spook THING]
    hidden: true
    reply: You let out a hollow groan, and feel a little better.
  feed: {forms: [feed PERSON], hidden: true, reply: "{The noun} is not hungry."}
  call: {forms: [call, "call/whistle [for/to] TOPIC"], hidden: true, reply: Only a gull answers.}
  rescue: {forms: [rescue/free THING, let PERSON out], hidden: true, reply: "{The noun} can do without rescuing."}
  accept: {forms: [accept, agree, accept THING], hidden: true, reply: Nobody has made you an offer.}
  decline: {forms: [refuse, decline, refuse/decline/reject THING], hidden: true, reply: Nobody has made you an offer.}
  fit: {forms: [fit THING, install/attach/replace/hang THING], hidden: true, reply: You see nowhere to fit that.}
  # A standard verb can be given more forms, or a reply of the island's own. `help` shows the first form here.
  go: {forms: [go DIRECTION, paddle DIRECTION]}
  buy: {forms: [buy THING, order THING]}
  ask: {forms: [ask THING about TOPIC, ask PERSON where/what/who/why/how/if TOPIC]}
  turn: {forms: [turn THING, "turn/rotate THING around/round", "turn/rotate/face THING to/toward/towards TOPIC", turn THING DIRECTION]}
  put: {forms: [put THING in THING, fit/install/attach/fix/hook/replace THING in/on/into/to THING]}
  open: {forms: [open THING, unbolt THING]}
  leave: {forms: "leave/exit [the] inn/shop/lighthouse/wreck/priory/cave", hidden: true}
  ring: {forms: toll/sound THING, hidden: true}
  burn: {forms: blow up THING, hidden: true, reply: You came here to light one thing only.}
  swim: {forms: wade, hidden: true, reply: "In that water? Hester would never forgive you."}
  sit: {forms: "sit [down] at/by THING", hidden: true, reply: Not while the light is out.}
  listen: {hidden: true, reply: "{if present(voice)}The hymn wobbles at every drip.{else}Under everything else, the sea.{end}"}
  smell: {hidden: true, reply: "Salt, tar and a trace of goat."}
  jump: {hidden: true, reply: One missing relative is enough.}

# ---------------------------------------------------------------------------------------------- Procedures

procedures:
  # These are choices, and not `yes` and `no`, so that "n" still leads out of the harbour.
  offer_bribe:
    do:
      - ask: '"Do you accept?"'
        choices:
          - {text: Refuse, do: {call: refuse_bribe}}
          - {text: Accept, do: {call: accept_bribe}}
  refuse_bribe:
    do: {say: '"It runs in the family. Off you go, then. There is nobody on this island to tell."'}
  accept_bribe:
    do:
      - if: not guineas.warned
        then:
          - set: guineas.warned = true
          - call: offer_bribe
          - refuse: There are forty people aboard the packet. If you really mean to sell them, accept once more.
      - lose:
          name: bribed
          say: >-
            You are rowed to the mainland with your pockets full. It is in all the newspapers on Monday, and you
            never can bring yourself to spend a penny of it.

# --------------------------------------------------------------------------------------------------- Rules

rules:
  # ---- Notes. The latest step comes first, so a player who skips ahead is never sent back.
  - instead: notes
    do:
      - if: burner in great_lamp
        then: {say: Light the great lamp!}
      - elif: carrying(burner)
        then: {say: "Take the burner to the top of the lighthouse (L), in the far north-west, and put it in the lamp."}
      - elif: gang_gone
        then: {say: "The smugglers have fled. Fetch the burner from their harbour, south of the store under the priory."}
      - elif: visited(cell)
        then: {say: "Climb the priory's belfry, and ring the bell at low water. You can \"wait for tide\" up there."}
      - elif: not (jory in store)
        then: {say: "Jory's key should open the barred door, east of the store."}
      - elif: visited(store)
        then: {say: "Jory is afraid of the Grey Monk. Wear the habit from the priory's vestry, and give him a moan."}
      - elif: not heard_news and wild_goat in island
        then: {say: "Find Aunt Hester and light the lighthouse. First talk to the landlady at the inn (I), up the road and to the west. To save steps, type \"go to\" any place on your map."}
      - elif: wild_goat in island and not carrying(biscuits)
        then: {say: "The lighthouse key is on Hester's goat, who loves ginger biscuits. Buy some at the shop (S), east of the inn."}
      - elif: wild_goat in island
        then: {say: "Walk into the purple heather, north of the village, and give the biscuits to the goat (g)."}
      - elif: not read_log and not stair_open and (not heard_rhyme or purse in locker)
        then: {say: "You have the key. Read Hester's logbook in the lighthouse (L), at the west end of the north road."}
      - elif: not heard_rhyme and not stair_open
        then: {say: "Tolly knows a secret stair. Buy rum at the inn (I), and give it to him in the snug."}
      - elif: not carrying(lantern) and purse in locker
        then: {say: "You will need the shop's lantern, and money to buy it. At low water, search the wreck (W) on the sands south-east of the village."}
      - elif: not carrying(lantern)
        then: {say: "You will need a light underground. Buy the lantern at the shop (S)."}
      - elif: brambles in island
        then: {say: "Cross the sands at low water, from the east end of the north road, and lead the goat to the brambles (%)."}
      - elif: not stair_open
        then: {say: "Tolly's rhyme said to turn the saint to face the sea. He stands in the priory (P)."}
      - else: {say: "Light the lantern, go down the steps in the priory (P), and follow the boot prints."}

  # ---- The tide. A stat counts down, and at 0 the same rectangles of the map are painted wet or dry.
  - each: turn
    do:
      - set: tide_turns_in -= 1
      - if: tide_turns_in == 0
        then:
          - set: tide_turns_in = 20
          - set: low_water = not low_water
          - if: low_water
            then:
              - terrain: island 30 4 33 5 to flats
              - terrain: island 31 6 40 7 to flats
              - terrain: island 33 8 38 12 to flats
              - terrain: island 39 9 41 12 to flats
              - terrain: island 42 11 45 12 to flats
              - terrain: island 46 12 48 12 to flats
              - terrain: island 29 13 39 13 to flats
              - terrain: island 29 14 36 14 to flats
              - terrain: island 32 15 38 15 to flats
            else:
              - terrain: island 30 4 33 5 to flood
              - terrain: island 31 6 40 7 to flood
              - terrain: island 33 8 38 12 to flood
              - terrain: island 39 9 41 12 to flood
              - terrain: island 42 11 45 12 to flood
              - terrain: island 46 12 48 12 to flood
              - terrain: island 29 13 39 13 to flood
              - terrain: island 29 14 36 14 to flood
              - terrain: island 32 15 38 15 to flood
  - each: turn
    in: [island, belfry, hold]
    if: tide_turns_in == 20
    do: {say: "{if low_water}The tide goes out, and the eastern sands lie bare.{else}The tide comes in over the sands.{end}"}
  - each: turn
    in: [flats, gullet]
    if: low_water and (tide_turns_in == 6 or tide_turns_in <= 2) and not carrying(coracle)
    do:
      say: >-
        {if tide_turns_in == 6}The sea is creeping back. You have six steps to reach dry land.{elif
        tide_turns_in == 2}The water is round your knees!{else}The water is at your chest. Get out now!{end}
  - each: turn
    in: flood
    if: not carrying(coracle)
    do:
      - say: The sea picks you up, rolls you over, and leaves you on the village beach like a parcel.
      - move: hero to island 31 10
      - if: tame_goat in island and brambles in island
        then: {move: tame_goat to island 30 10}
  - each: turn
    in: gullet
    if: not low_water
    do:
      - if: carrying(coracle)
        then:
          - say: The Gullet fills, and spits you out with the coracle on top.
          - move: hero to island 46 11
        else:
          lose:
            name: drowned
            say: >-
              The sea walks into the Gullet and shuts the door. Some hours later, the packet comes looking for a
              light that is not there.
  - instead: bide
    in: [flats, gullet]
    do: {refuse: Not here! This is where the tide is coming to. Find dry land first.}
  # Wind the clock on to the last turn of high water, and the rules above do the rest.
  - instead: bide
    do:
      - say: "{if low_water}You wait while the sea comes in, and goes out again.{else}You sit and wait until the water is low.{end}"
      - set: low_water = false
      - set: tide_turns_in = 1

  # ---- Doorways. Rooms let out on the cell south of their door, so from there "in" means north.
  - instead: [go in, enter]
    in: [island 18 12, island 26 11, island 6 4, island 48 5, island 46 11]
    do: {try: go north}
  # "Out", which "leave" also tries, is a rule and not a second exit: the floor plan would show that as untried.
  - instead: go out
    in: [taproom, shop, kitchen, nave, gullet]
    do: {try: go south}
  - instead: go out
    in: [hold, vestry, cell]
    do: {try: go west}
  - instead: go out
    in: snug
    do: {try: go east}
  - instead: enter doorway
    do: {try: go in}
  - instead: climb steps
    do:
      - if: here == lamp_room or here == belfry
        then: {try: go down}
      - elif: here == tunnel
        then: {try: go south}
      - else: {try: go up}
  - before: [close door, lock door]
    do: {refuse: There have been enough shut doors on this island.}

  # ---- The goat. Wild, he paces the heather by the tide's clock, unless he smells biscuits.
  - each: turn
    if: wild_goat in island and not present(wild_goat)
    do:
      - if: carrying(biscuits) and here in heather
        then: {move: wild_goat to here}
      - elif: tide_turns_in > 10
        then: {move: wild_goat toward island 22 4}
      - else: {move: wild_goat toward island 16 4}
      # Things move in silence unless a rule speaks for them.
      - if: present(wild_goat)
        then:
          say: >-
            {if carrying(biscuits)}The goat gallops up and puts his nose in your pocket. You could give him the
            biscuits.{else}A goat trots up, with a key on his collar. He smells no ginger, and looks let down.{end}
  - instead: [give biscuits to wild_goat, show biscuits to wild_goat, feed wild_goat, take wild_goat, use biscuits]
    if: carrying(biscuits) and present(wild_goat)
    do:
      - move: biscuits to nowhere
      - move: wild_goat to nowhere
      - move: tame_goat to here
      - move: brass_key to hero
      - say: >-
          Bishop eats the biscuits, and then the bag, while you slip the brass key off his collar. He has decided
          to follow you for life.
  - instead: [take wild_goat, feed wild_goat, touch wild_goat, kiss wild_goat, pull wild_goat]
    do: {refuse: He shows you his horns. This calls for a bribe from the shop.}
  # Tame, he catches up before each action, so a step leaves him one cell behind.
  - before: any
    in: island
    if: tame_goat in island and brambles in island
    do: {move: tame_goat to here}
  - instead: [touch goat, kiss goat, feed goat]
    do: {say: "He leans on you, and tries a button."}
  - instead: [give any to goat, take goat]
    do: {refuse: He would only eat something that you need.}
  - instead: clear brambles
    do:
      - if: present(tame_goat)
        then:
          - move: brambles to nowhere
          - say: >-
              Bishop shoulders past you with a low cry of joy. When the leaves settle there is a path to the
              priory, and a goat too full to follow you.
        else:
          refuse: The brambles take some of your coat and give nothing back. It would need a goat to get through.

  # ---- The village
  - after: [talk landlady, ask landlady]
    do: {set: heard_news = true}
  - instead: [show letter to landlady, give letter to landlady, tell landlady]
    do: {try: talk landlady}
  - before: buy lantern
    if: shillings < 6 and not carrying(lantern)
    do:
      refuse: >-
        "Six shillings, and no credit," says Mr Penhale. "They do say there's money in the wreck. East along the
        beach, and out over the sand at low water."
  - after: buy rum
    do: {say: "\"If that's for Tolly, he's in the snug,\" says Mrs Bolitho."}
  - instead: [drink rum, eat rum]
    do: {refuse: You need a clear head tonight. Old Tolly has no such scruples.}
  - instead: [search spyglass, use spyglass]
    do:
      refuse: >-
        {if carrying(spyglass)}It works by being carried: out of doors, your map now reaches twice as
        far.{else}"Looking through it is four shillings," says Mr Penhale.{end}
  - instead: eat biscuits
    do: {refuse: You value your teeth. These are for someone who can eat a fence.}
  - instead: ask tolly
    if: not heard_rhyme
    do: {refuse: "Tolly opens his mouth, points down it, and croaks, \"Rum.\""}
  - instead: [give rum to tolly, show rum to tolly, use rum]
    in: snug
    if: carrying(rum)
    do:
      - move: rum to nowhere
      - set: heard_rhyme = true
      - say: >-
          The rum goes down like a bucket down a well. "Quill's gang lie up in the caves under the priory, and
          if Hester's anywhere, she's there. There's a stair the monks made. My gran had a rhyme for it: Turn the
          saint to face the sea, and down the stair goes you and me. You'll want a lantern. And you'll want to
          get by Jory."

          (You could ask him about Jory, the brambles or the wreck.)

  # ---- Looking into a shut thing opens it.
  - instead: [search locker, search ribs]
    if: not locker.open
    do: {try: open locker}
  - instead: search ribs
    do: {try: search locker}
  - instead: search press
    if: not press.open
    do: {try: open press}
  - instead: search scenery
    except: search tomb
    do: {try: examine noun}

  # ---- The priory
  - instead: turn saint
    do:
      - if: stair_open
        then: {refuse: He has waited a long time for that view. Let him keep it.}
      - set: stair_open = true
      - say: >-
          St Orran swings round on somebody's fresh grease. As he comes to face the sea, the slab of the tomb
          rumbles back, and there are steps going down.
  - instead: [push saint, pull saint]
    if: not stair_open
    do: {refuse: "He will not slide, but he swivels a hair's breadth on his plinth."}
  - instead: [open tomb, push tomb, pull tomb, search tomb, enter tomb]
    do:
      - if: stair_open
        then: {try: go down}
        else:
          refuse: >-
            The slab weighs a ton. {if heard_rhyme}What was Tolly's rhyme about the saint?{else}There must be a
            trick to it, and Old Tolly at the inn would know.{end}
  - after: arrive crypt
    if: not lit
    do: {say: "{if carrying(lantern)}This would be the time to light your lantern.{else}You need a lantern, and the village shop sells them. The steps lead back up.{end}"}
  - before: go east
    in: crypt
    if: not lit
    do: {refuse: "You put your hand on something with teeth, and decide to go no further without a light."}
  - instead: follow
    in: crypt
    do: {try: go east}
  - instead: follow
    in: tunnel
    do: {try: go south}
  - after: wear habit
    do: {say: You pull up the hood. Even your shadow looks uneasy.}

  # ---- Jory. This comes before his other rules, since only the first `instead` that fits is run.
  - instead: [moan, say, talk jory, ask jory, attack jory, touch jory, show habit to jory, go south, go east]
    in: store
    if: jory in store and habit.worn
    do:
      - move: jory to nowhere
      - move: voice to nowhere
      - move: iron_key to hero
      - say: >-
          You raise one grey sleeve and moan. Jory makes a noise like a kettle, throws his key at you, and goes up
          the Monks' Stair without appearing to touch it. You pick up the iron key.

          "If that is you," says a voice behind the barred door, "you are late."
  - before: [go south, go east, open cell_door, unlock cell_door, take jory, attack jory]
    in: store
    if: jory in store and not habit.worn
    do:
      refuse: >-
        Jory lifts you by the collar and puts you back. "I'm not afraid of anything living," he says, and touches
        a charm.
  - instead: moan
    in: store
    if: jory in store
    do: {refuse: "\"Don't,\" says Jory. \"For a moment I thought you were the Grey Monk. But he wears a habit.\""}
  - instead: [show habit to jory, give habit to jory]
    do: {refuse: "\"Laundry,\" says Jory uneasily. It would look worse with somebody in it."}
  - after: wear habit
    if: present(jory)
    do: {say: "Jory looks round, sees the hood, and turns the colour of lard. One good moan would do it."}
  - instead: [burn powder, switch_on powder, open powder, put lantern in powder, use lantern on powder, attack powder]
    do:
      - if: not powder.warned
        then:
          - set: powder.warned = true
          - refuse: That is gunpowder, and you have a lantern in your hand. Try it again and it will be the end of you.
      - lose:
          name: blown_up
          say: For one instant Skerrow has the brightest light on the coast. It is not the kind that ships can steer by.

  # ---- Aunt Hester and the bell
  - instead: rescue prisoner
    do: {try: go east}
  - after: arrive cell
    once: true
    do:
      - move: prisoner to nowhere
      - move: clapper to hero
      - say: >-
          Hester hugs you, briefly, as one tests a mattress. "Now. Quill has the burner of my lamp on his table,
          and six men round it. But if the priory bell rings they'll think it's the Revenue, and bolt. Ring it at
          LOW water and they'll bolt straight on to the sand bar. I'll stay till then, so as not to be missed."

          She hands you the bell's clapper. "I had it out of Jory's belt on Wednesday."
  - instead: [touch hester, kiss hester, take hester]
    do: {say: "\"Afterwards,\" says Hester."}
  - instead: [put clapper in bell, fit clapper]
    in: belfry
    do:
      - move: clapper to bell
      - say: You hook the clapper into the bell. It is ready to ring.
  - instead: [ring bell, push bell, pull bell, attack bell, use bell, use clapper, ring clapper]
    in: belfry
    do:
      - if: not visited(cell)
        then: {refuse: The bell swings without a sound. Somebody has taken its clapper.}
      - elif: gang_gone
        then: {refuse: Once was plenty. The burner is waiting below.}
      - elif: not low_water
        then:
          refuse: >-
            You stop your hand in time. With the tide in, the lugger would sail clean away, and perhaps the burner
            with her. Wait for the tide.
      - if: carrying(clapper)
        then: {move: clapper to bell, say: You hook the clapper into place.}
      - set: gang_gone = true
      - move: captain to nowhere
      - move: guineas to nowhere
      - move: pistol to nowhere
      - move: crew to nowhere
      - move: lugger to island 47 13
      - move: hester to lamp_room
      - say: >-
          BONG. Every jackdaw on Skerrow leaves at once. There is shouting under your feet; then a black lugger
          shoots out of the cliff, oars flailing, and hits the sand bar so hard that her mast goes on without her.

          Below you a small, straight figure sets off for the lighthouse. "The burner!" it calls. "On his table!"
  - after: arrive island 47 13
    if: present(lugger)
    do: {say: "\"I don't suppose,\" Captain Quill calls down, \"that you would consider sixty?\""}

  # ---- Captain Quill
  - after: arrive grotto
    if: not gang_gone
    once: true
    do:
      - say: >-
          {if habit.worn}"A ghost in wet boots," says the captain. "How original.{else}"A visitor," says the
          captain. "How nice.{end} Here are fifty guineas, if you will go home and forget that you had an aunt."
      - call: offer_bribe
  - after: talk captain
    do: {call: offer_bribe}
  - before: [take burner, take coracle, take pistol, attack captain, attack crew, go south, open sea_gate]
    in: grotto
    if: not gang_gone
    do: {refuse: "The pistol clicks. \"I think not,\" says Quill. You will have to get him out of here first."}
  - instead: moan
    if: present(captain)
    do: {refuse: "\"Try a little ginger for it,\" says Quill."}
  - instead: [decline, "no", say "no"]
    if: present(captain)
    do: {call: refuse_bribe}
  - instead: [accept, "yes", take guineas, say "yes"]
    if: present(captain)
    do: {call: accept_bribe}
  - before: [go north, open sea_gate, unlock sea_gate]
    in: gullet
    if: not sea_gate.open
    do: {refuse: The gate is bolted on the far side. There must be another way into these caves.}
  - before: go south
    in: grotto
    if: gang_gone and not carrying(coracle) and (not low_water or tide_turns_in <= 3)
    do: {refuse: "Beyond the gate the sea has the passage to itself. Take the coracle, or wait for the tide."}
  - instead: [enter coracle, use coracle]
    do:
      - if: not carrying(coracle)
        then: {try: take coracle}
      - say: With the coracle on your back, just walk into the tide or the surf and it will carry you.
  - after: take burner
    do: {say: "Now to \"go to the lighthouse\".{if not carrying(coracle)} Hester's coracle would save you waiting on the tide.{end}"}

  # ---- The lighthouse
  - before: [open green_door, unlock green_door]
    if: green_door.locked and not carrying(brass_key)
    do: {refuse: "The lighthouse is locked. {if heard_news}The spare key is on the goat.{else}They may know of a key at the inn.{end}"}
  - after: unlock green_door
    do: {move: brass_key to nowhere}
  - instead: [drink tea, eat tea]
    do: {refuse: "Hester will want to know where it went, and so would your stomach."}
  - instead: [examine logbook, open logbook, take logbook]
    do: {try: read logbook}
  - instead: examine orders
    do: {try: read orders}
  - instead: examine letter
    do: {try: read letter}
  - after: read logbook
    do: {set: read_log = true}
  - after: arrive lamp_room
    if: carrying(burner) and carrying(lantern)
    do:
      - move: lantern to nowhere # From now on, "lamp" can mean only one thing.
      - say: "Hester relieves you of the lantern. \"In with the burner,\" she says. \"Quickly, now.\""
  - instead: [give burner to hester, show burner to hester, fit burner, use burner]
    in: lamp_room
    do: {try: put burner in great_lamp}
  - instead: fix great_lamp
    do:
      - if: carrying(burner)
        then: {try: put burner in great_lamp}
        else: {try: examine great_lamp}
  - before: put any in great_lamp
    except: put burner
    do: {refuse: Only the burner belongs in there.}
  - instead: put burner in great_lamp
    do:
      - move: burner to great_lamp
      - say: The burner drops home with a click. Hester steps back. "You fetched it," she says. "You light it."
  - instead: [switch_on great_lamp, switch_on burner, burn great_lamp, burn burner, use great_lamp]
    in: lamp_room
    do:
      - if: carrying(burner)
        then: {move: burner to great_lamp, say: You drop the burner into its socket.}
      - if: not (burner in great_lamp)
        then: {refuse: There is nothing to light. The burner has been taken from its socket.}
      - win:
          name: lamp_lit
          say: >-
            Four wicks catch, and the light leaps over the sea like a shout. The packet leans away from the
            reef. Each time the beam comes round it shows Quill on his sand bar, and a goat walking out to meet
            him. "Well," says Aunt Hester, and blows her nose. "Did you bring a vest?"
