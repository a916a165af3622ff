needs isagen

cp "$HERE/../inspect/data/toy.isa" base.inc
printf 'isagen 1\ninclude "base.inc"\n' >toy.isa
printf 'isagen 1\nset target = "other"\n' >other.isa
printf 'isagen 1\ninclude "base.inc"\nalu or(0)\n' >broken.isa
ln -s toy.isa link
cksum base.inc toy.isa other.isa >sums

for command in compile vectors build; do
    # No input is overwritten under any name, nor is another description.
    for output in toy.isa ./toy.isa base.inc link other.isa; do
        exits 1 isagen "$command" toy.isa -o "$output"
        holds stderr "cannot write '$output'"
    done
    exits 1 isagen "$command" toy.isa -o missing/out
    holds stderr "cannot write 'missing/out'"
done
exits 1 isagen compile toy.isa -o toy.c -MF base.inc
cksum base.inc toy.isa other.isa | cmp - sums

# A failed run leaves no output that make would take for current.
for command in compile build; do
    echo earlier >out
    exits 1 isagen "$command" broken.isa -o out
    holds stderr "overlaps"
    test ! -e out
done

# A full disk is an error.
for command in compile vectors explain; do
    status=0
    isagen "$command" toy.isa >/dev/full 2>stderr || status=$?
    equal 1 "$status"
    holds stderr "cannot write 'standard output'"
done

# A dash stands for standard output.
isagen compile toy.isa -o toy.c
isagen compile toy.isa -o - | cmp - toy.c
test ! -e ./-
