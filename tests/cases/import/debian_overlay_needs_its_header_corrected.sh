# The overlay in Debian's binutils-source is a vendor's own output.
needs isagen cc tar xz
archive=$(echo /usr/src/binutils/binutils-*.tar.xz)
[ -e "$archive" ] || { echo "binutils-source is missing" && exit 77; }
tar -xf "$archive" --strip-components=1 --wildcards '*/bfd/xtensa-modules.c' '*/include/xtensa-config.h'

exits 1 isagen import . --name stock
holds stderr "contradicts itself: xtensa-config.h says big-endian"

sed -i -E 's/(define XCHAL_HAVE_BE\s+)1/\10/' include/xtensa-config.h
isagen import . --name stock -o stock.isa
holds stock.isa "with l32r density windowed loops"
lacks stock.isa insn
