# What `frupal generate island` builds with. It is not a world. Any change here gives each seed another island.

# `mark` is a piece's key in the legend. `definition` is copied into the world as it stands; a piece without one
# comes from the `frupal` library. `name` is for those that the intro speaks of.
pieces:
  oak: {mark: T}
  pine: {mark: A, definition: '{is: tree, effort: 8, description: It drips resin on anyone who stops.}'}
  boulder: {mark: O}
  loose_rock: {mark: o, definition: '{is: rock, effort: 12, description: Loose is a relative term.}'}
  rubble: {mark: R, definition: '{is: rock, name: heap of rubble, effort: 14, description: It used to be upstairs.}'}
  cottage_door: {mark: D, definition: '{is: obstacle, effort: 2, description: "It is not locked, but it sticks."}'}

  bilberries:
    mark: b
    definition: '{is: food, article: some, words: [berries], price: 2, restores: 15, description: Sold by a blue child.}'
  apple: {mark: a, definition: '{is: food, price: 3, restores: 18, description: Only one previous occupant.}'}
  baked_ham: {mark: h}
  honeycomb: {mark: y, definition: '{is: food, words: [honey], price: 8, restores: 25, description: The bees want paying.}'}
  smoked_eel: {mark: e, definition: '{is: food, price: 8, restores: 25, description: A yard of dinner.}'}
  loaf: {mark: l, definition: '{is: food, words: [bread], price: 10, restores: 30, description: Also good for propping doors.}'}
  pork_pie: {mark: p, definition: '{is: food, price: 16, restores: 40, description: Built to the same plan as the castles.}'}
  caviar: {mark: v}
  lark_tart: {mark: k, definition: '{is: food, price: 90, restores: 6, description: Hardly any lark was harmed.}'}

  axe: {mark: X}
  hammer: {mark: H}
  chain_saw: {mark: C}
  billhook: {mark: L, definition: '{is: tool, removes: [tree], rating: 4, price: 10, description: One swing is left in it.}'}
  crowbar: {mark: W, definition: '{is: tool, removes: [rock], rating: 5, price: 12, description: Persuades one rock.}'}
  binoculars: {}

  purse: {mark: u, definition: '{is: chest, name: lost purse, worth: 40, description: It is not lost any more.}'}
  chest: {mark: $}
  hoard: {mark: "&", definition: '{is: chest, worth: 250, description: The owner meant to come back for it.}'}
  royal_diamonds: {name: the royal diamonds}

  clue: {mark: "?"}
  false_clue: {mark: x, mention: "{is: clue, truthful: false}"}
  signpost: {definition: '{is: clue, words: [sign, post], description: Painted by someone with time to spare.}'}

  # A gate is far beyond bare hands.
  ship: {name: the ship}
  locked_door: {definition: '{is: obstacle, name: Locked Door, effort: 600, description: It has more iron in it than wood.}'}
  brass_key:
    name: the brass key
    definition: '{is: tool, article: the, removes: [locked_door], rating: 600, price: 200, description: It fits one Locked Door.}'
  dragon: {definition: '{is: obstacle, name: Fierce Dragon, article: the, effort: 900, description: It has one eye open.}'}
  magic_sword:
    name: the Magic Sword
    definition: '{is: tool, name: Magic Sword, article: the, removes: [dragon], rating: 90, price: 350, description: It pulls toward dragons.}'
  troll: {definition: '{is: obstacle, name: Hungry Troll, article: the, effort: 700, description: It has been here since breakfast.}'}
  great_pudding:
    name: the Great Pudding
    definition: '{is: tool, name: Great Pudding, article: the, removes: [troll], rating: 350, price: 250, description: Serves one troll.}'
  briars: {definition: '{is: obstacle, name: wall of briars, effort: 500, description: It grows back as you watch.}'}
  silver_shears:
    name: the silver shears
    definition: '{is: tool, article: the, plural: true, removes: [briars], rating: 100, price: 200, description: What they cut stays cut.}'
  ghost: {definition: '{is: obstacle, name: Grey Sentry, article: the, effort: 800, description: Nobody has come to relieve him.}'}
  old_bugle:
    name: the old bugle
    definition: '{is: tool, article: the, removes: [ghost], rating: 200, price: 300, description: It knows the call for going home.}'

# The generator asks for pieces by these names. One that is listed twice is twice as likely.
roles:
  lowland_tree: oak
  upland_tree: pine
  rocks: [boulder, boulder, loose_rock]
  rubble: rubble
  house_door: cottage_door
  wild_foods: [bilberries, apple, apple, baked_ham, honeycomb]
  marsh_foods: [smoked_eel, bilberries]
  trail_foods: [baked_ham, honeycomb, loaf]
  shop_foods: [baked_ham, loaf, loaf, pork_pie]
  luxuries: [caviar, lark_tart]
  tools: [axe, hammer, chain_saw, billhook, billhook, crowbar, crowbar]
  spyglass: binoculars
  savings: [purse, purse, chest]
  hoard: hoard
  goal: royal_diamonds
  true_clue: clue
  false_clue: false_clue
  signpost: signpost

