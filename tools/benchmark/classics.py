"""Games in the Scott Adams format. Published ones are not ours to ship, so they come from --classics."""

import statistics

from .running import HERE, succeed


def games(options):
    return sorted(options.classics.glob("*.dat")) if options.classics else [HERE.parent.parent / "tests/import/mill.dat"]


def importing(options):
    for name, arguments in (("Import", ["import"]), ("Import and open", ["play", "--json"])):
        times = [statistics.median(succeed([options.program, *arguments, game]).seconds for _ in range(options.runs))
                 for game in games(options)]
        yield name, f"{max(times):.3f} s", f"the slowest of {len(times)} games; median of {options.runs}"
