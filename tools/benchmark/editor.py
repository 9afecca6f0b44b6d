"""What an edit and a cursor key cost as a world grows, on the real program's screen and in a script."""

import math
import statistics

from .running import as_lines, succeed, write
from .screen import Game

RIGHT, LEFT, DOWN, UP, PAGE_DOWN, ENTER = "\x1b[C", "\x1b[D", "\x1b[B", "\x1b[A", "\x1b[6~", "\r"
TIMES = 7
PAUSE_SECONDS = 0.02
SCRIPTED_EDITS = 20
DUG_ROOMS = 1000
HEAD = ["format: 1", "title: Bench", "use: frupal"]


def map_world(side, things=0, sight=1):
    """Open country with an axe where the hero starts, and so many things listed by their cells."""
    cells = (divmod(number * (side * side // things), side) for number in range(things))
    return as_lines([
        *HEAD, f"hero: {{start: moor {side // 2} {side // 2}, sight: {sight}}}", "maps:", "  moor:", "    tiles: |",
        *("      " + "".join(":" if (x * 7 + y * 3) % 11 == 0 else "." for x in range(side)) for y in range(side)),
        "    things:", f"      {side // 2} {side // 2}: axe",
        *(f"      {x} {y}: {'hammer' if x % 2 else 'chest'}" for y, x in cells if (x, y) != (side // 2, side // 2))])


def room_world(count):
    """A square floor, with the hero and an axe in the north-west corner."""
    side = math.isqrt(count)
    lines = [*HEAD, "hero: {start: room0}", "rooms:"]
    for number in range(count):
        ways = {"north": number - side, "south": number + side,
                "west": number - 1 if number % side else -1, "east": number + 1 if (number + 1) % side else -1}
        exits = ", ".join(f"{way}: room{to}" for way, to in ways.items() if 0 <= to < count)
        lines += [f"  room{number}:", f"    name: Room {number}",
                  "    description: A bare room with a stone floor, much like the one before it.", f"    exits: {{{exits}}}"]
        lines += ["    things: [axe]"] if number % 10 == 0 else []
    return as_lines(lines)


def island(options):
    return succeed([options.program, "generate", "island", "--seed", "1", "--size", "1024"]).output


def median_ms(game, rounds):
    """Each round is keys that lead up to it, and then the one that is timed."""
    times = []
    for *before, key in rounds:
        for keys in before:
            game.press(keys, PAUSE_SECONDS)
        times.append(game.press(key, PAUSE_SECONDS)[0])
    return statistics.median(times) * 1000


def to_and_fro(there, back):
    return [[there], [back]] * TIMES


def on_screen(options, name, text, is_map):
    path = write(options, "edited.yaml", text)
    with Game(options.program, ["edit", path], b"problems") as game:
        game.wait_for_frame()
        cursor = median_ms(game, to_and_fro(RIGHT, LEFT))
        if is_map:
            edit = median_ms(game, ([RIGHT, " "] for _ in range(TIMES)))
        else:
            edit = median_ms(game, ([f"d{ENTER}dug {number}{ENTER}", ENTER] for number in range(TIMES)))
        undo, redo = (median_ms(game, [[key]] * TIMES) for key in "uU")
        game.press("s", PAUSE_SECONDS)
        changed = sum(old != new for old, new in zip(text, path.read_text()))
        form = median_ms(game, ([f"h{number}{PAGE_DOWN}", ENTER] for number in range(TIMES)))
        game.press("s", PAUSE_SECONDS)
    if changed < TIMES or "0123456" not in path.read_text():
        raise SystemExit(f"bench: the keys did not make the edits that were meant in {name}")
    yield f"{'Stroke' if is_map else 'Dig'}, {name}", f"{edit:.1f} ms", (
        f"key to frame, median of {TIMES}; undo {undo:.1f}, redo {redo:.1f}, a form {form:.1f}")
    yield f"Cursor, {name}", f"{cursor:.2f} ms", f"in the editor, median of {2 * TIMES}"


def script_seconds(options, text, commands):
    path = write(options, "scripted.yaml", text)
    return succeed([options.program, "edit", "--plain", path], as_lines([*commands, "quit anyway"])).seconds


def scripted(options, name, text, is_map):
    edits = [f"paint wall {number} 1" if is_map else f"dig up dug {number}" for number in range(SCRIPTED_EDITS)]
    commands = edits + [f"define axe price: {number + 1}" for number in range(SCRIPTED_EDITS)]
    commands += ["undo"] * len(commands)
    seconds = script_seconds(options, text, commands) - script_seconds(options, text, [])
    yield f"Typed, {name}", f"{seconds / len(commands) * 1000:.1f} ms", (
        f"mean of {SCRIPTED_EDITS} {'strokes' if is_map else 'digs'}, as many changes to a thing, and the undo of each")


def edits(options):
    for name, text, is_map in [
            ("128x128", map_world(128), True), ("1280x1280", map_world(1280), True),
            ("island of 1024", island(options), True), ("30,000 things", map_world(1280, 30_000), True),
            ("1,000 rooms", room_world(1000), False), ("10,000 rooms", room_world(10_000), False)]:
        yield from on_screen(options, name, text, is_map)
        yield from scripted(options, name, text, is_map)


def digging(options):
    seconds = script_seconds(options, room_world(1), [f"dig east dug {number}" for number in range(DUG_ROOMS)])
    yield f"Digging {DUG_ROOMS:,} rooms", f"{seconds:.1f} s", "one script, from a world of one room"


def overview(options):
    for side in (128, 1280):
        with Game(options.program, ["play", write(options, "seen.yaml", map_world(side, sight=side))]) as game:
            game.wait_for_frame()
            opening = median_ms(game, [["m"]])
            yield f"Overview, {side}x{side}", f"{median_ms(game, to_and_fro(RIGHT, LEFT)):.2f} ms", (
                f"a cursor key, with all of the map discovered; it opens in {opening:.0f} ms")


def walking(options):
    for count in (100, 10_000):
        side = math.isqrt(count)
        # To and fro along all but the last row, which is left to be entered a room at a time.
        rows = [["w" if row % 2 else "e"] * (side - 1) + ["s"] for row in range(side - 1)]
        script = write(options, "walk.txt", as_lines(step for row in rows for step in row))
        path = write(options, "walked.yaml", room_world(count).replace("use: frupal", "use: frupal\nstats: {energy: 100000}"))
        with Game(options.program, ["play", path, "--script", script]) as game:
            game.wait_for_frame()
            entering = median_ms(game, [["w", ENTER]] * TIMES)
            cursor = median_ms(game, [[LEFT], *to_and_fro(UP, DOWN)])
            game.press(f"map{ENTER}", PAUSE_SECONDS)
            in_overview = median_ms(game, to_and_fro(UP, DOWN))
        yield f"Cursor, {count:,} rooms seen", f"{cursor:.2f} ms", (
            f"in play; {in_overview:.2f} in the overview, and {entering:.1f} to enter a new room")
