"""Typed commands beside the peers', calls of `step`, and a very long game."""

import statistics
import sys

from .running import BUNDLED, ERRAND, HERE, as_lines, stopwatch, succeed, write

ADVENT, FROTZ = "/usr/games/advent", "/usr/games/dfrotz"
PUMP_HOUSE = HERE / "pump_house.yaml"
KINGDOM = HERE.parent.parent / "worlds/kingdom.yaml"
STROLL = ["go north", "go west", "inventory", "go south", "look", "go east"]
ROUNDS = 7
MILLION = 1_000_000


def typed_commands(options):
    story = options.scratch / "pump_house.z5"
    succeed(["inform6", "-v5", "+include_path=/usr/share/inform6/library", HERE / "pump_house.inf", story])
    tireless = write(options, "kingdom.yaml", KINGDOM.read_text() + f"\nstats: {{energy: {MILLION}}}\n")
    plain = [options.program, "play", "--plain"]
    # The name, the command, what is typed first, one lap, the laps, and a text that each lap prints once.
    games = [
        ("Frupal", plain + [PUMP_HOUSE], [], ERRAND, 10_000, "You are carrying a tin lamp"),
        ("Frupal, Kingdom", plain + [tireless], [], STROLL, 10_000, "You are carrying nothing"),
        ("open-adventure", [ADVENT], ["no"], ERRAND, 10_000, "You are currently holding"),
        ("Inform 6 in frotz", [FROTZ, "-m", "-p", story], [], ERRAND, 100, "You're carrying"),
    ]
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
        yield name, f"{statistics.median(rates[name]):,.0f} /s", (
            f"{len(lap) * laps:,} typed commands, less the start; median of {ROUNDS}")


def steps(options):
    for world, nanoseconds in zip(BUNDLED, stopwatch(options, "steps", [(world, [], 0) for world in BUNDLED])):
        yield f"step, {world}", f"{1000 / nanoseconds:.1f} M/s", "over the solver's win"


def long_game(options):
    new, old = stopwatch(options, "lines", [(PUMP_HOUSE, ERRAND, 0), (PUMP_HOUSE, ERRAND, MILLION)])
    yield "After a million turns", f"{old / new:.2f} x", f"{old:.0f} ns a command, and {new:.0f} in a new game"
    plain = [options.program, "play", "--plain"]
    game, save = ERRAND * (MILLION // len(ERRAND) + 1), options.scratch / "long.save"
    short, long = succeed(plain + [PUMP_HOUSE]), succeed(plain + [PUMP_HOUSE], as_lines(game))
    yield "Memory for undo", f"{(long.mebibytes - short.mebibytes) * 2 ** 20 / len(game):.0f} bytes", "a turn, at the peak"
    saving = succeed(plain + [PUMP_HOUSE], as_lines(game + [f"save {save}"]))
    loading = succeed(plain + ["--load", save])
    yield "Its save", f"{save.stat().st_size / 2 ** 20:.0f} MiB", (
        f"{max(saving.seconds - long.seconds, 0):.1f} s to write; "
        f"{loading.seconds:.1f} s and {loading.mebibytes:.0f} MiB to open")
