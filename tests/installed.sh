#!/bin/bash
# Checks the tarball, and what a user has after installing it and deleting the sources.
# It needs a tree that is configured in place, clang, man and the cross compilers.
cd "$(dirname "$0")/.." || exit
SOURCE=$PWD
source tests/harness/scenario.sh
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
prefix=$work/prefix
MAKEFLAGS="-s -j$(nproc)"
export MAKEFLAGS

echo "Building out of tree, testing, installing and uninstalling"
make distcheck >"$work/log" 2>&1 || { tail -n 60 "$work/log" && false; }

echo "Building the tarball with clang, and without flex, bison or Check"
cd "$work" || exit
tar -xf "$SOURCE"/isagen-*.tar.gz
mkdir without
for tool in flex lex bison yacc aclocal automake autoconf; do
    ln -s /bin/false "without/$tool"
done
for package in libelf zlib libzstd; do
    cp "$(pkg-config --variable=pcfiledir $package)/$package.pc" without
done
bare=(env -C "$(echo isagen-*)" PATH="$work/without:$PATH" PKG_CONFIG_LIBDIR="$work/without")
exits 1 "${bare[@]}" ./configure --with-targets=xtensa-nonesuch
holds stderr "there is no target 'xtensa-nonesuch'"
exits 0 "${bare[@]}" ./configure CC=clang --prefix="$prefix" --with-targets=arc,xtensa-lx106
exits 0 "${bare[@]}" make install
rm -r isagen-*
export PATH=$prefix/bin:$PATH PKG_CONFIG_PATH=$prefix/lib/pkgconfig
equal "arc-as isagen xtensa-lx106-as" "$(cd "$prefix/bin" && echo *)"

echo "Compiling through the installed assemblers"
echo 'int twice(int x) { return 2 * x; }' >twice.c
for pair in arc:arc-linux-gnu-gcc xtensa-lx106:xtensa-lx106-elf-gcc; do
    target=${pair%:*} compiler=${pair#*:}
    "$compiler" -O2 -g -c twice.c -o gnu.o
    exits 0 "$compiler" -B "$prefix/libexec/isagen/$target/" -Wa,-v -O2 -g -c twice.c -o ours.o
    holds stderr isagen
    isagen diff gnu.o ours.o
    exits 0 man --warnings -l "$prefix/share/man/man1/$target-as.1"
    holds stdout --defsym
    test ! -s stderr
done

echo "Embedding the installed library"
read -ra library < <(pkg-config --cflags --libs isagen)
equal "" "$(nm --defined-only --extern-only --portability "$prefix/lib/libisagen.a" |
    awk 'NF > 2 && $1 !~ /^(isagen_|isa_arc$|isa_xtensa_lx106$)/ { print $1 }')"
cat >embed.c <<'END'
#include <isagen.h>
#include <string.h>

extern const struct isa isa_xtensa_lx106;

void *map_find, *arena_init; /* names that the runtime uses too */

int main(void)
{
    struct isagen *context = isagen_open(&isa_xtensa_lx106, NULL, NULL);
    struct isagen_result result;
    return !isagen_assemble_flat(context, "ret.n", 5, 0, &result) || result.size != 2 ||
           memcmp(result.bytes, "\x0d\xf0", 2) != 0;
}
END
cc embed.c "${library[@]}" -o embed
./embed

echo "Making an assembler from an installed description, after moving the installation"
mv "$prefix" moved
moved/bin/isagen build moved/share/isagen/xtensa/cores/esp32.isa -o esp32-as
./esp32-as "$SOURCE/docs/examples/hello.s" -o ours.o
"$SOURCE/bin/xtensa-esp32-as" "$SOURCE/docs/examples/hello.s" -o built.o
moved/bin/isagen diff built.o ours.o
