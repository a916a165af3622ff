# On a core with both l32r and const16, a literal is the default.
isagen build "$HERE/data/both.isa"

# same OPTION SOURCE: 'movi a2, 0x12345678' under the option is assembled as the source is.
same() {
    echo 'movi a2, 0x12345678' | ./xtensa-both-as "$1" -o got.o
    echo "$2" | ./xtensa-both-as -o want.o
    isagen diff want.o got.o
}

same --transform '.literal .L1, 0x12345678; l32r a2, .L1'
same --prefer-l32r '.literal .L1, 0x12345678; l32r a2, .L1'
same --prefer-const16 'const16 a2, 0x1234; const16 a2, 0x5678'
