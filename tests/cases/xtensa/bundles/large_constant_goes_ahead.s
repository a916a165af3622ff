# targets: xtensa-test_kc705_hifi
# All but the last instruction do, and the last if its slot cannot hold it.
        { addi a2, a3, 1000; ae_mula32.ll aed2, aed3, aed4 }
        { addi a2, a3, 100000; ae_mula32.ll aed2, aed3, aed4 }
        { movi a2, 100000; ae_mula32.ll aed2, aed3, aed4 }
        { addmi a2, a3, 4; ae_mula32.ll aed2, aed3, aed4 }
        { addi.n a2, a3, 1000; ae_mula32.ll aed2, aed3, aed4 }
