# What `frupal generate tower` builds with. It is not a world. The things, verbs, messages and rules are copied from
# worlds/tower.yaml. Any change here gives each seed another tower.

things: {nothing: "", weapon: sword, charm: magic_stones, guard: monster, boss: boss, prize: prize,
         up_stairs: up_stairs, down_stairs: down_stairs}
fight: fight

words:
  shapes: [Leaning, Crooked, Draughty, Howling, Mouldy, Gnawed, Whispering, Unfinished, Grumbling, Forgotten, Second-Best,
           Wobbling]
  buildings: [Tower, Keep, Spire, Folly, Belfry, Steeple]
  stories:
    - The wizard has gone to a conference, and the pets have not been fed. There is a prize in it for somebody.
    - The last owner was eaten by the fixtures. The will leaves one prize to whoever can get to it.
    - You only came to read the meter, but there is said to be a prize in here, and you have all afternoon.
    - The village holds a raffle every year, and keeps the prize where nobody will pinch it. You have won.
  how_to_play: >-
    Go left, right, up and down; grab what you find; fight what finds you. A sword lasts for one fight, the boss also
    takes the magic stones, and no monster lets you past.
  easy: Type "help" for the commands.
  normal: The stones are guarded. Type "help" for the commands.
  hard: There is not one sword to spare, and the order of your fights matters. Type "help" for the commands.

  # Added to the room before the boss, and to the one where the way to the stones branches off.
  before_boss:
    - 'A card points {way}: "BOSS. No admittance without a sword and magic stones."'
    - 'A brass hand points {way}, over the words "The boss monster. Bring a sword and the magic stones."'
  to_charm:
    - Someone has chalked "magic stones" on the wall, with an arrow pointing {way}.
    - A dropped shopping list says "eggs, string, magic stones ({way} from here)".
  west: left
  east: right
  up: up
  down: down

