isagen build "$HERE/../data/ports.isa"

# refused BUNDLE WORDS
refused() {
    echo "$1" >in.s
    exits 1 ./xtensa-ports-as in.s -o out.o
    holds stderr "$2"
}

refused '{ setmode; setmode }' "both write the same state, 'MODE'"
refused '{ drive; drive }' "both write the same port, 'WIRE'"
refused '{ pop; push }' "both use volatile ports of one class, 'IN' and 'OUT'"
refused '{ multiply; multiply }' "'multiply' needs unit 'MULTIPLIER' in stage 1, but the core has 1"

echo '{ flag; flag }; { setmode; getmode }; { pop; drive }; { multiply; nop }' >in.s
exits 0 ./xtensa-ports-as in.s -o out.o
dump out.o >out.dump
holds out.dump "3e 03 00 00 1e 02 00 00 4e 06 00 00 7e 00 00 00"
