needs isagen cc
# shellcheck source=tests/cases/import/data/toy.sh
source "$HERE/data/toy.sh"

# Mnemonics that are words of the language or of the stock description, and capitals.
names=(with in except writes family bits name constant add_large far_load loop_end x24 rrr VMAX "v\$name")
rows=
for i in "${!names[@]}"; do
    rows+=" X(extra$i, \"${names[i]}\", $((i << 20 | 0x70000)), 0, ANYWHERE, STATE, IN(vs))"
done
overlay odd "#define MORE_OPCODES(X)$rows"

# Names that no source spells may be anything.
sed -i 's|"multiplier"|"x = 1\\ninclude \\"/missing\\""|; s|"second", "pair"|"} */ `", "pair"|
        s|{"ACC", 32|{"in", 32|; s|"QUEUE"|"a2"|; s|{"VR", "v"|{"", "v"|
        s|{#name, FIELD_|{#name[0] == 118 ? "spans" : #name, FIELD_|' odd/binutils/bfd/xtensa-modules.c
isagen import odd --name odd -o odd.isa
isagen build odd.isa

for name in "${names[@]}"; do
    echo "$name v1"
done >odd.s
./xtensa-odd-as odd.s -o odd.o
python3 - <<'END'
wanted = b"".join((i << 20 | 0x70100).to_bytes(3, "little") for i in range(15))
assert wanted in open("odd.o", "rb").read()
END
echo '{ pop a3; add a2, a4, a5 }' | ./xtensa-odd-as -o port.o

# A mnemonic that no source could spell is refused.
overlay bad '#define MORE_OPCODES(X) X(bad, "a`\ninclude \"/missing\"", 0x70000, 0, ALONE, 0, )'
exits 1 isagen import bad --name bad
holds stderr "has a name that a description cannot give it"
lacks stderr "cannot read"
