"""What a turn and loading cost in a world with ten times as much of one thing."""

import math
import statistics

from .running import stopwatch, succeed, write

USUAL = {"cells": 128 * 128, "rooms": 1000, "things": 1000, "rules": 1000}
# Through rooms and over a map, with things to handle and rules that fire.
TOUR = ["take lamp", "go east", "examine mural", 'say "word 1"', "go west", "go out", "go east", "go south", "go west",
        "drop lamp", "take lamp", "go north", "drop lamp", "use lamp on thing"]
LOADS = 7


def rule(number, rooms, things):
    """Rules of every usual shape. Only the first few concern the hero, however many there are."""
    which, shape = divmod(number, 8)
    room = f"room{which if which < 2 else 2 + which % (rooms - 2)}"
    thing = f"thing{which if which < 2 else 2 + which % (things - 2)}"
    trigger = [f"before: take {thing}", f"instead: use lamp on {thing}", f"after: arrive {room}",
               f"each: turn, in: {room}", f"instead: examine mural, in: {room}", f"instead: 'say \"word {which}\"'",
               f"before: go east, if: here == {room} and score >= 0", f"after: drop any, in: {room}"][shape]
    return f"  - {{{trigger}, do: [set: score += 1, say: Something stirs.]}}"


def world(cells, rooms, things, rules):
    side = math.isqrt(cells)
    held = [[] for _ in range(rooms)]
    for number in range(things):
        held[number if number < 2 else 2 + number % (rooms - 2)].append(f"thing{number}")
    held[0].append("lamp")
    return "\n".join([
        "format: 1", "title: Scale", "use: frupal", "hero: {start: room0}", "stats: {energy: 1000000000, score: 0}",
        "things:", "  lamp: {}", "  mural: {is: scenery, found_in: [room1, room2]}",
        *(f"  thing{number}: {{name: thing {number}, description: It is like the others.}}" for number in range(things)),
        "rooms:",
        *(f"  room{number}: {{description: A bare room., things: [{', '.join(held[number])}], "
          f"exits: {{east: room{(number + 1) % rooms}, west: room{(number - 1) % rooms}, out: moor 5 5}}}}"
          for number in range(rooms)),
        "maps:", "  moor:", "    exits: {5 5: room0}", "    tiles: |",
        *("      " + "".join(":" if (x * 7 + y * 3) % 11 == 0 else "." for x in range(side)) for y in range(side)),
        "rules:", *(rule(number, rooms, things) for number in range(rules)), ""])


def turns(options):
    paths = [write(options, "usual.yaml", world(**USUAL))]
    paths += [write(options, f"{what}.yaml", world(**{**USUAL, what: 10 * count})) for what, count in USUAL.items()]
    subjects = [(path, TOUR, 0) for path in paths]
    typed, stepped = stopwatch(options, "lines", subjects), stopwatch(options, "steps", subjects)
    for what, line, step in zip(USUAL, typed[1:], stepped[1:]):
        yield f"Turn, 10 x {what}", f"{line / typed[0]:.2f} x", (
            f"of {typed[0]:.0f} ns for a typed line; step alone {step / stepped[0]:.2f} x of {stepped[0]:.0f} ns")


def loading(options):
    sizes = [USUAL, {what: 10 * count for what, count in USUAL.items()}]
    paths = [write(options, f"load{number}.yaml", world(**size)) for number, size in enumerate(sizes)]
    runs = zip(*([succeed([options.program, "play", "--plain", path]) for path in paths] for _ in range(LOADS)))
    (seconds, memory), (more_seconds, more_memory) = (
        (statistics.median(run.seconds for run in one), one[0].mebibytes) for one in runs)
    yield "Load 10 x, time", f"{more_seconds / seconds:.1f} x", f"{seconds:.3f} s and {more_seconds:.3f} s; median of {LOADS}"
    yield "Load 10 x, memory", f"{more_memory / memory:.1f} x", f"{memory:.0f} MiB and {more_memory:.0f} MiB"
