# A world on a map. Change anything, and `frupal check` this file to hear of mistakes.
format: 1
title: A New Map
intro: >-
  A magpie has stolen the village bell, and hung it in her nest across the
  river. The fair opens at noon, and somebody has to ring it in.

# This library brings four terrains, energy, money, and things such as oak, axe and chest.
use: frupal
stats: {energy: 30, whiffles: 10}     # each step costs energy, and at 0 you die
hero: {start: valley 1 1, sight: 2}   # a cell is X Y, from 0 0 at the top left

terrain:
  bridge: {glyph: "=", color: yellow, description: Three planks and some hope.}

things:
  # Clearing an obstacle costs its effort, divided by the rating of a tool that fits.
  brambles: {is: obstacle, effort: 40, description: All thorns and no berries.}
  shears: {is: tool, removes: brambles, rating: 10, price: 60}
  pie: {is: food, name: plum pie, price: 15, restores: 20}
  signpost: {is: clue, text: "SHEARS to the south. No credit. Try the marsh."}
  bell:
    is: treasure
    name: village bell
    win: You ring it all the way home, with the magpie shouting behind you.

maps:
  valley:
    description: The river cuts the valley in two, and the nest is on the far side.
    # One character is one cell:  . meadow   : swamp   ~ water   # wall
    tiles: |
      .T...::~~..T..
      ....:::~~.####
      ..T..:~~..#..#
      ......==.....#
      .T....~~..####
      ......~~~..T..
    legend:                           # more characters: a terrain, then what stands on it
      "T": [meadow, oak]
    things:                           # or put things on single cells
      2 1: signpost
      5 1: chest
      3 4: shears
      9 3: pie
      10 3: brambles
      12 2: bell

# A rule says when (before, instead, after or each), and what to do then.
rules:
  - after: arrive bridge
    do:
      # An `aside` does not stop a journey. A `{cycle}` shows its parts in turn.
      aside: "{cycle}The magpie swoops past to look at your buttons.{or}The planks creak.{end}"

# `frupal test` types each "> command", and looks for the lines under it in the reply.
tests:
  the bell comes home:
    ends: won
    play: |
      > east
      No credit
      > east. east. east
      > west. west. south. south. south
      > buy shears
      > north. east. east. east
      your buttons
      > east. east. east
      > eat pie
      > cut brambles with shears
      > east. east. north
      all the way home
