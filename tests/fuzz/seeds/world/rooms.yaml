format: 1
title: Rooms
author: A
intro: "Turn {turn}."
describe: always
directions: {north: [fore]}
hero: {start: a, things: [key], capacity: 2}
things:
  key: {words: [k], article: the, plural: false, worn: true, keep: true}
  box: {is: container, open: false, openable: true, transparent: true, capacity: 1, things: [{is: key, name: spare}]}
  gate: {is: door, locked: true, key: key}
  lamp: {is: device, light: true, switched_on: true, appearance: Lit., text: Hot.}
  man: {is: person, topics: {"hello, hi": Yes., any: No.}}
  sky: {is: scenery, found_in: [a, b]}
rooms:
  a: {name: A, description: Big., brief: Small., things: [box, lamp, man], exits: {n: {to: b, door: gate}, up: {say: No.}}}
  b: {dark: not lamp.switched_on, exits: {south: {to: a, if: carrying(key), say: No.}}}
