# The shell blocks of each page print its text blocks.
needs isagen arc-linux-gnu-as arc-linux-gnu-objdump riscv64-unknown-elf-as

cp "$SOURCE/docs/examples/rv32i.isa" .
for page in commands.md porting-arc.md porting-architecture.md; do
    blocks sh "$page" >guide.sh
    blocks text "$page" >wanted
    test -s wanted
    bash -e -o pipefail guide.sh | diff wanted -
done

# The tutorial quotes its example truly, and the reference opens with a sound description.
blocks isa porting-architecture.md >quoted
test -s quoted
equal "" "$(grep -vxFf rv32i.isa quoted)"
blocks isa language.md >opening.isa
isagen check opening.isa
