# Values that cannot be meant get a message that gives them.
needs arc-as xtensa-lx106-as

# says STATUS TEXT SOURCE: on both targets.
says() {
    printf '%b\n' "$3" >in.s
    for assembler in arc-as xtensa-lx106-as; do
        exits "$1" "$assembler" in.s -o /dev/null
        holds stderr "$2"
    done
}
says 1 .balign '.p2align 4096'
says 1 GiB '.bss\n.space 0x140000000'
says 0 -1 '.space -1'
says 1 in.s:3: '.data\n.space 8\n.org 4'
says 1 3 '.align 3'
says 1 zero '.byte 7 / 0'
says 1 zero '.byte 7 / later\nlater = 0'
says 1 "in.s:" '.set width, height\n.set height, width\n.long width'
holds stderr width
holds stderr height
says 0 300 '.byte 300'
says 0 -255 '.byte -255'
says 1 300 '.byte later\nlater = 300'

printf '.data\n.quad (1 << 63) / -1\n' | arc-as -o got.o
printf '.data\n.quad 1 << 63\n' | arc-as -o wanted.o
cmp wanted.o got.o

echo 'mov r0, 0x1ffffffff' | exits 0 arc-as
holds stderr warning:
echo 'movi a2, 0x1ffffffff' | exits 0 xtensa-lx106-as
holds stderr warning:
echo 'mov r0, R1' | exits 1 arc-as
holds stderr '@R1'

# Each gap draws a warning; the error then keeps the object from being written.
for gap in '.space 0x40000000' '.org 0x40080000' '.byte 1\n.p2align 28'; do
    says 1 warning: ".data\n$gap\n.err"
done
says 1 "'.org' takes an offset" '.data\n.org 0x40080000\n.err'
