# The wrong kind of file gets one message that says what is wanted.
needs isagen cpp iconv
printf 'isagen 1\nset target = "toy"\nformat w { op:8 }\ninsn nop : op=0\n' >toy.isa
isagen compile toy.isa -o toy.c
printf '# Count.\n\n1: addi a2, a2, -1\nbnez a2, 1b\n' >count.s
{ echo '// A toy.' && cat toy.isa; } >slashes.isa
: >empty.isa
for place in toy.c:1:1 count.s:3:1 slashes.isa:1:1 empty.isa:1:1; do
    exits 1 isagen check "${place%%:*}"
    equal "$place: error: a description starts with the language's version: 'isagen 1'" \
        "$(grep error: stderr)"
    holds stderr "is this the right file?"
done

# What may stand before the version, and a pasted space, which is named.
{ printf '\xef\xbb\xbf# A toy.\r\n\r\n\t# More.\n  ' && sed '1s/ /\t/' toy.isa; } >saved.isa
isagen check saved.isa
sed '1s/ /\xc2\xa0/' toy.isa >pasted.isa
exits 1 isagen check pasted.isa
holds stderr 'non-breaking space'

exits 1 isagen explain nop toy.isa
holds stderr 'give the path of a .isa file first'
test -f "$(sed -n "s/.*the stock ones are under '\(.*\)'/\1/p" stderr)/arc/arc.isa"

# Extension directives, as people save them.
line='.extInstruction twist, 7, 1, SUFFIX_NONE, SYNTAX_3OP'
printf '# if it twists\n%s\n' "$line" >clean.s
exits 0 isagen import clean.s --name x -o clean.isa
test ! -s stderr
printf '\xef\xbb\xbf\t%s\r\n\r\n# no newline' "$line" >'my set.txt'
isagen import 'my set.txt' --name x | cmp clean.isa -
iconv -t UTF-16 clean.s >wide.s
exits 1 isagen import wide.s --name x
equal "isagen: error: 'wide.s' is UTF-16; save it as UTF-8" "$(cat stderr)"

printf '%s\n#if 0\n.extCondCode old, 0x10\n#endif\n' "$line" >set.S
exits 0 isagen import set.S --name x
holds stderr 'set.S:2:1: warning: lines for the C preprocessor'
cpp -x assembler-with-cpp set.S >plain.s
exits 0 isagen import plain.s --name x
cmp clean.isa stdout
test ! -s stderr
