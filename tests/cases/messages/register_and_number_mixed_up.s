# targets: xtensa-esp32
        addi a2, a3, a4
        _addi a2, a3, a4
        add a2, a3, 5
        sub a2, a3, 5
        and a2, a3, 255
        mov a2, 5
        l32i a2, a3, a4
        slli a2, a3, a4
        sll a2, a3, 4
        beq a2, 0, out
        blt a2, 4, out
        beqi a2, a3, out
        jx out
        callx8 out
        add.s f0, f1, a2
        add a2, a3, a16
out:
