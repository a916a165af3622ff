# Runs the shell blocks of docs/porting-xtensa.md on the toy core.
needs isagen cc tar gzip xtensa-lx106-elf-as
# shellcheck source=tests/cases/import/data/toy.sh
source "$HERE/data/toy.sh"
overlay toy
plugin toy mycore.so
tar -czf xtensa_mycore.tar.gz -C toy binutils

awk '/^```/ { inside = $0 == "```sh"; next } inside' "$SOURCE/docs/porting-xtensa.md" >guide.sh
bash -e -o pipefail guide.sh >stdout
holds stdout crc8
dump first.o >first.txt
holds first.txt .literal
python3 -c 'assert bytes.fromhex("22a000 3022f6") in open("second.o", "rb").read()'
test -s ours.o
