# The Monster Tower: three floors, each a row of rooms, and a prize behind a boss.
#
#   top                  prize - BOSS - (empty) - monster - sword - stairs
#                                                                     |
#   ground   stairs - monster - (empty) - sword - START  -  sword - stairs
#              |
#   cellar   stairs - sword - sword - monster - (empty) - stones
#
# The engine knows nothing of monsters: `fight` and every way to die are under `verbs` and `rules`. Only `hero`,
# `rooms` and `tests` name a room, so the rest works as it stands in a tower of any other shape, and
# `frupal generate tower` copies it from here. tests/worlds/tower_rubric.yaml tests each rule of the game.

format: 1
title: The Monster Tower
blurb: Three floors, five swords, four monsters and one prize.
intro: >-
  The wizard has moved to the seaside, and left behind one tower, one prize and several pets. Go left, right,
  up and down; grab what you find; fight what finds you. A sword lasts for one fight, and no monster lets you
  past. Type "help" for the commands.

hero:
  start: entrance_hall
  capacity: 3
  description: 'One hero, lightly used. You try not to look appetising.'

# Exits are written with the compass, so that both sets of words work and the screen can draw the floor.
directions: {west: [left], east: [right]}

# Every reply ends with the `room_contents` message below.
describe: always

# Any text in grammar/messages.yaml can be replaced by its id.
messages:
  prompt: "What would you like to do? "
  direction_west: left
  direction_east: right
  room: "{description}\n{contents}"
  room_contents: "You see {if list}{list}{else}nothing{end}."
  taken: You picked up {the noun}.
  dropped: You put down {the noun}.
  hands_full: You can't carry more than {number} items, so {the noun} will have to stay here.
  nothing_to: There is nothing here that you can {verb}.
  unknown_verb: '"{word}" is not a command. Type "help" for the ones that are.'
  no_exit: >-
    {if direction == up or direction == down}There are no stairs going {direction} here.{elif
    direction == west}There is no room to the left.{elif
    direction == east}There is no room to the right.{else}The rooms run only left (west) and right (east).{end}

# Each mention in a room makes a copy, so one `sword` here does for the whole tower.
things:
  sword:
    glyph: /
    color: bright_cyan
    words: [blade, weapon]
    description: Sharp, shiny and made by the lowest bidder. It has one good fight in it.
  magic_stones:
    color: bright_magenta
    article: some
    words: [stone]
    description: Three warm pebbles that hum in harmony. A boss monster cannot abide it.
  prize:
    glyph: $
    color: bright_yellow
    words: [cup, trophy, treasure]
    description: A golden cup, engraved FIRST PRIZE. It does not say what for.

  monster:
    glyph: M
    color: bright_red
    fixed: true
    words: [beast, creature, pet]
    description: Mostly teeth, with some fur to hold them together. One sword would do it.
  # The boss inherits from `monster`, so whatever a rule says of monsters goes for it too.
  boss:
    is: monster
    glyph: B
    name: boss monster
    description: The other monsters have nightmares about this one. It will take a sword and the magic stones.

  stairs:
    glyph: ≡
    color: cyan
    fixed: true
    article: ""                  # "You see stairs going up", with no "a" or "some"
    words: [stair, staircase, stairway, steps]
    description: Stone, spiral and worn hollow by claws.
  up_stairs: {is: stairs, name: stairs going up}
  down_stairs: {is: stairs, name: stairs going down}

verbs:
  # A slot named after a thing takes only that kind of thing, so plain `fight` finds the monster by itself.
  fight:
    forms:
      - fight MONSTER
      - attack/kill/hit/slay/stab/strike/punch/kick MONSTER
      - fight/attack/kill/hit/slay/stab/strike MONSTER with/using THING
    hotkey: f
    help: use up a sword on the monster here
  # A standard verb keeps its own forms and gains these. The menu and `help` show the first.
  take: {forms: [grab THING], hotkey: g, help: pick up what is here}
  go:
    forms: [go DIRECTION, "go/walk/climb DIRECTION [the] stairs/staircase/steps"]
    help: move; west and east work too
  use: {help: 'a sword on a monster, say'}
  back:
    forms: [back, retreat/flee/escape/run, go/run/step back/away]
    help: return to the room that you came from

  # Standard verbs that this game has no use for.
  attack: false
  buy: false
  clear: false

