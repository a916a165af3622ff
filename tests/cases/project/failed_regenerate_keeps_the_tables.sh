# The real rules, on a tree with two small cores.
needs isagen make
mkdir -p bin generated descriptions/xtensa/cores
ln -s "$(command -v isagen)" bin/isagen
for core in one two; do
    printf 'isagen 1\nset target = "xtensa-%s"\nformat w { op:8 }\ninsn nop : op=0\n' $core \
        >descriptions/xtensa/cores/$core.isa
done
rules() { MAKEFLAGS='' make -f "$SOURCE/generated/sources.am" srcdir=. "$@"; }

exits 0 rules regenerate
exits 0 rules check-generated
cp -r generated before

echo 'insn halt : op=0' >>descriptions/xtensa/cores/two.isa
exits 2 rules regenerate
holds stderr "'halt' overlaps 'nop'"
diff -r before generated

sed -i '$s/op=0/op=1/' descriptions/xtensa/cores/two.isa
exits 2 rules check-generated
holds stderr "xtensa-two.c' is stale"
exits 0 rules regenerate
holds generated/xtensa-two.c halt
equal 'xtensa-one.c xtensa-two.c' "$(cd generated && echo *)"
