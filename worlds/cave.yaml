# The Lost River: a classic cave crawl of 27 rooms, with a lantern, six puzzles and three treasures.
#
#   puzzle                   answer                 clue
#   the locked gate          teaspoon to jackdaw    the logbook, the nest
#   the shaft                tie rope to beam       the groove in the beam
#   the stone curtain        break it with hammer   the draught, the lantern shining through
#   the glow-worm grotto     put out the lantern    the rhyme in the crib room
#   the Knocker              knock, give pasty      the rhyme, the baker
#   the sluice               crank, then punt       the plate on the dam
#
# No mistake leaves the game unwinnable: the lantern cannot be dropped, the pasty cannot be eaten, every way
# in is also a way out, and a player who runs out of oil is led back to the drum.
# tests/worlds/cave_games.yaml has the winning games.

format: 1
title: The Lost River
blurb: Take a lantern and a pasty under the hill to find out who stopped the river.
intro: >-
  Three weeks ago the river Tamble stopped coming out of its hill. The mill has closed, and the brewery is next.
  You drew the short straw, and were handed a pasty that is not for you. (Try "help" or "think".)

hero:
  start: bridge
  things: [pasty]
  description: Nobody's idea of a caver, least of all your own.

# Stats are shown to the player; vars are not.
stats: {score: 0}
vars: {rope_tied: false, curtain_broken: false, crawl_found: false, knocker_fed: false, river_flows: false}

# The look of the old games, made by replacing texts of grammar/messages.yaml. Every list has one thing a line,
# so each message that shows a list needs a layout to suit.
messages:
  list_item: "\n{a noun}"
  list_separator: ""
  list_last_separator: ""
  room_contents: "{appearances}\n{if list}You see:{list}{end}\n{holders}"
  room_exits: "{if list}Obvious exits:\n{list}{end}"
  contents_in: "{if list}In {the noun}:{list}{else}There is nothing in {the noun}.{end}"
  contents_on: "{if list}On {the noun}:{list}{else}There is nothing on {the noun}.{end}"
  inventory: "You are carrying:{if list}{list}{else}\nnothing{end}"
  taken: "{a noun}: Taken."
  dropped: "{a noun}: dropped."
  several: "{reply}"             # `take all` need not name each thing twice.
  must_keep: Nobody who has a lantern in these parts ever puts it down.
  darkness: >-
    It is as black as the inside of a boot. You could {if carrying(lantern) and lantern.fuel > 0}light your
    lantern, or {end}feel your way back, but to go on blind would be the end of you.

