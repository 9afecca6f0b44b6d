# The world that fuzzed commands, expressions and saves are tried in. It is small, and has one of everything.
format: 1
title: Stage
use: frupal
hero: {start: hall, things: [lamp, cloak], capacity: 6}
stats: {score: 0}
vars: {dial: 0, rung: false, mark: nowhere}
things:
  lamp: {is: device, light: true, vars: {oil: 9, owner: nowhere}}
  cloak: {worn: true, words: [cape]}
  coin: {name: "{if it.bent}bent{else}gold{end} coin", vars: {bent: false}}
  red_key: {}
  blue_key: {}
  oars: {article: some}
  box: {is: container, locked: true, key: red_key, transparent: true, things: [coin, coin]}
  sack: {is: container, capacity: 2}
  shelf: {is: supporter, fixed: true, things: [red_key, blue_key, coin]}
  gate: {is: door, locked: true, key: blue_key}
  note: {text: "Turn {turn}: {count(coin in hero)} in hand."}
  sky: {is: scenery, found_in: [hall, bay 0 0]}
  cook: {is: person, name: Zoë, topics: {hello: She nods., "soup, broth": Not yet., any: She shrugs.}}
  cat: {is: person}
maps:
  bay:
    tiles: |
      ....~.
      .:..~.
      ..#.~.
    things: {1 0: [axe, chain_saw], 2 0: oak, 2 1: boulder, 0 1: clue, 0 2: [baked_ham, chest], 3 2: binoculars,
             4 0: ship, 5 2: royal_diamonds}
    exits: {0 0: hall}
rooms:
  hall:
    things: [box, sack, shelf, note, oars, cook, cat]
    vars: {dust: 1}
    exits: {out: bay 0 0, down: {to: cellar, door: gate}, north: {to: loft, if: rung, say: Ring first.}}
  cellar: {dark: true, things: [coin, hammer], exits: {up: {to: hall, door: gate}}}
  loft: {dark: dial == 13, exits: {south: hall}}
verbs:
  dial: {forms: [dial NUMBER, turn THING NUMBER times DIRECTION]}
  ring: {forms: [ring], hotkey: r}
  bend: {forms: [bend COIN], many: true}
  mint: {free: true}
rules:
  - {instead: dial, do: {set: dial = 1000 / number * number * number, say: "{dial} {Direction}."}}
  - {instead: ring, once: true, do: [set: rung = true, set: mark = here, terrain: bay 4 1 4 2 to swamp]}
  - {instead: bend coin, do: [set: noun.bent = true, set: hall.dust += 1, set: lamp.owner = noun]}
  - {instead: mint, do: {create: coin in sack}}
  - {instead: say "plugh", do: [say: "{Topic}!", move: hero to loft]}
  - {instead: give any to cook, do: [move: noun to cook, set: "score += random(1, 6)"]}
  - {instead: shake sack, do: {for: any in sack, do: {try: take it}}}
  - {instead: jump, in: loft, do: {lose: You fall.}}
  - {before: drop cloak, in: bay, do: {refuse: Too cold.}}
  - {each: turn, if: chance(30), do: {wander: cat}}
  - {each: turn, if: lamp.switched_on, do: [set: lamp.oil -= 1, move: cat toward hero]}
