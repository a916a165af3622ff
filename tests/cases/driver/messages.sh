# The options that shape messages, and the caps on them.
needs arc-as

printf '\t.warning "caf\303\251 \\"\\\\ \\377"\n' >warn.s
exits 0 arc-as warn.s
equal "$(printf '        | \t^')" "$(tail -n 1 stderr)"
lacks stderr $'\033'
exits 0 arc-as -W warn.s
test ! -s stderr
exits 1 arc-as --fatal-warnings warn.s
test ! -e a.out
exits 0 arc-as --fatal-warnings -W warn.s

exits 0 arc-as --diagnostics-format=json warn.s
python3 -c '
import json
assert json.load(open("stderr", encoding="utf-8")) == {"severity": "warning", "file": "warn.s",
    "line": 1, "column": 2, "message": "caf\xe9 \"\\ \xff"}'

on_terminal() {
    TERM=xterm python3 -c 'import pty; pty.spawn(["arc-as", "warn.s"])' </dev/null >terminal
}
NO_COLOR='' on_terminal
holds terminal $'\033[1;35mwarning'
NO_COLOR=1 on_terminal
holds terminal warning
lacks terminal $'\033'

seq -f '.error "number %g"' 150 >many.s
exits 1 arc-as many.s
equal 100 "$(grep -c 'error: number' stderr)"
holds stderr 'stopping after 100 errors'
exits 1 arc-as --max-errors=0 many.s
equal 150 "$(grep -c 'error: number' stderr)"
seq -f '.warning "number %g"' 1500 >many.s
exits 0 arc-as many.s
equal 1000 "$(grep -c 'warning: number' stderr)"

printf '.byte 1\n.err\n' >bad.s
exits 1 arc-as -Z bad.s -o kept.o
test -s kept.o

exits 1 arc-as warn.s -o -
holds stderr "write '-o /dev/stdout'"
test ! -e ./-
