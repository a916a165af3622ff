# targets: arc
# flags: -g --gdwarf-sections
        .section .text.cold, "ax"
        nop
        .text
        nop
