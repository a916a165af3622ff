# shellcheck shell=bash
# Read before each scenario: any command that fails ends it, and these functions are there to use.

set -Eeuo pipefail
trap 'echo "${BASH_SOURCE[0]##*/}:$LINENO: failed: $BASH_COMMAND" >&2' ERR

# needs PROGRAM...: skips the scenario unless all are installed or built.
needs() {
    local program
    for program; do
        command -v "$program" >/dev/null || { echo "$program is missing" && exit 77; }
    done
}

# exits STATUS COMMAND...: runs the command, keeping its output in the files stdout and stderr.
exits() {
    local wanted=$1 status=0
    shift
    "$@" >stdout 2>stderr || status=$?
    [ "$status" = "$wanted" ] && return
    echo "exit status $status, not $wanted, from: $*" >&2
    cat stdout stderr >&2
    return 1
}

# holds FILE TEXT and lacks FILE TEXT: whether the text is in the file.
holds() {
    grep -qF -- "$2" "$1" || { echo "$1 lacks '$2':" && cat "$1" && return 1; } >&2
}

lacks() {
    [ -e "$1" ] && ! grep -F -- "$2" "$1" >&2
}

# equal WANTED ACTUAL
equal() {
    [ "$1" = "$2" ] || { echo "wanted '$1', got '$2'" >&2 && return 1; }
}

# dump FILE.o: the object as a .dump file has it.
dump() {
    python3 "$SOURCE/tests/harness/dump.py" "$1"
}

# blocks LANGUAGE PAGE: the lines of the code blocks in that language, from a page of docs/.
blocks() {
    awk -v fence="\`\`\`$1" '/^```/ { inside = $0 == fence; next } inside' "$SOURCE/docs/$2"
}
