# targets: xtensa-lx106
# flags: --generate-missing-build-notes=yes
        movi    a2, 123456
        .section .text.empty, "ax"
        .literal_position
        .section .text.later, "ax"
        movi    a2, 654321
