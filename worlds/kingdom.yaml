# The Kingdom of Frupal: one island, and no rules beyond those of the `frupal` library.
#
# Signposts lead from Dawdle, in the south-west, to the market at Haggleton. There the trail forks, and
# each branch leads to one way into Castle Glimmer, in the north-east:
#
#   north   the Abbey of St Latch      the postern key    the locked door in the north wall
#   east    the ruins of Old Frupal    the Magic Sword    the dragon in the south gate
#   south   Kipper Quay                the ship           the water gate in the west wall
#
# The food on the trail just pays for the walk, and the purse for one way in, so a change to a price or to a
# signpost's way is worth a run of tests/worlds/kingdom_games.yaml, which plays every route.

format: 1
title: The Kingdom of Frupal
use: frupal
intro: >-
  The royal diamonds go to whoever finds them. Every step costs energy, so buy food (F) as you go, but
  mind the price. Signposts (?) know the way: step onto the one just east of you.

hero: {start: island 22 104}

things:
  # Food worth buying. The library adds the baked ham.
  blackberries:
    is: food
    article: some
    words: [berries]
    price: 2
    restores: 12
    description: Pick your own. The bush picks back.
  turnip: {is: food, price: 3, restores: 15, description: It tastes of duty.}
  mushrooms: {is: food, article: some, price: 4, restores: 18, description: Almost certainly the right sort.}
  kipper:
    is: food
    words: [fish]
    price: 8
    restores: 25
    description: You will be remembered wherever you go.
  cheese:
    is: food
    name: goat's cheese
    price: 12
    restores: 30
    description: Strong enough to do some of the walking.
  eel_pie: {is: food, price: 15, restores: 35, description: It has very nearly stopped moving.}
  stew:
    is: food
    name: mutton stew
    article: some
    price: 25
    restores: 50
    description: The spoon stands up and salutes.

  # Food for those who do not read the label. The library adds the caviar.
  meringue: {is: food, price: 70, restores: 3, description: "The finest local air, lightly sugared."}
  truffle: {is: food, price: 110, restores: 8, description: The pig that found it has retired.}
  tonic: {is: food, name: miracle tonic, price: 140, restores: 1, description: The miracle is that it sells.}
  roast_peacock: {is: food, price: 180, restores: 15, description: Mostly tail.}

  # Obstacles. `tree` and `rock` are the library's classes, so its axes and hammers fit these too.
  pine: {is: tree, effort: 8, description: "Tall, dark and sticky."}
  hedge: {is: tree, effort: 4, description: Hawthorn. It takes things personally.}
  standing_stone: {is: rock, effort: 60, description: It is very good at it.}
  rubble: {is: rock, name: heap of rubble, effort: 24, description: A ceiling in reduced circumstances.}

  # Tools, each good for one job. The library adds the axe, the chain saw and the hammer.
  hatchet: {is: tool, removes: [tree], rating: 2, price: 8, description: "Second-hand, from a man with one."}
  pickaxe:
    is: tool
    removes: [rock]
    rating: 4
    price: 45
    words: [pick]
    description: Makes its point and keeps on making it.
  powder_keg:
    is: tool
    removes: [tree, rock]
    rating: 12
    price: 90
    description: Settles any argument with the landscape.

  # Two obstacles of our own. Each is far too much for bare hands, and has a tool to match.
  locked_door:
    is: obstacle
    name: Locked Door
    words: [postern]
    effort: 400
    description: "Oak, iron, and then more oak. Try a key."
  postern_key:
    is: tool
    removes: [locked_door]
    rating: 400
    price: 550
    article: the
    description: Opens the Locked Door behind the castle.
  dragon:
    is: obstacle
    name: Fierce Dragon
    article: the
    effort: 900
    description: It is picking its teeth with a lance.
  magic_sword:
    is: tool
    name: Magic Sword
    article: the
    removes: [dragon]
    rating: 45
    price: 600
    description: It hums when anyone mentions dragons.
  toasting_fork:
    is: tool
    removes: [dragon]
    rating: 2
    price: 150
    description: No dragon slayer has ever brought one back.

  # A clue with a `text` says just that. One without is worked out from the map.
  signpost: {is: clue, words: [sign, post], description: Put up by the Royal Surveyor. It never lies.}

