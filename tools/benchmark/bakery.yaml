# An ordinary small story: five rooms, fifteen things, a door, a person and a few rules.
format: 1
title: The Night Bakery
intro: The baker has gone home with a cold, and the morning's bread is up to you.
vars: {fire_lit: false}
hero: {start: shop, things: [apron]}
rooms:
  shop:
    name: Shop
    description: Empty shelves run along both walls. The street door is bolted for the night.
    exits: {north: bakehouse, up: loft}
    things: [counter, bell, cat]
  bakehouse:
    name: Bakehouse
    description: "A low, whitewashed room. {if fire_lit}The oven roars.{else}The oven is cold.{end}"
    exits: {south: shop, east: {to: pantry, door: pantry_door}, west: yard}
    things: [oven, bowl, peel]
  pantry:
    name: Pantry
    description: Stone shelves keep everything cool.
    exits: {west: {to: bakehouse, door: pantry_door}}
    things: [crock, salt]
  yard:
    name: Yard
    description: A strip of cobbles between the bakehouse and the lane.
    exits: {east: bakehouse}
    things: [logs, pump]
  loft:
    name: Flour Loft
    description: Everything up here is white, and so are you.
    exits: {down: shop}
    things: [sack]
things:
  apron: {wearable: true, description: It reaches nearly to your ankles.}
  counter: {is: supporter, fixed: true, things: [ledger]}
  ledger: {name: order ledger, text: "Twelve loaves for the school, and six for the inn."}
  bell: {name: brass bell, description: Customers ring it when nobody comes.}
  cat: {is: person, name: grey cat, description: She is in charge of the mice.}
  oven: {is: container, name: brick oven, fixed: true, open: true}
  bowl: {is: container, name: mixing bowl, open: true}
  peel: {name: wooden peel, description: A flat shovel for sliding loaves in and out.}
  pantry_door: {is: door, name: pantry door}
  crock: {is: container, name: stone crock, things: [yeast]}
  yeast: {name: cake of yeast}
  salt: {name: salt cellar}
  logs: {name: bundle of logs}
  pump: {name: iron pump, fixed: true, description: Its handle is cold enough to stick to.}
  sack: {name: sack of flour}
rules:
  - after: take bell
    do: {say: It tinkles.}
  - after: put logs in oven
    do: [{set: fire_lit = true}, {say: The embers catch.}]
  - after: put bowl in oven
    if: fire_lit and yeast in bowl
    do: {win: The smell of bread wakes the street.}
