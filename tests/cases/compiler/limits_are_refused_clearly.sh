needs isagen

# refused MESSAGE: the toy description, with the standard input added to it, gets that error.
refused() {
    { printf 'isagen 1\ninclude "%s"\n' "$HERE/../inspect/data/toy.isa" && cat; } >big.isa
    exits 1 isagen check big.isa
    holds stderr "$1"
}
repeat() { for _ in $(seq "$1"); do printf '%s' "$2"; done; }

echo "let x = $(repeat 500 '(')1$(repeat 500 ')')" | refused "nested too deeply"
echo "let x = 1$(repeat 200 ' + 1')" | refused "at most 100 operators deep"
echo "insn a $(repeat 17 '"!" ') : word=0x8000" | refused "operands and signs in one form; the limit is 16"
echo "alias a -> $(repeat 16 'j 0; ') j 0" | refused "instructions in one step; the limit is 16"
echo "alias a $(repeat 65 '-> j 0 ')" | refused "steps in one rule; the limit is 64"
seq -f 'feature F%g' 65 | refused "too many features; the limit is 64"
seq -f 'format f%g { x:8 }' 255 | refused "too many formats; the limit is 255"
seq -f 'reloc R%g = 1' 255 | refused "too many relocations; the limit is 255"
seq -f 'alias a%g -> j 0' 65535 | refused "the limit is 65535"
echo "choice c = r0 | r1
insn a $(repeat 11 'c, ') c : word=0x8000" | refused "the limit is 1024"

{
    echo "family f0 { insn a : word=0x8000 }"
    for n in $(seq 30); do echo "family f$n { f$((n - 1)) a b }"; done
    echo "f30 a"
} | refused "families may expand to at most 1048576 statements"

for n in $(seq 101); do printf 'isagen 1\ninclude "%d.isa"\n' $((n + 1)) >"$n.isa"; done
echo 'include "1.isa"' | refused "includes may nest at most 100 deep"

# A file that includes itself is read once.
printf 'isagen 1\ninclude "self.isa"\nset target = "self"\n' >self.isa
isagen check self.isa
