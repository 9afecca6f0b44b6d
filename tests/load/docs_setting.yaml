# What the docs' partial examples name without defining it. Each is loaded with this as its library.
use: frupal
stats: {score: 0}
hero: {start: porch}
things:
  bell: {}
  candle: {}
  coin: {}
  grating: {is: door}
  well: {is: container}
rooms:
  porch: {}
  crypt: {}
maps:
  moor: {tiles: [".....", ".....", "....."]}
