# targets: xtensa-test_kc705_hifi
# GNU as narrows it only outside them.
        { addi a2, a3, 100000 }
        addi a2, a3, 100000
        { add a2, a3, a4 }
