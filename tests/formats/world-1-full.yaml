# Every key of format 1, and the world inside save-1-full.save. Every later version has to open both as they are.
format: 1
title: The Eel Mill
author: The Frupal project
intro: The wheel has stopped.
use: library-1.yaml
describe: arrival
directions: {east: [downstream]}
stats: {score: 0}
vars: {turns_of_wheel: 0, drained: false, last_rung: nowhere}
hero: {start: mill, things: [apron], capacity: 8, sight: 1}
things:
  hook: {is: hook, price: 4}
  apron: {wearable: true, worn: true, keep: true, article: your}
  lamp: {is: device, light: true, switched_on: false, sight: 2, vars: {oil: 5, lent_by: nowhere}}
  iron_key: {words: [latchkey], appearance: A key hangs on a nail.}
  tin_key: {}
  weights: {name: brass weights, plural: true, description: "{count(weights in hero)} set in hand."}
  jar: {is: container, openable: true, open: false, transparent: true, capacity: 2, things: [{is: food, name: eel, restores: 7}]}
  bench: {is: supporter, fixed: true, things: [weights, lamp]}
  hatch: {is: door, locked: true, key: iron_key}
  bell: {is: scenery, text: Ring for the miller.}
  race: {is: scenery, found_in: [mill, pit]}
  miller: {is: person, topics: {hello: He nods., "wheel, race": Ring and see., any: He shrugs.}}
  punt: {is: vehicle, crosses: [river]}
  purse: {is: treasure, worth: 5}
  pearl: {is: treasure, goal: true, win: The pearl is yours., fortune: untold pence}
  signpost: {is: clue, truthful: false, about: purse}
rooms:
  mill:
    name: Mill Floor
    description: Flour lies on everything.
    brief: Flour.
    vars: {dust: 1}
    things: [iron_key, tin_key, jar, bench, bell, miller]
    exits:
      down: {to: pit, door: hatch}
      out: {to: bank 0 0, if: drained, say: The yard is flooded.}
  pit: {dark: not drained, exits: {up: {to: mill, door: hatch}}}
maps:
  bank:
    name: River Bank
    tiles: |
      ...T.~.
      .:...~.
    legend: {"T": [grass, thorn]}
    things: {1 0: [hook, purse], 2 0: [clue, signpost], 5 0: punt, 6 0: pearl}
    exits: {0 1: mill}
verbs:
  ring:
    forms: ["ring/toll [the] BELL", ring THING with THING]
    reply: It makes no sound.
    help: sound something
    hotkey: r
    noun: anything
    second: held
  weigh: {forms: [weigh THING], many: true, free: true, hidden: true}
  sing: false
messages:
  taken: "Got {the noun}."
rules:
  - {after: start, do: {set: lamp.lent_by = miller}}
  - before: take
    except: [take iron_key, take tin_key, take weights, take lamp, take punt]
    in: mill
    do: {refuse: The miller coughs.}
  - instead: ring bell
    once: true
    do:
      - {set: drained = true, terrain: bank 4 0 4 1 to reeds, create: tin_key in pit, wander: miller}
      - {set: last_rung = here, create: thing in pit}
      - {set: mill.dust += 2, try: switch_on lamp}
      - {set: lamp.oil -= 1, say: The water falls.}
      - {set: lamp.lent_by = hero, move: miller toward hero}
  - instead: weigh
    do:
      - {if: noun is weights, then: {say: A pound.}, elif: [{if: noun == lamp, then: {say: Two pounds.}}], else: {say: Little.}}
  - {after: arrive pit, do: {for: tin_key in pit, do: {move: it to hero, set: "score += random(1, 100)"}}}
  - {instead: jump, in: pit, do: {lose: The race takes you.}}
  - {instead: pray, if: score > 100, do: {win: The wheel turns.}}
  - {each: turn, if: drained, do: {set: turns_of_wheel += 1, say: The wheel creaks.}}
tests:
  the pit in the dark:
    ends: lost
    seed: 7
    play: |
      The wheel has stopped.
      A key hangs on a nail.
      some brass weights
      > ask miller about the wheel
      Ring and see.
      > take jar
      The miller coughs.
      > weigh weights and lamp
      A pound.
      Two pounds.
      > out
      The yard is flooded.
      > take latchkey
      Got the iron key.
      > down
      ! pit
      > jump
      The race takes you.
