# Bash completion for sprig. Flags, kinds and functions are read from `sprig help`.

# The words after a heading of `sprig help`: the first of each entry, or with "all" the others.
_sprig_listed() {
    "$1" help 2>/dev/null | awk -v heading="$2" -v all="${3-}" '
        /^[^ ]/ { inside = index($0, heading) == 1; next }
        inside && all && /^  [^ ]/ { sub(/^  [^ ]+( [^ ]+)*/, "") }
        inside && all { print }
        inside && !all && /^  [^ ]/ { print $1 }'
}

_sprig_words() {
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -W "$1" -- "$2")
}

# Folders, and the files that match any of the patterns after the word.
_sprig_files() {
    local word=$1 pattern
    shift
    compopt -o filenames 2>/dev/null
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(
        compgen -d -- "$word"
        for pattern; do compgen -f -X "!$pattern" -- "$word"; done
    )
}

# Fails if the flag takes no value.
_sprig_value() {
    local command=$1 flag=$2 word=$3
    case $command:$flag in
    *:--to)
        mapfile -t COMPREPLY < <(compgen -P "${word%"${word##*,}"}" -W 'html md pdf tex docx slides slides-pdf' -- "${word##*,}")
        ;;
    *:--format) _sprig_words 'svg png pdf tikz' "$word" ;;
    *:--flavor) _sprig_words 'github pandoc mkdocs mdbook' "$word" ;;
    *:--pdf-engine) _sprig_words 'chromium latex' "$word" ;;
    *:--edition) _sprig_words 'student solutions' "$word" ;;
    *:--theme) _sprig_words 'light dark print' "$word" ;;
    *:--depfile) _sprig_files "$word" '*.d' ;;
    build:-o | build:--output) _sprig_files "$word" ;;
    draw:-o | draw:--output) _sprig_files "$word" '*.svg' '*.png' '*.pdf' '*.tex' '*.csv' ;;
    *:--dpi | *:--versions | *:--seed | *:--set | *:--lang | *:-j | *:--jobs | *:--max-seconds | *:--max-memory) ;;
    *) return 1 ;;
    esac
}

_sprig() {
    local program=$1 word=$2 previous=$3 command=${COMP_WORDS[1]}
    COMPREPLY=()
    if [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    if ((COMP_CWORD == 1)); then
        _sprig_words "$(_sprig_listed "$program" Commands) --help --version" "$word"
    elif _sprig_value "$command" "$previous" "$word"; then
        return
    elif [[ $word == -* ]]; then
        _sprig_words "$("$program" help "$command" 2>/dev/null |
            sed -En 's/^  (-., )?(--[a-z-]+).*/\2/p')" "$word"
    else
        case $command:$COMP_CWORD in
        build:*) _sprig_files "$word" '*.md' '*.markdown' '*.qmd' '*.sprig' ;;
        latex:*) _sprig_files "$word" '*.tex' ;;
        draw:2)
            _sprig_words "$(_sprig_listed "$program" Kinds)" "$word"
            _sprig_files "$word" '*.sprig'
            ;;
        new:2) _sprig_words 'handout essay exam slides book latex filter ci' "$word" ;;
        new:3) _sprig_files "$word" ;;
        help:2)
            _sprig_words "$(_sprig_listed "$program" Commands
                _sprig_listed "$program" Kinds
                _sprig_listed "$program" Functions all)" "$word"
            ;;
        esac
    fi
}

complete -F _sprig sprig
