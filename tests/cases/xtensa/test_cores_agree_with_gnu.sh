# The dumps are those of GNU as --longcalls for cpu3400, for dc233d_const16, and for
# test_kc705_hifi with XCHAL_HAVE_WIDE_BRANCHES set.
for core in lit4 const16 wide; do
    isagen build "$HERE/data/$core.isa"
    "./xtensa-$core-as" --longcalls "$HERE/data/$core.s" -o out.o
    dump out.o | diff "$HERE/data/$core.dump" -
done

./xtensa-lit4-as --no-absolute-literals "$HERE/data/lit4.s" -o out.o
dump out.o >out.dump
holds out.dump "section .literal:"
lacks out.dump ".lit4"

# GNU as fails on this.
echo '1: movi a2, 1b' | ./xtensa-const16-as --no-link-relax -o got.o
echo '1: movi a2, 1b' | ./xtensa-const16-as -o want.o
isagen diff want.o got.o

echo 'beq a2, a3, 1f; .space 200; 1:' >far.s
./xtensa-wide-as --no-generate-flix far.s -o wide.o
xtensa-test_kc705_hifi-as far.s -o plain.o
isagen diff plain.o wide.o
