# When a command of isagen fails it removes a stale output, and nothing else.
printf 'isagen 1\nformat w { op:8 }\ninsn nop : op=0\n' >part.inc
printf 'isagen 1\ninclude "part.inc"\nset target = "toy"\n' >toy.isa
printf 'isagen 1\ninclude "part.inc"\nnonsense here\n' >bad.isa
cat part.inc toy.isa >sources

for command in compile build vectors export; do
    for description in bad.isa absent.isa; do
        exits 1 isagen "$command" "$description" -o toy.isa
        exits 1 isagen "$command" "$description" -o part.inc
    done
    cat part.inc toy.isa | cmp sources -

    # A failure leaves no stale output, but a mistyped command touches nothing.
    echo old >made
    exits 1 isagen "$command" absent.isa -o made
    exits 2 isagen "$command" toy.isa toy.isa -o made
    test -e made
    exits 1 isagen "$command" bad.isa -o made
    test ! -e made
done

# A description is known by how it starts: with swapped arguments, and before its include is read.
isagen compile toy.isa -o tables.c
cp toy.isa toy.txt
printf 'isagen 1\ninclude "part.inc\n' >unclosed.isa
for command in compile build vectors export; do
    exits 1 isagen "$command" tables.c -o toy.txt
    exits 1 isagen "$command" unclosed.isa -o part.inc
    exits 1 isagen "$command" toy.isa -o toy.txt
    holds stderr "cannot write 'toy.txt': it is a description"
    cat part.inc toy.txt | cmp sources -
done

exits 2 isagen compile toy.isa -o tables.c -MF tables.c
holds stderr 'give each its own file'

echo old >made
exits 1 isagen compile --check bad.isa -o made
exits 1 isagen compile --check toy.isa -o made
equal old "$(cat made)"

echo '.extInstruction twist, 7, 1, SUFFIX_NONE, SYNTAX_3OP' | tee vendor.s >copy
exits 1 isagen import vendor.s --name twist --force -o vendor.s
holds stderr 'also an input'
cmp copy vendor.s
echo '.extInstruction' >broken.s
exits 1 isagen import broken.s --name twist --force -o made
equal old "$(cat made)"

# Pipes and devices are written in place.
isagen compile toy.isa -o toy.c
isagen compile toy.isa -o /dev/stdout | cmp toy.c -
exits 1 isagen compile toy.isa -o /dev/full
holds stderr 'No space left'
