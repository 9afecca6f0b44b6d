# shellcheck shell=bash
# What tools/play and tools/test share. They set $root to the checkout. Everything goes to standard error.

# One job for each core, but no more than memory allows: the largest files take over 1 GB to compile.
job_count() {
    local cores kilobytes limit
    cores=$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)
    if [ -r /proc/meminfo ]; then
        kilobytes=$(awk '/^MemAvailable:/ { print $2 }' /proc/meminfo)
        limit=$(cat /sys/fs/cgroup/memory.max 2>/dev/null || true)
        case $limit in
        [0-9]*) if [ $((limit / 1024)) -lt "${kilobytes:-0}" ]; then kilobytes=$((limit / 1024)); fi ;;
        esac
    else
        kilobytes=$(($(sysctl -n hw.memsize 2>/dev/null || echo 4000000000) / 1024))
    fi
    limit=$((${kilobytes:-0} / 1500000))
    echo $((limit < 1 ? 1 : limit < cores ? limit : cores))
}

# is_configured FOLDER NAME=VALUE...
is_configured() {
    local folder=$1 setting
    shift
    [ -f "$folder/build.ninja" ] || [ -f "$folder/Makefile" ] || return 1
    for setting in "$@"; do
        grep -qsx -- "${setting%%=*}:[A-Z]*=${setting#*=}" "$folder/CMakeCache.txt" || return 1
    done
}

# configure FOLDER NAME=VALUE... keeps the generator and the other settings of a folder that has them.
configure() {
    if is_configured "$@"; then return; fi
    local folder=$1 output
    shift
    set -- "${@/#/-D}"
    if [ ! -f "$folder/CMakeCache.txt" ] && command -v ninja >/dev/null; then
        set -- "$@" -G Ninja
    fi
    # Homebrew keeps its ncurses and libedit off the search path, and the system's are too old.
    if command -v brew >/dev/null; then
        export CMAKE_PREFIX_PATH
        CMAKE_PREFIX_PATH=${CMAKE_PREFIX_PATH:+$CMAKE_PREFIX_PATH:}$(brew --prefix ncurses):$(brew --prefix libedit)
        CMAKE_PREFIX_PATH+=:$(brew --prefix)
    fi
    output=$(cmake -S "${root:?}" -B "$folder" --log-level=WARNING "$@" </dev/null) || {
        echo "$output" >&2
        return 1
    }
}

# Drops the lines that say nothing happened, and on a terminal keeps progress to one line.
show_progress() {
    local line erase=
    while IFS= read -r line; do
        case $line in
        *"Re-checking globbed"* | *"no work to do"* | *"Built target"* | *"Consolidate compiler"*) continue ;;
        esac
        if [ -t 1 ] && [ "${line:0:1}" = "[" ]; then
            printf '%s%.79s' "$erase" "${line/CMakeFiles*.dir\//}"
            erase=$'\r\e[K'
        else
            printf '%s%s\n' "$erase" "$line"
            erase=
        fi
    done
    printf '%s' "$erase"
}

# build FOLDER TARGET
build() {
    cmake --build "$1" --target "$2" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(job_count)}" </dev/null 2>&1 |
        show_progress >&2
}
