# The game that tools/bench types at. pump_house.inf is the same game in Inform 6.
format: 1
title: The Pump House
hero: {start: lane}
things:
  lamp: {name: tin lamp, words: [lantern], description: It has been dropped before.}
  keys: {name: bunch of keys, description: None of them has a label.}
  loaf: {name: stale loaf, description: It would hold a door open.}
  flask: {name: glass flask, description: It smells of pond.}
rooms:
  lane:
    description: The lane ends at a pump house, whose door has been off its hinges for years.
    exits: {in: pump_house}
  pump_house:
    description: The pump has seized, and people have taken to leaving things here.
    things: [lamp, keys, loaf, flask]
    exits: {out: lane}
