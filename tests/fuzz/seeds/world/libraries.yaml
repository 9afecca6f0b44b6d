---
format: 1
title: &title Libraries
use: [frupal, lib.yaml]
intro: *title
hero: {start: m 0 0}
things:
  axe: {is: axe, price: 1}
  tree: {is: scenery}
  pin: {is: pin, description: "é \u00e9"}
# lib.yaml
use: frupal
things:
  pin:
    description: >
      Small
      and 'sharp'.
maps:
  m: {tiles: ["..:"], things: {0 0: [pin, axe], 1 0: oak}}
