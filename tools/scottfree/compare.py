#!/usr/bin/env python3
"""Plays random games in ScottFree and in their imported worlds, and compares every turn.

Both get the same luck: ScottFree through curses_stand_in.cpp, and the world by a formula in place of `chance`.
Every second game starts with the hero and some items in random rooms, to reach the later parts of a game.
"""

import argparse
import itertools
import json
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

DIRECTIONS = ["north", "south", "east", "west", "up", "down"]
SAVE_OPCODE = 71

# What each interpreter says for itself, and a word for each meaning. Spaces are removed before these are tried.
STOCK_REPLIES = [
    (r"Tellmewhattodo\?|Nothingtaken\.|Nothingdropped\.|Thereisnothingtotake\.|Ihavenothingtodrop\.", ""),
    (r"Youuseword\(s\)Idon'tknow!|<unknown>", "<unknown verb>"),
    (r"Idon'tunderstand(yourcommand|that)\.|Ican't(dothatyet|gothere|takethat|dropthat|carryanymore)\.|What\?"
     r"|Givemeadirectiontoo\.|Whichway\?|It'sbeyondmypowertodothat\.|I'vetoomuchtocarry[.!]", "<refused>"),
    (r"Ican'tgo(inthatdirection|thatway)\.", "<no exit>"),
    (r"O\.K\.|[Tt]aken\.|[Dd]ropped\.", "<done>"),
    (r"Itisdark\.|Itistoodarkforthat\.", "<too dark>"),
    (r"(Dangeroustomoveinthedark!)?Ifelldownandbrokemyneck\.|Ilosemyfootinginthedark,andthefallkillsme\.", "<fall>"),
    (r"Dangeroustomoveinthedark!|Itisdangeroustowalkinthedark\.", "<dark>"),
    (r"Iamdead\.|Ihavedied\.", "<dead>"),
    (r"(Your|My)light(hasrunout|isgrowingdim)\.", r"<light \2>"),
    (r"I'vestored(\d+)treasures\.Onascaleof0to100,thatrates(\d+)\.", r"<score \1 \2>"),
    (r"Treasuresstored:(\d+)of\d+\.Outof100,thatscores(\d+)\.", r"<score \1 \2>"),
    (r"Welldone\.Thegameisnowover\.|Everytreasureissafelystored\.", "<won>"),
    (r"Thegameisnowover\.|Theadventureisover\.", "<over>"),
    (r"I'mcarrying(:Nothing|nothing)\.", "I'mcarrying:."),
]

# The world is to say only what ScottFree puts in its log.
QUIET = """
messages: {room: "", room_name: "", room_contents: "", darkness: "", gone_dark: "", 
  won: "", lost: "", game_over: "", unknown_verb: "<unknown>", did_you_mean: "<unknown>", use_the_compass: "<unknown>"}
"""


@dataclass
class Game:
    """A file's numbers and texts, and where its tables are among them."""

    fields: list

    def __post_init__(self):
        items, actions, words, rooms = (int(n) + 1 for n in self.fields[1:5])
        self.word_length = int(self.fields[8])
        at = 12
        self.actions = [[int(n) for n in self.fields[i:i + 8]] for i in range(at, at + 8 * actions, 8)]
        at += 8 * actions
        self.verbs = [text_of(word) for word in self.fields[at:at + 2 * words:2]]
        self.nouns = [text_of(word) for word in self.fields[at + 1:at + 2 * words:2]]
        at += 2 * words
        self.rooms = [text_of(self.fields[i + 6]) for i in range(at, at + 7 * rooms, 7)]
        self.exits = [[int(n) for n in self.fields[i:i + 6]] for i in range(at, at + 7 * rooms, 7)]
        at += 7 * rooms
        self.messages = [text_of(text) for text in self.fields[at:at + int(self.fields[10]) + 1]]
        at += len(self.messages)
        self.item_fields = range(at, at + 2 * items, 2)
        self.items = [text_of(self.fields[i]).split("/") for i in self.item_fields]

    def scattered(self, dice):
        fields = list(self.fields)
        start = dice.randrange(1, len(self.rooms))
        fields[6] = str(start)
        for index in self.item_fields:
            if dice.random() < 0.4:
                fields[index + 1] = str(dice.choice([start, start, -1, 0, dice.randrange(len(self.rooms))]))
        return Game(fields)


def text_of(field):
    return field[1:-1].replace('""', '"').replace("`", '"')


def squeezed(text):
    return re.sub(r"\s", "", text)


