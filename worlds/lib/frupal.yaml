# The terrain, the stats and the usual things of Frupal. A world gets them with `use: frupal`.

stats: {energy: 100, whiffles: 1000}
hero: {stamina: energy, money: whiffles}

messages:
  distance: "{number} grovnick{if number != 1}s{end}"

terrain:
  meadow: {glyph: ".", color: green, description: "Springy turf, and easy walking."}
  swamp: {glyph: ":", color: magenta, cost: 2, description: Mud that wants to keep your boots.}
  water: {glyph: "~", color: blue, blocks: true, description: "Deep and cold, and you never learnt to swim."}
  wall: {glyph: "#", color: white, blocks: true, description: Whitewashed stone with no handholds.}

things:
  # Classes of obstacle, for tools to name.
  tree: {is: obstacle, effort: 10, color: "#a5d96e"}
  rock: {is: obstacle, effort: 20, words: [stone], color: "#cdc8c3"}

  oak: {is: tree, effort: 10, description: It has stood here for two centuries and sees no reason to move.}
  boulder: {is: rock, effort: 20, description: A lump of granite the size of a hay cart.}

  axe: {is: tool, removes: [tree], rating: 2, price: 30, words: [ax], description: Keen enough for one good tree.}
  chain_saw:
    is: tool
    removes: [tree]
    rating: 3
    price: 60
    description: "Loud, smelly, and fuelled for a single job."
  hammer: {is: tool, removes: [rock], rating: 2, price: 40, description: The head is sound. The handle will last one boulder.}

  baked_ham: {is: food, price: 5, restores: 20, description: Glazed with honey and still warm.}
  caviar: {is: food, price: 50, restores: 5, article: some, description: A very small tin with a very large price.}

  chest: {is: treasure, worth: 100, description: Somebody's savings. Somebody seems to have forgotten them.}
  royal_diamonds:
    is: treasure
    words: [diamond, jewels]
    article: the
    color: white
    background: cyan
    description: They throw sparks of daylight in every direction.
    goal: true
    win: You lift the royal diamonds into the light. You are now worth one zillion zillion whiffles!
    fortune: one zillion zillion whiffles

  ship:
    is: vehicle
    crosses: [water]
    price: 500
    keep: true
    words: [boat]
    description: "She goes wherever there is water, and the wind does the work."
  binoculars:
    glyph: B
    sight: 2
    price: 100
    keep: true
    description: "Brass and leather, and only slightly foggy."