# Things that rules mention are defined here. Scenery that is only there to be looked at is written in its room.
things:
  # ---- What can be carried
  lantern:
    is: device
    name: kerosene lantern
    words: [lamp, light, wick]
    light: true
    keep: true
    vars: {fuel: 150}
    description: >-
      A miner's lantern with a flint in the cap. It is {if lantern.fuel > 100}nearly full{elif
      lantern.fuel > 50}about half full{elif lantern.fuel > 0}running low{else}empty{end}, and burns oil only
      while it is lit.
  pasty:
    name: mutton pasty
    words: [pie, food, crust, lunch]
    description: It has a crust like a ship's cable, and a K pricked in the top.
  teaspoon:
    name: shiny teaspoon
    words: [spoon]
    description: Only tin, but it flashes like a small idea.
  hammer:
    name: small rock hammer
    description: Made for asking rocks what they have inside.
  rope:
    name: coil of rope
    initial: From a nail in the wall hangs a coil of rope.
    description: Ten fathoms of tarred hemp, wanting only something to be tied to.
  iron_key:
    description: As long as your hand, and stamped GATE.
  crank:
    name: bronze crank
    words: [handle]
    description: It has a square socket at one end, and has lately been used for toasting.

  # A definition that is only inherited from is a class: one rule scores all three of these.
  valuable: {words: [treasure], vars: {scored: false}}
  ingot:
    is: valuable
    name: silver ingot
    description: Somebody's pension, hidden a little too well.
  crystal:
    is: valuable
    name: violet crystal
    description: A perfect cube the size of an apple, with a piece of dusk shut inside.
  ring:
    is: valuable
    name: gold ring
    wearable: true
    description: The river has been polishing it for a century.
    text: 'Inside, very small: "Mind you don''t lose this one."'

  # ---- People. A topic's key lists its words; `hello` answers `talk to`, and `any` everything else.
  # `talk to` and the menu offer the topics that have `suggest`.
  baker:
    is: person
    words: [woman, lady]
    pronoun: she
    appearance: The baker leans on her counter, with nothing to knead.
    description: She has forearms like hams and, for the first time in her life, clean ones.
    topics:
      hello: '"Still here? Ask what you have to, and then get along."'
      the river, river, water, tamble, falls:
        suggest: true
        say: >-
          "Rivers don't just stop. That one's been stopped, and I know who by. You'll have to go in through the
          mine and have a word with the Knocker."
      the pasty, pasty, crust, knocker, k:
        suggest: true
        say: >-
          "The Knocker lives under the hill. The miners left him a crust every day, and he kept the roof up and
          the water moving. Then the mine shut, and who's fed him since? That was my last flour, so don't eat it."
      the mine, mine, cave, hill, gate, key, lantern, lamp:
        suggest: true
        say: >-
          "East, and up the lane. Read the captain's logbook in the lamp room, and don't go in without a lantern."
      jackdaw, bird, nest: '"That thief? He''d swap his own mother for anything shinier."'
      any: >-
        {cycle}"I only know about bread, my lover, and I'm forgetting that."{or}"Will it bring the river back?
        No? Well, then."{or}She looks at the door, and then at you.{end}
  jackdaw:
    is: person
    words: [bird, crow]
    appearance: >-
      {if teaspoon in nowhere}A jackdaw is admiring himself in a teaspoon.{else}A jackdaw stands over his nest
      like a pawnbroker.{end}
    description: He has a grey hood and a pale eye, which goes over you in search of anything shiny.
    topics:
      any: '"Chack," says the jackdaw. He prefers to let the goods do the talking.'
  knocker:
    is: person
    name: Knocker
    article: the
    words: [man, old, little, miner]
    pronoun: he
    appearance: >-
      The Knocker sits by the hearth, {if knocker_fed}covered in crumbs{else}with his arms folded and an empty
      plate on his knee{end}.
    description: >-
      He is two feet tall, and half of that is beard. He looks {if knocker_fed}like a man at peace{else}as if
      he has missed eleven years of lunches{end}.
    topics:
      hello: >-
        {if knocker_fed}"Get on, then. The dam's south-west of the pillars, and north a bit."{else}"Eleven
        years," says the Knocker, "and not one crust. I wondered what it would take to get a visitor." His nose
        twitches.{end}
      the river, river, water, sluice, dam, crank, handle, windlass:
        suggest: true
        say: >-
          {if knocker_fed}"Wind her up, and go home in the punt. But if you want anything from the river bed,
          fetch it first."{else}"I shut the sluice, and I've got the crank. No dinner, no river."{end}
      pasty, crust, food, dinner, lunch, plate: >-
        {if knocker_fed}"Could have done with more pepper. Same time next week."{else}"I don't want to talk
        about it. I want to be given it."{end}
      treasure, treasures, silver, gold, crystal, ring, ingot:
        suggest: true
        say: >-
          "Silver in the wagon, violet in the stope, gold in the river bed. Help yourself. You can't eat them."
      any: '"That''s upstairs business," says the Knocker.'

  # ---- Doors and containers. A door stands in each room whose exits name it.
  gate:
    is: door
    name: iron gate
    words: [bars, lock, padlock, door, mine]
    locked: true
    key: iron_key
    appearance: The iron gate {if gate.open}stands open{elif gate.locked}is locked{else}is shut{end}.
    description: The bars are as thick as your wrist, and the lock is the one thing here that was kept oiled.
  little_door:
    is: door
    name: little green door
    locked: true                 # It has no `key`: only a rule opens it.
    appearance: The little door is {if little_door.open}open{else}shut{end}.
    description: It has no handle and no keyhole. At about the height of your knee, knuckles have worn off the paint.
  locker:
    is: container
    words: [cupboard]
    fixed: true
    openable: true
    open: false
    things: [lantern]
    description: A tall tin locker, stencilled SPARE.
  caddy:
    is: container
    name: tea caddy
    words: [tin]
    fixed: true
    openable: true
    open: false
    capacity: 1
    things: [teaspoon]
    description: The smith riveted it to the wall, having known his workmates for years.
  anvil:
    is: supporter
    fixed: true
    things: [hammer]
    description: It has taken a great deal from life and never once hit back.
  nest:
    is: container
    name: untidy nest
    fixed: true
    things: [iron_key]
    description: Sticks, wool, and the rusty leavings of a collector who has moved on to brighter things.
  pothole:
    is: container
    name: round pothole
    words: [hole]
    fixed: true
    things: [ring]
    description: The river drilled it with a pebble, having plenty of time.

  # ---- Scenery with a part to play
  # Lets the player `enter smithy`. A var can hold a direction, and each doorway sets its own.
  doorway: {is: scenery, vars: {way: north}, description: You would see more from inside.}
  saucer:
    is: scenery
    words: [ledge]
    description: It is marked K, and has been licked until the pattern came off.
  cat:
    is: scenery
    description: "{sequence}It is the only one who has gained by all this.{or}It opens one eye.{or}It is asleep.{end}"
  ladder:
    is: scenery
    words: [tower, winding]
    found_in: [yard, tower_top]  # One thing, in both rooms.
    description: Most of the rungs are there. Twigs stick out over the top one.
  drum:
    is: scenery
    name: oil drum
    words: [kerosene, tap, fuel, barrel]
    description: It is good for years yet. You can fill a lantern at the tap as often as you like.
  logbook:
    is: scenery
    words: [log, book, desk, chain]
    # YAML's own anchors let `examine` and `read` share a text.
    description: &last_entry >-
      The last entry reads: "Mine closed. Locked the gate, put the key down for one moment, and that jackdaw had
      it. He will only trade for something shinier, and the smith has shut away the spoon. Going home."
    text: *last_entry
  rhyme:
    is: scenery
    name: chalked rhyme
    words: [chalk, writing, verse, poem, wall]
    description: &verse |
      "Where the stone hangs thin, a tap lets you in.
      Where the small stars hide, put your own light aside.
      Where the door is shut, use your knuckles, not your foot.
      And never go down without a crust."
    text: *verse
  wagon:
    is: scenery
    name: ore wagon
    words: [cart, truck, rubble, rock, rocks]
    description: >-
      It is heaped with worthless rubble{if ingot in nowhere}, a bit too neatly. It might repay a search{end}.
  vein:
    is: scenery
    name: glittering vein
    words: [crystal, crystals, violet, cube, spar]
    description: One violet crystal stands proud of the rest. A tap with the right tool would free it.
  crawlway:
    is: doorway
    name: low crawl
    words: [shadow, passage]
    vars: {way: northeast}
  beam:
    is: scenery
    name: oak beam
    words: [groove, timber]
    description: As sound as the day it was set. A groove round the middle shows where a rope used to be tied.
  shaft:
    is: scenery
    words: [hole, pit]
    found_in: [shaft_head, shaft_foot]
    description: Fifty feet of smooth wet rock, all of it vertical.
  old_ladders:
    is: scenery
    words: [ladder, wreck, heap]
    found_in: [shaft_head, shaft_foot]
    description: They have rotted to the consistency of cake.
  hanging_rope:
    is: scenery
    words: [knot]
    description: It hangs the whole depth of the shaft, from the best knot that you have ever tied.
  curtain:
    is: scenery
    name: stone curtain
    words: [flowstone, sheet, folds, wall, draught, shards, gap]
    description: >-
      {if curtain_broken}Ten thousand years to make. You try not to think about it.{else}It is no thicker than
      a dinner plate: your light goes right through, into open space. One smart blow would break it.{end}
  punt:
    is: scenery
    words: [boat]
    description: >-
      Flat, tarred and sound. {if river_flows}It is tugging to be off, and there is just room to get in.{else}All
      it lacks is a river.{end}
  windlass:
    is: scenery
    words: [winch, spindle, sluice, gate, chain]
    description: >-
      {if river_flows}The chain is wound tight and the sluice stands wide open.{else}Its chain runs down to the
      sluice. The square spindle is bare: somebody has gone off with the crank.{end}