rules:
  # `destination` is `nowhere` when there is no exit that way, so walking into a wall is not fatal.
  - before: go
    if: present(monster) and destination != nowhere and destination != previous
    do:
      - lose: You try to slip past {the monster}. It has been hoping all day that someone would. Game over.

  - instead: back
    do:
      - if: previous == nowhere
        then:
          - refuse: You have only just arrived.
      - move: hero to previous

  # Only the first `instead` that matches runs, so the boss comes before monsters in general, and each
  # defeat before the victory.
  - instead: fight boss
    if: not carrying(sword) or not carrying(magic_stones)
    do:
      - lose: >-
          {if carrying(sword)}Without the magic stones, your sword only parts its hair.{elif
          carrying(magic_stones)}The stones hold it spellbound, but you have no sword, and the spell wears
          off.{else}With no sword and no magic stones, you are more of a snack than a challenge.{end}
          The boss monster defeats you. Game over.

  - instead: fight boss
    do:
      - move: sword to nowhere     # With several copies to choose from, a carried one is meant.
      - move: magic_stones to nowhere
      - move: noun to nowhere
      - say: The stones sing, the sword falls, and both are gone in a flash. You defeated the boss monster!

  - instead: fight monster
    if: not carrying(sword)
    do:
      - lose: You have no sword, so you put up your fists. The monster starts with those. Game over.

  - instead: fight monster
    do:
      - move: sword to nowhere
      - move: noun to nowhere
      - say: You defeated the monster!

  - after: take prize
    do:
      - win: The prize is yours, and so is the tower. It is very quiet. You might get a pet.

  # The rest give a sensible answer to other things that a player will try.
  - instead: [use sword on monster, use magic_stones on boss]
    do: {try: fight second}
  - instead: [use sword, swing sword]
    if: present(monster)
    do: {try: fight monster}
  - instead: use magic_stones
    do: {refuse: The stones work by themselves. Just have them with you when you fight the boss monster.}
  - instead: [climb up_stairs, enter up_stairs, use up_stairs]
    do: {try: go up}
  - instead: [climb down_stairs, enter down_stairs, use down_stairs]
    do: {try: go down}
  - instead: take monster
    do: {refuse: "{The noun} would be delighted to be picked up. You decide against it."}
  - instead: take stairs
    do: {refuse: The tower needs those. You could go up or down them instead.}
  - instead: walk_on
    if: present(monster)
    do: {refuse: 'No monster lets you past. You can "fight" it, or go "back".'}
  - instead: talk to monster
    do: {refuse: "{The noun} licks its lips. That seems to be all its conversation."}

