needs arc-as
seq 66000 | sed 's/.*/.section s&\nl&: .word l&/' >many.s
arc-as many.s -o want.o
exits 0 isagen diff want.o want.o
echo '.byte 1' >>many.s
arc-as many.s -o got.o
exits 1 isagen diff want.o got.o
holds stdout 's66000: bytes at 0x4'
