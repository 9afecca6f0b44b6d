"""Commands and rules that go through thousands of things."""

from .running import seconds_of, write

HEAP = """format: 1
title: Heap
use: frupal
hero: {{start: {start}}}
things: {{coin: {{}}, chip: {{}}, sack: {{is: container, open: true, fixed: true}}}}
rooms: {{vault: {{things: [sack, {coins}]}}, attic: {{}}}}
maps: {{field: {{tiles: "...", things: {{1 0: [sack, {coins}]}}}}}}
rules:
  - {{instead: jump, do: [{{for: coin in here, do: {{move: it to attic}}}}, {{say: Done.}}]}}
  - {{instead: sleep, do: [{{for: coin in attic, do: {{move: it to hero}}}}, {{say: Done.}}]}}
  - {{instead: pray, do: [{{for: coin in here, do: {{move: coin to attic}}}}, {{say: Done.}}]}}
  - {{instead: sing, do: [{{for: coin in here, do: {{create: chip in here}}}}, {{say: Done.}}]}}
"""
# The name, where the hero starts, what is typed first, the command, and what it prints for a number of things.
JOBS = [
    ("take all", "vault", [], "take all", "You take the coin.\n> "),
    ("take all, on a map", "field 1 0", [], "take all", "]\n> "),
    ("drop all", "vault", ["take all"], "drop all", "You drop the coin.\n> "),
    ("for, move it", "vault", [], "jump", "Done."),
    ("for, move it again", "vault", ["jump"], "sleep", "Done."),
    ("for, move by name", "vault", [], "pray", "Done."),
    ("for, create", "vault", [], "sing", "Done."),
]


def many_things(options):
    for name, start, before, command, proof in JOBS:
        few, many = (
            seconds_of(options, write(options, "heap.yaml", HEAP.format(start=start, coins=", ".join(["coin"] * count))),
                       before, command, proof) for count in (1_000, 10_000))
        yield name, f"{many / few:.0f} x", f"{many * 1000:.1f} ms for 10,000 things, and {few * 1000:.2f} for 1,000"