# `description` is shown on the first visit, and `brief` after that. Neither mentions what may be carried off
# or killed: the list of contents does that.
rooms:
  # ---- The ground floor, from left to right
  cellar_door:
    name: Cellar Door
    description: >-
      The ground floor ends here, in a cold draught that smells of corks. Someone has chalked "magic stones,
      far end, DO NOT LOSE" on the wall, with an arrow pointing at the floor.
    brief: The draughty left end of the ground floor.
    things: [down_stairs]
    exits: {east: guardroom, down: undercroft}
  guardroom:
    name: Guardroom
    description: >-
      Four chairs lie around an unfinished game of cards. Of the four guards there remain seven boots.
    brief: Cards, chairs and seven boots.
    things: [monster]
    exits: {west: cellar_door, east: gallery}
  gallery:
    name: Portrait Gallery
    description: >-
      Eleven portraits of the wizard admire one another across the carpet. From the left comes a sound of
      chewing.
    brief: Eleven wizards watch you pass.
    exits: {west: guardroom, east: armoury}
  armoury:
    name: Armoury
    description: >-
      The racks here were built for a hundred weapons. A notice asks visitors to take only what they need, and
      to leave the name of their next of kin.
    brief: Long racks and a short notice.
    things: [sword]
    exits: {west: gallery, east: entrance_hall}
  entrance_hall:
    name: Entrance Hall
    description: >-
      The front door has shut behind you and, to save argument, turned into a wall. The mat says WELCOME, with
      a bite out of it. Archways lead left and right.
    brief: The mat still says most of WELCOME.
    exits: {west: armoury, east: cloakroom}
  cloakroom:
    name: Cloakroom
    description: >-
      Dozens of heroes have hung up their cloaks here, each meaning to be back in ten minutes. The moths have
      never had it so good.
    brief: Unclaimed cloaks and contented moths.
    things: [sword]
    exits: {west: entrance_hall, east: turret}
  turret:
    name: Turret
    description: >-
      The ground floor ends in a round turret. Somewhere overhead a very large thing turns over in its sleep,
      and plaster patters on your hat.
    brief: The round right end of the ground floor.
    things: [up_stairs]
    exits: {west: cloakroom, up: landing}

  # ---- The cellar
  undercroft:
    name: Undercroft
    description: >-
      You see nothing. Then your eyes get used to the gloom, and make out a row of low vaults that runs away to
      the right.
    brief: The gloomy left end of the cellar.
    things: [up_stairs]
    exits: {east: wine_cellar, up: cellar_door}
  wine_cellar:
    name: Wine Cellar
    description: >-
      The wizard took the good bottles with him. Those that are left have labels like "Tuesday" and "Probably
      Not Newt".
    brief: Bottles best left corked.
    things: [sword]
    exits: {west: undercroft, east: forge}
  forge:
    name: Forge
    description: >-
      An enchanted hammer taps away at a cold anvil, because nobody has told it to stop. To the right, something
      is growling in time.
    brief: Tap, tap, tap.
    things: [sword]
    exits: {west: wine_cellar, east: kennel}
  kennel:
    name: Kennel
    description: >-
      Straw, bones, and a bowl the size of a bath with POPPET on the side. The chain is stout, well oiled and
      attached to nothing.
    brief: Poppet's room.
    things: [monster]
    exits: {west: forge, east: cistern}
  cistern:
    name: Cistern
    description: >-
      A plank crosses a tank of black water. The drips here fall upward, which suggests that you are getting
      near something magical.
    brief: The drips go on falling upward.
    exits: {west: kennel, east: crypt}
  crypt:
    name: Crypt
    description: >-
      The cellar ends among the tombs of earlier wizards. One epitaph reads: "Against the big one, a sword AND
      the stones. I see that now."
    brief: The quiet right end of the cellar.
    things: [magic_stones]
    exits: {west: cistern}

  # ---- The top floor
  treasury:
    name: Treasury
    description: >-
      The last room of the tower is all windows and sunlight. In the middle, on a pedestal, is a velvet cushion.
    brief: Sunlight and velvet.
    things: [prize]
    exits: {east: throne_room}
  throne_room:
    name: Throne Room
    description: >-
      The throne has been sat on by something that it was not designed for. Beyond the splinters, to the left,
      is a doorway full of golden light.
    brief: The remains of a throne, and golden light to the left.
    things: [boss]
    exits: {west: treasury, east: waiting_room}
  waiting_room:
    name: Waiting Room
    description: >-
      A bench, a fern, and a card by the left-hand door: "The boss monster will see you now. Please have your
      sword and magic stones ready."
    brief: The card still asks for a sword and magic stones.
    exits: {west: throne_room, east: library}
  library:
    name: Library
    description: >-
      Shelves climb to the rafters. Someone has been devouring the books, and has got as far as M.
    brief: Books from M to Z.
    things: [monster]
    exits: {west: waiting_room, east: bedroom}
  bedroom:
    name: Bedroom
    description: >-
      The four-poster floats a foot above the floor, so that its owner could see what was under it. To the left,
      pages are being torn.
    brief: The bed bobs gently.
    things: [sword]
    exits: {west: library, east: landing}
  landing:
    name: Landing
    description: >-
      From the window of the top floor you can see your own village, where people with more sense are having
      lunch. The rooms run away to the left.
    brief: The right end of the top floor, with a view.
    things: [down_stairs]
    exits: {west: bedroom, down: turret}

# `frupal test tower` plays these. Each line under a command is a piece of text that its reply must contain.
tests:
  the first monster:
    ends: playing
    play: |
      > left
      You see a sword.
      > grab
      You picked up the sword.
      > left
      You see nothing.
      > left
      You see a monster.
      > fight
      You defeated the monster!
      > left
      You see stairs going down.
      > down
      You see nothing.
      You see stairs going up.

  fighting without a sword:
    ends: lost
    play: |
      > left
      > left
      > left
      > fight
      You have no sword

  slipping past a monster:
    ends: lost
    play: |
      > left
      > left
      > left
      > left
      You try to slip past the monster.
