# targets: xtensa-test_kc705_hifi
# Unless a named format pushes it out. Nothing in a slot is narrowed.
        { add.n a2, a3, a4; ae_mula32.ll aed2, aed3, aed4 }
        { mov a2, a3; ae_mula32.ll aed2, aed3, aed4 }
        { addmi a2, a3, 0; ae_mula32.ll aed2, aed3, aed4 }
        { ae_format2; add.n a2, a3, a4; ae_mula32.ll aed2, aed3, aed4 }
        { ae_format2; ret; nop }
