# targets: xtensa-esp32
# That would undo its alignment.
        .align 4
        xor a2, a3, a4
        loop a3, 1f
        add a2, a3, a4
        callx8 a2
        xor a2, a3, a4
1:      ret
