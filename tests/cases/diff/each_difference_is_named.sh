needs arc-as

# differs WANT GOT LINE [FLAG...]
differs() {
    printf '%b\n' "$1" | arc-as -o want.o
    printf '%b\n' "$2" | arc-as "${@:4}" -o got.o
    exits 1 isagen diff want.o got.o
    holds stdout "$3"
}

differs '' '' 'header: want little-endian' -EB
differs '.byte 1, 2' '.byte 1, 3' '.text: bytes at 0x1: want 02 (size 2), got 03 (size 2)'
differs '.byte 1' '' '.text: bytes at 0: want 01 (size 1), got the end (size 0)'
differs '.word x' '.word x+4' '.text: relocation: want at 0 type 4 x+0, got at 0 type 4 x+4'
differs '.word x' '.weak x\n.word x' '.text: relocation at 0: want symbol'
differs '.word x' '.global x\n.word 0' '.text: relocation: want at 0 type 4 x+0, got none'
differs '.section a\n.section b' '.section b\n.section a' 'section order: want a, got b'
differs '.section a,"a"' '.section a,"aw"' 'a: flags: want 0x2, got 0x3'
differs '.balign 2' '.balign 4' '.text: alignment: want 0x2, got 0x4'
differs '.bss\n.space 1' '.bss\n.space 2' '.bss: size: want 0x1, got 0x2'
differs '.section a,"G",@progbits,g' '.section a,"G",@progbits,h' "group: want 'g' with flags 0"
differs 'x:' 'y:' "symbol missing: 'x' in .text"
holds stdout "symbol extra: 'y' in .text"
differs 'x:' '.hidden x\nx:' 'visibility 2'

twins='.section a,"",@progbits,unique,1\n.section a,"",@progbits,unique,2'
differs "$twins" "$twins\n.byte 0" 'a#2: bytes at 0'

zeros='.section .debug_info\n.space 1000'
printf '%b\n.byte 1\n' "$zeros" | arc-as --compress-debug-sections -o want.o
printf '%b\n.byte 2\n' "$zeros" | arc-as --compress-debug-sections -o got.o
exits 1 isagen diff want.o got.o
holds stdout 'bytes at 0x3e8: want 01'

differs '' "$(printf 's%d:\n' {1..50})" 'and 10 more'
