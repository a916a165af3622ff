needs isagen cc xtensa-lx106-elf-as
# shellcheck source=tests/cases/import/data/toy.sh
source "$HERE/data/toy.sh"
overlay toy '#undef XCHAL_HAVE_BE' '#define XCHAL_HAVE_BE 1' '#define MIRRORED 1'
plugin toy toy.so

isagen import toy --name toy -o toy.isa
isagen import toy.so --name toy | cmp toy.isa -
holds toy.isa "set big_endian = true"
holds toy.isa "with l32r mul32"
holds toy.isa "special  sar(3)"
isagen build toy.isa

# Each line's bytes are worked out from the fields, first to last.
while read -r bytes line; do
    echo "$line" >one.s
    agree one.s
    equal "$line: $bytes" "$line: $(text ours.o)"
done <<'END'
032108 add a1, a2, a3
221a34 movi a2, 0x134
020000 ret
020330 rsr.sar a2
63fffc j .
732f04 bbsi a2, 19, . + 8
032160 vadd v1, v2, v3
e0f020005a50f020 { nop; nop }
e03210805a505116 { add a1, a2, a3; vadd v4, v5, v1 }
END

isagen vectors toy.isa >vectors.s
agree -W --no-transform vectors.s
agree "$HERE/data/toy/program.inc"
agree --longcalls --text-section-literals "$HERE/data/toy/program.inc"
