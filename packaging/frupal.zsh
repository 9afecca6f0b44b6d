#compdef frupal
# The subcommands and flags are read from the program's own help, so they cannot go stale.

local program=$words[1]
local -a choices

if [[ $PREFIX == -* ]]; then
    (( CURRENT > 2 )) && choices=($words[2])
    choices=(${(f)"$($program $choices --help 2>/dev/null | grep '^ *-' | grep -oE -- '--[a-z-]+')"})
    compadd -a choices
elif (( CURRENT == 2 )); then
    choices=(${(f)"$($program --help | sed -n '/^subcommands:/I,/^$/s/^  \([a-z][a-z]*\)  */\1:/p')"})
    _describe subcommand choices
else
    case $words[2]:$words[CURRENT-1] in
    *:--difficulty) compadd easy normal hard ;;
    *:--kind) compadd grid rooms ;;
    *:--(seed|size|seconds|name|goal|ending|win)) ;;
    *:(-o|--output|--load|--record|--script|--from)) _files ;;
    generate:*) compadd island tower ;;
    (play|check|solve|test|map|export):*) compadd kingdom tower cave smugglers; _files -g '*.(y(a|)ml|dat)' ;;
    *) _files ;;
    esac
fi
