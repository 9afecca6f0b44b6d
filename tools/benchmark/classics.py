"""Games in the Scott Adams format. Published ones are not ours to ship, so they come from --classics."""

import statistics

from .running import HERE, succeed
from .solver import solve, target


def games(options):
    return sorted(options.classics.glob("*.dat")) if options.classics else [HERE.parent.parent / "tests/import/mill.dat"]


def importing(options):
    for name, arguments in (("Import", ["import"]), ("Import and open", ["play", "--json"])):
        times = [statistics.median(succeed([options.program, *arguments, game]).seconds for _ in range(options.runs))
                 for game in games(options)]
        yield name, f"{max(times):.3f} s", f"the slowest of {len(times)} games; median of {options.runs}"


def winning(options):
    won = 0
    for game in games(options):
        answer = solve(options.program, game, 20)
        won += answer.status == 0
        stall = "".join(f"; {line}" for line in answer.lines if line.startswith("Its most promising"))
        yield f"Solve {game.stem}", f"{answer.seconds:.2f} s", f"{answer}; {answer.mebibytes:.0f} MiB{stall}"
    total = len(games(options))
    yield "Classics won", f"{won} of {total}", f"in 20 s each; {target('11 in 15', 15 * won >= 11 * total)}"
