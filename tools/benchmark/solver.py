"""The solver against its targets: wins, dead ends and hints."""

import json
import re
import statistics
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

from .running import BUNDLED, HERE, as_lines, run, succeed, write

RUNS = 5
VERDICTS = {0: "won", 1: "unwinnable", 3: "gave up"}
DEAD_END_VERDICTS = {0: "no dead end", 1: "a dead end", 3: "gave up"}
DEAD_END_SECONDS = {"tower": 10, "cave": 60, "smugglers": 60}
# The size, the difficulty and the seed.
ISLANDS = [(128, "normal", 7009)] + [(size, difficulty, seed) for size in (128, 405)
                                     for difficulty in ("easy", "normal", "hard") for seed in (1, 2, 3)]
HINTS_IN_A_WORLD = 20


@dataclass
class Answer:
    status: int
    seconds: float
    mebibytes: float
    lines: list
    moves: int

    def __str__(self):
        return f"won in {self.moves} moves" if self.status == 0 else VERDICTS.get(self.status, "failed")


def solve(program, world, seconds, *more):
    done = run([program, "solve", world, "--seconds", str(seconds), *more])
    moves = re.search(r"^Won in ([\d,]+) move", done.output, re.MULTILINE)
    lines = [line for line in done.output.splitlines() if not line.startswith(("Searching: ", "Won in "))]
    return Answer(done.status, done.seconds, done.mebibytes, lines, int(moves[1].replace(",", "")) if moves else 0)


def target(text, is_met):
    return f"target: {text}{'' if is_met else ', MISSED'}"


def name_of(world):
    """A story in several files is named after its folder."""
    path = Path(world)
    return path.parent.name if path.stem == "game" else path.stem


def worlds_in(folder):
    return sorted([*folder.glob("*.yaml"), *folder.glob("*/game.yaml")]) if folder else []


def stories(options):
    return [world for world in worlds_in(options.cases) if world.stem == "game"]


def island(options, size, difficulty, seed):
    path = options.scratch / f"island-{size}-{difficulty}-{seed}.yaml"
    if not path.exists():
        succeed([options.program, "generate", "island", "--size", str(size), "--difficulty", difficulty,
                 "--seed", str(seed), "-o", path])
    return path


def usual_worlds(options):
    programs = [options.program, *([options.baseline] if options.baseline else [])]
    for world in BUNDLED + worlds_in(options.maps) + options.worlds:
        # The programs take turns, so that a busy machine slows them alike.
        rounds = [[solve(program, world, 5) for program in programs] for _ in range(RUNS)]
        times = [statistics.median(one.seconds for one in runs) for runs in zip(*rounds)]
        now, before = rounds[0][0], rounds[0][-1]
        method = f"median of {RUNS}; {now}; {now.mebibytes:.0f} MiB"
        if options.baseline:
            # Less than a tenth is noise.
            is_met = now.status == 0 and times[0] <= 1.1 * times[1]
            method += "; " + target(f"no slower than the baseline's {times[1]:.2f} s ({before})", is_met)
        yield f"Solve {name_of(world)}", f"{times[0]:.2f} s", method


def timed_story(rooms=12):
    """A corridor whose every door opens two turns after its bell is rung."""
    lines = ["format: 1", "title: Bells", "hero: {start: room0}", "verbs: {ring: {forms: [ring]}}",
             "vars: {due: 0, opened: 0}", "rooms:", f"  room{rooms}: {{}}"]
    for number in range(rooms):
        back = f", west: room{number - 1}" if number else ""
        lines.append(f"  room{number}: {{exits: {{east: {{to: room{number + 1}, if: opened > {number}}}{back}}}}}")
    lines += ["rules:", f"  - {{after: arrive room{rooms}, do: {{win: Through.}}}}",
              "  - {each: turn, if: turn == due, do: {set: opened += 1}}"]
    lines += [f"  - {{instead: ring, in: room{number}, if: opened == {number}, do: {{set: due = turn + 2}}}}"
              for number in range(rooms)]
    return as_lines(lines)


def cases(options):
    for world in [write(options, "timed story.yaml", timed_story()), *worlds_in(options.cases)]:
        answer = solve(options.program, world, 5)
        yield f"Solve {name_of(world)}", f"{answer.seconds:.2f} s", (
            f"{answer}; {target('a verdict in 5 s', answer.status in (0, 1))}")


