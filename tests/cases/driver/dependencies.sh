# --MD names each file that was read, once, quoted for make.
needs arc-as

mkdir inc
echo '.byte 1' >'inc/a b.inc'
printf x >'cost$.bin'
printf '.include "a b.inc"\n.include "a b.inc"\n.incbin "cost$.bin"\n' >in.s
arc-as -I inc --MD in.d -o in.o in.s
equal 'in.o: cost$$.bin inc/a\ b.inc in.s' "$(cat in.d)"

echo .err >bad.s
exits 1 arc-as --MD bad.d bad.s
test ! -e bad.d
exits 1 arc-as --MD in.s in.s
holds in.s .incbin