verbs:
  # `reply` is the answer when no rule takes the matter up. A `free` verb takes no turn, and so burns no oil.
  score:
    forms: [score, points, "what is [my] score"]
    free: true
    help: see how you are doing
  fill:
    forms: [fill THING, "fill/refill/refuel [up] THING", fill/refill/refuel THING with/from/at THING]
    reply: "{The noun} can do without that."
    help: fill the lantern, where there is oil
  tie:
    forms:
      - tie THING to THING
      - tie/fasten/attach/fix/knot THING
      - tie/fasten/attach/fix/knot THING to/on/round/around THING
    noun: held
    reply: You see no good in tying {the noun} to {if second == nowhere}anything here{else}{the second}{end}.
  # A `hidden` verb stays out of the menu and the help, where it would give a puzzle away.
  knock:
    forms: ["knock [once/twice]", "knock/rap/tap/bang on/at THING [once/twice]", knock/rap THING]
    hidden: true
    reply: >-
      You knock. {if knocker_fed or not visited(adit)}Nothing comes of it.{else}Far down in the rock, something
      knocks back.{end}
  jump:
    forms: [jump, leap, jump/leap/dive down, jump/leap/dive down/in/into/off THING]
    hidden: true
    reply: You think about your ankles, and stay as you are.
  swim:
    forms: [swim, dive/paddle/wade, swim/paddle/wade in/across THING]
    hidden: true
    reply: You never learned. It is one of the things that you were saving for later.
  listen:
    forms: [listen, listen to/at THING]
    hidden: true
    reply: >-
      {if river_flows}You hear a river, and very fine it sounds.{elif here == doorstep}Behind the door, a stomach
      rumbles.{else}You hear the sound of no river at all.{end}
  touch:
    forms: [touch/feel/stroke/pet/pat/rub/catch THING]
    hidden: true
    reply: >-
      {if noun is person or noun is cat}You get a look.{else}You learn nothing that your eyes had not told you.{end}
  trade:
    forms: [trade/swap/exchange THING for THING]
    hidden: true
    reply: Nobody here wants to swap.
  feed:
    forms: [feed PERSON]
    hidden: true
    reply: You have no food with you.
  shop:
    forms: [buy/purchase/order TOPIC]
    hidden: true
    reply: Nobody has had anything to sell since the river stopped.
  leave:
    forms: [leave, exit, get out, "leave/exit [the] room"]
    hidden: true
  smell:
    forms: [smell, sniff, smell/sniff THING]
    hidden: true
    reply: "{if present(pasty)}Everything smells of pasty.{else}Damp stone, mostly.{end}"

  # More ways to say the standard verbs. A verb that is named here is listed by `help`, with its first form.
  attack:
    forms: [chip/tap/hammer/prise/cut THING, chip/tap/hammer/prise/cut THING with/using THING]
    hidden: true
  turn: {forms: ["wind/crank/raise/lift [up] THING", turn/wind/crank/raise THING with/using THING], hidden: true}
  put: {forms: [put THING in THING, fit THING to/on/in/onto THING, throw/lower THING down/in/into THING]}
  give: {forms: [give THING to THING, trade/swap THING with/to THING]}
  enter:
    forms: [enter THING, ride/launch/row/sail/untie THING, sit in THING, go/walk/slide to/up/down THING]
  hint: {forms: [think, clue/stuck], help: think what to do next}
  take: {help: 'pick something up, or "take all"'}
  open: {help: a door or a lid}
  ask: {help: find out what someone knows}
  switch_on: {forms: [light THING], help: 'and "turn off" to save oil'}
  use: {help: when no better word comes to mind}
  buy: false
  clear: false

