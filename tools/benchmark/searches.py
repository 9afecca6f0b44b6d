"""The exhaustive search and the generators."""

import json
import re
import statistics
import sys

from .running import run, succeed, write


def lever_maze(side=8, levers=14):
    """Rooms in a square with levers that all matter and no way to win, so every state has to be tried."""
    steps = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
    rooms = {
        f"r{x}_{y}": {"exits": {name: f"r{x + dx}_{y + dy}" for name, (dx, dy) in steps.items()
                                if 0 <= x + dx < side and 0 <= y + dy < side}}
        for x in range(side) for y in range(side)}
    names = [f"lever{number}" for number in range(levers)]
    for name, room in zip(names, list(rooms.values())[::4]):
        room["things"] = [name]
    impossible = " and ".join(f"{name}.switched_on" for name in names) + " and not lever0.switched_on"
    return json.dumps({
        "format": 1, "title": "Levers", "hero": {"start": "r0_0"}, "rooms": rooms,
        "things": {name: {"is": "device", "fixed": True} for name in names},
        "rules": [{"after": f"arrive r{side - 1}_{side - 1}", "if": impossible, "do": {"win": "Done."}}]})


def search_rate(options):
    done = run([options.program, "solve", write(options, "levers.yaml", lever_maze())])
    if done.status != 1:
        sys.exit(f"bench: the lever maze was not proved unwinnable: {done.output}")
    tried = int(re.search(r"after trying ([\d,]+) states", done.output)[1].replace(",", ""))
    yield "States tried", f"{tried / done.seconds / 1e6:.2f} M/s", (
        f"{tried:,} in {done.seconds:.1f} s and {done.mebibytes:.0f} MiB, to exhaust 64 rooms with 14 levers")


def generating(options):
    def median_seconds(kind, *more):
        return statistics.median(succeed([options.program, "generate", kind, "--seed", str(seed), *more]).seconds
                                 for seed in range(1, options.runs + 1))

    method = f"median of seeds 1 to {options.runs}, with the proof"
    usual, large = median_seconds("island"), median_seconds("island", "--size", "405")
    yield "Generate island", f"{usual:.3f} s", method
    yield "10 times the area", f"{large:.3f} s", f"405x405; {large / usual:.1f} times as long"
    yield "Generate tower", f"{median_seconds('tower'):.3f} s", method
