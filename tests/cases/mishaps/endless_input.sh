# Whatever would never end is refused with a short message, in 2 GB of memory.
needs arc-as xtensa-lx106-as

# The sanitisers cannot start under such a limit.
if (ulimit -v 2000000 && arc-as --version) >/dev/null 2>&1; then
    ulimit -v 2000000
fi

refused() {
    printf '%b' "$2" >in.s
    for assembler in arc-as xtensa-lx106-as; do
        exits 1 "$assembler" in.s
        holds stderr "$1"
        test "$(wc -l <stderr)" -lt 20
        test ! -e a.out
    done
}
refused "in.s:1:1: error: includes are nested 200 deep" '.include "in.s"\n'
holds stderr "in 'in.s', included here"
refused "'again' is nested in 10000 macros" '.macro again\nagain\n.endm\nagain\n'
holds stderr 'more levels'
refused 'in.s:2:1: error: repeated text' '\n.rept 1000000000\nnop\n.endr\n'
refused 'in.s:1:1: error: repeated text' '.rept 9000\n.rept 1000000\n# a long comment\n.endr\n.endr\n'
refused '512 MiB' '.macro grow x\ngrow \\x\\x\n.endm\ngrow x\n'
refused '512 MiB' '.rept 1000000000\n.byte \\+\n.endr\n'
refused '512 MiB' ".macro m $(seq -s, -f 'p%g' 20000)\n.endm\n.rept 1000000\nm\n.endr\n"
refused 'is -1; it must be 0 or more' '.rept -1\n.endr\n'
refused "in.s:1:6: error: section '.text' reaches 4 GiB" '.org 0xfffffff0\n.org . + 256\n'
refused 'ELF32 ends at 4 GiB' ".irp n, $(seq -s, 40)\n.section s\\\\n\n.space 0x7000000\n.endr\n"

printf '.data\n.rept 1000000\n.byte 7\n.endr\n' | arc-as -o got.o
printf '.data\n.fill 1000000, 1, 7\n' | arc-as -o wanted.o
cmp wanted.o got.o