# The one without an obstacle is water: a moat, or the sea around an islet.
gates:
  - {means: ship, places: ["{name} Moat", "{name} Grange"], notice: The drawbridge has been sold. Callers should bring a ship.}
  - {obstacle: locked_door, means: brass_key, places: ["{name} Abbey", "{name} Hall"], notice: Back soon. The brass key is not under the mat.}
  - {obstacle: dragon, means: magic_sword, places: ["Castle {name}", "{name} Keep"], notice: "Beware of the dragon, unless you have the Magic Sword."}
  - {obstacle: troll, means: great_pudding, places: ["Fort {name}", "{name} Tollhouse"], notice: "The toll is the Great Pudding, or you."}
  - {obstacle: briars, means: silver_shears, places: ["{name} Manor", "{name} Gardens"], notice: Gardener wanted. Must have the silver shears.}
  - {obstacle: ghost, means: old_bugle, places: ["{name} Barracks", "{name} Watch"], notice: The sentry stands down for the old bugle and nothing else.}

# `#` is wall, `~` water, `T` a tree, `G` the gate, `!` its notice and `*` the prize. The first of each list is for
# small islands.
keeps:
  - |
    #####
    #.*.#
    #...#
    ##G##
    ..!..
  - |
    ###...###
    #.#####.#
    ##.....##
    .#..*..#.
    .#.....#.
    ##.....##
    #.##G##.#
    ###.!.###
  - |
    ...#####...
    .###...###.
    .#.......#.
    ##..###..##
    #..##.##..#
    #..#.*.#..#
    #..#...#..#
    ##..#.#..##
    .#.......#.
    .###...###.
    ...##G##...
    .....!.....
  - |
    ....#####....
    ....#...#....
    #####.*.#####
    #...........#
    #####...#####
    ....#...#....
    ....#...#....
    ....##G##....
    ......!......
  - |
    ###.......###
    #############
    .#T.#...#.T#.
    .#..#.*.#..#.
    .#..#...#..#.
    .#..##.##..#.
    .#.........#.
    .#T.......T#.
    ######G######
    ###..#!#..###
  - |
    ###########
    #T.......T#
    #..~...~..#
    #....*....#
    #..~...~..#
    #T.......T#
    #####G#####
    ...T.!.T...

moated_keeps:
  - |
    .~~~.
    ~~.~~
    ~.*.~
    ~~.~~
    !~~~.
  - |
    ..~~~~~~~~~..
    .~~~~~~~~~~~.
    ~~~###.###~~~
    ~~~#.....#~~~
    ~~~...*...~~~
    ~~~#.....#~~~
    ~~~###.###~~~
    .~~~~~~~~~~~.
    ..~~~~~~~~~..
    ......!......
  - |
    ...~~~~~...
    .~~~~~~~~~.
    .~~.T.T.~~.
    ~~.......~~
    ~~T..*..T~~
    ~~.......~~
    .~~.T.T.~~.
    .~~~~~~~~~.
    ...~~~~~...
    .....!.....

words:
  intro: >-
    The royal diamonds are in {place}. You will need {needs}. Clues (?) say where each is: the one beside you is
    true, but a liar is wrong about everything, even the western border. Buy food (F) as you go.
  titles: ["The Isle of {name}", "{name} Island", "The Kingdom of {name}", "Great {name}"]
  wooded_titles: ["The Woods of {name}", "{name} Forest", "Green {name}"]
  marshy_titles: ["The Fens of {name}", "{name} Marshes", "Low {name}"]
  stony_titles: ["The Crags of {name}", "{name} Fells", "High {name}"]
  watery_titles: ["The Meres of {name}", "The Lakes of {name}"]
  villages: ["{name}", "{name}", "{name}", "Little {name}", "Nether {name}", "{name} Cross", "{name} Green"]
  islets: ["{name} Rock", "{name} Holm", "{name} Skerry"]
  name_starts: [Ald, Bram, Brack, Cob, Crum, Dab, Dun, Eld, Fenn, Frum, Gull, Grum, Hob, Jink, Kelp, Lark, Marl, Mump, Nod,
                Odd, Pell, Puff, Quill, Rook, Scrim, Snug, Tarn, Thrum, Ulv, Wick, Wren, Yarr]
  name_ends: [ay, bury, by, combe, erton, ford, ham, holt, ing, ington, ley, mere, ock, ow, sey, stow, thorpe, well, worth]
  village_boasts:
    - Please walk slowly. There is not much of it.
    - Twinned with nowhere. We asked.
    - Home of the second-largest turnip.
    - Visitors are reminded that the goose has right of way.
    - Nothing happened here, and we have a plaque to prove it.
    - Early closing every day.
    - Our clues are locally made. So are our liars.
    - Best kept village, in the year that the others flooded.
    - The well is for water. Wishes go to the council.
    - You are here. We are as surprised as you are.
    - No dragons since Tuesday.
    - Strangers welcome, within reason.
    - Check the swamp before you trust a clue.
    - Caviar is not a meal. Read the price.