rules:
  # ---- The lantern
  - before: switch_on lantern
    if: lantern.fuel == 0
    do: {refuse: The wick is dry. There is oil in the lamp room.}

  - before: switch_on lantern
    if: not carrying(lantern)
    do: {try: take lantern}

  - instead: [fill lantern, use drum, use lantern on drum, turn drum]
    do:
      - if: not present(drum)
        then: {refuse: "The only oil is in the lamp room, off the mine yard."}
      - if: not carrying(lantern)
        then: {refuse: You need to be holding a lantern for that.}
      - set: lantern.fuel = 150
      - say: You fill the lantern to the brim.

  - each: turn
    if: lantern.switched_on
    do:
      - set: lantern.fuel -= 1
      - if: lantern.fuel == 50
        then: {say: The lantern is down to a third of its oil. You can fill it in the lamp room.}
      - elif: lantern.fuel == 25
        then: {say: The flame is turning yellow. It is time to go back for oil.}
      - elif: lantern.fuel == 5
        then: {say: The lantern coughs. It has only moments left.}
      - elif: lantern.fuel == 0
        then:
          - set: lantern.switched_on = false
          - say: The lantern goes out.

  # A way back, in place of a game that goes on but cannot be won. Only the first time costs points.
  - each: turn
    if: lantern.fuel == 0 and not lit
    once: true
    do:
      - set: score -= 5
      - say: "[Running dry has cost you 5 points.]"
  - each: turn
    if: lantern.fuel == 0 and not lit
    do:
      - say: >-
          In the dark, a small hard hand takes hold of your sleeve. It tows you a long way, tutting, and leaves
          you next to the oil drum.
      - move: hero to lamp_room

  # ---- Darkness: one warning, and then it is in earnest. A refusal keeps the second rule from running.
  - before: go
    if: not lit and destination != nowhere and destination != previous
    once: true
    do: {refuse: "Your foot comes down on nothing, and you snatch it back. You will not be so lucky twice."}
  - before: go
    if: not lit and destination != nowhere and destination != previous
    do:
      - lose:
          name: walked_blind
          say: >-
            You stride into the dark and discover a shaft that is on none of the plans. It is later named after
            you. You scored {score} out of 100.

  # ---- The jackdaw. `give` works on anything in reach, so the rule checks that the spoon is in hand.
  - before: take iron_key
    if: iron_key in nest and not teaspoon in nowhere
    do: {refuse: "The jackdaw raps your knuckles. He is open to offers, but he is not a charity."}

  - instead: [give teaspoon to jackdaw, show teaspoon to jackdaw, put teaspoon in nest]
    do:
      - if: not carrying(noun)
        then: {try: take noun}
      - move: teaspoon to nowhere
      - move: iron_key to hero
      - set: score += 10
      - say: >-
          The jackdaw looks into the teaspoon and sees the handsomest bird in the county, upside down. He takes
          it, and kicks the iron key across to you. You pocket it.

  - instead: [give any to jackdaw, show any to jackdaw]
    do:
      - refuse: >-
          {if teaspoon in nowhere}He has all that he ever wanted.{else}The jackdaw tries to see his face in
          {the noun}, and cannot. No deal.{end}
  - instead: trade
    in: tower_top
    do: {try: give noun to jackdaw}
  - instead: [attack jackdaw, take jackdaw]
    do: {refuse: "He steps off the edge, waits in mid-air until you have finished, and steps back."}

  # A player who was led out for oil could otherwise find the key locked in.
  - instead: lock gate
    if: not gate.locked
    do: {refuse: "After all that trouble, you would sooner leave it unlocked."}

  # ---- The shaft
  - instead: [tie rope, put rope on beam, put rope in shaft, use rope]
    in: shaft_head
    do:
      - move: rope to nowhere
      - create: hanging_rope in here   # A second copy: the first is the end that hangs in the room below.
      - set: rope_tied = true
      - set: score += 10
      - say: You tie the rope round the beam and drop the end down the shaft. It just reaches the bottom.

  - instead: [climb hanging_rope, climb shaft, enter shaft, use hanging_rope, enter hanging_rope]
    do:
      - if: here == shaft_head
        then: {try: go down}
        else: {try: go up}
  - instead: [take hanging_rope, tie hanging_rope]
    do: {refuse: "It is well tied, and it is the only ladder that the place has."}

  - instead: jump shaft
    in: shaft_head
    do:
      - lose:
          name: jumped
          say: It is much the quickest way down. You scored {score} out of 100.

  # ---- Two jobs for the hammer. `try` sends other ways of putting it to the one rule that does the work.
  - instead: [use hammer on curtain, use hammer on vein, take vein, pull vein]
    do:
      - if: noun is hammer
        then: {try: attack second}
        else: {try: attack noun}
  - instead: use hammer
    if: present(curtain)
    do: {try: attack curtain}
  - instead: use hammer
    if: present(vein)
    do: {try: attack vein}

  - before: [attack curtain, attack vein]
    if: not (noun is curtain and curtain_broken)
    do:
      - if: not carrying(hammer)
        then: {refuse: "It is a job for a hammer. A smith would have had one."}
      - elif: second != nowhere and not second is hammer
        then: {refuse: "{The second} would come off worse. Try the hammer."}

  - instead: attack curtain
    do:
      - if: curtain_broken
        then: {refuse: You have done enough.}
      - set: curtain_broken = true
      - set: score += 10
      - say: >-
          One tap of the hammer, and the curtain comes down like a dresser full of china. There is a way west.
  - instead: [knock curtain, push curtain, pull curtain, open curtain]
    if: not curtain_broken
    do: {refuse: "It rings like a teacup, but holds. Something harder than your hand would break it."}

  - instead: attack vein
    do:
      - move: vein to nowhere
      - move: crystal to here
      - say: You give the vein a tap with the hammer, and the crystal drops at your feet.
      - try: take crystal

  # ---- The glow-worms
  - each: turn
    in: grotto
    if: not lantern.switched_on
    once: true
    do:
      - set: crawl_found = true
      - move: crawlway to here
      - set: score += 10
      - say: >-
          One green spark comes out overhead, then ten, then ten thousand. They run together like the Milky Way,
          down the wall and into a low crawl to the northeast, which you had taken for a shadow.

  # ---- The Knocker
  - instead: knock
    in: doorstep
    if: little_door.locked
    do:
      - set: little_door.locked = false
      - set: little_door.open = true
      - say: There is a long silence. "Manners," says a voice. "Well, well." The little door swings open.
  - instead: [attack little_door, push little_door, open little_door, unlock little_door]
    if: little_door.locked
    do: {refuse: 'The door does not budge. "Were you born in a quarry?" says a voice. "What do we do at doors?"'}

  - instead: [give pasty to knocker, show pasty to knocker]
    do:
      - if: not carrying(noun)
        then: {try: take noun}
      - move: pasty to nowhere
      - move: crank to hero
      - set: knocker_fed = true
      - set: score += 15
      - say: >-
          The Knocker eats it from one end to the other with his eyes shut. "Every Friday," he says at last,
          "and we'll say no more about it." He fishes a bronze crank out of the fire irons and hands it over.
          "That's for the windlass on the dam. Take my punt home."
  - instead: [give any to knocker, show any to knocker]
    do: {refuse: "The Knocker sniffs {the noun}. \"No gravy in that,\" he says."}
  - instead: attack knocker
    do: {refuse: "He is the one who keeps the roof up. You glance at it, and let the matter drop."}
  - instead: eat pasty
    do: {refuse: "You would have to face the baker afterwards. Besides, it has someone else's initial on it."}
  - instead: feed
    if: present(pasty)
    do: {try: give pasty to noun}
  - instead: put pasty on saucer
    do: {refuse: "He gave up on this saucer long ago. You will have to take it to his door."}
  - instead: give pasty to baker
    do: {refuse: '"Not me, you lump. The Knocker."'}

  # ---- The river
  - instead: [turn windlass, open windlass, use windlass, pull windlass, turn crank, use crank, put crank on windlass]
    in: dam
    do:
      - if: river_flows
        then: {refuse: The sluice is as open as it will go. The punt is waiting to the south.}
      - if: not present(crank)
        then: {refuse: The bare spindle only skins your fingers. It needs its crank.}
      - move: crank to nowhere
      - set: river_flows = true
      - set: score += 15
      - say: >-
          You fit the crank and wind. The chain groans, the sluice shudders up, and three weeks of river go
          through it all at once. To the south, something wooden begins to bump against the landing.

  - instead: [enter punt, climb punt, use punt, push punt, jump punt, go in]
    in: landing
    do:
      - if: not river_flows
        then: {refuse: "You sit in the punt for a while, on the dry gravel. Then you get out again."}
      - win:
          name: river_restored
          say: >-
            The punt goes down the tunnel like a pea down a flute, shoots out into the daylight at the top of the
            falls, and lands in the pool with the whole village looking on. The mill wheel turns. Someone runs to
            tell the brewer. You scored {score} out of 100, and {if score == 100}they are going to name a beer
            after you{elif score >= 80}you will never pay for a pasty again{else}you are generally agreed to have
            been the right person to send{end}.

  # ---- Treasure and score
  - instead: [search wagon, push wagon, take wagon]
    if: ingot in nowhere
    do:
      - move: ingot to here
      - say: You rummage in the rubble, and something much too heavy slides out.
      - try: take ingot

  - after: take valuable
    if: not noun.scored
    do:
      - set: noun.scored = true
      - set: score += 10
      - say: "[Treasure! That is worth 10 points.]"

  - instead: score
    do: {say: "You have scored {score} out of 100."}

  # ---- Noises off. An `aside` does not stop a journey, and after its last part a `{sequence}` is silent.
  - after: arrive workings
    do:
      aside: >-
        {sequence}Somewhere a long way in, something taps twice and stops.{or}The tapping comes again, a little
        impatiently.{or}{end}

  # ---- Other ways to say an exit. As rules, they keep the list of exits from naming one doorway twice.
  - instead: enter doorway
    do: {try: go noun.way}
  - instead: enter curtain
    do: {try: go west}
  - instead: leave
    do: {try: go out}
  - instead: [climb ladder, use ladder, enter ladder]
    do:
      - if: here == yard
        then: {try: go up}
        else: {try: go down}
  - instead: go out
    in: lamp_room
    do: {try: go west}
  - instead: go out
    in: smithy
    do: {try: go northwest}
  - instead: go out
    in: bakehouse
    do: {try: go east}
  - instead: go out
    in: parlour
    do: {try: go south}
  - instead: go in
    in: mine_mouth
    do: {try: go north}

