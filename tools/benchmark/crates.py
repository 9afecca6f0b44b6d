"""Sokoban levels, each made into a world of pushable crates with one rule."""

import re
import statistics

from .running import write
from .solver import solve, target

SECONDS = 3
WORLD = """format: 1
title: Crates
hero: {{start: level {x} {y}}}
terrain:
  floor: {{glyph: "-"}}
  goal: {{glyph: "."}}
  wall: {{glyph: "#", blocks: true}}
things:
  crate: {{pushable: true}}
maps:
  level:
    legend: {{"$": [floor, crate], "*": [goal, crate], "@": floor, "+": goal}}
    tiles: |
      {tiles}
rules:
  - {{after: push, if: count(crate in floor) == 0, do: {{win: Every crate is in its place.}}}}
"""


def worlds_of(text):
    """The usual text format: a level is a run of lines that each have a wall, `#`."""
    for level in re.findall(r"(?:^[ @+$*.]*#[ #@+$*.]*\n)+", text + "\n", re.MULTILINE):
        width = max(map(len, level.splitlines()))
        rows = [row.ljust(width).replace(" ", "-") for row in level.splitlines()]
        y, x = divmod(re.search(r"[@+]", "".join(rows)).start(), width)
        yield WORLD.format(x=x, y=y, tiles="\n      ".join(rows))


def winning(options):
    if not options.sokoban:
        return
    answers = [solve(options.program, write(options, "crates.yaml", world), SECONDS)
               for world in worlds_of(options.sokoban.read_text())]
    times = [answer.seconds for answer in answers if answer.status == 0]
    unwon = [str(number) for number, answer in enumerate(answers, 1) if answer.status != 0]
    yield ("Sokoban levels won", f"{len(times)} of {len(answers)}",
           f"in {SECONDS} s each; median {statistics.median(times or [0]):.3f} s; "
           f"not won, counting from 1: {', '.join(unwon) or 'none'}; {target('85%', len(times) >= 0.85 * len(answers))}")
