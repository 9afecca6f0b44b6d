"""Searches for a route over a large map that is all in sight."""

import random

from .running import seconds_of, write

PLAIN = """format: 1
title: Plain
hero: {{start: plain 0 0, sight: {side}}}
terrain: {{grass: {{glyph: "."}}, bog: {{glyph: ":", cost: 2}}, wall: {{glyph: "#", blocks: true}}}}
things: {{stone: {{}}, well: {{}}}}
maps:
  plain:
    tiles: |
{rows}
    things:
{things}
"""


def plain(options, side, glyphs, stones):
    chance = random.Random(1)
    rows = [chance.choices(glyphs, k=side) for _ in range(side)]
    spots = {(chance.randrange(side), chance.randrange(3, side)): "stone" for _ in range(stones)} | {(5, 1): "well"}
    for x, y in [*spots, *((x, y) for x in range(6) for y in range(2))]:
        rows[y][x] = "."
    return write(options, "plain.yaml", PLAIN.format(
        side=side, rows="\n".join("      " + "".join(row) for row in rows),
        things="\n".join(f"      {x} {y}: {thing}" for (x, y), thing in spots.items())))


def journeys(options):
    for name, glyphs in (("open", "."), ("mixed", "......::#")):
        small, large = (seconds_of(options, plain(options, side, glyphs, 0), ["explore"], "explore", "explore") for side in (405, 1280))
        yield f"explore, {name} ground", f"{large:.3f} s", f"with nothing left, at 1280x1280; {small:.3f} s at 405x405"
    world = plain(options, 405, "......::#", 16_000)
    for thing in ("well", "stone"):
        yield f"go to {thing}", f"{seconds_of(options, world, [], f'go to {thing}', thing):.3f} s", (
            "at 405x405, with one well and 16,000 stones in sight")