# `hint` and `think` use the first entry that holds. Each asking gives its next text, and then the solver takes over.
hints:
  - if: not carrying(lantern)
    say: ["You will need a light. Open things in the lamp room, east of the mine yard.", The lantern is in the locker.]
  - if: not teaspoon in nowhere
    say:
      - The jackdaw above the yard has the key. Give him something shiny from the smithy.
      - There is a teaspoon in the smith's tea caddy.
  - if: not rope_tied
    say:
      - North through the mine is a shaft with a beam over it. The smithy had something to tie to that.
      - Tie the rope to the beam.
  - if: not curtain_broken
    say:
      - The stone curtain west of the shaft's foot is thin enough to break, with the right tool.
      - The hammer from the smithy will do it.
  - if: not crawl_found
    say: [The glow-worms north of the pillars will not shine while your lantern does., Turn it off in their grotto.]
  - if: little_door.locked
    say: ["Beyond the crawl is somebody's front door. What does a polite visitor do?", Knock.]
  - if: not knocker_fed
    say: ["K is for Knocker, and he is hungry.", Give him the pasty.]
  - if: not river_flows
    say: The crank turns the windlass on the dam, north of the landing.
  - say: Get into the punt.

regions:
  workings: [adit, crossing, crib_room, tramway, stope, shaft_head]

