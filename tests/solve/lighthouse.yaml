# A story whose win needs nearly every sort of action that the solver knows.
format: 1
title: The Dark Lighthouse
hero: {start: quay, money: coins}
stats: {coins: 0}
vars: {name: {text: ""}, signed: false, trusted: false, paid: false, drained: false, powered: false, wound: 0}
regions: {tower: [lobby, stairs, lantern]}
rooms:
  quay: {things: [ferryman, ferry, net], exits: {north: street}}
  street: {exits: {south: quay, east: shop, west: inn, north: chapel}}
  shop: {things: chandler, exits: {west: street}}
  inn: {things: [landlady, register], exits: {east: street, up: {to: bedroom, if: signed}}}
  bedroom: {things: [bed, portrait], exits: {down: inn}}
  chapel: {things: [pew, candle], exits: {south: street, down: {to: crypt, door: hatch}}}
  crypt: {dark: true, things: [tomb], exits: {up: chapel}}
  jetty: {exits: {north: shed}}
  shed: {things: [barrel, cart, automaton], exits: {south: jetty, north: yard}}
  yard: {things: sluice, exits: {south: shed, east: {to: causeway, if: drained}, west: gallery}}
  gallery: {sees: boiler_room, exits: {east: yard, down: boiler_room}}
  boiler_room: {things: lever, exits: {up: gallery}}
  causeway: {exits: {west: yard, east: {to: lobby, if: hero in cart}}}
  lobby: {exits: {west: causeway, up: {to: stairs, if: barrel in causeway}}}
  stairs: {exits: {down: lobby, up: {to: lantern, if: powered}}}
  lantern: {things: beacon, exits: {down: stairs}}
things:
  net: {}
  pearl: {}
  lens: {}
  iron_key: {}
  candle: {light: true}
  hatch: {is: door, locked: true, key: iron_key}
  register: {fixed: true}
  bed: {is: supporter, fixed: true, enterable: true, under: pearl}
  portrait: {fixed: true, behind: iron_key}
  pew: {is: supporter, fixed: true, enterable: true}
  tomb: {is: container, fixed: true, openable: true, open: false, things: lens}
  ferry: {is: supporter, fixed: true, enterable: true}
  barrel: {pushable: true}
  cart: {is: supporter, fixed: true, rideable: true}
  wheel: {}
  sluice: {fixed: true, parts: wheel}
  lever: {fixed: true}
  socket: {is: container, open: true}
  beacon: {fixed: true, parts: socket}
  chandler: {is: person, buys: {pearl: 5, net: 2}}
  automaton: {is: person, obeys: wound >= 2}
  ferryman: {is: person}
  landlady:
    is: person
    topics:
      weather: Foul.
      keeper: {say: He had a room here., once: true, do: {set: trusted = true}}
      room:
        if: trusted
        do:
          ask: In whose name?
          into: name
          insist: true
          do: {if: name == 'Tregarthen', then: {set: signed = true}}
procedures:
  haggle:
    do:
      ask: What will it be?
      choices:
        - {text: The weather, once: true, do: {call: haggle}}
        - {text: A crossing, if: coins >= 7, do: {call: confirm(7)}}
        - {text: Nothing}
  confirm:
    takes: {fare: number}
    do: {ask: "It is {fare}. Agreed?", yes: [set: coins -= 7, set: paid = true], no: {say: As you like.}}
  cross: {do: {move: ferry to jetty}}
  ebb: {do: [set: drained = true, schedule: flood in 30]}
  flood: {do: {if: hero in causeway, then: {lose: {name: drowned, say: The sea returns.}}}}
rules:
  - {instead: talk ferryman, do: {call: haggle}}
  - {after: enter ferry, if: paid and here == quay, do: {schedule: cross in 3}}
  - {instead: turn automaton, if: wound < 2, do: {set: wound += 1}}
  - {instead: turn wheel, do: {schedule: ebb in 6}}
  - {before: go down, in: gallery, do: {refuse: The steam would scald you.}}
  - {instead: pull lever, by: automaton, do: {set: powered = true}}
  - {after: put lens in socket, in: tower, do: {win: {name: lit_again, say: The light goes round.}}}
  - {instead: sleep, if: hero in bed, do: {end: {name: slept, say: It can wait.}}}
  - {instead: sing, if: coins > 7, do: {end: {name: rich, say: You retire.}}}
