# GNU as loads the same overlay as a plugin, so it also checks the layout that the importer assumes.
needs isagen cc xtensa-lx106-elf-as
# shellcheck source=tests/cases/import/data/toy.sh
source "$HERE/data/toy.sh"
overlay toy
plugin toy toy.so

isagen import toy --name toy -o toy.isa
isagen build toy.isa

# Options are recognised by their encodings: the toy's min is its own.
holds toy.isa "with l32r mul32"
lacks toy.isa minmax
holds toy.isa "insn min ar, as, at : x24=0x760000"
holds toy.isa "special  sar(3)"
holds toy.isa "effects call8  writes a8"

isagen vectors toy.isa >vectors.s
agree -W --no-transform vectors.s
agree "$HERE/data/toy/program.inc"
agree --longcalls --text-section-literals "$HERE/data/toy/program.inc"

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
