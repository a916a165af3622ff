# targets: xtensa-lx106
# flags:
# flags: --text-section-literals
# With a warning.
        .begin literal
.L1:    .word 7
        .end literal
        l32r a2, .L1
