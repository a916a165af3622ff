needs isagen cc
# shellcheck source=tests/cases/import/data/toy.sh
source "$HERE/data/toy.sh"
overlay toy
plugin toy toy.so

touch toy.isa
isagen import toy.so --name toy -o toy.isa
cp toy.isa first.isa
isagen import toy.so --name toy -o toy.isa

echo 'alias clear x -> movi x, 0' >>toy.isa
exits 1 isagen import toy.so --name toy -o toy.isa
holds stderr "'toy.isa' exists, and differs from what was imported"
holds toy.isa "alias clear"
isagen import toy.so --name toy -o toy.isa --force
cmp first.isa toy.isa

# Not even --force replaces what is being read.
cp toy.so saved.so
exits 1 isagen import toy.so --name toy -o toy.so --force
cmp saved.so toy.so
exits 1 isagen import toy --name toy -o toy/binutils/bfd/xtensa-modules.c --force
cmp "$HERE/data/toy/xtensa-modules.in" toy/binutils/bfd/xtensa-modules.c

exits 2 isagen import toy.so
holds stderr "--name NAME"
exits 2 isagen import toy.so --name 'a"b'
holds stderr "only letters, digits"

# ARC's directives are known by their content, and the same care applies.
echo '.EXTCONDCODE ready, 0x14' >set.h
exits 1 isagen import set.h --name set -o toy.isa
cmp first.isa toy.isa
exits 0 isagen import set.h --name set
holds stdout ready
