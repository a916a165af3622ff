# targets: arc xtensa-lx106
# flags:
# flags: -L
# flags: --strip-local-absolute --elf-stt-common=yes
        .file "one.c"
        .data
.Llocal: ..also: _.L_too: kept:
1:      .long .Lundefined, .Lstring+1
constant = 1
        .comm shared, 4
        .weak .Lunused, unused
        .section .rodata.str, "aMS", @progbits, 1
.Lstring:
        .string "ab"