def meaning(text):
    text = squeezed(text)
    for pattern, word in STOCK_REPLIES:
        text = re.sub(pattern, word, text)
    # The two list what is carried in different orders, and only ScottFree lists an item with no name.
    return "".join(sorted(text.replace("-", ""))) if "I'mcarrying" in text else text


def luck_of(turn, seed):
    """What rand() is to give. ScottFree makes 64 times this, modulo 100, of it."""
    return (turn * turn + 7 * turn + seed) % 101 % 25


def group_of(words, number):
    synonyms = itertools.takewhile(lambda word: word.startswith("*"), words[number + 1:])
    return [word.lstrip("*") for word in [words[number], *synonyms]]


def choose_command(game, room, near, dice):
    def word(words, number):
        return dice.choice(group_of(words, number))

    def could_run(action):
        tests = [(number % 20, number // 20) for number in action[1:6]]
        verb, noun = divmod(action[0], 150)
        return 0 < verb < len(game.verbs) and noun < len(game.nouns) and all(
            (code not in (1, 2, 3) or value in near) and (code != 4 or value == room) for code, value in tests)

    roll = dice.random()
    portable = [game.items[i][1] for i in sorted(near) if i < len(game.items) and len(game.items[i]) > 1]
    likely = [action for action in game.actions if could_run(action)]
    if roll < 0.25:
        open_ways = [way for way, to in zip(DIRECTIONS, game.exits[room] if room < len(game.exits) else []) if to]
        way = dice.choice(open_ways if open_ways and dice.random() < 0.9 else DIRECTIONS)
        return dice.choice([way, way[0], f"{word(game.verbs, 1)} {way}"])
    if roll < 0.4:
        noun = dice.choice(portable) if portable and dice.random() < 0.85 else "all"
        heads = [number for number, head in enumerate(game.nouns) if head[:game.word_length] == noun[:game.word_length]]
        noun = word(game.nouns, dice.choice(heads)) if heads else noun
        return f"{word(game.verbs, dice.choice([10, 10, 18]))} {noun}"
    if roll < 0.43:
        return dice.choice(["i", "qzx", "qzx north"])
    verb, noun = dice.randrange(1, len(game.verbs)), 0
    if roll < 0.9 and likely:
        # Those with more conditions are the ones that get somewhere.
        weights = [1 + 4 * sum(number % 20 != 0 for number in action[1:6]) for action in likely]
        verb, noun = divmod(dice.choices(likely, weights)[0][0], 150)
    noun = word(game.nouns, noun or dice.randrange(1, len(game.nouns))) if noun or dice.random() < 0.7 else "qzx"
    words = [word(game.verbs, verb), dice.choice([noun] * 5 + [""])]
    longer = dice.choice(["", "", "", "q"])
    return " ".join(one + (longer if len(one) >= game.word_length else "") for one in words)


def can_compare(game, command):
    """Saving asks for a file, `quit` and `undo` are Frupal's own, and a word needs a letter or a digit."""
    words = command.upper().split()
    saves = [a[0] // 150 for a in game.actions if SAVE_OPCODE in (a[6] // 150, a[6] % 150, a[7] // 150, a[7] % 150)]
    cut = game.word_length
    return (words and command[0] != " " and all(re.search(r"\w", word[:cut]) for word in words)
            and words[0] not in ("QUIT", "SAVE") and words not in (["UNDO"], ["REDO"])
            and all(words[0][:cut] != word[:cut] for verb in saves for word in group_of(game.verbs, verb)))


def ids_under(key, world):
    return re.findall(r"^  (\w+):", world.split(f"\n{key}:\n")[1].split("\n\n")[0], re.MULTILINE)


def play_in_frupal(options, game, path, seed, dice):
    """Gives each turn's command, reply, room and things in sight."""
    world = subprocess.run([options.frupal, "import", path], capture_output=True, text=True, check=True).stdout
    formula = f"(turn * turn + 7 * turn + {seed}) % 101 % 25 * 64 % 100"
    Path(f"{path}.yaml").write_text(re.sub(r"chance\((\d+)\)", rf"{formula} < \1", world) + QUIET)
    items = ids_under("things", world)
    rooms = ids_under("rooms", world)
    rooms = rooms if rooms[0].startswith("offstage") else [None] + rooms
    turns = []
    with subprocess.Popen([options.frupal, "play", f"{path}.yaml", "--json"], stdin=subprocess.PIPE,
                          stdout=subprocess.PIPE, text=True) as frupal:
        command = None
        script = options.script.read_text().splitlines() if options.script else None
        for _ in range(len(script) + 1 if script else options.turns):
            reply = json.loads(frupal.stdout.readline())
            room, here = rooms.index(reply["place"]), sorted(items.index(thing) for thing in reply["here"])
            turns.append((command, reply, room, here))
            if reply["status"] != "playing":
                # Most deaths are taken back, so that a game gets somewhere.
                if options.script or reply["status"] == "won" or reply["turn"] == 0 or dice.random() < 0.05:
                    break
                print(f"undo {min(reply['turn'], dice.choice([1, 2, 5]))}", file=frupal.stdin, flush=True)
                turn = json.loads(frupal.stdout.readline())["turn"]
                turns = [one for one in turns if one[1]["turn"] <= turn]
                _, reply, room, here = turns[-1]
            near = set(here) | {items.index(thing) for thing in reply["carrying"]}
            command = script.pop(0) if script else ""
            while not options.script and not can_compare(game, command):
                command = choose_command(game, room, near, dice)
            print(command, file=frupal.stdin, flush=True)
        frupal.communicate()
    return turns


def first_difference(options, game, path, seed, turns):
    script = "".join(f"{chr(ord('A') + luck_of(reply['turn'], seed))}{command}\n" for command, reply, _, _ in turns[1:])
    output = subprocess.run([options.scottfree, path], input=script, capture_output=True, encoding="latin-1",
                            env={"LD_PRELOAD": options.stand_in, "LUCK": str(luck_of(0, seed))}, check=False).stdout
    screens = [screen.split("\x01") for screen in output.split("\x02")[:-1]]
    can_be_dark = "dark: night" in Path(f"{path}.yaml").read_text()
    for number, (command, reply, room, here) in enumerate(turns):
        log, window = screens[number] if number < len(screens) else ("<stopped>", "")
        theirs = log.split("software license")[-1] if number == 0 else log
        ours = reply["text"].removeprefix("Game") if number == 0 else reply["text"]  # The title.
        pairs = [(meaning(theirs), meaning(ours + ("<the end>" if reply["status"] != "playing" else "")))]
        # ScottFree leaves its window as it was when the light changes, and when an item is sent to room 0.
        if reply["status"] == "playing" and "too dark!" not in window and 0 < room < len(game.rooms):
            place, _, things = squeezed(window).partition("Icanalsosee:")
            text = game.rooms[room]
            pairs.append((place.split("Obviousexits:")[0], squeezed(text[1:] if text[:1] == "*" else "I'm in a" + text)))
            if here or not can_be_dark:
                pairs.append((things, squeezed("-".join(game.items[item][0] for item in here))))
        for expected, found in pairs:
            if expected != found:
                return f"command {number}, {command!r}\n  ScottFree: {expected}\n  Frupal:    {found}"
    return None


def compare(options, file, folder):
    original = Game(re.findall(r'"(?:[^"]|"")*"|-?\d+', file.read_text(encoding="latin-1")))
    count, said, differences, wins = 0, set(), 0, 0
    for seed in range(options.seed, options.seed + options.games):
        dice = random.Random(seed)
        game = original.scattered(dice) if seed % 2 and not options.script else original
        path = folder / "game.dat"
        path.write_text("\n".join(game.fields), encoding="latin-1")
        turns = play_in_frupal(options, game, path, seed, dice)
        count += len(turns)
        wins += turns[-1][1]["status"] == "won"
        said.update(squeezed(reply["text"]) for _, reply, _, _ in turns)
        if difference := first_difference(options, game, path, seed, turns):
            differences += 1
            print(f"{file.name}, seed {seed}, {difference}")
    messages = {squeezed(text) for text in original.messages} - {""}
    unseen = [text for text in messages if not any(text in reply for reply in said)]
    print(f"{file.name}: {differences} of {options.games} games differ ({wins} won), in {count} commands that showed "
          f"{len(messages) - len(unseen)} of its {len(messages)} messages")
    if options.every_message and unseen:
        print("Never shown:", *sorted(unseen), sep="\n  ")
    return differences == 0 and not (options.every_message and unseen)


def main():
    build = Path(__file__).resolve().parents[2] / "build"
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, metavar="GAME.dat")
    parser.add_argument("--games", type=int, default=40, help="of each file")
    parser.add_argument("--turns", type=int, default=300, help="the most in one game")
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    parser.add_argument("--script", type=Path, help="play the commands in this file, and not random ones")
    parser.add_argument("--every-message", action="store_true", help="fail unless each of its messages is shown")
    parser.add_argument("--frupal", default=build / "frupal")
    parser.add_argument("--stand-in", default=build / "tests/libcurses_stand_in.so")
    parser.add_argument("--scottfree", default=shutil.which("scottfree") or "/usr/games/scottfree")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_DATA_HOME"] = folder
        results = [compare(options, file, Path(folder)) for file in options.files]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
