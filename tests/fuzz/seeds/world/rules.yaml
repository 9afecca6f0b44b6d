format: 1
title: Rules
hero: {start: a}
stats: {score: 0}
vars: {flag: false, spot: a}
things:
  bag: {is: container, things: coin}
  coin: {vars: {age: 1}}
rooms:
  a: {things: [bag, coin], vars: {dust: 0}, exits: {east: b}}
  b: {exits: {west: a}}
verbs:
  ring: {forms: ["ring/toll [the] COIN", ring THING NUMBER], reply: Dull., hotkey: r, many: true, noun: held}
  drop: false
messages: {taken: "Got {the noun}.", prompt: "{score}> "}
rules:
  - {after: start, do: {create: coin in bag}}
  - {before: take bag, once: true, do: {refuse: Heavy.}}
  - {instead: ring coin, in: a, do: [set: noun.age += 1, try: take noun]}
  - after: arrive b
    do:
      - {for: coin in hero, do: {move: it to spot}}
      - {if: chance(50), then: {wander: bag}, elif: [{if: flag, then: {win: Yes.}}], else: {say: "{a.dust}"}}
  - {each: turn, except: look, if: turn > 3, do: [move: bag toward hero, lose: Late.]}
tests:
  one: {seed: 3, ends: playing, play: "> east\n! Late"}
