# Whatever would never end is refused with a short message.
needs arc-as

refused() {
    printf '%b' "$2" >in.s
    exits 1 arc-as in.s
    holds stderr "$1"
    test "$(wc -l <stderr)" -lt 20
    test ! -e a.out
}
refused "in.s:1:1: error: includes are nested 200 deep" '.include "in.s"\n'
holds stderr "in 'in.s', included here"
refused "'again' is nested in 10000 macros" '.macro again\nagain\n.endm\nagain\n'
holds stderr 'more levels'
refused 'in.s:2:1: error: repeated text' '\n.rept 1000000000\nnop\n.endr\n'
refused 'in.s:1:1: error: repeated text' '.rept 9000\n.rept 1000000\n# a long comment\n.endr\n.endr\n'
refused '512 MiB' '.macro grow x\ngrow \\x\\x\n.endm\ngrow x\n'
refused '512 MiB' '.rept 1000000000\n.byte \\+\n.endr\n'

printf '.data\n.rept 1000000\n.byte 7\n.endr\n' | arc-as -o got.o
printf '.data\n.fill 1000000, 1, 7\n' | arc-as -o wanted.o
cmp wanted.o got.o
