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
