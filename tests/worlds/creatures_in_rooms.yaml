# The library `creatures` in rooms, without the library `frupal`. Each test walks from the hub to its own creature.

format: 1
title: Creatures in rooms
use: creatures
hero: {start: hub}
stats: {kills: 0}

things:
  dagger: {is: weapon}
  mace: {is: weapon, vars: {damage: 5}}
  spoon: {}
  pouch: {is: container, things: pearl}
  pearl: {}
  trunk: {is: container, enterable: true, openable: true, fixed: true}
  hatch: {is: door, open: true}
  settled: {is: monster, vars: {wanders: false}}
  rat: {is: settled, things: pouch, vars: {attack: {text: bites}, patience: 2}}
  ogre: {is: settled, vars: {health: 9, damage: 6, chases: false}}
  hare: {is: settled, vars: {flees_at: 2}}
  stoat: {is: settled, vars: {flees_at: 2}}
  cow: {is: settled, vars: {hostile: false}}
  mole: {is: settled, vars: {aim: 0}}
  grue: {is: settled}
  moth: {is: monster, vars: {hostile: false}}
  dog: {is: companion, vars: {damage: 2, attack: {text: savages}}}
  lamb: {is: companion, obeys: true}

rooms:
  hub:
    things: [dagger, mace, spoon, trunk]
    exits:
      north: {to: sewer, door: hatch}
      northeast: den
      east: field
      southeast: pit
      south: byre
      southwest: burrow
      west: kennel
      northwest: fold
      up: attic
      down: cellar
  sewer: {things: rat, exits: {south: {to: hub, door: hatch}}}
  den: {things: ogre, exits: {southwest: hub}}
  field: {things: hare, exits: {east: hedge}}
  hedge: {exits: {west: field}}
  pit: {things: stoat}
  byre: {things: cow}
  burrow: {things: mole}
  kennel: {things: dog, exits: {east: hub}}
  fold: {things: lamb, exits: {southeast: hub}}
  attic: {things: moth, exits: {east: eaves}}
  eaves: {exits: {west: attic}}
  cellar: {dark: true, things: grue}

verbs:
  report: {free: true}
rules:
  - instead: report
    do: {say: "Health {health}, kills {kills}. Rat: {location(rat)}. Moth: {location(moth)}. Dog: {location(dog)}."}
procedures:
  monster_dies:
    takes: {who: location}
    do: {set: kills += 1, say: "So much for {the who}."}

tests:
  a monster notices, and strikes from the next turn:
    play: |
      > north
      The rat notices you.
      ! bites
      > wait
      The rat bites you, and your health is 9.
      ! notices

  bare hands take three blows, and the dead leave their things:
    play: |
      > north
      > attack rat
      You strike the rat.
      > fight
      You strike the rat.
      ! So much
      > kill rat
      So much for the rat.
      The rat leaves a pouch behind.
      ! leaves a pearl
      ! The rat leaves.
      ! bites
      > take pouch
      > report
      Health 8, kills 1. Rat: nowhere.

  the best weapon is used:
    play: |
      > take dagger. take mace. north
      > attack rat
      So much for the rat.

  a named weapon is used, and what is no weapon counts as bare hands:
    play: |
      > take all. north
      > attack rat with spoon
      ! So much
      > use dagger on rat
      So much for the rat.

  the hero dies at no health:
    ends: lost
    play: |
      > northeast
      > wait
      your health is 4
      > wait
      your health is 0
      Your wounds are too much for you.

  a monster chases:
    play: |
      > north. south
      > report
      Health 10, kills 0. Rat: hub.
      > wait
      bites

  a monster that does not chase stays:
    play: |
      > northeast. southwest. wait. wait
      > report
      Health 10

  a hidden hero is forgotten, and the monster goes home:
    play: |
      > north. south. enter trunk. close trunk
      > wait. wait. wait
      ! bites
      > report
      Health 9, kills 0. Rat: sewer.

  a hurt monster flees:
    play: |
      > east
      > attack hare
      ! attacks you
      > look
      ! a hare
      > east
      a hare

  a cornered monster fights:
    play: |
      > southeast
      > attack stoat
      The stoat attacks you

  a peaceful monster waits to be struck:
    play: |
      > south. wait
      ! notices
      ! attacks
      > attack cow
      The cow attacks you

  a monster can miss:
    play: |
      > southwest. wait
      The mole misses you.

  the dark hides what strikes:
    play: |
      > down. wait
      Something attacks you
      ! grue

  a monster wanders far from the hero:
    play: |
      > wait
      > report
      Moth: eaves.
      > wait
      > report
      Moth: attic.

  a companion follows once it is met, and stays when told:
    play: |
      > wait
      > report
      Dog: kennel.
      > west. east
      The dog follows you.
      > dog, stay
      The dog stays put.
      > west
      ! follows
      > east
      > tell dog to follow me
      ready to follow
      > west
      The dog follows you.

  a companion with damage fights:
    play: |
      > west. east. north
      ! savages
      > attack rat
      The dog savages the rat.
      So much for the rat.

  a companion without damage does not:
    play: |
      > northwest. southeast. north. wait
      ! lamb attacks
      The rat bites you

  a companion that obeys waits where it is sent:
    play: |
      > northwest
      > lamb, go southeast
      ! follows
      > southeast
      > lamb, follow me
      ready to follow
      > northwest
      The lamb follows you.
      > lamb, stay
      > southeast
      ! follows
