# targets: arc xtensa-lx106
        .data
        .float 16777217, 16777219, 0.1, -2.5e3, .5, 5., 0f1.5, 1e-45, 3.4028235e38, -0.0
        .float inf, -infinity, nan, -nan, snan, qnan, :3f8, 0x:4049_0fdb
        .double 9007199254740993, 0.1, 1e308, 5e-324, 0d2.5, NaN, snan
        .dcb.s 2, 1.5
        .dcb.d 1
