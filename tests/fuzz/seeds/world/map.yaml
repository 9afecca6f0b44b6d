format: 1
title: Map
stats: {life: 20, gold: 9}
hero: {start: m 0 0, stamina: life, money: gold, sight: 2}
terrain:
  grass: {glyph: ".", color: green, cost: 2, landmark: true}
  sea: {glyph: "~", name: Sea, blocks: true}
things:
  log: {is: obstacle, effort: 4, glyph: L, color: red, background: blue}
  saw: {is: tool, removes: log, rating: 2, price: 3}
  bun: {is: food, restores: 5}
  raft: {is: vehicle, crosses: [sea], sight: 3}
  gem: {is: treasure, worth: 7, win: Won., fortune: Lots, goal: true}
  fib: {is: clue, truthful: false, about: gem}
maps:
  m:
    tiles: |
      .L~.
      ?.~.
    legend: {"L": [grass, log], "?": [grass, clue, fib]}
    things: {0 0: [saw, bun], 2 0: raft, 3 1: gem}
    exits: {1 1: n 0 0}
  n: {tiles: [".."], exits: {1 0: m 1 1}}
