# targets: xtensa-lx106
# Forwards and backwards, through sites that follow jumps.
first:  j last
        j last
        .rept 300
1:      j 1b
        .space 1000
        .endr
        j first
        j first
last:   ret
