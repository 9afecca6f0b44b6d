# shellcheck shell=bash
# What the tests in shell share. They end with `finish`.

# shellcheck disable=SC2034
scratch=$(cd "$(mktemp -d)" && pwd -P)
checks=0
failures=0

# check WHAT COMMAND...
check() {
    local what=$1
    shift
    checks=$((checks + 1))
    if "$@"; then return; fi
    failures=$((failures + 1))
    echo "FAILED: $what"
    return 1
}

# wait_until COMMAND... gives up after a minute.
wait_until() {
    local deadline=$((SECONDS + ${PATIENCE:-60}))
    until "$@"; do
        if ((SECONDS > deadline)); then return 1; fi
        sleep 0.1
    done
}

finish() {
    echo "${0##*/}: $((checks - failures)) of $checks checks passed"
    exit $((failures > 0))
}
