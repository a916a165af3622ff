# Long lines, long names and long chains have no limit; deep nesting has one.
needs arc-as

repeat() {
    python3 -c 'import sys; print(sys.argv[1] * int(sys.argv[2]), end="")' "$@"
}

{ printf '.data\n.byte 0' && repeat ', 1' 5600000 && echo ' oops'; } >line.s
exits 1 arc-as line.s
holds stderr 'line.s:2:16800009: error:'
test "$(wc -c <stderr)" -lt 1000

{ printf '.data\n.byte 1' && repeat ', 1' 5599999 && echo; } | arc-as -o got.o
printf '.data\n.fill 5600000, 1, 1\n' | arc-as -o wanted.o
cmp wanted.o got.o

{ echo '.eqv s0, 1' && seq 20000 | awk '{ print ".eqv s" $1 ", s" $1 - 1 " + ." }'; } >lazy.s
echo '.long s20000' >>lazy.s
exits 1 arc-as lazy.s
holds stderr 'nested more than 10000 deep'

{ repeat n 1000000 && echo ':'; } >name.s
exits 0 arc-as name.s
test "$(wc -c <a.out)" -gt 1000000

nest() {
    { printf '.byte ' && repeat '(' "$1" && printf 1 && repeat ')' "$1"; } >nest.s
}
nest 10000
exits 0 arc-as nest.s
nest 100000
exits 1 arc-as nest.s
holds stderr "nest.s:1:20008: error: expression is nested more than 20000 deep"

seq 100000 | awk '{ print ".set s" $1 ", s" $1 + 1 " + 1" }' >chain.s
printf '.set s100001, 0\n.data\n.long s1\n' >>chain.s
arc-as --strip-local-absolute chain.s -o got.o
printf '.data\n.long 100000\n' | arc-as -o wanted.o
equal "$(dump wanted.o)" "$(dump got.o)"

{ echo f: && seq -f '.symver f, f@V%g' 1001; } >versions.s
exits 1 arc-as versions.s
holds stderr 'versions.s:1002:12: error: a symbol may have at most 1000 versions'