# A description says only what stays true, or asks with {if}. An exit with `say` and no `to` is a refusal in
# your own words, and is not listed.
rooms:
  # ---- Above ground
  bridge:
    name: Tamble Bridge
    description: >-
      You are on a handsome stone bridge over {if river_flows}a river in full cry{else}a long heap of dry
      pebbles{end}. The falls are to the north and the bakehouse to the west, and a lane leads east toward the
      old mine.
    things:
      - {is: doorway, name: bakehouse, words: [bakery], vars: {way: west}}
    scenery:
      river bed, pebbles, pebble, heap, tamble, water: >-
        {if river_flows}Wet at last.{else}A duck is walking up and down it, making a point.{end}
      duck: "{if river_flows}Afloat, and not a word of thanks.{else}She blames you.{end}"
      stone bridge: Three arches, and {if river_flows}all of them in work{else}nothing for any of them to do{end}.
    exits:
      north: falls
      east: lane
      south: {say: "The whole village is down that way, waiting to ask how you got on."}
      west: bakehouse
  bakehouse:
    name: Bakehouse
    description: >-
      No river, no mill; no mill, no flour. The shelves are bare, and the cat has moved into the oven. The door
      is to the east.
    things: [baker, cat]
    scenery:
      oven: It is stone cold and full of cat.
      shelves, shelf, counter: Even the mice have left a note.
    exits: {east: bridge}
  falls:
    name: Foot of the Falls
    description: >-
      Thirty feet up a polished cliff is the cave that the Tamble {if river_flows}is roaring out of{else}ought
      to be coming out of. It looks like a mouth that has forgotten what it was going to say{end}. The bridge
      is to the south.
    scenery:
      cliff, cave, mouth, falls, waterfall: >-
        The water has left it as smooth as a plate. That is a way out of the hill, but not a way in.
    exits:
      south: bridge
      up: {say: "You get a yard up the cliff, and then you get a yard down it. It will have to be the mine."}
  lane:
    name: Miners' Lane
    description: >-
      Three centuries of boots have sunk this lane deep between banks of foxgloves. It climbs from the bridge
      in the west toward a great iron wheel on the skyline, to the northeast.
    scenery:
      foxgloves, flowers, banks: Each has a bee in it up to the waist.
      iron wheel: It stands on a tower in the mine yard. A black speck is circling it.
    exits: {northeast: yard, west: bridge}
  yard:
    name: Mine Yard
    description: >-
      Nettles have taken over the management of the mine. A ladder goes up the winding tower, and rusty rails
      run north to the hillside. The lamp room is to the east, the smithy southeast and the lane southwest.
    things:
      - {is: doorway, name: lamp room, vars: {way: east}}
      - {is: doorway, name: smithy, vars: {way: southeast}}
      - {is: doorway, name: mine, words: [hillside], vars: {way: north}}
    scenery:
      nettles: They are doing better out of it than the shareholders did.
      rails: They lead north, into the hill.
    exits: {north: mine_mouth, east: lamp_room, southeast: smithy, southwest: lane, up: tower_top}
  tower_top:
    name: Top of the Winding Tower
    description: >-
      You share a very small platform with a very large wheel. From here you can see three parishes, and how
      little there is to hold on to.
    things: [jackdaw, nest]
    scenery:
      wheel: It has rusted solid and been whitewashed by jackdaws.
    exits: {down: yard}
  lamp_room:
    name: Lamp Room
    description: >-
      Sixty numbered hooks line the walls, with nothing on them. An oil drum stands in one corner, and the
      captain's logbook lies open on a desk. The yard is to the west.
    things: [locker, drum, logbook]
    scenery:
      hooks, hook: Every man took his lamp home with him on the last day.
    exits: {west: yard}
  smithy:
    name: Smithy
    description: >-
      The forge is cold, and a fern is growing out of the bellows. The doorway to the northwest lets in the
      only light and most of the weather.
    things: [anvil, caddy, rope]
    scenery:
      forge, bellows, fern: The fern seems to be making a go of it.
    exits: {northwest: yard}
  mine_mouth:
    name: Mouth of the Mine
    description: >-
      The rails run north under an iron gate and into the hill, which breathes on you coldly. There is a notice
      on the gatepost. The yard is to the south.
    things:
      - is: scenery
        name: notice
        words: [sign, gatepost]
        description: &notice '"NO LAMP, NO ENTRY. Those who walk in the dark do so briefly."'
        text: *notice
    exits:
      north: {to: adit, door: gate}
      south: yard

  # ---- The mine
  adit:
    name: Adit
    dark: true
    description: >-
      The tunnel is exactly as high as a tired man. Timber props march north into the hill, and to the south
      is a postage stamp of daylight.
    scenery:
      timber props, prop: Someone has been mending them, with very small nails.
    exits:
      north: crossing
      south: {to: mine_mouth, door: gate}
  crossing:
    name: Four Ways
    dark: true
    description: >-
      Four tunnels meet at an iron turntable. The rails go east, a great many bootprints go west, and a cold
      draught comes from the north. South is the way out.
    scenery:
      turntable, rails: It has made up its mind to point east.
      bootprints, prints, footprints: >-
        All are old, but for one set two inches long. Those go west, pace up and down, and come back.
    exits: {north: shaft_head, east: tramway, south: adit, west: crib_room}
  crib_room:
    name: Crib Room
    dark: true
    description: >-
      The miners ate their dinners here, on a bench cut from the rock. A rhyme is chalked on the wall, above a
      ledge with a saucer on it. The only way out is east.
    things: [rhyme, saucer]
    scenery:
      bench: It has sixty shallow dents in it, in pairs.
    exits: {east: crossing}
  tramway:
    name: End of the Line
    dark: true
    description: >-
      The rails from the west stop here, and so has an ore wagon, with a suspiciously tidy load of rubble. A
      ragged opening leads northeast.
    things: [wagon]
    exits: {northeast: stope, west: crossing}
  stope:
    name: Great Stope
    dark: true
    description: >-
      This is the hole that was left when the silver was taken away, and it would hold the parish church.{if
      present(vein)} A vein of violet spar glitters in the wall, with one enormous crystal in it.{end} The way
      back is southwest.
    things: [vein]
    exits: {southwest: tramway}
  shaft_head:
    name: Head of the Shaft
    dark: true
    description: >-
      The tunnel from the south ends at a shaft, with an oak beam across it. {if rope_tied}Your rope hangs from
      the beam into the dark.{else}There were ladders once. You can see them, in a heap, a long way down.{end}
    things: [beam]
    exits:
      south: crossing
      down: {to: shaft_foot, if: rope_tied, say: "It is fifty feet, and there is nothing to climb down. Yet."}

  # ---- The caves
  shaft_foot:
    name: Foot of the Shaft
    dark: true
    description: >-
      Here, among the wreck of the ladders, the miners broke into something much older than their mine. A passage
      that no pick ever touched winds away to the west. Your rope leads up.
    things: [hanging_rope]
    exits: {west: drapery, up: shaft_head}
  drapery:
    name: The Drapery
    dark: true
    description: >-
      Stone hangs from the roof in folds, like washing. {if curtain_broken}To the west is a jagged gap, with
      shards all round it{else}One thin curtain of it seals off the west end, and a draught whistles at its
      hem{end}. The passage goes back east.
    things: [curtain]
    exits:
      east: shaft_foot
      west: {to: pillars, if: curtain_broken, say: "The stone curtain is in the way, though only just."}
  pillars:
    name: Hall of Pillars
    dark: true
    description: >-
      White columns go up beyond the reach of your light, and every step you take is repeated by several other
      people. There are arches to the north and east, and a ramp of gravel slopes away southwest.
    scenery:
      white columns, column, pillar, pillars: They are being built one drip at a time. There is no hurry.
    exits: {north: grotto, east: drapery, southwest: landing}
  grotto:                        # Not `dark`: the glow-worms light it when the lantern does not.
    name: Glow-worm Grotto
    description: >-
      {if lantern.switched_on}A low, damp dome, hung with thousands of sticky threads. Tiny lights wink out
      wherever your lantern shines{else}You are standing inside a green night sky{end}.
      {if crawl_found}A low crawl leads northeast, and the hall is to the south{else}The only way that you can
      see is back to the south{end}.
    scenery:
      glow-worms, glowworms, glowworm, worm, threads, lights, stars, sparks: >-
        {if lantern.switched_on}They are shy of any light but their own.{else}Each is a maggot with a lamp,
        down a hole. You feel a certain fellowship.{end}
    exits:
      northeast: {to: crawl, if: crawl_found}
      south: pillars
  crawl:
    name: Low Crawl
    dark: true
    description: >-
      You are on your hands and knees in a tube that bends from southwest to east. Somebody much shorter than
      you has swept it.
    exits: {east: doorstep, southwest: grotto}
  doorstep:
    name: Doorstep
    dark: true
    description: >-
      The crawl from the west ends, half a mile under the hill, at a little green door in the north wall. It has
      a boot scraper.
    scenery:
      boot scraper: It would just about do for your thumb.
    exits:
      north: {to: parlour, door: little_door}
      west: crawl
  parlour:
    name: The Knocker's Parlour
    description: >-
      Bent double, you fit. A coal fire shines on a dresser full of everything that was ever dropped down a
      mine. The door is to the south.
    things: [knocker]
    scenery:
      dresser: Pipes, buttons, spectacles and a set of teeth, arranged by size.
      coal fire, hearth: You decide not to ask where the chimney comes out.
    exits:
      south: {to: doorstep, door: little_door}
  landing:
    name: The Landing
    dark: true
    description: >-
      A stone quay runs beside {if river_flows}a black, galloping river, on which a punt is dancing{else}an empty
      channel, in which a punt lies on the gravel. The dry bed leads south{end}. A path goes north to a dam, and
      a ramp northeast.
    things: [punt]
    scenery:
      channel, river, water, quay, gravel: >-
        {if river_flows}It is going your way.{else}A tidemark shows where the river should be.{end}
    exits:
      north: dam
      northeast: pillars
      south: {to: river_bed, if: not river_flows, say: "The river is using it. Take the punt."}
  dam:
    name: The Dam
    dark: true
    description: >-
      A wall of small, perfect masonry crosses the cavern. On top is a windlass with a brass plate, and below it
      the sluice {if river_flows}is thundering{else}is shut tight{end}. A ledge leads northwest, and the path
      south.
    things:
      - windlass
      - is: scenery
        name: brass plate
        description: &plate '"TO RESTORE RIVER, TURN CRANK. FOR CRANK, APPLY TO K., BEYOND THE GLOW-WORMS."'
        text: *plate
    scenery:
      dam, wall, masonry: No stone in it is bigger than a loaf.
    exits: {south: landing, northwest: shore}
  shore:
    name: Shore of the Lake
    dark: true
    description: >-
      So this is where it all went. The Tamble lies stacked up in the dark as far as your light will go,
      {if river_flows}sliding toward the sluice{else}perfectly still{end}. A white fish hangs in the shallows.
      The ledge goes back southeast.
    scenery:
      lake, water, river, tamble: Three weeks of tea, baths and beer.
      white fish: It has no eyes, and still manages to stare.
    exits: {southeast: dam}
  river_bed:
    name: Dry River Bed
    dark: true
    description: >-
      You are walking where only water has been before, along a tunnel scalloped like a shell. It comes from the
      north and bends southeast.
    things: [pothole]
    exits: {north: landing, southeast: chute}
  chute:
    name: Top of the Chute
    dark: true
    description: >-
      The bed tips south into a long, glassy chute. From far down it comes the voice of a discontented duck. It
      would be a fine ride with some water under you. The tunnel goes back northwest.
    scenery:
      chute: It must come out at the top of the falls, thirty feet above the pebbles.
    exits:
      south: {say: "Not without a boat, and a river to put it on."}
      northwest: river_bed

# `frupal test cave` plays these. Each line under a command is a piece of text that its reply must contain, or
# after `!` must not.
tests:
  the lantern is in the locker:
    play: |
      Tamble Bridge
      Obvious exits:
      north, east, west
      > east
      > northeast
      > east
      ! kerosene lantern
      > open locker
      > take lantern
      a kerosene lantern: Taken.
      > drop pasty
      a mutton pasty: dropped.
      > inventory
      You are carrying:
      a kerosene lantern
      ! pasty

  the gate is locked:
    play: |
      > east
      > northeast
      > north
      > north
      The iron gate is locked.
