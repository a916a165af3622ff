# targets: xtensa-lx106
# flags: --rename-section .text=.iram.text --rename-section .data=.dram:.a.literal=.b
# flags: --rename-section .literal=.iram.literal
# And the default sections.
        movi a2, 100000
        .data
        .word 1
        .section .a, "ax"
        movi a2, 100000
