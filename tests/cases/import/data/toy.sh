# shellcheck shell=bash
# The toy core's overlay, for the scenarios that read this file.

# overlay FOLDER [LINE]...: makes the overlay there, with these lines added to its header.
overlay() {
    mkdir -p "$1"/binutils/{bfd,include}
    cp "$HERE/data/toy/xtensa-modules.in" "$1/binutils/bfd/xtensa-modules.c"
    { cat "$HERE/data/toy/xtensa-config.h" && printf '%s\n' "${@:2}"; } \
        >"$1/binutils/include/xtensa-config.h"
}

# plugin FOLDER FILE: makes a plugin of that overlay, with the declarations that isagen uses.
plugin() {
    mkdir -p headers
    touch headers/{ansidecl,xtensa-isa}.h
    echo '#include "import/modules.h"' >headers/xtensa-isa-internal.h
    cat >headers/config.c <<'END'
#include "import/modules.h"
#define X(macro, index) [index] = macro,
const int xtensa_config_v1[64] = {CONFIG_MACROS(X)}, xtensa_config_v2[3];
END
    cc -shared -fPIC -I headers -I "$SOURCE/isagen" -include "$1/binutils/include/xtensa-config.h" \
        headers/config.c "$1/binutils/bfd/xtensa-modules.c" -o "$2"
}

# gnu ARGUMENT...: GNU as, with the plugin toy.so.
gnu() { XTENSA_GNU_CONFIG=$PWD/toy.so xtensa-lx106-elf-as "$@"; }

# agree ARGUMENT...: it and ./xtensa-toy-as write the same object, theirs.o and ours.o.
agree() {
    gnu "$@" -o theirs.o
    ./xtensa-toy-as "$@" -o ours.o
    isagen diff theirs.o ours.o
}

# text FILE.o: the bytes of its .text, in hexadecimal.
text() {
    xtensa-lx106-elf-readelf -x .text "$1" | grep '^  0x' | cut -c14-48 | tr -d ' \n'
}
