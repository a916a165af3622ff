# targets: xtensa-lx106
# flags: --text-section-literals
        .section .literal, "ax"
        call0 end
        .text
        .rept 3000
        movi a2, 12345678
        .endr
        .section .literal
end:    .align 4
