# targets: xtensa-lx106
# GNU as measures it while earlier growth leaves the callee seemingly unaligned.
        beq a2, a3, 1f
        call0 f
        .space 200
1:      ret
        .align 4
f:      ret
