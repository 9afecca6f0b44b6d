# The Kingdom of Frupal. This comment gives the game away.
#
# The hero goes from Dawdle, in the south-west, to the market cross at Haggleton, and there chooses one of
# three ways into Castle Glimmer, in the north-east. Clues steer every leg, and about half of them lie.
#
#   The key     600   over the fen to the abbey, through the Molars, in by the Locked Door
#   The sword   350   over the moor to Old Frupal, across the Scorch, past the Fierce Dragon
#   The ship   1100   more than the purse, so treasure first; then up the Wend and in by the grating
#
# A false clue's lies are drawn from its cell, so moving one changes where it points. After any change, measure
# the island again: see docs/contributors/generators.md.

format: 1
title: The Kingdom of Frupal
blurb: Cross an island on a tight budget to find the royal diamonds.
use: frupal
intro: >-
  The king has locked himself out of Castle Glimmer, and whoever gets in may keep the royal diamonds. Each
  step costs energy, so buy food (F) as you go. Start with the signpost (?) just east of you.

hero: {start: island 22 104}

things:
  # Food is cheap in the fields and dear in the towns. The library adds the baked ham and the caviar.
  blackberries: {is: food, article: some, words: berries, price: 2, restores: 12, description: "The bush picks back."}
  turnip: {is: food, price: 3, restores: 15, description: "It tastes of duty."}
  mushrooms: {is: food, article: some, price: 4, restores: 18, description: "Almost certainly the right sort."}
  kipper: {is: food, words: fish, price: 10, restores: 25, description: "You will be remembered wherever you go."}
  cheese: {is: food, name: goat's cheese, price: 18, restores: 30, description: "Strong enough to do some of the walking."}
  eel_pie: {is: food, price: 22, restores: 35, description: "It has very nearly stopped moving."}
  stew: {is: food, name: mutton stew, article: some, price: 40, restores: 50, description: "The spoon stands up and salutes."}
  toast: {is: food, article: some, price: 45, restores: 35, description: "It was not meant to be toast."}
  hamper: {is: food, price: 110, restores: 90, description: "Lunch for six, or for one who is going a long way."}
  meringue: {is: food, price: 70, restores: 3, description: "The finest local air, lightly sugared."}

  # A tool is wasted on a hedge, and repays its price on an elm or a rockfall.
  pine: {is: tree, effort: 8, description: "Tall, dark and sticky."}
  hedge: {is: tree, effort: 4, description: "Hawthorn. It takes things personally."}
  fallen_elm: {is: tree, effort: 36, description: "This is what axes are saved for."}
  rubble: {is: rock, name: heap of rubble, effort: 24, description: "A ceiling in reduced circumstances."}
  rockfall: {is: rock, effort: 80, description: "Most of a hill. You would not want to do this by hand."}
  grating: {is: obstacle, name: rusty grating, effort: 70, description: "It keeps out ducks. A file or powder would help."}

  hatchet: {is: tool, removes: tree, rating: 2, price: 4, description: "Second-hand, from a man with one."}
  axe: {is: axe, price: 12}
  chain_saw: {is: chain_saw, price: 20}
  hammer: {is: hammer, price: 20}
  pickaxe: {is: tool, removes: rock, rating: 4, price: 40, words: pick, description: "It makes its point, once."}
  file: {is: tool, removes: grating, rating: 7, price: 30, description: "It came out of a cake."}
  powder_keg:
    is: tool
    removes: [tree, rock, grating]
    rating: 16
    price: 65
    description: "Settles any one argument with the landscape."

  telescope: {is: binoculars, sight: 4, price: 200, description: "It shows four grovnicks each way. The keeper has seen enough."}

  locked_door:
    is: obstacle
    name: Locked Door
    article: the
    words: postern
    effort: 400
    description: "Oak, iron, and then more oak. The abbey has the key."
  abbey_key: {is: tool, removes: locked_door, rating: 400, price: 600, article: the, description: "It opens the castle's Locked Door."}
  dragon:
    is: obstacle
    name: Fierce Dragon
    article: the
    effort: 900
    description: "It is picking its teeth with a lance. Only the Magic Sword will do."
  magic_sword:
    is: tool
    name: Magic Sword
    article: the
    removes: dragon
    rating: 30
    price: 350
    description: "It hums when anyone mentions dragons."
  toasting_fork: {is: tool, removes: dragon, rating: 2, price: 150, description: "No dragon slayer has ever brought one back."}
  ship: {is: ship, price: 1100, article: the}

  # Treasure. The ending counts the three regalia.
  purse: {is: chest, name: lost purse, worth: 40, description: "It is not lost any more."}
  hoard: {is: chest, worth: 300, description: "The owner meant to come back for it."}
  regalia: {is: treasure, article: the, worth: 400}
  crown: {is: regalia, name: king's crown, description: "He took it off to do some weeding."}
  sceptre: {is: regalia, name: king's sceptre, words: scepter, description: "He was poking something with it."}
  orb: {is: regalia, name: king's orb, description: "He wanted to see whether it would float."}
  royal_diamonds:
    is: royal_diamonds
    win: >-
      The royal diamonds fill the vault with daylight. You are worth one zillion zillion whiffles!

      {if dragon in nowhere}You walk out by the great gate, and all Cinders is there, cheering and ordering
      thatch.{elif locked_door in nowhere}You leave by the back door, and far away the bells of St Latch begin to
      ring.{else}You sail down the Wend so low in the water that the ducks step aboard.{end}
      {if count(regalia in nowhere) == 3}As you have his crown, sceptre and orb, the king gives you his job.
      Your first law is that clues must tell the truth.{elif count(regalia in nowhere) > 0}The king knights you for finding {words(count(regalia in nowhere))}
      of his three regalia, and borrows his fare home.{else}The king asks whether
      you happened to see a crown, a sceptre or an orb.{end} Back in Dawdle you order a baked ham, and for once
      you do not ask the price.

  # A clue with a `text` says just that. One without is worked out from the map.
  signpost: {is: clue, words: [sign, post], description: "Put up by the Royal Surveyor. It never lies."}
  stone: {is: clue, name: carved stone, description: "Like any clue, it is all true or all lies."}
  lie: {is: clue, name: clue, truthful: false}

  market_cross:
    is: signpost
    article: the
    text: >-
      Any one of these gets you into the castle. The KEY, 600 whiffles and a long walk: clues 3 north. The SWORD,
      350 whiffles and hard digging: 5 east. The SHIP, 1100 whiffles (find treasure) and no walking: 3 south.
  goat_inn:
    is: signpost
    name: Goat Inn sign
    article: the
    text: >-
      Look for the Locked Door, beyond the Molars. Of three passes only one is clear. The stones of the three
      sisters, by the inn, know which.
  village_pump:
    is: signpost
    article: the
    text: >-
      CINDERS, formerly Thatchington. Look for the Fierce Dragon, and please be firm with it. Even with the
      sword you will need 30 energy, and more for digging.
  barrow_marker:
    is: signpost
    article: the
    text: The king left his sceptre in one of these three barrows. Read all three stones before you dig.

rules:
  - after: clear dragon
    quiet: true
    do:
      say: "The dragon draws a long breath. {if second is magic_sword}The Magic Sword sings one high note, leaps
        from your hand and goes straight down its throat.{else}You run in and tickle it, for hours.{end} There is
        a hiccup, a smoke ring, and a thoughtful pause. Then the dragon spreads its wings and leaves, low over the
        sea, to lie down somewhere. The great gate stands open."
  - after: clear locked_door
    quiet: true
    do:
      say: "{if second is abbey_key}The key turns as if it had been waiting all its life, and stays in the
        lock.{else}You knock until the door loses heart.{end} Nine bolts slide back, one after another. You step
        into Castle Glimmer, and wipe your feet."
  - after: clear grating
    do: {say: "The last bar gives way, and the Wend lets you into Castle Glimmer by the back of the duck pond."}

maps:
  island:
    # The screen shows the district that the hero is in.
    name: "{if turn == 0}Frupal\
      {elif distance(hero, island 24 103) < 13}Dawdle\
      {elif distance(hero, island 53 72) < 12}Haggleton\
      {elif distance(hero, island 69 104) < 9}Kipper Quay\
      {elif distance(hero, island 36 85) < 14}Tanglewood\
      {elif distance(hero, island 28 60) < 21}The Sulking Fen\
      {elif distance(hero, island 27 31) < 12}The Abbey of St Latch\
      {elif distance(hero, island 68 26) < 17}The Molars\
      {elif distance(hero, island 100 24) < 19}Castle Glimmer\
      {elif distance(hero, island 102 56) < 12}Cinders\
      {elif distance(hero, island 90 78) < 13}Barrow Moor\
      {elif distance(hero, island 102 92) < 13}Old Frupal\
      {else}Frupal{end}"
    legend:
      # Obstacles.
      T: [meadow, oak]
      A: [meadow, pine]
      "%": [meadow, hedge]
      E: [meadow, fallen_elm]
      O: [meadow, boulder]
      R: [meadow, rubble]
      X: [meadow, rockfall]
      # Food.
      b: [meadow, blackberries]
      c: [meadow, cheese]
      e: [swamp, eel_pie]
      h: [meadow, baked_ham]
      k: [meadow, kipper]
      m: [meadow, mushrooms]
      n: [meadow, hamper]
      o: [meadow, toast]
      s: [meadow, stew]
      t: [meadow, turnip]
      v: [meadow, caviar]
      # Tools.
      a: [meadow, axe]
      H: [meadow, hammer]
      # Treasure, and clues about the diamonds. The player sees no difference between the true and the false.
      u: [meadow, purse]
      "$": [meadow, chest]
      "?": [meadow, clue]
      x: [meadow, lie]
      # Clues about other things. A capital is true.
      D: [meadow, {is: clue, about: market_cross}]
      d: [meadow, {is: lie, about: market_cross}]
      Y: [meadow, {is: clue, about: abbey_key}]
      y: [meadow, {is: lie, about: abbey_key}]
      G: [meadow, {is: clue, about: goat_inn}]
      g: [meadow, {is: lie, about: goat_inn}]
      L: [meadow, {is: clue, about: locked_door}]
      l: [meadow, {is: lie, about: locked_door}]
      W: [meadow, {is: clue, about: magic_sword}]
      w: [meadow, {is: lie, about: magic_sword}]
      P: [meadow, {is: clue, about: village_pump}]
      p: [meadow, {is: lie, about: village_pump}]
      Z: [meadow, {is: clue, about: ship}]
      z: [meadow, {is: lie, about: ship}]

    # 0         10        20        30        40        50        60        70        80        90        100       110       120
    tiles: |
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~...~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~.~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~.....~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~.....~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~...~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~#####...~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~.Au...~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~.~...............~~~~~~~~~~~~~~~~~~~~
      ~~~..#...#....~~~~~~~~~~~~~~~~~~~~~~~~~~~~~.....~~~~~~~~.###.~~.##~~~~~~~~~~~~~~~~~..........................~~~~~~~~~~~~~~~~~~~
      ~~~..#...#....~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~...#$#..u.O#######..~~~~~~~..............x.........v..:::~~~~~~~~~~~~~~~~~
      ~~~..##R##....~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~...#R#.....OA####..................................::::::::~~~~~~~~~~~~~~~
      ~~~~........~~~~~~~~~~~~~~~~~~~~..u.~~~~~~~~~~~~~~~~~..........O....##.......m.............................:::e:::~~~~~~~~~~~~~~
      ~~~~........~~~~~~~~~~~~~~~~~..A........~~~~~~~~~~~~.........#....#####.......A.A.AAAAA..............................~~~~~~~~~~~
      ~~~~.....~~~~~~~~~~~~~~~~........uk......~~~~~~~~~~.......######..#######......A.m.A.A..A..........v..................k~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~.?.uAAAAAAA..........~~~~~~~~.......######...#######......A..A.A..................................~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~.A..AA....AA.A.........~~~~~~~........####.....######..c...#AAA..A.#####...............#####........~~~~~~~
      ~~~~~~~~~~~~~~~~~~~.....A.A....A.AA.A........~~~~~~.............O.O.######..O.####......#...#################...#........~~~~~~~
      ~~~~~~~~~~~~~~~~~~......AAA.A.AAA..AA........~~~~~............OO.O.O#####..O..####......#.................#######........~~~~~~~
      ~~~~~~~~~~~~~~~~~~..A.........AAAAAAA....$...~~~~~................O.####......####.A....##..%%%%%.........#....##..###...~~~~~~~
      ~~~~~~~~~~~~~~~~~.....AAA.A.AA......A........................O..O.....X........##........#x.%.h.%.........R..u.#...###...~~~~~~~
      ~~~~~~~~~~~~~~~~~.....AAA.....................................O.O.O#####...c................%%.%%..c......#....#...###...~~~~~~~
      ~~~~~~~~~~~~~~~~..~~~~..............:::.....v.................OO..#######..O.......?.....#?...............######..####....~~~~~~
      ~~~~~~~~~~~~~~~..~~~~~.....$.....b::::~:........:..:..............########...O...~~~.....#.s....T...T.....#....#...###O...~~~~~~
      ~~~~~~~~~~~~.....~~~~~............:::~~~....:::::::::.######..O.O#########..O.k..~~~~k...#................R..v.#..O.#.....~~~~~~
      ~~~~~~~~~~~................c..c.......~....::::::::::.#sc..#.....##########..O.L~~~~~....#................#....#..........~~~~~~
      ~~~~~~~~~~..................................:::::::::.#....#......O#######......O........#..~~~...........######..........~~~~~~
      ~~~~~~~~~..........h.....#####........k.......:::::...###.##.....O..####...O...O.A.......#.~~~~~..........#....#..........~~~~~~
      ~~~~~~~~~.............####...####......................Ll.......c......X......OO..A......#.~~~~~~.........R....#...........~~~~~
      ~~~~~~~~~....AA.......#.#..g..#.#...........A.A........c..s......O..c####...O.OO.AA.m....#.~~~~~.T...T.s..#....#....O......~~~~~
      ~~~~~~~~~..A...AA.....#c..g..G.s#..........m.A..................O.O.######......A...A....#..~~~...........######..O...O...~~~~~~
      ~~~~~~~~~....A..A....##.#.....#.##....gA.A....m..........H..........#######..O......A....#.x~~~..#.#......#....#..O.......~~~~~~
      ~~~~~~~~~.........h..#...........#..b.A..A...A.GA...b.............u.#######..O..AA......##..~~~?.#c#...x..R..t.##.......A~~~~~~~
      ~~~~~~~~~..A...........h.%%.%%.c.............AA...................O#######.....l.AA.....#...#~#..#.#.?....#....##........~~~~~~~
      ~~~~~~~~~..AA........#...%~.~%...#...A..AA.AA.....u......h..........######........mA....#...#:########.##########.....O..~~~~~~~
      ~~~~~~~~k....A.......#t..%%.%%..t#.....AAAA..A.............A..h.......####...O........c.#####~#......#.#....#####..O.....~~~~~~~
      ~~~~~~~~.....AA......#...........#....A..A.A................x.................O.............~~~..........................~~~~~~~
      ~~~~~~~....A.AAA.....######.######......AA..A.t...........u.........######.u....u..x........~~~........o...........OO...~~~~~~~~
      ~~~~~~~.......A.......................AA..A..........................######................k~~~........................~~~~~~~~~
      ~~~~~~~........A.............c....$..A..AA.AA................##.....#######.....u..::.......~~~......t........h....?..~~~~~~~~~~
      ~~~~~~~.....A..........................AAmAA................#####...#######.......:::::....~~~~.....................~~~~~~~~~~~~
      ~~~~~~~~......::::::..............Y....A.A.AA...............$.##.....#####.........::::...~~~~.....................~~~~~~~~~~~~~
      ~~~~~~~~......::::::.......................A..A..~~~~~~..............#####..............:::::...........b....::::..~~~~~~~~~~~~~
      ~~~~~~~~~......::::x...................k..m....~~~~~~~~~~~............####.............~:::::..k............::::::.~~~~~~~~~~~~~
      ~~~~~~~~~~...............b..............~~~~...~~~~~~~~~~~.....h.......#####.........~~~~~.......?cO........::::::~~~~~~~~~~~~~~
      ~~~~~~~~~~~..........................:::~~~~~~~~~~~~~~~~~~...............#####..~v..~~~~.k....O...O..O...O........~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~................~~~~:::::....~~~~~~~~~~~...............####~~~~~~~.~~~......O.O.................~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~.v........:~~~~..::::::..:::~~~~~~~~~...............####~~~~~~~~~~~~~.............O.OO.......~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~.....~~:::~k...:::::::Y::::::::...~.......A:........$.~~~~~~~~~~~~~~~............A.O.......~~~~~~~~~~~~~~~~
      ~~~~~~...~~~~~~~~~~~~:::~~~~......:y::::::::::::::::.A.......::::::.......~~~~~~~~~~~~~~~~..............O.c.....~~~~~~~~~~~~~~~~
      ~~~~~......~~~~~~~~~~~~~~~::......:::::::::::::::::::.....t.:::::::......:~~~~~~~~~~~~~~~~~.....................~~~~~~~~~..~~~~~
      ~~~~~...$...~~~~~~~~~~~~::::::...:::::..:::::::::::::........:::::.....:::~~~~~~~~~~~~~~~~~..u::................~~~~~~~~....~~~~
      ~~~~~......~~~~~~~~~~~~:::::::.::::::::.::::::::::TT...:.......::.......::~~:~~~~~~~~~~~~~~:::::::........T.....~~~~~~~.....~~~~
      ~~~~~~....~~~~~~~~~:::::::::::.::::::e:.:::e:::::TTTTTxT..............:::::::~~~~~~~~~~~~~::::::::...............~~~~~~..u..~~~~
      ~~~~~~~~~~~~~~~~~~.:::::::::::.::::::::..:::::::e.TTT::TTT....~~~....::::::::::~~~~~~:::~::::::::................~~~~~~.....~~~~
      ~~~~~~~~~~~~~~~~.:::::::::::::h:::::::::Y:::::::T.TTT::.......~~~....:::::::::~~~~...:::::::e::...##.#..#R##......~~~~~~...~~~~~
      ~~~~~~~~~~~~~~..:::::::::::::..:::::::::..::e:::T..TTT::T..u.k~~~....::::::::~~~~....::::::::::...#o.....o.#......~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~..:::::e::::::::..:::~~~~~::.::::..TTTTT.::.T...........:::::::~~~~.......::::::::...####.o####.......~~~~~~~~~~~~~
      ~~~~~~~~~~~~~..:::::::::::::::.:::~~~~~~:::::::..TT..TT:T............:::::::~~~...k....:::::::.....................~~~~~~~~~~~~~
      ~~~~~~~~~~~...::::::::::::::::..::~~~~~:::###e:......m.T..............::::::~~~......T.T....::.............H.....k.~~~~~~~~~~~~~
      ~~~~~~~~~~.k.::::::::::::::::::.::::e:::::#e...::................?.....:e:::~~~....T...T..........#R##.n##.#.......~~~~~~~~~~~~~
      ~~~~~~~~~...:::::::::~~~~~~::::..:::::::::###::::::.....h...............::::~~~....T....T.........#u.#..#o.R.......~~~~~~~~~~~~~
      ~~~~~~~~....:::::::~~~~~~~~~~:::.:::::.h.......:::::...................:::..::::..T..TTTT.........##.#..####.......~~~~~~~~~~~~~
      ~~~~~~~~...::::~~~~~~~~~~~~~~~::.......::..:::..y:::....................:...::::..TTTTT.....................c......~~~~~~~~~~~~~
      ~~~~~~~k..::::~~.T.~~~~~~~~~~~~::::::::::...::::..b:.........................~~~..TTT..T.TT.............c.....u....~~~~~~~~~~~~~
      ~~~~~~~..:::::~....E::~~~~~:::~~~:::::.:::..e................................~~~~TTT.TTT.T..x......................~~~~~~~~~~~~~
      ~~~~~~~..:::::~~.e.~~::e::::::::~~::::::::...###.............###....h........~~~~T..TTTT.T.T.....................~~~~~~~~~~~~~~~
      ~~~~~~~.:::::::~~~~~e:::::::::..~~:::.::::::.#.######...######.#..........k.~~~~.......TT......................~~~~.~~~~~~~~~~~~
      ~~~~~~~::::::::::::::::::::::...~:....::::::.##.......s.......##...........~~~~..........m...........p........:~~.....~~~~~~~~~~
      ~~~~~~~.:::::::::::::::::::::..~~.v....:::::..#.####Yy...####.#...$.......~~~~............~~~~~~.......k....:::~.......~~~~~~~~~
      ~~~~~~~..::::::~~~::::::::::::.~..........::..#.#sv#y....#..#.#........k.~~~~....T.......~~~~~~~...h.....~~~::..........~~~~~~~~
      ~~~~~~..::::::~~~~::::::::::::~~..T...........#.#..#.....#..#.#.........~~~~..............~~~~~~......::~~~..............~~~~~~~
      ~~~~~~~..:::::e~~~::::::::..~~~.........####..#..c..n.....WH..#...w.....~~~~.................~~~.....:::......::::.::....~~~~~~~
      ~~~~~~~...:::::::::::::::..:~........O..####....?.h....h......s.......k..............h........~~~~~~~::......:::::e::....~~~~~~~
      ~~~~~~~....:::::::::e:::::::....k........###..#..x..c.....ww..#..........~~~.................................:::::::.....~~~~~~~
      ~~~~~~~~...::::::e::::::~:.............c......#.#.##.....##.#.#.........~~~~......W.....................P....::~~~~:.....~~~~~~~
      ~~~~~~~~....:::::::...~~~.....................#.#a.#Z....#.v#.#....T....~~~...............................t.:::~~~~:.....~~~~~~~
      ~~~~~~~~~..k.:::.....~~...................t...#.####z.s..####.#........~~~~..k......#R#..#R#..#R#..p.........:::~~~:......~~~~~~
      ~~~~~~~~~~...:::...~~~......T.......?........##.....h.........##........~~~~.......##.####.####.##............:::::::.....~~~~~~
      ~~~~~~~~~~~....:~~~~......TT.TT..............#.######...######.#.........~~~~.....###.####.####.###.c.....T.....::::::e...~~~~~~
      ~~~~~~~~~~~....~~......T.TTT..TT...........$.###.............###..........~~~~.k..###.####t####.###.........T...:::::::....~~~~~
      ~~~~~~~~~~~...~~..........TTT.TTT.u......TT.m......c....................k..~~~~...#################..............::::.......~~~~
      ~~~~~~~~~~~~.~~.......TTT..TTT..T.........TdTT..............................~~~~...#####.###.#####.......c.O...####.........~~~~
      ~~~~~~~~~~~~...........TTT..TTTTT.TTTT.......................t..a..h.........~~~............................O.#####........~~~~~
      ~~~~~~~~~~~~~..........TTTTT....###......mTT..T....D..b................t.....~~~......c..T......W.............####......k.~~~~~~
      ~~~~~~~~~~~~~.?..........T.TT..T#$#..T.......TTT...........####E###E####....~~~~.w................................O......~~~~~~~
      ~~~~~~~~~~~~~~..k...............#E#..T.....TTT.T.t.........#..t..#..h..#....:::.....................T........c.O..O.....~~~~~~~~
      ~~....~~~~~~~~~~...........TT....m..TTT.m..TTmTT.........c.#.T.T.#.T.T.#.:.~:::......b.........###..##.n..###.#....x....~~~~~~~~
      ~~....~~~~~~~~~~....~~~~...T..TT.TTTTTT.T..TTTTT.......Z...#....###....#.::~~~:...........T....#.s...H........#........~~~~~~~~~
      ~~.....~~~~~~~~~~..~~~~~~TTTm....TTTT.T....TT..............#.~~.#..h~~.#.::~~~:..................::.###X###..s........~~~~~~~~~~
      ~~..k..~~~~~~~~~~...~~~~...TT...T.TT..T.....T..#####.......#.~~.###.~~.#.::~~~:..m.TTTTT.....c.#.:..#...P.#...........~~~~~~~~~~
      ~~.....~~~~~~~~~~..........TT...T..TTTT........#h..#.......#.....#.h.t.#.::~~~:...TTTTTTTmT.........#.....#...#........~~~~~~~~~
      ~~~...~~~~~~~~~~~.........m.....:::::TT........#...#.......#############.::~~~:.....TT.T.T.......h..#pp...#.c.#........~~~~~~~~~
      ~~~~~~~~~~~~~~~~~..............::::e:..........##.##........b.......h....::~~~~:...TTT.TTTT....#....#s...h#............~~~~~~~~~
      ~~~~~~~~~~~~~~~~.k...h.........::::::...............k....d.........::z::::::~~~~..T.T.T..T.T...#..c.##.####.::#.......k~~~~~~~~~
      ~~~~~~~~~~~~~:::............:...::::...b.D....~~~~~~~~~~~e:::::.h....::::::::.....TT........m........#R#....:.....AA...~~~~~~~~~
      ~~~~~~~~~~~~:::::...T......:::.............k.~~~~~~~~~~~~~~:::::......:::::::~~~..::::TTTT.....#..#..#.#.##R#.#..AA.....~~~~~~~~
      ~~~~~~~~~~~::::::::.....x..:b...............~~~~~~~~~~~~~~~:::::..........:e:~~~::::::...T.....#u.#..#R#.#$.#.#...A.....~~~~~~~~
      ~~~~~~~~~~:e::::................c...........~~~~~~~~~~~~~~~:::::ZT...t.......~~~:::::::..:.....##.#....h.####....AAA..k..~~~~~~~
      ~~~~~~~~~~.::::...........................~~~~k.~~~~~~~~~::e::::T.T.........~~~~:::::::e::.........#..........#..........~~~~~~~
      ~~~~~~~~~...::..######...#######..#####..:::.............::::::.T...........~~~::::::::::...k....####.##...####..AA......~~~~~~~
      ~~~~~~~~.....:..#s..?#.T.#t.T.t#..#h.a#..:::.....%%%.%%%%..::::..####..####..~~::::::::::~~~............................k~~~~~~~
      ~~~~~~~~.....T..#....#...#.u...#..#...#..~~......%t...t.%...h....#k.#..#.s#..~~:::::::::.~~~~............................~~~~~~~
      ~~~~~~~......T..###.##...###T###..##.##..~.......%..b............#..#..#..#..~~::::::::...~~...............b....u........~~~~~~~
      ~~~~~~~...........................v...d..~...T...%%%%.%%%........#.##..##.#.~~~~...T.....::::...........................k~~~~~~~
      ~~~~~~~.........k................h.......................................k..~~~~~........::::::.........................~~~~~~~~
      ~~~~~~~.............~~~~~~~.~~~.......D..~....e::::.......................~~~~~~~.......?:::::::::..............?.....~~~~~~~~~~
      ~~~~~~~......x....~~~~~~~~~.~~~~~..###...~~.::::::::...............~~~.~~~~~~~~~~~...T.:::::::::::...................~~~~~~~~~~~
      ~~~~~~~~.........~~~~~~~~~~k~~~~~...t#...~~:::::::::b.............~~~~.~~~~~~~~~~~~....::::::::::..................~~~~~~~~~~~~~
      ~~~~~~~~~........~~~~~~~~~~~~~~~~~.###...~~:::::::::..............~~~~~~~~~~~~~~~~~~...u..::::::...........v......~~~~~~~~~~~~~~
      ~~~~~~~~~~........~~~~~~~~~~~~~~~~~......~~:::e::::.............k~~~~~~~~~~~~~~~~~~~.......::::....~~~...........~~~~~~~~~~~~~~~
      ~~~~~~~~~~.u.....~~~~~~~~~~~~~~~~~...k..~~~~~~..........m.......~~~~~~~~~~~~~~~~~~~~~.......u....~~~~~~..........~~~~~~~~~~~~~~~
      ~~~~~~~~~~~k.....~~~~~~~~~~~~~~~~~~.~~~~~~~~~~~..........T......~~~~~~~~~~~~~~~~~~~~~..........~~~~~~~~~........~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~.....~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~.......TTTT...~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~..~~~~~~~~~~~~....~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~.....~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~......TT.T..~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~...~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~......TTTT.~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~......~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~...h.....~~~~~~...~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~......~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~......~~~~~~~~~~~~~~~~~~~~~..#.#...~~~~~~~....~~.....~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~......~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~........~~~~~~~~~~~~~~~~~~~~.##.##.k.~~~~~~.............~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~..$...~~~
      ~~~~~~~~~~~~~~~~~~~~~~~....$....~~~~~~~~~~~~~~~~~~~~.#s.h#...~~~~~~~~~.....O.O..~~~~~~~~~~~~~~~.....~~~~~~~~~~~~~~~~~~........~~
      ~~~~~~~~~~~~~~~~~~~~~~~~........~~~~~~~~~~~~~~~~~~~~.##k##...~~~~~~~~~~.........~~~~~~~~~~~~~~.AA.A..~~~~~~~~~~~~~~~~~~.......~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~.....~~~~...~~~~~~~~~~~~~~..###...~~~~~~~~~~~....O.k..~~~~~~~~~~~~~~.AA.$.AA~~~~~~~~~~~~~~~~~~....~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~.....~~~~~~~~~~~~~~......~~~~~~~~~~~~~~.......~~~~~~~~~~~~~~...A...A~~~~~~~~~~~~~~~~~~...~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~...~~~~~~~~~~~~~~~.k.~~~~~~~~~~~~~~~~~~..~~~~~~~~~~~~~~~~~~~~...A.~~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~.~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~

    # "X Y", from 0 0 in the north-west corner.
    things:
      # Dawdle, and the bridge where the hero learns to test a clue.
      28 103: hatchet
      23 104:
        is: signpost
        text: "DAWDLE. Binoculars (B) are just ahead, and worth the money. So is all cheap food: you cannot be too
          full. The next post is 15 east."
      26 104: binoculars
      38 104:
        is: signpost
        text: "A clue is all true or all lies. Test the two beside you: your position, 38,104, means 38 from the
          western border. Then look for the market cross."

      # The mill, Tanglewood and Cape Lookout.
      50 90: chain_saw
      30 86: hatchet
      55 118: telescope
      46 103: {is: clue, about: telescope}
      56 106: {is: lie, about: telescope}

      # Haggleton. The clues for each way in stand in their own street.
      58 69: pickaxe
      59 69: powder_keg
      53 72: market_cross
      55 73: meringue
      50 75: binoculars
      58 75: chain_saw
      52 80: {is: lie, about: crown}
      54 79: {is: clue, about: crown}

      # The King's Garden.
      63 83: {is: stone, text: "Both of these stones are liars. The king's crown lies through the west gate."}
      67 83: {is: stone, text: "The king's crown lies through the east gate. Only one of these stones is honest."}
      65 88: crown

      # The way of the ship: Kipper Quay, the islets and the Wend.
      67 101: file
      69 104:
        is: signpost
        text: "KIPPER QUAY. Sailing costs no energy, and the river Wend runs right into the castle. Look for the
          rusty grating."
      70 108: ship
      76 119: orb
      7 8: hoard
      71 105: {is: lie, about: grating}
      69 105: {is: clue, about: grating}
      72 101: {is: clue, about: orb}

      # The way of the key: the Sulking Fen, the abbey, the Goat Inn and the Molars.
      17 64: hoard
      27 27: abbey_key
      27 29:
        is: signpost
        text: "ABBEY OF ST LATCH. The price of the key includes a blessing. Look for the Goat Inn sign, on the way
          to the castle."
      58 24: pickaxe
      62 24: {is: stone, text: "AGNES: Bertha is honest. The north pass is clear."}
      62 26: {is: stone, text: "BERTHA: Clara is a liar. The middle pass, due east of the inn sign, is clear."}
      57 27: goat_inn
      62 28: {is: stone, text: "CLARA: Agnes is a liar. The south pass is clear."}
      38 61: {is: lie, about: hoard}
      36 61: {is: clue, about: hoard}

      # The way of the sword: Barrow Moor, Old Frupal and Cinders.
      90 74: barrow_marker
      85 75: {is: stone, text: "The sceptre is in the middle barrow. The middle stone is honest."}
      90 75: {is: stone, text: "The sceptre is in the east barrow. The east stone is a liar."}
      95 75: {is: stone, text: "The sceptre is not in the middle barrow. Only one of these three stones is honest."}
      85 79: sceptre
      103 90:
        is: signpost
        text: "OLD FRUPAL. Pay the skeleton. Then look for the village pump, at Cinders. They have a job for you."
      103 91: magic_sword
      103 57: village_pump
      99 58: toasting_fork
      80 70: {is: clue, about: barrow_marker}
      104 58: {is: lie, about: dragon}
      104 57: {is: clue, about: dragon}

      # Castle Glimmer. Four vaults are choked with rubble, and the clues say which to dig out.
      89 20: locked_door
      98 25:
        is: signpost
        text: "Four vaults stand to the east, and one holds the diamonds. There are clues just inside each gate.
          Test yours before you dig."
      109 27: royal_diamonds
      93 33: grating
      102 33: dragon
