# GNU as knows the other cores only if XTENSA_PLUGINS names a folder of their plugins.
needs isagen xtensa-lx106-elf-as xtensa-lx106-as

for description in "$SOURCE"/descriptions/xtensa/cores/*.isa; do
    core=$(basename "$description" .isa)
    command -v "xtensa-$core-as" >/dev/null || continue
    isagen vectors "$description" -o vectors.s
    holds vectors.s "_addi a"
    "xtensa-$core-as" -W --no-transform vectors.s -o ours.o
    if [ "$core" = lx106 ]; then
        xtensa-lx106-elf-as -W --no-transform vectors.s -o theirs.o
    elif [ -n "${XTENSA_PLUGINS-}" ]; then
        XTENSA_GNU_CONFIG=$XTENSA_PLUGINS/$core.so xtensa-lx106-elf-as -W --no-transform vectors.s -o theirs.o
    else
        continue
    fi
    isagen diff theirs.o ours.o
done
