# targets: xtensa-test_kc705_hifi
# A lone operation is padded; a name overrides the choice.
        { add a2, a3, a4; ae_mula32.ll aed2, aed3, aed4 }
        ae_mula32.ll aed2, aed3, aed4
        {
        nop
        ae_mula32.ll aed2, aed3, aed4
        }
        { ae_format1; add a2, a3, a4; nop; nop }
        { add a2, a3, a4; nop; nop }
