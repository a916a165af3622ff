# targets: arc xtensa-lx106
        .section one, #alloc, #write # a comment
        .section two, #alloc, #execinstr, #nobits
        .section .init_array, "awE", @init_array, 4
