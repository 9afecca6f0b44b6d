"""Typed commands beside the peers', and calls of `step`."""

import statistics
import sys

from .running import BUNDLED, ERRAND, HERE, PUMP_HOUSE, as_lines, stopwatch, succeed, tireless_kingdom

ADVENT, FROTZ = "/usr/games/advent", "/usr/games/dfrotz"
ROUNDS = 7
COMMANDS = 60_000
# For each world, a lap that leads in a circle, and a text that it prints once.
LAPS = {
    "kingdom": ("go north, go west, inventory, go south, look, go east", "You are carrying nothing"),
    "tower": ("left, take sword, inventory, look, drop sword, right", "You are carrying a sword"),
    "cave": ("east, ne, se, take rope, inventory, examine the hammer, drop rope, look, nw, sw, west", "> nw\nMine Yard"),
    "smugglers": ("north, n, inventory, look, go south, s", "You are carrying a letter"),
    "bakery": ("take bell, examine the brass bell, north, open pantry door, east, take salt, w, close the door, "
               "put salt in bowl, look, inventory, take salt from bowl, open door, e, drop salt, west, close door, "
               "go south, drop bell, read ledger, up, d", "You are carrying an apron and a brass bell."),
}


def file_of(options, world):
    return {"kingdom": tireless_kingdom(options), "bakery": HERE / "bakery.yaml"}.get(world, world)


def typed_commands(options):
    story = options.scratch / "pump_house.z5"
    succeed(["inform6", "-v5", "+include_path=/usr/share/inform6/library", HERE / "pump_house.inf", story])
    plain = [options.program, "play", "--plain"]
    # The name, the command, what is typed first, one lap, the laps, and a text that each lap prints once.
    games = [
        ("open-adventure", [ADVENT], ["no"], ERRAND, COMMANDS // len(ERRAND), "You are currently holding"),
        ("Inform 6 in frotz", [FROTZ, "-m", "-p", story], [], ERRAND, 100, "You're carrying"),
        ("Typed, pump house", plain + [PUMP_HOUSE], [], ERRAND, COMMANDS // len(ERRAND), "You are carrying a tin lamp"),
    ]
    for world, (commands, proof) in LAPS.items():
        lap = commands.split(", ")
        games.append((f"Typed, {world}", plain + [file_of(options, world)], [], lap, COMMANDS // len(lap), proof))
    rates = {name: [] for name, *_ in games}
    for _ in range(ROUNDS):
        for name, command, first, lap, laps, proof in games:
            ending = ["quit", "yes"]
            idle = succeed(command, as_lines(first + ending), options.scratch)
            busy = succeed(command, as_lines(first + lap * laps + ending), options.scratch)
            if busy.output.count(proof) != laps:
                sys.exit(f"bench: {name} said '{proof}' {busy.output.count(proof)} times in {laps} laps")
            rates[name].append(len(lap) * laps / (busy.seconds - idle.seconds))
    for name, _, _, lap, laps, _ in games:
        ratio = statistics.median(own / peer for own, peer in zip(rates[name], rates["open-adventure"]))
        yield name, f"{statistics.median(rates[name]):,.0f} /s", (
            f"{ratio:.2f} x open-adventure; {len(lap) * laps:,} commands, less the start; median of {ROUNDS}")


def json_commands(options):
    for world, (commands, _) in LAPS.items():
        lines = commands.split(", ") * 1000
        command = [options.program, "play", "--json", file_of(options, world)]
        seconds = succeed(command, as_lines(lines)).seconds - succeed(command).seconds
        yield f"JSON, {world}", f"{len(lines) / seconds:,.0f} /s", "the same lap, with the menu worked out each time"


def steps(options):
    times = dict(zip(BUNDLED, stopwatch(options, "steps", [(world, [], 0) for world in BUNDLED])))
    for world, nanoseconds in times.items():
        yield f"step, {world}", f"{1000 / nanoseconds:.1f} M/s", (
            f"{times['kingdom'] / nanoseconds:.2f} x the Kingdom's rate, over the solver's win")
