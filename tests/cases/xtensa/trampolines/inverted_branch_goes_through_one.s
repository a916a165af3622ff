# targets: xtensa-lx106
# Its jump is routed like any other.
first:  nop
        beq a2, a3, last
        .rept 300
1:      j 1b
        .space 1000
        .endr
        bnez a2, first
last:   ret
