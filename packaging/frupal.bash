# Completion for frupal. The subcommands and flags are read from its own help, so they cannot go stale.
_frupal() {
    local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} program=$1 choices=
    if [[ $word == -* ]]; then
        choices=$("$program" "${COMP_WORDS[@]:1:COMP_CWORD > 1}" --help 2>/dev/null | grep '^ *-' | grep -oE -- '--[a-z-]+')
    elif ((COMP_CWORD == 1)); then
        choices=$("$program" --help | sed -n '/^subcommands:/I,/^$/s/^  \([a-z][a-z]*\) .*/\1/p')
    else
        case ${COMP_WORDS[1]}:$previous in
        *:--difficulty) choices="easy normal hard" ;;
        *:--kind) choices="grid rooms" ;;
        *:--seed | *:--size | *:--seconds | *:--name | *:--goal | *:--ending | *:--win) return ;;
        generate:generate) choices="island tower" ;;
        *)
            case ${COMP_WORDS[1]} in play | check | solve | test | map | export) choices="kingdom tower cave smugglers" ;; esac
            case $previous in -o | --output | --load | --record | --script | --from) choices= ;; esac
            compopt -o filenames 2>/dev/null
            mapfile -t COMPREPLY < <(compgen -f -- "$word")
            ;;
        esac
    fi
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -F _frupal frupal
