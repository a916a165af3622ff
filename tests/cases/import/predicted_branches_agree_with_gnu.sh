# A branch that is predicted to be taken, and out of reach, becomes the plain opposite and a jump.
needs isagen cc xtensa-lx106-elf-as
# shellcheck source=tests/cases/import/data/toy.sh
source "$HERE/data/toy.sh"

on_zero='ON_ZERO(X, beqzt, 0x14) ON_ZERO(X, bnezt, 0x54)'
on_two='ON(X, beqt, 0x1003, at) ON(X, bnet, 0x9003, at)'

# core VALUE: the toy with the four branches, and that value of the macro.
core() {
    overlay toy '#undef XCHAL_HAVE_PREDICTED_BRANCHES' "#define XCHAL_HAVE_PREDICTED_BRANCHES $1" \
        "#define MORE_OPCODES(X) $on_zero $on_two"
    plugin toy toy.so
    isagen import toy --name toy --force -o toy.isa
    isagen build toy.isa
}

# jump INSTRUCTION GAP: a source that branches forwards, then backwards, over so many bytes.
jump() { printf '1: %s, 2f\n.space %d\n2: %s, 1b\n' "$1" "$2" "$1" >jump.s; }

both_refuse() {
    exits 1 gnu "$@" -o theirs.o
    exits 1 ./xtensa-toy-as "$@" -o ours.o
}

core 1
while IFS=: read -r branch opposite reach; do
    for gap in 1 $((reach - 7)) $((reach - 6)) "$reach" $((reach + 1)); do
        jump "$branch" "$gap"
        agree jump.s
    done
    printf '%s, 1f\nj 2f\n1: .space 3000\n2:\n' "$opposite" |
        ./xtensa-toy-as --no-transform -o wanted.o
    printf '%s, 2f\n.space 3000\n2:\n' "$branch" >far.s
    agree far.s
    equal "$(text wanted.o | cut -c-12)" "$(text ours.o | cut -c-12)"

    both_refuse --no-generate-flix far.s
    both_refuse --no-transform far.s
    echo "$branch, elsewhere" >outside.s
    agree outside.s
done <<'END'
beqzt a2:bnez a2:2048
bnezt a3:beqz a3:2048
beqt a2, a3:bne a2, a3:128
bnet a4, a5:beq a4, a5:128
END

core 0
both_refuse far.s
jump 'beqzt a2' 1
agree jump.s

# Where only a bundle's slot holds one, the bundle stays, filled with nops, before the two.
on_zero='X(beqzt, "beqzt", 0x14, BRANCH, LEFT, 0, IN(as) IN(label12))'
core 1
agree jump.s
jump 'beqzt a2' 3000
agree jump.s
equal 0e0f0200a5f52000562200 "$(text ours.o | cut -c-22)"

# A message names the operation at fault, wherever it stands in its bundle.
printf '{ beqzt a2, 1f; add a2, a3, a4 }\n.space 3000\n1:\n' >bundled.s
exits 1 ./xtensa-toy-as --no-transform bundled.s
holds stderr "bundled.s:1:3: error: 'beqzt' cannot reach"

# With no second slot the bundle cannot stay, and the two are shorter than it.
sed -e '/slot second/,/^  }$/d' -e 's/pair\[43:32\]=0x5a5/pair[63:28]=0x5a50/' \
    -e '/^\(effects\|state\|port\|unit\) /d' toy.isa >single.isa
isagen build single.isa
exits 1 ./xtensa-toy-as jump.s
holds stderr "relaxes 'beqzt' to fewer bytes than it had"
