"""The real program's screen, playing the Kingdom in an 80x24 pseudo-terminal."""

import contextlib
import fcntl
import os
import pty
import re
import select
import statistics
import struct
import subprocess
import sys
import tempfile
import termios
import time
import tty
from pathlib import Path

ROWS, COLUMNS = 24, 80
# A frame is complete when no more output follows for a moment. The first one has this word in its menu.
MENU_WORD = b"energy"
PAUSE_SECONDS = 0.05
SHORT_PAUSE_SECONDS = 0.002
GIVE_UP_SECONDS = 10
# Up and down the first village, half of it over new ground. It bumps into nothing, and the view stays still.
WALK = "w" + "aaaa" + "s" + "d" * 14 + "w" + "s" + "a" * 14 + "w" + "dd" + "s"


class Game:
    """The program in a terminal of its own with empty user folders. `word` is one that its first frame has."""

    def __init__(self, program, arguments=("play", "kingdom"), word=MENU_WORD):
        self.word = word
        with contextlib.ExitStack() as stack:
            home = stack.enter_context(tempfile.TemporaryDirectory())
            environment = {"TERM": "xterm-256color", "LANG": "C.UTF-8", "HOME": home}
            self.terminal, device = pty.openpty()
            stack.callback(os.close, self.terminal)
            fcntl.ioctl(device, termios.TIOCSWINSZ, struct.pack("HHHH", ROWS, COLUMNS, 0, 0))
            self.started = time.perf_counter()
            self.process = subprocess.Popen([program, *arguments], stdin=device, stdout=device,
                                            stderr=device, env=environment, start_new_session=True)
            os.close(device)
            stack.callback(self.process.wait)
            stack.callback(self.process.kill)
            self.cleanup = stack.pop_all()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.cleanup.close()

    def read_frame(self, started, pause, word=b""):
        """The seconds from `started` to the frame's last byte, and its bytes."""
        output = b""
        while time.perf_counter() < started + GIVE_UP_SECONDS:
            if select.select([self.terminal], [], [], pause)[0]:
                try:
                    output += os.read(self.terminal, 1 << 16)
                except OSError:
                    break
                arrived = time.perf_counter()
            elif output and word in output.lower():
                return arrived - started, len(output)
        sys.exit(f"bench: no complete frame came; the output ended with {output[-300:]!r}")

    def wait_for_frame(self):
        return self.read_frame(self.started, PAUSE_SECONDS, self.word)[0]

    def press(self, key, pause):
        started = time.perf_counter()
        os.write(self.terminal, key.encode())
        return self.read_frame(started, pause)

    def cpu_ticks(self):
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return int(fields[11]) + int(fields[12])

    def status(self, name):
        return int(re.search(rf"^{name}:\s*(\d+)", Path(f"/proc/{self.process.pid}/status").read_text(), re.M)[1])


def first_frame(options):
    times = []
    for _ in range(options.runs):
        with Game(options.program) as game:
            times.append(game.wait_for_frame() * 1000)
    yield "First frame", f"{statistics.median(times):.1f} ms", (
        f"median of {len(times)}, from {min(times):.1f} to {max(times):.1f}")


def bare_echo(pause):
    """The seconds for `cat` to answer a key in the same way: what the machine takes with no game in it."""
    terminal, device = pty.openpty()
    tty.setraw(device)
    times = []
    with subprocess.Popen(["cat"], stdin=device, stdout=device) as process:
        for key in WALK:
            time.sleep(pause)
            started = time.perf_counter()
            os.write(terminal, key.encode())
            select.select([terminal], [], [])
            os.read(terminal, 1)
            times.append(time.perf_counter() - started)
        process.kill()
    os.close(terminal)
    os.close(device)
    return statistics.median(times)


def moves(options):
    # A core that has slept has cold caches, and on a virtual machine that can treble the time.
    for pause in (SHORT_PAUSE_SECONDS, PAUSE_SECONDS):
        with Game(options.program) as game:
            game.wait_for_frame()
            seconds, sizes = zip(*(game.press(key, pause) for key in WALK))
        yield f"Key to frame, {pause * 1000:.0f} ms on", f"{statistics.median(seconds) * 1000:.2f} ms", (
            f"median of {len(WALK)} moves; cat echoes in {bare_echo(pause) * 1000:.2f} ms")
    yield "Bytes for a move", f"{statistics.median(sizes):.0f}", (
        f"median of the same, from {min(sizes)} to {max(sizes)}; mean {statistics.mean(sizes):.0f}")


def at_rest(options):
    with Game(options.program) as game:
        game.wait_for_frame()
        ticks, wakes = game.cpu_ticks(), game.status("voluntary_ctxt_switches")
        time.sleep(options.idle)
        if game.process.poll() is not None:
            sys.exit("bench: the program stopped while idle")
        yield "CPU while idle", f"{game.cpu_ticks() - ticks} ticks", (
            f"in {options.idle} s, at {os.sysconf('SC_CLK_TCK')} ticks a second")
        yield "Wakes while idle", str(game.status("voluntary_ctxt_switches") - wakes), f"in {options.idle} s"
        yield "Peak memory", f"{game.status('VmHWM') / 1024:.1f} MiB", "resident"
