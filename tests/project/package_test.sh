#!/usr/bin/env bash
# Installs the package, and uses it as somebody with no checkout would. tools/package runs it.
# usage: package_test.sh DEB TARBALL
# Functions that only `check` calls look unreachable.
# shellcheck disable=SC2317
set -u -o pipefail

if [ "$(id -u)" != 0 ] || dpkg -s frupal >/dev/null 2>&1; then
    echo "This test installs and removes the package, so it needs root and a machine without frupal." >&2
    exit 2
fi
# shellcheck source=tests/project/checks.sh
. "$(dirname "$0")/checks.sh"
trap 'dpkg --purge frupal >/dev/null 2>&1; rm -rf "$scratch"' EXIT
chown nobody "$scratch"
cd "$scratch" || exit 1

user() { setpriv --reuid=nobody --regid=nogroup --clear-groups env -i HOME="$scratch" PATH=/usr/bin:/bin "$@"; }
says() { "${@:2}" 2>&1 | cat >"$scratch/said" && grep -qF -- "$1" "$scratch/said"; }

for library in libc6 libstdc++6 libncursesw6 libyaml-cpp libfmt libutf8proc; do
    check "it depends on $library" says "$library" dpkg-deb --field "$1" Depends
done
check "it installs" says "Setting up frupal" dpkg --path-include='/usr/share/*' --install "$1"

check "it plays" says "You see" user sh -c 'echo look | frupal play tower'
user sh -c 'echo "save mine" | frupal play kingdom' >/dev/null
check "it saves in the XDG folder" says mine find .local/share/frupal -type f
check "a bundled world can be copied and solved" says "Won in" \
    user sh -c 'cp /usr/share/frupal/worlds/kingdom.yaml . && frupal solve kingdom.yaml'
check "the schema is the program's" cmp /usr/share/frupal/world.schema.json <(user frupal schema)
check "it exports a page, with the licences" says "Boost Software License" user frupal export cave
for notice in copyright licences/cli11.txt licences/emscripten.txt; do
    check "it carries $notice" test -s "/usr/share/doc/frupal/$notice"
done

manual=$(sed 's/\\-/-/g' /usr/share/man/man6/frupal.6)
# shellcheck disable=SC2016
complete_in_bash() {
    user bash -c '. /usr/share/bash-completion/completions/frupal
        COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)); _frupal frupal; echo "${COMPREPLY[*]}"' - frupal "$@"
}
check "bash completes a subcommand" says "solve" complete_in_bash so
check "bash completes a flag" says "--dead-ends" complete_in_bash solve --d
check "bash completes a world and a file" says "kingdom.yaml kingdom" complete_in_bash play ki
for subcommand in $(complete_in_bash ""); do
    for word in "$subcommand" $(complete_in_bash "$subcommand" --); do
        check "the man page has $subcommand $word" grep -qF -- "$word" <<<"$manual"
    done
done

zsh_pane() { tmux -f /dev/null -S "$scratch/tmux" "$@"; }
zsh_pane new-session -d zsh -f
zsh_pane send-keys 'autoload -U compinit; compinit -D -u' Enter 'frupal so' Tab --dea Tab smu Tab
check "zsh completes" wait_until says "frupal solve --dead-ends smugglers" zsh_pane capture-pane -p
zsh_pane kill-server

dpkg --purge frupal >/dev/null
user tar xzf - <"$2"
check "the archive runs where it is unpacked" says "You see" user sh -c 'echo look | ./frupal-*/bin/frupal play tower'
check "and exports" says "<title>The Monster Tower" user sh -c './frupal-*/bin/frupal export tower'

finish
