needs isagen arc-linux-gnu-as arc-linux-gnu-objdump

cat >use.s <<'END'
	mix32.f r0, r1, r2
	fold r0, digest
	seed 1000
	drain
	lr r0, [hash_status]
	b.ready .
END

# Out as directives, and back in.
exits 0 isagen export "$SOURCE/descriptions/arc/extensions/acme.isa" -o acme.inc
holds stderr "no directive can express 'absorb'"
isagen import acme.inc --name acme -o again.isa
isagen export again.isa -o again.inc
cmp acme.inc again.inc

# The set's assembler needs no directive, and gives the code that GNU as gives with them.
isagen build again.isa -o again-as
./again-as use.s -o ours.o
arc-linux-gnu-as acme.inc use.s -o theirs.o
arc-linux-gnu-objdump -d ours.o | tail -n +4 >ours.txt
arc-linux-gnu-objdump -d theirs.o | tail -n +4 >theirs.txt
diff theirs.txt ours.txt
for word in mix32.f fold digest seed drain hash_status ready; do
    holds ours.txt "$word"
done
echo 'seed.f r0' | exits 1 ./again-as -o none.o

# A set may go beyond the directives.
isagen build "$SOURCE/descriptions/arc/extensions/acme.isa" -o acme-as
echo 'absorb [r1], 256' | ./acme-as -o block.o
arc-linux-gnu-objdump -s -j .text block.o >block.txt
holds block.txt "45393e00"
echo 'absorb [r1], 6' | exits 1 ./acme-as -o none.o
holds stderr "a multiple of 4 from 4 to 256"
