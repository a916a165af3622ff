#!/bin/bash
# lint.sh FLAG...: checks every hand-written file. `make lint` passes the compiler's flags.
set -uo pipefail
top=$(dirname "$0")/..
status=0

# Prints the files with this name, other than those that flex and bison write.
files() {
    find "$top"/{isagen,runtime,tests,docs} -name "$1" ! -name lexer.c ! -name 'parser.[ch]' -print0
}

# each NAME COMMAND...: runs the command for each such file, which {} stands for.
each() {
    echo "  LINT     $2"
    files "$1" | xargs -0 -P "$(nproc)" -I {} "${@:2}" || status=1
}

shellcheck=(shellcheck --shell=bash --external-sources --source-path="$top")

each '*.[ch]' clang-format --dry-run --Werror {}
each '*.c' gcc "$@" -O2 -Werror -S -o /dev/null {}
each '*.c' clang "$@" -Werror -fsyntax-only {}
each '*.c' clang-tidy --quiet {} -- "$@" -fno-caret-diagnostics
each '*.sh' "${shellcheck[@]}" {}
"${shellcheck[@]}" "$top/.ci/run" || status=1
files '*.py' | MYPYPATH=$top/tests xargs -0 mypy --strict --explicit-package-bases \
    --scripts-are-modules --cache-dir=/dev/null "$top/tests/run" || status=1
exit $status
