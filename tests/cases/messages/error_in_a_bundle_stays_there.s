# targets: xtensa-test_kc705_hifi
        { nop; add a2, a3 x }
        { nop; foo a2 }
        { nop; add a2,, a3 }
        .word 1
