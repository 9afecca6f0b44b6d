# A world of rooms. Change anything, and `frupal check` this file to hear of mistakes.
format: 1
title: A New Story
intro: >-
  Aunt Odile has locked the birthday cake in the pantry until Sunday.
  Your birthday is today.

hero: {start: kitchen}

rooms:
  kitchen:
    description: Copper pans hang in order of size. The pantry is to the north.
    things: [cat, basket]
    scenery:                          # only to be looked at: its words, then its description
      copper pans, pan: You can see your face in seven sizes.
    exits:                            # an exit leads one way, so give each room its own
      north: {to: pantry, door: pantry_door}
      east: garden
  garden:
    description: Beans climb their poles around a small green pond.
    things: [bucket]
    scenery:
      pond, goldfish: The goldfish have learnt to keep to the middle.
      beans, poles: They are no substitute for cake.
    exits: {west: kitchen}
  pantry:
    description: Shelves of jam go up into the gloom.
    things: [cake]
    exits:
      south: {to: kitchen, door: pantry_door}

# `is` gives a thing its kind. With none, it is something to carry.
things:
  pantry_door: {is: door, locked: true, key: iron_key}
  iron_key: {description: Still warm from the cat.}   # in no room: a rule brings it in
  basket: {is: container, fixed: true, description: Just the size of a cat.}
  bucket: {is: container, things: [sardine]}
  sardine: {words: [fish], description: It has seen better days.}
  cat:
    is: person
    pronoun: she
    # A text can choose its words as the game goes on.
    description: "{if fed}She is washing.{else}She is lying on something iron.{end}"
    topics:                           # "talk to cat", "ask cat about key"
      hello, key, cake: She looks toward the garden, and licks her lips.
      any: "{cycle}She yawns.{or}She studies the ceiling.{end}"
  cake:
    is: treasure
    name: birthday cake
    win: Three layers, and cherries. You save a slice for Aunt Odile.

vars: {fed: false}                    # what the story has to remember

# A rule says when (before, instead, after or each), and what to do then.
rules:
  - instead: give sardine to cat
    do:
      - say: The cat gets up to eat. She was lying on an iron key.
      - move: sardine to nowhere
      - move: iron_key to basket
      - set: fed = true

# What "hint" says, one text for each asking. After these, the solver gives hints of its own.
hints:
  - if: not fed
    say: [The cat would get up for a meal., Look in the bucket.]

# `frupal test` types each "> command", and looks for the lines under it in the reply.
tests:
  cake today:
    ends: won
    play: |
      > examine cat
      something iron
      > east
      > take sardine
      > west
      > give sardine to cat
      an iron key
      > take key
      > north
      Three layers