maps:
  island:
    name: Frupal
    legend:
      # Obstacles.
      "T": [meadow, oak]
      "A": [meadow, pine]
      "%": [meadow, hedge]
      "O": [meadow, boulder]
      "I": [meadow, standing_stone]
      "R": [meadow, rubble]
      # Food.
      "b": [meadow, blackberries]
      "c": [meadow, cheese]
      "e": [meadow, eel_pie]
      "h": [meadow, baked_ham]
      "k": [meadow, kipper]
      "m": [meadow, mushrooms]
      "s": [meadow, stew]
      "t": [meadow, turnip]
      "v": [meadow, caviar]
      # Chests, and worked-out clues: the player sees no difference between the true and the false.
      "$": [meadow, chest]
      "?": [meadow, clue]
      "x": [meadow, {is: clue, truthful: false}]

    # 0         10        20        30        40        50        60        70        80        90        100       110       120
    tiles: |
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~...~~~~
      ~~~~~~~~~~~~~.~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~....~~~
      ~~~~~~~~~~~~...~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~.....~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~..~~~~~~~~~~~~~~~....~~~
      ~~~~~~...~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~......~~~~~~~~~~~~~~~~~~~~~~~~~~~~.A.A........~~~~~~~......h~~~~~~~~~~~~~~....~~~
      ~~~~~.....~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~.......~~~~~~~~....~~~~~~~~~~~~.A.AA.A.A............k.:::?.....~~~~~~~~~~~~~~~~~~
      ~~~~~#####~~~~~~~~~~~~~~AA..A.~~~~~~~~~~~~~~~~~~......~~~~~......k..~~~~~~~.....Ah.AAAAx...k..........:......$.....~~~~~~~~~~~~~
      ~~~~.#...#~~~~~~~~~~~~.AA.AA.AAA...~~~~~~~~~~~~~~....~~~~............~~~~~........A.....##.########A...............~~~~~~~~~~~~~
      ~~~~.#...#.~~~~~~~~~~AAA.A.AA?AAA.......~~~~~~~~~~~~~~~~~.............~~~............h..............................~~~~~~~~~~~~
      ~~~~.##R##.~~~~~~~~~AAAAAAAAA.AAAA..........~~~~~~~~~~~~~........O....O.......AA.A..................#.........O.....~~~~~~~~~~~~
      ~~~~.......~~~~~~~~kA...AAAA.:A..A...........~~~~~~~~~~~~..h......O...O......AAA.A..AA.............h...........c.....~~~~~~~~~~~
      ~~~~~.....~~~~~~~.A.AA..AAA.A::b.........k....~~~~~~~~~~~....$.xOO..O.......b.A.AAA.A...........h.......h.............~~~~~~~~~~
      ~~~~~~....~~~~~..............:................~~~~~~~~~~~......O..OOOO.O.....A.A.AAAA.####...................####......~~~~~~~~~
      ~~~~~~~~~~~~~~~........................k...A..~~~~~~~~~~....O.O...O.##O......##..A....#..##########.##########..#.......~~~~~~~~
      ~~~~~~~~~~~~~~~.....h.#######.########.........~~~~~~~~~..######O##.###O.....###A.AmA.#.........#.....#.........#.......~~~~~~~~
      ~~~~~~~~~~~~~~..........c................AAA.A.~~~~~~~~....#############O....##OA..A..##........#.....#........##.::..?~~~~~~~~~
      ~~~~~~~~~~~~~~.....%........#####.........AA....~~~~~~~h..O##############.e..##..A.....#..%%%%..###.###..#######...:k.~~~~~~~~~~
      ~~~~~~~~~~~~~~.....%...######...######.A....AAkA...~~~....#O#######O#####O...###.......#..%h.............#.....#......~~~~~~~~~~
      ~~~~~~~~~~~~~......%...#..#...c...#..#.A.A.A.AAA.........O.OO######OOO.O.....###.......#..%%%%...........R.....#......~~~~~~~~~~
      ~~~~~~~~~~~~~......%...#..####.####..#....A.A.A.AA...........O..cOO##..OO...h###.......#.................#.....#......~~~~~~~~~~
      ~~~~~~~~~~~~...h...%...#.............#.A...A...A.........OO.....OO######.O...###.......#.................#######......~~~~~~~~~~
      ~~~~~~~~~~~........%...####..%.%..####..............c............#######O....###......##.~~~.............#.....##.A...~~~~~~~~~~
      ~~~~~~~~~~~........................s.#.AAAA......AA.A........O..OO#######O...###......##~~~~~.....:......R.....##.....~~~~~~~~~~
      ~~~~~~~~~~.........%...####..%.%..####.?.A.AAAA.A.A.......#.O.O..########...O###....k~~~~~~~~~...::.x....#.....#...h.~~~~~~~~~~~
      ~~~~~~~~~..............#.............#....Am......A.....O####....O#######....###..~~~~~~~~~~~~...........#######.....~~~~~~~~~~~
      ~~~~~~~~...........%...#t.#.......#.$#.AA..A.AA.AAA.....~~###c.O.O.####OO....###.$~~~.##~~~~~.....?.x....#.....#..O..~~~~~~~~~~~
      ~~~~~~~....###.....%...#..#.......#..#.AA.A..AA.A..A.~~~~####O....O###OOO...O##O..~~A.##.~~~.............R.....##....~~~~~~~~~~~
      ~~~~~~k.x..#..k..%%%...#######.#######.A..AA....A...~~..######..O..O##O......#O?.:~~...#.................#.....##..O.~~~~~~~~~~~
      ~~~~~~~....#...........................A.AAAA.A.AAA..~~k.####O.....OOOh..O...O...~~....#........::.......#######.....O~~~~~~~~~~
      ~~~~~~~....###..........x.......t.....AAA..AAA.AA..A..~O.O##OO.....O.O..O..O...O.~~....#.####..:::.......#.....#...O...~~~~~~~~~
      ~~~~~~................................AA.A.AA........~~..O..O..c....O............~~k...#.#..#............R.....#...k.O.~~~~~~~~~
      ~~~~~~...$................................v......c............O............OO.O..~~....#.#.v.............#.....#.....O..~~~~~~~~
      ~~~~~~~...............h.................A.......A....~........O......OO.O.....O.O~~O..##.####...###.###..########.O...O..~~~~~~~
      ~~~~~~~...h............................m..........k..~x.....O.O.O...OO..O.O.....~~..O.#.........#.....#.........#..O.OO..~~~~~~~
      ~~~~~~~~.............................................~...O..OOc..OO....O.O.O..OO~~O...#..########.....########..#..O......~~~~~~
      ~~~~~~~~...................AA..AA.A...............~~~~......O..####.O..###Oh....~~A...####......###.###......####..O.O..x.~~~~~~
      ~~~~~~~~~~~.................A.A.AAAA...::::....~~~~.~~........######O.O#######..~~~..............#.....#..................~~~~~~
      ~~~~~~~~~~~~.....k...~A...AAAAA.A.A:::::.:::~~~~~~~~......O...######OO.#######.O~~~............h...........b.......Oc.....~~~~~~
      ~~~~~~~~~~~~~~~~~..~~~~.AAkAA.AA.AA::::::::~~~~~~~~~~~........#####OO########.O.~~~........A....................OO........~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~..AAAAA.A.:::::::~~~~~~~~~~~~h.......######.O######OOO.~~.h.......AA............................~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~........A::::::~~~~~~~.~~~~~..O.......O.OOOO######OO.~~~........A.A.A..x.c......#R.#..##.#.....~~~~~~~
      ~~~~~~~~......~~~~~~~~~~~.........e::.:::~~~~~~...~~~~~.O................OO.O..~~~........AAAAA.A.........#..R..#..R....~~~~~~~~
      ~~~~~~~~......~~~~~~~~~~............:...:~~~~~~~~~~~~~~.............A.........O~~~~~~~~..AA..AAAA....h....##.#..R#.#....~~~~~~~~
      ~~~~~~~~......~~~~~~~~~~.............::::~~~~~~~~~~~~~~....k.......##.O...O.hO..~~~~~~~~~~.A.AAA........................~~~~~~~~
      ~~~~~~~~~~~.~~~~~~~~~~~..............::::~~~~~~~~~~~~~~...........####..O.......~~~~~~~~~~~~..........................v.~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~................:::::~~~~~~~~~~~~~~~~....m...####O........~~~~~~~~~~~~~~k.O.OO.OO.O......b.........~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~.......k.....I.I...::::..~~~~~~~~~....~~:::.............O...~~~~~~~~~~~~~~...O..O..O...#.##..#R##....~~~~~~~~
      ~~~~~~~~~~~~~~~~~.............I.....I....................~~.::::.....h.......OO~~~~~~~~~~~~~~.............R..#..#.$#....~~~~~~~~
      ~~~~~~~~~~~~~~.k..............................h......:....~.~~~:.x..~~..........~~~~~~~~~~~~..............####..####...~~~~~~~~~
      ~~~~~~~~~~~~~................I:.?.x..I............?.::....::~~~~~~~~~~~..........~~~~~~~~~~~~...................v~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~....................h...........t........m.TTTT::..~~~~~.~~........:?.::~~::::~~~~.....h..########.~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~.......##.########.I..x.?..I...........TTT.TTTT.T..........~~~......:::::m::::::.~~~~~k.......h.....~~~~~~~~~~~~~~~~~~
      ~~~~~~~~.........#......................h...%.....TT.TTTTT...........~~~~~~..:::::::::::::..~~~~~~...........~~~~~~~~~~~~~~~~~~~
      ~~~~~~~..e:::.?...............I...:.I.............TTTTT..TT....h......~~~~~~...:::::::::::..::~~~~~........~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~..:::::...:::...c........I.I.........%.......T.TTTTT............T.h~~~::::::::::::::::::~~~~.~~~~~.~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~$::::::::k:::........................%.......TT.TTTT........$.......~~:::::::....::::.O.x.~~.~~~~~~~~~~~~~~~~~~~~~~...~~~
      ~~~~~~~~:::::::::::::..T........e...........%...T.###...............###....~~...:::::::..:..........~~~~~~~~~~~~~~~~~~~~~.....~~
      ~~~~~~~~~::::::..::::::::...................%.....#.#######.###########...~~~...TTTT::::................~~~~~~.T~~~~~~~~~.....~~
      ~~~~~~~~~::::::..:::::::::..:::.~~~~........%v....##.................#....~~....T.T.TT.Tm......h.......e~~~~~...~~~~~~~~~.....~~
      ~~~~~~~~~:~~~:::::::::::::.~~~~~~~~~~.h.....%......#.#####...####.####....~~.TTTTTTTTT.TT............::::~~~~...~~~~~~~~~.....~~
      ~~~~~~~~~~~~~~::::::::.:::~~:::.~~~~........%..h...#.#...#...#..#.#.h#....~~~TTTT...TTTTT...........:::::~~~~~~~~~~~~~~~~.....~~
      ~~~~~~~~~~::~~~~:~~~::e:~~~::::......$......%......#.#...#...#..#.#..#....~~~.TTTTT.T.TT............::::::~~~~~~~~~~~~~~~~....~~
      ~~~~~~~~~~::::~~:~~~~:~~~::::::...........O........#.##.##...#.##.#.##....~~.TTTTTTTT.T.............:::::....~~~~~~~~~~~~~...~~~
      ~~~~~~~~~~:::::~:~::~~~::::::::.........OO..%......#.....:...x.......#....~~.....m.TTT...............::::.....~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~.:::::::::::::::::.......OO#OO.O.O%....h........s...................h.......................::......h.~~~~~~~~~~~~~~~~
      ~~~~~~~~~..:::::::::::::::::......OO####O.....%%%..#.....?...........#....~~::...........b.........h..............~~~~~~~~~~~~~~
      ~~~~~~~~.e.::::::::::::::::::.e....O#####.OOO......#.##.##...##.###..#....~~.:#......###.........h.............AA...~~~~~~~~~~~~
      ~~~~~~~~....~~~::::::::::::::.........##.OO........#.#...#...#....#..#..~~~~.?#.....##.##...###..............AA.A.A...~~~~~~~~~~
      ~~~~~~~~..:.~~~:::::::::::::::::...O...............#.#.s.#...#....#..#..~~~h..#.....#...#..##$##............AA...A...k.~~~~~~~~~
      ~~~~~~~..:::~~~:::::::::::::::::...x..O............#.#####...######..#..~~~...#.....##R##..#...#.....T.....AAAAAAA.AA..~~~~~~~~~
      ~~~~~~....::::::::::::::::::::::.........k........##.................##..~~...#............##R##.....x.c....AAA.AA......~~~~~~~~
      ~~~~~~~...::::::::::::..:::::::.................k.#.#######.#########.#..~~~..#......h................O....AO.A...A.....~~~~~~~~
      ~~~~~~~~::.####..?::::.e:::...TTT...........~~~~..###...............###..~~~....#####.....h.......O........h........x..~~~~~~~~~
      ~~~~~~~~::.#e.....:::...::.T...T.TmT.......~~~~~~....................::::~~~.......h.............OO.......OO.AA........~~~~~~~~~
      ~~~~~~~~.:.####.e.:.......T......T.TT.....~~~~~~~...............e.:::::::.~~.....T..............:.OO...O.O..AAOA.A.....~~~~~~~~~
      ~~~~~~~~.::...:::...........m..............~~~~~~.................:::::...~~~............:.........O..O..OO.cOOTA..A...k~~~~~~~~
      ~~~~~~~~......:::........TTTTTTT.TTT.T..T...~~~~......h....h.......::::::e~~~............:.:~~~~.e...O..O.OO.O.AO.......~~~~~~~~
      ~~~~~~~~~.....::.........TTTTTTTTTTT.T.T.TTTT.T~T..................:.:::...~~..............~~~~~OO.O.O###O....O..........~~~~~~~
      ~~~~~~~~~......:.........TTTTTTTTTTT.TT.T.TT.TT~~T...........%%%.%%%%::....~~...........?...~~~~O.OO#####O.............$.~~~~~~~
      ~~~~~~~~~~.......e.......TTTTTTTTTT..TTT.TTTT.T.~...:...............%.....~~~.....................OO.O##...OOO...........~~~~~~~
      ~~~~~~~~~~h..............TTTTTTTTTT...TTTTT.T.TT~.?.:...............%....~~~~.......m..:::.....O.......O....O...........~~~~~~~~
      ~~~~~~~~~~~~.............T..TTTTT.TT..TTTT.T.TT~~...:...........T...%....~~.......AA....:............T.OO.......t.......~~~~~~~~
      ~~~~~~~~~~~~~~...............TTTTTT..T.T.TTTTT~~T.TT.......h........%...~~~.$....AAAA.............O.O.....O...........~~~~~~~~~~
      ~~~~~~~~~~~~~~~~....$...T.TT.T.TTTT..TTTTTTTT.~TTT..m...................~~~.....AA.m........t...........c.............~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~....kT..TT.vTTTT.T.T..T..TTT~T.T..T...##.#####....%...~~~..........A............................k...~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~T.T.TTTTTT....m...T.............h.........#..%...~~~h.....A..AA...............................~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~...TT.T.........TT..TT.~TTT...T...........h.%...~~~.....A..A..AA........#####.##.............~~~~~~~~~~~
      ~~~~~~~~~~....~~~~~~~~~~~T...TTT..##.##...T...T~T.TTTTTTT........#..%...~~~....A.......v.....h.......................~~~~~~~~~~~
      ~~~~~~~~~......~~~~~~~~~TT.TT.....#.m.#..TTT.TT~T..TTT.T.........#..%....~~....AAAA.AA..................#..:..c......~~~~~~~~~~~
      ~~~~~~~~~~....~~~~~~~~~....TT.T...#####.T.T.TT.~TTTTTTT..........#..%....~~.....A.AAA..v...........h...t.?::.........~~~~~~~..~~
      ~~~~~~~~~~~~~~~~~~~~......T.TT.TT......T.T...TT~.T.T..........x..#...k...~~.....AAA.AAA..............................~~~~~~...~~
      ~~~~~~~~~~~~~~~~~~..T..k.....TTT.T.......T.TTT.~.T.T.%%%%%%%.....#...............................R.####.##.R###......~~~~~~....~
      ~~~~~~~~~~~~~~~~~.?:::..........T:.......T..Tk~~.....%t....%.....#......~~~......AAA...........#...............#.....~~~~~~....~
      ~~~~~~~~~~~~~~~~................:::.?....TTT..~......%...t.......#....:~~~........xA...........#.######R######.#....k~~~~~~....~
      ~~~~~~~~~~~~~~...................h........TT..~......%%%%%%%.....#m..::~~~::...####...#####....#.#::.........#.R.....~~~~~~...~~
      ~~~~~~~~~~~h...........#######...............~~.....................:::~~~~:...#k.#...#...#....R.#.######R##.#.#.....~~~~~~~~~~~
      ~~~~~~~~~~~....#####...#.....#.#####......~~~~........#####........:::::~~~::..#......#.s.#..$.#.#.#.......#.#.#......~~~~~~~~~~
      ~~~~~~~~~~~....#...#...#.....#.#...#.....~~~......$...#.c.......h.::::::~~~:::.####.k.##.##....#.R.#.##.##.#.#.#......~~~~~~~~~~
      ~~~~~~~~~~~....#.h.#.T.#.....#.#...#....~~h.......:...#####......%::::::~~~:::.................#.#.#.#...#.#.#.#......~~~~~~~~~~
      ~~~~~~~~~~.....##.##...#.....#.#...#....~~........::.............%.::::::~~~::...................#.#.#...#.#.R.#.....?~~~~~~~~~~
      ~~~~~~~~~~.............##...##.#...#.....~.......................%.::::::~~~~::....#.#...........#.#.#####.#.#.#......~~~~~~~~~~
      ~~~~~~~~~.......~~.............##T##...%%~~%%%%%%.?.#######.#....%.:::::::~~~~..~~~#.#~~~~~....R.#.R.......#.#...k...:~~~~~~~~~~
      ~~~~~~~~~h......~~............v.....h....::..::..................%.::::::::~~~e.~~~~~~~~~~~....#.#.####h####.#.#....k:~~~~~~~~~~
      ~~~~~~~~~................t...............~~:.:::..x..........#...%.::::::::~~~.~~~~~~~~~~~k....#:#...........#.#......~~~~~~~~~~
      ~~~~~~~~~~.....###.##..##.##..%%.%%%%....~~~::.e:............#....m:::::::~~~~~~~~~~~~~~~~~....#:###R##.######.#.....~~~~~~~~~~~
      ~~~~~~~~~~.....#....#..#...#..%.....%....:~~::.::.........h..#...%.:...:::~~~.~~~~~~~~~~~~~~.::#::......h......#....~~~~~~~~~~~~
      ~~~~~~~~~~~....#.t..#..#.s.#..%.t.t.%...:::~~:..:............#...%......:~~~~~~~~~~~~~~~~~~~~..##..#.##R###.##......~~~~~~~~~~~~
      ~~~~~~~~~~~....######..#####..%.....%....::~~:::.............#...%....$.m~~~~~~~~~~~~~~~~~~~~.?...................$.~~~~~~~~~~~~
      ~~~~~~~~~~....................%%%%%%%.....:~~:::.................%....~~~~~~~~~~~~~~~~~~~~~~~~...h...............O..~~~~~~~~~~~~
      ~~~~~~~~~~k.......$.............?..........~~::.~~...........#...%....~~~~~~~~~~~~~~~~~~~~~~~~~~..................kT~~~~~~~~~~~~
      ~~~~~~~~~~~.....................:..........~~~~~~~~~~........#...%...~~~~~~~~~~~~~~~~~~~~~~~~~~~~~.......h.....~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~..x..................:...........~~~~~~~~~.......k....%...~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~.~~......~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~................................~~~~~~~~~..T.............~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~...~~~~~~~~~~~.....~~~~~
      ~~~~~~~~~~~~~...v..............k......k....~~~~~~~~~~~k.......%%%...~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~.......~~~~
      ~~~~~~~~~~~~~....................~.......~~~~~~~~~~~~~..T.##.##......~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~........~~~
      ~~~~~~~~~~~~~~.................~~~~~....~~~~~~~~~~~~~~~...#...#.x..k~~~~~~~~~~~~~~~....~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~....O...~~~
      ~~~~~~~~~~~~~~~..........~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~...#.k.#..O.~~~~~~~~~~~~~~...k...~~~~~~~~~~~~~~~~..~~~~~~~~~~~........~~~
      ~~~~~~~~~~~~~~~~~~~...k.~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~.##.##.OO~~~~~~~~~~~~~~~.?.....~~~~~~~~~~~~~.......~~~~~~~~~........~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~...~~~~~~~~~~~..###...~~~~~~~~~~~~~~~~.:.....~~~~~~~~~~~~~....x...~~~~~~~~........~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~......~~~~~~~~~~~......~~~~~~~~~~~.~~~~~:.....~~~~~~~~~~~~~........~~~~~~~~~......~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~......~~~~~~~~~~~~...~~~~~~~~~~~~...~~~~~~~~~~~~~~~~~~~~~~~.......~~~~~~~~~~~~..~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~......~~~~~~~~~~~~~.~~~~~~~~~~~~~~.~~~~~~~~~~~~~~~~~~~~~~~~~~...~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~

    # "X Y", from 0 0 in the north-west corner. The signposts are in the order in which they are met.
    things:
      # Dawdle, where the hero starts: a shop, an inn, and a garden with an oak in the gate.
      23 104:
        is: signpost
        text: >-
          DAWDLE. Binoculars (B) are just ahead: buy them, and see twice as far. For the diamonds, go 14
          east to the next signpost.
      26 104: binoculars
      25 100: axe
      27 100: hammer
      26 99: chain_saw
      29 103: hatchet
      33 101: {is: chest, worth: 80}

      # The south road: the ford of the Dribble, Cape Lookout and the mill.
      37 104:
        is: signpost
        text: >-
          The diamonds lie in Castle Glimmer, far to the north-east. Getting in will cost up to 600
          whiffles, so keep that much. Over the ford: 13 east.
      50 104:
        is: signpost
        text: >-
          Signposts never lie, but a clue is all true or all lies. Test the two beside you: you are 50
          grovnicks from the western border. From here, the cape is 10 east, then 10 south.
      60 108: meringue
      60 114:
        is: signpost
        text: >-
          CAPE LOOKOUT. On a clear day the view extends for two grovnicks. When you have had enough of it,
          the mill is 4 east, then 16 north.

      # Tanglewood. One oak blocks the path.
      64 98:
        is: signpost
        text: >-
          THE MILL. Food on the road keeps you walking, and there is more indoors for those who look. To
          Tanglewood: 11 north, then 10 west.
      64 92: truffle
      54 87:
        is: signpost
        text: >-
          TANGLEWOOD. An oak has taken up residence on the path. A tool would spare your strength, but each
          works only once. Go 18 west.
      52 87: hatchet
      36 87:
        is: signpost
        text: >-
          WOODCUTTER'S. Gone to look for a tree. The way out of the wood is 10 north, then 9 west.
      36 82: {is: chest, worth: 60}
      33 88: chain_saw

      # The Sulking Fen, the Nine Gossips and Mirror Mere.
      27 77:
        is: signpost
        text: >-
          THE SULKING FEN. Swamp costs double, so cross it on a full stomach. The eel catcher lives 11 west,
          then 2 north.
      23 77: tonic
      16 75:
        is: signpost
        text: >-
          EELS, FRESH OR OTHERWISE. No more food until the far side of the fen. Hold your nose and go 19
          north.
      16 56:
        is: signpost
        text: >-
          You have left the fen, though some of it is coming with you. The stone circle is 4 north, then 17
          east.
      33 52:
        is: signpost
        text: >-
          THE GOSSIPS. Four clues stand around you, and two lie. An honest one is right about the swamp, and
          honest ones agree. To the lake: 12 east.
      45 52:
        is: signpost
        text: >-
          MIRROR MERE. You have looked better. Hot dinners at Haggleton: 14 south, then 5 east.

      # Haggleton, the walled market town, where the trail forks.
      50 66:
        is: signpost
        text: >-
          HAGGLETON. If you can name it, we can overcharge for it. The market cross is 9 east.
      53 66: roast_peacock
      55 66: toasting_fork
      59 66:
        is: signpost
        text: >-
          Three ways lead into the castle, and you need only one. Read about the KEY 2 north of here, the
          SWORD 2 east, and the SHIP 2 south.
      54 62: pickaxe
      56 62: powder_keg
      55 63: hammer
      62 62: axe
      63 70: binoculars
      65 70: tonic
      68 71: {is: chest, worth: 120}

      # The way of the key: north to the Abbey of St Latch.
      59 64:
        is: signpost
        text: >-
          THE KEY, 550 whiffles. The monks of St Latch have one for the castle's back door. A quiet way, but
          stony. Go 20 north.
      59 44:
        is: signpost
        text: >-
          Pilgrims for St Latch are asked not to sing until they are past the houses. Go 11 north, then 11
          west.
      48 33:
        is: signpost
        text: >-
          PENITENTS' PINES. Barefoot from here, if you are keen. The abbey gate is 18 west.
      30 33:
        is: signpost
        text: >-
          ABBEY OF ST LATCH. Knock, and it shall be unlocked. The cloister is 9 north.
      30 24:
        is: signpost
        text: >-
          Brother Keeper has gone fishing, and taken the key for a sinker. His hut is 16 west, then 6 south.
      13 30: postern_key
      14 30:
        is: signpost
        text: >-
          The key is 1 west of this post; the price includes a blessing. From the post, the road to the
          castle runs 6 east, then 15 north.

      # The north shore, and the pass through the Molars.
      20 15:
        is: signpost
        text: >-
          CAPE SHIVER. Keep the sea on your left and your hat on your head: 20 east.
      29 15: {is: chest, worth: 70}
      40 15:
        is: signpost
        text: >-
          BITTEN BAY. Something took a piece out of the coast, so we go round: 8 south, then 13 east.
      53 23:
        is: signpost
        text: >-
          THE MOLARS. A boulder is stuck between two of them. A pickaxe is on sale along the way, which is
          10 east, then 10 south.
      56 23: pickaxe
      63 33:
        is: signpost
        text: >-
          HALFWAY UP. Or halfway down: the goats will not say. Go 11 east, then 16 north.
      71 33: truffle
      74 17:
        is: signpost
        text: >-
          TOP OF THE PASS. It is all downhill from here, at the same price. Go 7 north, then 12 east.
      86 10:
        is: signpost
        text: >-
          CASTLE GLIMMER. Tradesmen, spies and heroes to the rear, please: 13 east, then 3 south.
      99 13:
        is: signpost
        text: >-
          THE POSTERN. The door is no trouble with the key, and 400 energy with a shoulder. The courtyard is
          13 south.
      99 15: locked_door

      # The way of the sword: east over the Wend and Barrow Moor to the ruins of Old Frupal.
      61 66:
        is: signpost
        text: >-
          THE SWORD, 600 whiffles. A dragon guards the castle gate, and only the Magic Sword of Old Frupal
          will do. Cross the bridge: 18 east.
      79 66:
        is: signpost
        text: >-
          WEND BRIDGE. The troll is on holiday. To the moor: 7 south, then 7 east.
      86 70: {is: chest, worth: 200}
      86 73:
        is: signpost
        text: >-
          BARROW MOOR. The old kings took it with them, but not very far: mind the rubble. For Old Frupal,
          go 12 south, then 4 west.
      82 85:
        is: signpost
        text: >-
          GLOOM WOOD. Twinned with nowhere. Go 4 south, then 12 east.
      94 89:
        is: signpost
        text: >-
          You are nearing the capital. Our information may be out of date. Go 9 east, then 3 south.
      103 92:
        is: signpost
        text: >-
          OLD FRUPAL. The sword lies at the heart of the ruins. Go in, and round: 2 south, then 7 east, then
          13 south, then 7 west.
      110 97: {is: chest, worth: 90}
      103 107:
        is: signpost
        text: >-
          The kings built this maze to put off petitioners. Persevere: 4 north, then 3 west, then 5 north,
          then 3 east, then 2 south.
      103 101: magic_sword
      103 100:
        is: signpost
        text: >-
          The Magic Sword is 1 south of this post: pay the skeleton. Then walk back to the last signpost,
          and from there go 7 east, 4 north, then 4 east.

      # The east coast, and the burnt road to the castle gate.
      114 103:
        is: signpost
        text: >-
          Thank you for visiting Old Frupal. Please take your curses home with you. Up the coast: 18 north.
      114 85:
        is: signpost
        text: >-
          THE KING'S MARBLES. He lost them here. Go 11 north, then 8 west.
      114 80: truffle
      106 74:
        is: signpost
        text: >-
          Dragon country ahead. Sheep are advised to look like rocks. Go 7 west, then 8 north.
      99 66:
        is: signpost
        text: >-
          GLIMMER BRIDGE. The river comes out of the castle, and who can blame it? Go 15 north.
      99 51:
        is: signpost
        text: >-
          Road ahead closed for melting. Diversion through Cinders: 11 east, then 5 north.
      110 46:
        is: signpost
        text: >-
          CINDERS, formerly Thatchington. Everything is served well done. The castle gate is 11 west, then 5
          north.
      103 46: roast_peacock
      107 43: toasting_fork
      99 41:
        is: signpost
        text: >-
          THE GREAT GATE. The dragon takes about 20 energy with the Magic Sword, and 900 with bare hands.
          The courtyard is 15 north.
      99 37: dragon

      # The way of the ship: south along the Wend to Kipper Quay.
      59 68:
        is: signpost
        text: >-
          THE SHIP, 500 whiffles. A river runs into the castle, and nobody guards it. The long way, but
          sailing costs no energy. Go 11 south.
      59 79:
        is: signpost
        text: >-
          Follow your nose to Kipper Quay. If you have a cold, go 10 east, then 14 south.
      69 85: meringue
      69 93:
        is: signpost
        text: >-
          The smell is getting closer. Cross the Wend: 15 east, then 7 south.
      84 100:
        is: signpost
        text: >-
          KIPPER QUAY. The ship lies at the end of the pier, straight ahead. Buy her, and hold your course
          for Gull Rock: in all, 19 south.
      84 104: ship

      # The islets, from Gull Rock round to the mouth of the Glimmer.
      84 119:
        is: signpost
        text: >-
          GULL ROCK. Do not look up. The next land is 2 south, then 20 east.
      86 118: {is: chest, worth: 50}
      104 121:
        is: signpost
        text: >-
          DESERT ISLAND. Population: rescued. Sail 17 east, then 3 north.
      121 118:
        is: signpost
        text: >-
          WRECKERS' END. So sorry that you missed the rocks. Sail 3 east, then 24 north.
      120 116: {is: chest, worth: 250}
      124 94:
        is: signpost
        text: >-
          THE SPLINTER. Seals only beyond this point. Sail 33 north.
      124 61:
        is: signpost
        text: >-
          PILOT'S ISLE. The pilot is lost at present. The mouth of the Glimmer is 1 north, then 14 west.
      110 60:
        is: signpost
        text: >-
          GLIMMER BAR. Sail west, and follow the river upstream: past a bridge, across a lake, then north
          and in under the castle wall. Land on the east side of the pool.
      94 26:
        is: signpost
        text: >-
          THE ROYAL DUCK POND. No ships. Since you are here, the courtyard is 5 east.

      # Castle Glimmer. Of the four vaults in the east wall, only the worked-out clues say which to dig out.
      99 26:
        is: signpost
        text: >-
          Four vaults stand to the east, all choked with rubble, and one holds the diamonds. Of the three
          clues around you, trust the one that is right about the swamp.
      102 26: hammer
      108 20: {is: chest, worth: 5}
      108 24: roast_peacock
      108 28: {is: signpost, text: "This vault left intentionally empty."}
      108 32: royal_diamonds

      # For sailors who stray: the hoard on Smugglers' Holm, and chests on other islands.
      7 9: {is: chest, worth: 500}
      50 7: {is: chest, worth: 150}
      10 44: {is: chest, worth: 150}
      45 122: {is: chest, worth: 150}
      48 43: {is: chest, worth: 300}
