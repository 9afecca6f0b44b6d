# The library `creatures` on maps, with the library `frupal`. Each test walks from the hub to its own map.

format: 1
title: Creatures on maps
use: [frupal, creatures]
hero: {start: hub, sight: 9}

terrain:
  hedge: {glyph: H, blocks: true, opaque: true}

things:
  bone: {}
  settled: {is: monster, vars: {wanders: false}}
  wolf: {is: settled, things: bone, vars: {notices: 3, patience: 1}}
  boar: {is: settled}
  hare: {is: settled, vars: {flees_at: 2}}
  moth: {is: monster, vars: {hostile: false}}
  ant: {is: settled}
  dog: {is: companion, vars: {damage: 3}}

rooms:
  hub:
    exits: {north: road 0 0, east: maze 0 0, south: lane 0 0, west: nest 0 0, up: kennel}
  kennel: {things: dog, exits: {down: hub, out: yard 0 0}}
  shed: {exits: {out: yard 2 0}}
maps:
  road: {tiles: ".......", things: {5 0: wolf}}
  maze: {tiles: [".H.", "..."], things: {2 0: boar}}
  lane: {tiles: "....", things: {1 0: hare}}
  nest: {tiles: "....", things: {2 0: ant, 3 0: ant}}
  yard: {tiles: "...", exits: {2 0: shed}}
  cage: {tiles: "..", things: {0 0: moth}}

verbs:
  report: {free: true}
rules:
  - instead: report
    do:
      say: >-
        Hero {hero.x}, health {health}, energy {energy}. Wolf {wolf.x}. Boar {boar.x} {boar.y}. Hare {hare.x}.
        Moth {moth.x}. Dog: {location(dog)}.

tests:
  a monster notices within its range, closes in and strikes from the next cell:
    play: |
      > north. east
      ! notices
      > east
      The wolf notices you.
      > wait. wait
      ! attacks
      > report
      Wolf 3.
      > wait
      The wolf attacks you, and your health is 9.

  walking into a monster strikes it, and costs no energy:
    play: |
      > north. east. east. wait. wait
      > east
      You strike the wolf.
      > east
      > attack wolf
      The wolf dies.
      > report
      Hero 2, health 8, energy 98.
      > east
      > take bone

  nothing is noticed through an opaque terrain:
    play: |
      > east. wait
      ! notices
      > report
      Boar 2 0.
      > south. east. east
      The boar notices you.

  a hurt monster runs, and fights at the end of the lane:
    play: |
      > south
      > east
      You strike the hare.
      ! attacks
      > report
      Hare 2.
      > east
      > report
      Hare 3.
      > east
      The hare attacks you

  monsters do not share a cell, and each has its own health:
    play: |
      > west. wait. wait
      your health is 9
      ! your health is 8
      > east. east. east
      The ant dies.
      > east
      You strike the ant.
      ! dies

  a monster wanders:
    play: |
      > wait
      > report
      Moth 1.
      > wait
      > report
      Moth 0.

  a companion keeps to the hero's cell, and follows through a cell's exit:
    play: |
      > up. out. east
      ! follows
      > report
      Dog: yard 1 0.
      > east
      The dog follows you.
      > out. west
      > report
      Dog: yard 1 0.

  a companion strikes a monster in the next cell:
    play: |
      > up. down. south
      > wait
      The dog attacks the hare.
      The hare dies.
