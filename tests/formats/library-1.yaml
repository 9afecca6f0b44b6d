# A library in format 1, for world-1-full.yaml.
stats: {breath: 60, pence: 20}
hero: {stamina: breath, money: pence}
terrain:
  grass: {glyph: ".", color: green, name: turf, description: Cropped short.}
  reeds: {glyph: ":", color: bright_yellow, cost: 3, landmark: true}
  river: {glyph: "~", color: blue, blocks: true}
things:
  thorn: {is: obstacle, effort: 9, glyph: "^", color: red, background: gray}
  hook: {is: tool, removes: thorn, rating: 3, price: 9}
