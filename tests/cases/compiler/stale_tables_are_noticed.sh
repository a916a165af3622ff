needs isagen

mkdir parts
cp "$HERE/../inspect/data/toy.isa" parts/base.isa
printf 'isagen 1\ninclude "base.isa"\n' >toy.isa

exits 2 isagen compile --check toy.isa
holds stderr "--check needs -o FILE"
isagen compile -I parts toy.isa -o toy.c -MF toy.d
holds toy.d "toy.c:"
holds toy.d "parts/base.isa"
isagen compile -I parts --check toy.isa -o toy.c

cp toy.c before.c
echo 'alu or(8)' >>parts/base.isa
exits 1 isagen compile -I parts --check toy.isa -o toy.c
holds stderr "'toy.c' is stale"
cmp toy.c before.c
