# A file as an editor saves it gives the object of a clean one, or one error that names the cause.
needs xtensa-lx106-as

printf 'start:\n\t.macro m x\n\tmovi a2, \\x # one\n\t.endm\n\tm 1\n\t.ascii "s"\n\trsr a3, ps\n\tmov a2, sp\n' >clean.s
xtensa-lx106-as clean.s -o wanted.o

same() {
    cat >saved.s
    echo '.include "saved.s"' >outer.s
    for source in saved.s outer.s; do
        exits 0 xtensa-lx106-as "$source" -o got.o
        test ! -s stderr
        cmp wanted.o got.o
    done
}
sed 's/$/\r/' clean.s | same
{ printf '\357\273\277' && cat clean.s; } | same
head -c -1 clean.s | same
sed 's/movi /movi\f/; s/^\tm/\f\n&/' clean.s | same
sed 's/movi a2/MOVI A2/; s/\.ascii/.ASCII/; s/rsr a3, ps/RSR a3, PS/; s/ sp$/ SP/' clean.s | same
sed 's/one/caf\xe9 \xe2\x80\x93/' clean.s | same

# A large file is mapped; its last line still needs no newline when it ends with a page.
{ head -c $((262144 - $(wc -c <clean.s) + 1)) /dev/zero | tr '\0' '\n' && head -c -1 clean.s; } | same

refused() {
    cat >saved.s
    exits 1 xtensa-lx106-as saved.s -o refused.o
    holds stderr "$1"
    equal 1 "$(grep -c error: stderr)"
    test ! -e refused.o
}
{ echo '# comment' && cat clean.s; } | tr '\n' '\r' | refused 'line ends'
for encoding in UTF-16 UTF-16LE UTF-16BE; do
    iconv -t "$encoding" clean.s | refused UTF-16
done
printf '\302\240start:\n' | refused 'saved.s:1:1: error: stray non-ASCII character U+00A0'
printf 'movi\302\240a2, 1\n' | refused U+00A0
printf '.word \302\2401\n' | refused U+00A0
printf 'movi a2, \342\200\2231\n' | refused "ASCII '-'"
printf 'movi a2, \342\200\230A\342\200\231\n' | refused U+2018
printf '.ascii \342\200\234a\342\200\235\n' | refused U+201C

: >empty.s
exits 0 xtensa-lx106-as empty.s
printf 'caf\303\251: .ascii "\351"\n.global caf\303\251\n' >latin.s
exits 0 xtensa-lx106-as latin.s
holds a.out $'caf\303\251'
holds a.out $'\351'
