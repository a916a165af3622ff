needs isagen cc tar gzip
# shellcheck source=tests/cases/import/data/toy.sh
source "$HERE/data/toy.sh"
mkdir temporary
export TMPDIR=$PWD/temporary
echo precious >out.isa

# refused MESSAGE SOURCE [OPTION]...
refused() {
    exits 1 isagen import --name toy --force -o out.isa "${@:2}"
    holds stderr "$1"
    equal precious "$(cat out.isa)"
    equal "" "$(ls -A temporary)"
}

# changed FOLDER SCRIPT: the overlay, with its files edited by sed.
changed() {
    overlay "$1"
    sed -i "$2" "$1"/binutils/*/*
}

refused "cannot read 'missing': No such file" missing
mkdir empty
refused "'empty' does not hold both xtensa-modules.c and xtensa-config.h" empty

overlay toy
refused "name an overlay's folder" toy/binutils/include/xtensa-config.h
tar -cz -C toy binutils >whole.tar.gz
head -c 1000 whole.tar.gz >cut.tar.gz
refused "cannot unpack 'cut.tar.gz'" cut.tar.gz
CC=no-such-compiler refused "the C compiler 'no-such-compiler' could not be started" toy

overlay cut
truncate -s 5000 cut/binutils/bfd/xtensa-modules.c
refused "xtensa-modules.c in 'cut' is truncated" cut

changed typo 's/^static int encode(/static itn encode(/'
refused "cannot compile the overlay 'typo'" typo
holds stderr "xtensa-modules.c:"

overlay crash '#define MISHAP __builtin_trap()'
refused "the process that ran the code of 'crash' was ended by a signal" crash
overlay quit '#include <unistd.h>' '#define MISHAP _exit(0)'
refused "exited before it had finished" quit
overlay hang '#include <unistd.h>' '#define MISHAP pause()'
plugin hang hang.so
refused "was stopped after 1 second" hang.so --timeout 1

echo 'int unrelated;' | cc -shared -x c - -o other.so
refused "'other.so' is no Xtensa configuration" other.so
head -c 100 hang.so >cut.so
refused "cannot load 'cut.so'" cut.so

changed order 's/XCHAL_HAVE_BE 0/XCHAL_HAVE_BE 1/'
refused "xtensa-config.h says big-endian (XCHAL_HAVE_BE is 1), but the tables are little" order
changed loops 's/XCHAL_HAVE_LOOPS 0/XCHAL_HAVE_LOOPS 1/'
refused "XCHAL_HAVE_LOOPS is 1, but the tables lack 'loop'" loops
changed twice 's/"vsub"/"vadd"/'
refused "it has two instructions called 'vadd'" twice
changed overlap 's/"vsub", 0x160000/"vsub", 0x060000/'
refused "its description fails the checks above" overlap
holds stderr vsub
changed base 's/RRR(X, xor, 0x30)/RRR(X, xor, 0xf0)/'
refused "'xor', which every core has, is 0xf00000" base

# A field that is no plain choice of bits looks like one until bits are tried together.
overlay carry '#define MISHAP value -= value == 7 && !__builtin_strcmp(__func__, "set_vt")'
refused "the description would not match 'carry'" carry
