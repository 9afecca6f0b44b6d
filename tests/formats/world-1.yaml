# A world in format 1, and the one inside save-1.save. Every later version has to open both as they are.
format: 1
title: The Ferry Stage
use: frupal
hero: {start: bank 0 0, things: [lamp]}
vars: {tolls: 0, last_stop: nowhere}
things:
  lamp: {is: device, light: true, vars: {oil: 9}}
  token: {}
  crate: {is: container, openable: true, open: false, things: [token]}
  gate: {is: door, locked: true, key: token}
  gull: {is: person}
maps:
  bank:
    tiles: |
      ...~.
      .:.~.
    things: {1 0: axe, 2 0: oak, 0 1: clue, 2 1: gull, 4 0: royal_diamonds}
    exits: {1 1: hut}
rooms:
  hut: {things: [crate], vars: {swept: false}, exits: {out: bank 1 1, down: {to: cellar, door: gate}}}
  cellar: {dark: true, exits: {up: {to: hut, door: gate}}}
rules:
  - after: arrive cellar
    once: true
    do:
      - set: tolls += random(1, 6)
      - set: last_stop = previous
      - set: hut.swept = true
      - set: lamp.oil -= 2
      - create: baked_ham in here
      - terrain: bank 3 0 3 1 to swamp
      - say: The river draws back.
