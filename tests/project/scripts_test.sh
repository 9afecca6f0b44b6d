#!/usr/bin/env bash
# Runs tools/packages and tools/play on made-up machines: PATH holds only mocks and a few basic tools.
set -eu -o pipefail

source_dir=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=tests/project/checks.sh
. "$source_dir/tests/project/checks.sh"
trap 'rm -rf "$scratch"' EXIT

# mock NAME [BODY] is a command that logs how it was called.
mock() {
    printf '#!/bin/sh\necho "%s $*" >>"%s"\n%s\n' "$1" "$scratch/calls" "${2:-}" >"$scratch/bin/$1"
    chmod +x "$scratch/bin/$1"
}

# machine MANAGER USER_ID [INSTALLED...]
machine() {
    local manager=$1 user=$2 tool
    shift 2
    rm -rf "${scratch:?}/bin"
    mkdir "$scratch/bin"
    for tool in bash env sed awk grep cat dirname; do
        ln -s "$(command -v $tool)" "$scratch/bin/$tool"
    done
    mock id "echo $user"
    mock sudo '"$@"'
    case $manager in
    apt)
        mock dpkg-query "printf '%s installed\n' $*; echo 'doctest-dev not-installed'"
        mock apt-get
        mock apt-cache 'echo "  Candidate: 1.0"'
        ;;
    dnf) mock dnf && mock rpm "printf '%s\n' $*" ;;
    brew) mock brew "if [ \$1 = list ]; then printf '%s\n' $*; fi" ;;
    esac
}

run() {
    : >"$scratch/calls"
    status=0
    env -i PATH="$scratch/bin" "$@" >"$scratch/out" 2>"$scratch/err" || status=$?
    echo "$status" >"$scratch/status"
}

packages() { run "$source_dir/tools/packages" "$@"; }

# expect out|err|calls|status has|lacks PATTERN
expect() {
    local found=lacks
    if grep -q -- "$3" "$scratch/$1"; then found=has; fi
    check "line ${BASH_LINENO[0]}: $1 $2 '$3'" [ "$found" = "$2" ] || cat "$scratch/$1"
}

all_but_boost="g++ cmake ninja-build ccache pkg-config libncurses-dev libyaml-cpp-dev libcli11-dev"
all_but_boost="$all_but_boost libfmt-dev nlohmann-json3-dev libutf8proc-dev libedit-dev"

# With nothing missing it is quiet, whichever Boost is there.
for boost in libboost1.81-dev libboost1.74-dev libboost1.83-dev; do
    machine apt 0 "$all_but_boost" $boost
    packages build
    expect status has '^0$'
    expect err lacks .
    expect calls lacks apt-get
done

# It names what it installs, and installs no more.
machine apt 0 "$all_but_boost" libboost1.81-tools-dev
packages build
expect err has 'Installing with apt: libboost1.81-dev$'
expect calls has '^apt-get update'
expect calls has '^apt-get install .*recommends libboost1.81-dev$'
expect calls lacks sudo
expect out lacks .

# shellcheck disable=SC2016
mock apt-cache 'if [ $2 = libboost-dev ]; then echo "Candidate: 1.83"; else echo "Candidate: (none)"; fi'
packages build
expect calls has '^apt-get install .*recommends libboost-dev$'

# A removed package is missing, and a command from elsewhere is not.
machine apt 1000 librapidcheck-dev
mock tmux
mock python3
mock scottfree
packages test
expect calls has '^sudo .*apt-get install .*recommends doctest-dev$'

mock apt-get 'exit 100'
packages test
expect status has '^1$'
expect err has 'Could not install: doctest-dev'

run FRUPAL_NO_INSTALL=1 "$source_dir/tools/packages" test
expect status has '^0$'
expect calls lacks .

rm "$scratch/bin/sudo"
packages test
expect status has '^0$'
expect err has 'Cannot install.*doctest-dev$'
expect calls lacks apt-get

machine dnf 1000 tmux
packages test sanitize
expect calls has '^sudo dnf install -y doctest-devel rapidcheck-devel libasan libubsan$'

machine brew 501 cmake ninja ccache pkgconf ncurses libedit yaml-cpp cli11 fmt utf8proc
packages build
expect calls has '^brew install boost nlohmann-json$'
expect calls lacks sudo

machine none 1000
packages build
expect status has '^0$'
expect err has 'Cannot install.* libyaml-cpp-dev libboost1.81-dev '

packages biuld
expect status has '^2$'

# tools/play, in a checkout whose path has a space, with a program that shows its arguments.
checkout="$scratch/my checkout"
mkdir -p "$checkout/build" "$scratch/elsewhere"
cp -R "$source_dir/tools" "$checkout"
machine apt 0 "$all_but_boost" libboost-dev
mock cmake 'echo "ninja: no work to do."'
mock ninja
# shellcheck disable=SC2016
mock frupal 'for word; do printf "[%s]" "$word"; done; echo " in $(pwd)"'
mv "$scratch/bin/frupal" "$checkout/build"
cd "$scratch/elsewhere"
play() { run "$checkout/tools/play" ${1+"$@"}; }

play
expect out has "^ in $scratch/elsewhere$"
expect calls has '^cmake -S .* -G Ninja$'
expect calls has '^cmake --build .* --target frupal --parallel [1-9]'
expect err lacks .
play "my world.yaml" --plain
expect out has '^\[play\]\[my world.yaml\]\[--plain\] '
play check a.yaml
expect out has '^\[check\]\[a.yaml\] '
printf '#!/bin/sh\necho "the player is built"\n' >"$checkout/tools/web"
play export a.yaml
expect out has '^the player is built$'
expect out has '^\[export\]\[a.yaml\] '
play --version
expect out has '^\[--version\] '

# A folder that is configured keeps its generator, and is configured again only to change a setting.
touch "$checkout/build/Makefile"
echo FRUPAL_WERROR:BOOL=ON >"$checkout/build/CMakeCache.txt"
play
expect calls has '^cmake -S .*-DFRUPAL_WERROR=OFF$'
echo FRUPAL_WERROR:BOOL=OFF >"$checkout/build/CMakeCache.txt"
play
expect calls lacks '^cmake -S'

mock cmake 'echo "main.cpp:1: error"; exit 1'
play
expect status has '^1$'
expect err has 'main.cpp:1: error'
expect out lacks .

finish
