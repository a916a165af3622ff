# GNU as loads the same overlay as a plugin, so it also checks the layout that the importer assumes.
needs isagen cc xtensa-lx106-elf-as
# shellcheck source=tests/cases/import/data/toy.sh
source "$HERE/data/toy.sh"
overlay toy
plugin toy toy.so
gnu() { XTENSA_GNU_CONFIG=$PWD/toy.so xtensa-lx106-elf-as "$@"; }

isagen import toy --name toy -o toy.isa
isagen build toy.isa

# Options are recognised by their encodings: the toy's min is its own.
holds toy.isa "with l32r mul32"
lacks toy.isa minmax
holds toy.isa "insn min ar, as, at : x24=0x760000"
holds toy.isa "special  sar(3)"
holds toy.isa "effects call8  writes a8"

isagen vectors toy.isa >vectors.s
cat >program.s <<'END'
	.literal_position
	.align	4
f:	entry	sp, 32
	movi	a2, 100000
	rsr	a3, sar
	rur	a4, acc
	vmul	v1, v2, v7
	{ vld.ip v3, a2, -64; vadd v5, v1, v2 }
	{ beqz a2, 1f; vsum v4 }
	beq	a2, a3, 1f
	call8	elsewhere
	.space	300
1:	retw
	.align	4
g:	entry	sp, 32
	movi	a2, f
	retw
END
agree() {
    gnu "$@" -o theirs.o
    ./xtensa-toy-as "$@" -o ours.o
    isagen diff theirs.o ours.o
}
agree -W --no-transform vectors.s
agree program.s
agree --longcalls --text-section-literals program.s

# A register, an implied register, a state, a port and a unit; then values that have no encoding.
while read -r line; do
    echo "$line" >bad.s
    exits 1 gnu bad.s -o bad.o
    exits 1 ./xtensa-toy-as bad.s -o bad.o
done <<'END'
{ vadd v1, v2, v3; vsub v1, v4, v5 }
{ call8 f; add a8, a2, a3 }
{ vsum v1; vsum v2 }
{ pop a2; pop a3 }
{ vmul v1, v2, v3; vmul v4, v5, v6 }
vfir v1, v2, 4
vld.ip v1, a2, 4
addx2 a2, a3, a4
END
