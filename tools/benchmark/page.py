"""An exported page, in Chromium."""

import json
import os
import statistics
import subprocess
from pathlib import Path

from .running import succeed

HERE = Path(__file__).resolve().parent


def opening(options):
    # `tools/web --test` leaves the player and Playwright here.
    modules = HERE.parent.parent / "build-web/node_modules"
    if not modules.is_dir():
        yield "Exported page", "not measured", "run tools/web --test first"
        return
    page = options.scratch / "kingdom.html"
    succeed([options.program, "export", "kingdom", "-o", page])
    times = json.loads(subprocess.run(["node", HERE / "page.cjs", page, str(min(options.runs, 11))], check=True,
                                      stdout=subprocess.PIPE, env={**os.environ, "NODE_PATH": modules}).stdout)
    yield "Exported page", f"{page.stat().st_size / 1e6:.2f} MB", "the Kingdom; the target is under 4"
    yield ("Its first frame", f"{statistics.median(times['frames']):.0f} ms",
           "from navigation to the frame, in a new profile; median; the target is under 1000")
    yield "A key in it", f"{statistics.median(times['keys']):.1f} ms", "from the event to the new layout; median"
