# Adding a label's offset to the largest addend must not overflow; the sanitisers would tell.
needs xtensa-lx106-as

printf '.data\n.long 0\nhere: .long here + 0x7fffffffffffffff\n' | xtensa-lx106-as
dump a.out >object
holds object 'relocation 0004'