def rules_along(options, world):
    """A pit beside a winning route, a toll on it, and a timer, for a map that uses the `frupal` library."""
    played = succeed([options.program, "play", world, "--json"], as_lines(solve(options.program, world, 60).lines))
    places = [json.loads(line)["place"].split() for line in played.output.splitlines()]
    route = [(place[0], int(place[1]), int(place[2])) for place in places if len(place) == 3]
    beside = ((name, x - 1, y) for name, x, y in route[len(route) // 2:] if x > 0)
    pit = next(cell for cell in beside if cell not in route)
    return {"pit": "{after: arrive %s %d %d, do: {lose: A pit.}}" % pit,
            "toll": "{after: arrive %s %d %d, do: {set: whiffles -= 1}}" % route[len(route) // 3],
            "timer": "{each: turn, if: turn % 100 == 0, do: {set: energy -= 1}}"}


def maps_with_rules(options):
    kingdom = HERE.parent.parent / "worlds/kingdom.yaml"
    for world in [kingdom, island(options, 128, "normal", 1), *worlds_in(options.maps)]:
        before, _, after = world.read_text(encoding="utf-8").partition("\nrules:\n")
        rules = rules_along(options, world)
        for name, chosen in [*((name, [rule]) for name, rule in rules.items()), ("all three", rules.values())]:
            ruled = write(options, "ruled.yaml", before + "\nrules:\n" + as_lines(f"  - {rule}" for rule in chosen) + after)
            answer = solve(options.program, ruled, 5)
            yield f"{world.stem.split('-')[0]}, {name}", f"{answer.seconds:.2f} s", (
                f"{answer}; {target('a win in 5 s', answer.status == 0)}")


def islands(options):
    answers = {kind: solve(options.program, island(options, *kind), 3) for kind in ISLANDS}
    slowest = max(answers, key=lambda kind: answers[kind].seconds)
    in_time = sum(one.status == 0 and one.seconds <= 1 for one in answers.values())
    yield "Solve islands", f"{answers[slowest].seconds:.2f} s", (
        f"the slowest, of size {slowest[0]}, {slowest[1]}, seed {slowest[2]}; {in_time} of {len(answers)} won in time; "
        + target("a win in 1 s", in_time == len(answers)))


def dead_ends(options):
    for world, seconds in [*DEAD_END_SECONDS.items(), *((story, 20) for story in stories(options))]:
        answer = solve(options.program, world, seconds, "--dead-ends")
        yield f"Dead ends of {name_of(world)}", f"{answer.seconds:.2f} s", (
            f"{DEAD_END_VERDICTS.get(answer.status, 'failed')}; {answer.mebibytes:.0f} MiB; "
            + target(f"a verdict in {seconds} s", answer.status in (0, 1)))


def first_hint(options, world, win, played):
    """The seconds for a game's first hint, after so many lines of a win; infinite if it does not know."""
    with subprocess.Popen([options.program, "play", world, "--json"], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          encoding="utf-8") as game:
        def submit(line):
            print(line, file=game.stdin, flush=True)
            return json.loads(game.stdout.readline())

        reply = json.loads(game.stdout.readline())
        for number, line in enumerate(win):
            if number >= played and not reply["question"]:
                break
            reply = submit(line)
        started = time.perf_counter()
        text = submit("hint")["text"]
        return float("inf") if "I don't know" in text or "no longer be won" in text else time.perf_counter() - started


def hints(options):
    generated = [island(options, *kind) for kind in [(128, "normal", 7009), (128, "hard", 1), (405, "hard", 1)]]
    for world in BUNDLED + generated + stories(options):
        answer = solve(options.program, world, 20)
        if answer.status != 0:
            yield f"Hint {name_of(world)}", "no route", f"{answer}; {target('19 in 20 within 1 s', False)}"
            continue
        points = sorted({len(answer.lines) * part // HINTS_IN_A_WORLD for part in range(HINTS_IN_A_WORLD)})
        times = [first_hint(options, world, answer.lines, played) for played in points]
        known = [seconds for seconds in times if seconds <= 1]
        yield f"Hint {name_of(world)}", f"{len(known)} of {len(times)}", (
            f"each the first of its game; the slowest known took {max(known, default=0):.2f} s; "
            + target("19 in 20 within 1 s", 20 * len(known) >= 19 * len(times)))
