"""Running programs, and the worlds and scripts that several measurements share."""

import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
PUMP_HOUSE = HERE / "pump_house.yaml"
BUNDLED = ["kingdom", "tower", "cave", "smugglers"]
# It leads in a circle, and means the same in the Pump House and at the start of open-adventure.
ERRAND = ["in", "take lamp", "inventory", "drop lamp", "look", "out"]


@dataclass
class Run:
    seconds: float
    mebibytes: float
    status: int
    output: str


def run(command, typed="", folder=None):
    """Times a program from its start to its exit, with files for its input and output."""
    with tempfile.TemporaryFile("w+") as source, tempfile.TemporaryFile("w+", errors="replace") as output, \
            tempfile.NamedTemporaryFile("r") as memory:
        source.write(typed)
        source.seek(0)
        # A child of ours would inherit our own peak memory, so GNU time stands in between.
        measured = ["/usr/bin/time", "--quiet", "--format=%M", "--output", memory.name, *command]
        started = time.perf_counter()
        done = subprocess.run(measured, stdin=source, stdout=output, stderr=output, cwd=folder,
                              env={**os.environ, "LC_ALL": "C.UTF-8"})
        seconds = time.perf_counter() - started
        output.seek(0)
        return Run(seconds, int(memory.read()) / 1024, done.returncode, output.read())


def succeed(command, typed="", folder=None):
    done = run(command, typed, folder)
    if done.status != 0:
        sys.exit(f"bench: {' '.join(map(str, command))} failed: {done.output[-500:]}")
    return done


def as_lines(commands):
    return "".join(f"{command}\n" for command in commands)


def write(options, name, text):
    path = options.scratch / name
    path.write_text(text)
    return path


def tireless_kingdom(options):
    kingdom = (HERE.parent.parent / "worlds/kingdom.yaml").read_text()
    return write(options, "kingdom.yaml", kingdom + "\nstats: {energy: 10000000}\n")


def seconds_of(options, world, before, command, proof, rounds=3):
    """Times the last of some typed commands, which has to print `proof`. It is the least of a few rounds."""
    times = []
    for _ in range(rounds):
        with subprocess.Popen([options.program, "play", "--plain", world], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
            for line in [None, *before, command]:
                started, reply = time.perf_counter(), bytearray()
                if line:
                    os.write(game.stdin.fileno(), f"{line}\n".encode())
                while not reply.endswith(b"\n> "):
                    reply += os.read(game.stdout.fileno(), 1 << 20) or sys.exit(f"bench: {world} ended")
            times.append(time.perf_counter() - started)
        if proof.encode() not in reply:
            sys.exit(f"bench: '{command}' in {world} was answered with {reply[-300:].decode(errors='replace')}")
    return min(times)


def stopwatch(options, mode, subjects):
    """The nanoseconds for one command, for each subject of a world, a script and the game's age in turns."""
    arguments = []
    for number, (world, script, age) in enumerate(subjects):
        arguments += [world, write(options, f"script{number}.txt", as_lines(script)), str(age)]
    return [float(line) for line in succeed([options.stopwatch, mode, str(options.runs), *arguments]).output.split()]
