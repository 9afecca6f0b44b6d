#!/usr/bin/env bash
# Plays the Windows zip under Wine, in tmux and through pipes, beside the Linux program. tools/windows runs it.
# usage: wine_test.sh ZIP LINUX_PROGRAM CONSOLE_DRIVER
# Functions that only `check` calls look unreachable.
# shellcheck disable=SC2317
set -u -o pipefail

linux=$2
driver=$3
# shellcheck source=tests/project/checks.sh
. "$(dirname "$0")/../project/checks.sh"
trap 'pane kill-server 2>/dev/null; rm -rf "$scratch"' EXIT

mkdir "$scratch/unpacked hére"
(cd "$scratch/unpacked hére" && cmake -E tar xf "$1")
exe=$(echo "$scratch/unpacked hére"/*/frupal.exe)
cd "$scratch" || exit 1
export XDG_DATA_HOME=$scratch/linux XDG_CONFIG_HOME=$scratch/linux
profile=${WINEPREFIX:?}/drive_c/users/$(id -un)/AppData/Roaming/frupal
rm -rf "$profile"

windows() { wine "$exe" "$@"; }
pane() { tmux -u -f /dev/null -S "$scratch/tmux" "$@"; }
press() { pane send-keys "$@"; }
enter() { pane send-keys -l "$1" && press Enter; }
send_events() { printf '%s\n' "$@" >events.new && mv events.new events && wait_until test ! -e events; }

start() {
    pane kill-server 2>/dev/null
    rm -f "$scratch/tmux"
    pane new-session -d -x "${width:-80}" -y 24 "$(printf '%q ' wine "$@"); echo \"ended with \$?\"; exec sleep 600"
}

has_autosave() { windows play --load autosave-le-cafe --json </dev/null 2>&1 | cat >windows.out && grep -q "quai 1 0" windows.out; }
has_text() { pane capture-pane -p | grep -qF -- "$1"; }
shows() {
    check "the screen shows '$1'" wait_until has_text "$1" || pane capture-pane -p
}

# same_on_both INPUT ARGUMENT...
same_on_both() {
    local input=$1
    shift
    "$linux" "$@" <"$input" >linux.out 2>/dev/null
    windows "$@" <"$input" 2>/dev/null | cat >windows.out
    check "frupal $* prints something" test -s linux.out
    check "frupal $* prints the same on both" cmp linux.out windows.out
}

check "the zip has the DLL and the licences" test -f "${exe%/*}/pdcurses.dll" -a -f "${exe%/*}/licences/yaml-cpp.txt"
check "and those of Frupal and of the player" test -f "${exe%/*}/LICENSE" -a -f "${exe%/*}/licences/emscripten.txt"
same_on_both /dev/null export cave

for recipe in "island --seed 1" "island --seed 2 --size 40 --difficulty hard" "island --seed 3 --size 200" \
    "tower --seed 1" "tower --seed 2 --difficulty hard"; do
    # shellcheck disable=SC2086
    same_on_both /dev/null generate $recipe
done
for world in kingdom tower cave smugglers; do
    "$linux" solve "$world" 2>/dev/null | sed 's/$/\r/' >win.txt
    same_on_both win.txt play "$world" --plain
    same_on_both win.txt play "$world" --json
    check "$world is won" grep -q '"status": *"won"' windows.out
done

cat >café.yaml <<'END'
format: 1
title: Le Café
use: frupal
hero: {start: quai 0 0}
things: {eclair: {is: food, name: éclair, price: 1, restores: 50}}
maps: {quai: {tiles: "......\n.~~~~.", things: {1 0: eclair, 2 0: axe, 3 0: oak, 5 0: royal_diamonds}}}
END
printf 'e\nbuy éclair\nsave ./züge.save\n' | windows play café.yaml >/dev/null
printf 'e\nsave ./züge.save\n' | "$linux" play --load ./züge.save >/dev/null
windows play --load ./züge.save --json </dev/null | cat >windows.out
check "a save goes to Linux and comes back" grep -q '"place": *"quai 2 0".*"energy": *148' windows.out

start "$exe"
shows "The Kingdom of Frupal"

start "$exe" play café.yaml
shows "Le Café"
check "the hero is yellow on red" grep -qE $'\e\\[(9|3)3m(\e\\[[0-9;]*m)*\e\\[41m@' <(pane capture-pane -pe)
press d :
enter "buy éclair"
shows "149"
press d b :
enter "use axe on oak"
shows "142"
press Right Down
shows "Water blocks the way"
press :
pane send-keys -l "xlooj"
# Wine knows Home and End only as xterm sends them.
press BSpace $'\e[H' DC $'\e[F' k Enter
shows "> look"
press d d
shows "zillion"
press q
shows "ended with 0"

start "$exe" play café.yaml
shows "Le Café"
press d
shows "99"
rm -rf "$profile"
press C-c
shows "ended with"
check "Ctrl-C autosaves under the user's profile" wait_until has_autosave

start "$driver" -- "Z:$exe" play café.yaml
shows "Le Café"
send_events "resize 60 20"
shows "It is 60x20"
send_events "resize 80 24"
press d
shows "99"
rm -rf "$profile"
send_events "close 0 0"
shows "ended with"
check "closing the console autosaves" wait_until has_autosave

# The key Ctrl-C, as a real console sends it to PDCurses, and the end of a session.
for event in "key 67 3" "sign-out 0 0"; do
    start "$driver" -- "Z:$exe" play café.yaml
    shows "Le Café"
    press d
    shows "99"
    rm -rf "$profile"
    send_events "$event"
    shows "ended with 0"
    check "$event autosaves" wait_until has_autosave
done

# The keypad's 7, 5 without Num Lock, plus and minus, and then Ctrl-S, which must not stop the output.
start "$driver" -- "Z:$exe" play café.yaml
shows "Le Café"
press :
shows ">"
send_events "key 103 55" "key 12 0" "key 107 43" "key 109 45"
shows "> 75+-"
press Escape
send_events "key 83 19"
press d
shows "99"

for rows in 10 5000; do
    LINES=$rows COLS=30 start "$exe" play café.yaml
    shows "Le Café"
    press C-c
    shows "ended with"
done

width=1100 start "$driver" -- "Z:$exe" play café.yaml
shows "Le Café"
press d
shows "99"
send_events "resize 60 20"
shows "It is 60x20"
send_events "resize 1100 24"
shows "99"
press C-c
shows "ended with"

start "$exe" play café.yaml --plain
shows ">"
enter "east"
enter "buy éclair"
shows "You buy the éclair"

start "$driver" -- "Z:$exe" edit niveau-é.yaml
shows "niveau-é.yaml"
press :
enter "place royal_diamonds 2 0"
shows "Placed"
send_events "press 20 10" "drag 21 10" "drag 22 10" "release 22 10"
shows "Painted 3 cells"
send_events "double 20 11" "release 20 11"
shows "Painted 13 10"
send_events "double 20 12" "drag 21 12" "release 21 12"
shows "Painted 2 cells"
press :
enter "save"
shows "Saved"
check "what the editor saved can be won" "$linux" solve niveau-é.yaml >/dev/null 2>&1

finish
