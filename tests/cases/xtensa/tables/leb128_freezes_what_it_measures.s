# targets: xtensa-lx106
# Each further use of one start freezes at least one more piece.
a:      xor a2, a3, a4
b:      xor a2, a3, a4
c:      j 1f
1:      xor a2, a3, a4
d:      j 1f
1:      xor a2, a3, a4
        .section .debug_loc
        .uleb128 b - a, b - a, b - a
