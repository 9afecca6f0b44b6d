"""The memory that undo takes, and the saves of very long games."""

import random

from .running import ERRAND, PUMP_HOUSE, as_lines, stopwatch, succeed, tireless_kingdom, write

MILLION = 1_000_000
TIDE = """format: 1
title: Tide
vars: {{wet: false}}
hero: {{start: shore 0 0}}
terrain: {{sand: {{glyph: "."}}, sea: {{glyph: "~"}}, rock: {{glyph: "^"}}}}
maps:
  shore:
    tiles: |
{rows}
rules:
  - each: turn
    if: turn % {period} == 0
    do:
      - set: wet = not wet
      - if: wet
        then: {{terrain: shore 0 0 {last} {last} to sea}}
        else: {{terrain: shore 0 0 {last} {last} to sand}}
"""


def played_and_opened(options, name, world, lines):
    plain, save = [options.program, "play", "--plain"], options.scratch / "long.save"
    save.unlink(missing_ok=True)
    played = succeed(plain + [world], as_lines(lines))
    saving = succeed(plain + [world], as_lines(lines + [f"save {save}"]))
    opened = min((succeed(plain + ["--load", save]) for _ in range(3)), key=lambda run: run.seconds)
    yield name, f"{played.mebibytes:.0f} MiB", f"at the peak, after {len(lines):,} commands in {played.seconds:.1f} s"
    yield "  its save opens in", f"{opened.seconds:.2f} s", (
        f"and {opened.mebibytes:.0f} MiB; it is {save.stat().st_size / 2 ** 20:.1f} MiB, "
        f"written in {max(saving.seconds - played.seconds, 0):.1f} s")


def tides(options):
    # On mottled ground few cells in a row have the same old value, which is the worst case.
    for name, side, painted, period, turns, glyphs in [("Tide, 4,096 cells", 128, 64, 10, 10_000, "."),
                                                       ("  on mottled ground", 128, 64, 10, 10_000, ".~^"),
                                                       ("Tide, 1024x1024", 1024, 1024, 1, 100, "."),
                                                       ("  on mottled ground", 1024, 1024, 1, 100, ".~^")]:
        chance = random.Random(1)
        rows = "\n".join("      " + "".join(chance.choices(glyphs, k=side)) for _ in range(side))
        world = write(options, "tide.yaml", TIDE.format(rows=rows, period=period, last=painted - 1))
        yield from played_and_opened(options, name, world, ["wait"] * turns)


def long_games(options):
    new, old = stopwatch(options, "lines", [(PUMP_HOUSE, ERRAND, 0), (PUMP_HOUSE, ERRAND, MILLION)])
    yield "After a million turns", f"{old / new:.2f} x", f"{old:.0f} ns a command, and {new:.0f} in a new game"
    errand = [command for command in ERRAND if command not in ("look", "inventory")]
    yield from played_and_opened(options, "A million turns, rooms", PUMP_HOUSE, errand * (MILLION // len(errand)))
    yield from played_and_opened(options, "A million turns, map", tireless_kingdom(options), ["n", "s"] * (MILLION // 2))
