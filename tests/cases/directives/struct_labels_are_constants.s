# targets: arc xtensa-lx106
        .data
        .struct 4
first:  .space 2
        .balign 4
second: .long 0
size = .
        .previous
        .byte first, second, size