# A name, the first description and the later one. A room may fall anywhere in its group, next to any other and with
# anything in it, so no text speaks of directions, stairs or what is to be found. A floor has its own group and a third
# of `anywhere`, which together have to fill the longest floor.
rooms:
  start:
    Porch: ["The door clicks shut behind you, and the handle comes off in your hand. It is made of liquorice.", "The door is still shut."]
    Lobby: ["The visitors' book has a column for Time In and a column for Time Out. The second is very clean.", "The visitors' book lies open."]
    Reception: ["A bell on the desk says RING FOR SERVICE. Someone has added, in a shaky hand, DON'T.", "The bell goes unrung."]
  boss:
    Great Hall: ["The table once seated forty. It has since been used as a toothpick.", "Forty chairs and a long splinter."]
    Audience Chamber: ["The ceiling has a row of dents in it, all the shape of the same head.", "Dents overhead."]
    Den: ["A nest of flattened helmets fills half the floor. It looks surprisingly comfortable.", "The nest of helmets."]
  prize:
    Strongroom: ["The walls are a yard thick and lined with red plush. A small lamp shines on a plinth.", "Plush and lamplight."]
    Trophy Room: ["Rosettes cover the walls, all for Runner-Up. One shelf has been kept for something better.", "Rows of rosettes."]
    Inner Sanctum: ["An unseen choir holds one long, hopeful note. It has been holding it for years.", "The choir sounds tired."]
  cellar:
    Coal Hole: ["Everything here is black, and after a moment so are your knees.", "Coal dust, with your footprints in it."]
    Dungeon: ["The manacles have been let out to hold hanging baskets. Nothing in them is doing well.", "Pale geraniums in chains."]
    Mushroom Farm: ["Trays of mushrooms glow a faint green. They turn to follow you, like sunflowers.", "The mushrooms are still watching."]
    Boiler Room: ["A very small dragon has left a note on the boiler, giving two weeks' notice.", "The boiler is stone cold."]
    Ice House: ["Blocks of ice stand in the straw, each labelled with the winter that it came from.", "Old winters, in straw."]
    Well Room: ["You drop a crumb down the well. After a long time, a voice says thank you.", "The well waits politely."]
    Cheese Cave: ["The cheeses are kept in cages. The oldest has nearly got the door open.", "The cheese has made progress."]
    Root Store: ["The potatoes have sprouted, found no light, and begun to organise.", "Pale shoots, in ranks."]
    Ossuary: ["The bones are sorted by length, with a box at the end marked SPARES.", "Very tidy bones."]
    Escape Tunnel: ["Some prisoner dug for eleven years with a spoon, and made a perfectly good extra room.", "Spoon marks on every wall."]
  ground:
    Kitchen: ["A pot stirs itself over the fire. The soup boiled away long ago, and so did the bottom of the pot.", "The spoon goes round and round."]
    Scullery: ["The washing-up has been left to soak for so long that it has tides.", "The sink is on the ebb."]
    Dining Room: ["Twelve places are laid. At each of them the fork has been eaten and the dinner left.", "Twelve cold dinners."]
    Stable: ["Six stalls hold six broomsticks, asleep standing up. One of them is dreaming of a gallop.", "A broomstick snorts."]
    Boot Room: ["The seven-league boots are kept here, or one is. The other is twenty-one miles away.", "One impressive boot."]
    Conservatory: ["Rain ticks on the glass. The plants have muzzles on, and a rota for who gets the fly.", "The plants mumble hopefully."]
    Pantry: ["The jars are all marked JAM, in the tone of someone who hopes to be believed.", "Alleged jam."]
    Ballroom: ["The chandelier lies in the middle of the floor, where it evidently ended a waltz.", "Crystal crunches underfoot."]
    Laundry: ["Starry robes drip from a rack. The stars have run, and there is a galaxy in the drain.", "The drain twinkles."]
    Parlour: ["This room is kept for best. Even the claw marks have little lace covers.", "Lace over everything."]
  top:
    Observatory: ["The great telescope is trained, with enormous precision, on the neighbours.", "The neighbours have drawn their curtains."]
    Owl Loft: ["Forty owls look at you, then at one another, and one of them writes something down.", "The owls note your return."]
    Attic: ["Trunks are heaped to the rafters, full of things that will come in useful in a previous century.", "Trunks and rafters."]
    Bell Chamber: ["The bell has been wrapped in a quilt, by somebody who valued a lie-in.", "The bell says a muffled nothing."]
    Weather Room: ["A hatch in the roof lets the weather in to be measured. Some of it has stayed.", "Drizzle, clearing later."]
    Nursery: ["The cot has iron bars, bent outward. A mobile of tiny knights turns in the draught.", "The little knights go round."]
    Clock Room: ["From behind the great dial the hours run backwards. You feel a little better already.", "It is earlier than it was."]
    Gargoyle Roost: ["The gargoyles come in here from the roof on their breaks. They freeze, holding their mugs.", "The mugs are a little emptier."]
    Balcony: ["The view is superb. The railing is a drawing of a railing.", "A long view and a longer drop."]
    Lightning Room: ["A copper rod comes down through the roof and ends just above a scorched armchair.", "Your hair stands up again."]
  anywhere:
    Map Room: ["One map shows this very room, with a dot marked YOU ARE HERE, UNFORTUNATELY.", "The dot is back."]
    Hall of Mirrors: ["Thirty of you walk in. Twenty-nine think better of it and leave.", "The mirrors are empty now."]
    Music Room: ["A harp is practising scales by itself, and gets the same note wrong every time.", "Still that one note."]
    Laboratory: ["Glass tubes loop from bench to bench through nine flames and a sock. At the end is a cup of tea.", "The tea is nearly ready."]
    Study: ["The desk is buried in drafts of one letter, each beginning: Dear Sir, About your goat.", "Apologies, in heaps."]
    Broom Cupboard: ["It is much larger inside than out. The one mop is a speck on the horizon.", "A distant mop."]
    Tapestry Room: ["The hangings show a hero entering a tower. Moths have mercifully eaten the ending.", "Most of a story, in wool."]
    Bathroom: ["The bath has clawed feet, and has backed into a corner on them.", "The bath keeps its distance."]
    Games Room: ["The chessmen have made peace, and are farming the middle four squares.", "A bishop waves from the hay."]
    Lost Property: ["The shelves hold hats, tempers, several afternoons and the thread of a conversation.", "Nothing here has been claimed."]
    Echo Chamber: ["Someone coughs. A moment later, so do you.", "Your footsteps got here first."]
    Statue Gallery: ["The statues are wonderfully lifelike. All of them are peering into the same small box.", "You leave the box alone."]
    Potion Store: ["Every bottle says DRINK ME, except for one that says I WOULDN'T.", "The bottles clink invitingly."]
    Spare Room: ["It has no purpose yet. A pencil note on the plaster says: moat?", "Bare plaster."]
    Aquarium: ["The tanks are dry. The fish swim about the room instead, at the height of your ears.", "You duck a haddock."]
    Sewing Room: ["A cloak of invisibility is being mended here, to judge by the floating pins.", "Mind the pins."]
    Infirmary: ["The first-aid box holds one small bandage and a large number of wills.", "It smells of soap and pessimism."]
    Schoolroom: ["On the blackboard an apprentice has written I MUST NOT SUMMON ninety-nine and a half times.", "The chalk lies where it fell."]
    Counting House: ["The accounts are in two columns, Heroes and Gravy. They balance.", "Ledgers, lightly stained."]
    Hat Room: ["Pointed hats stand on shelves, from smallest to tallest. The small ones were born here.", "One more hat than last time."]
    Inverted Room: ["The furniture is all on the ceiling. A cat looks down at you as if it were your fault.", "The cat has not forgiven you."]
    Long Corridor: ["It is four paces long. The name was chosen by a snail.", "The snail is nearly halfway."]
