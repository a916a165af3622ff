# targets: arc xtensa-lx106
        .data
        .globl "a name", µs
"a name":
µs:     .long "a name", "with \"quotes\"", größe, µs, $dollar, a$b
        .long .startof.(.data), .startof.(.DATA), .sizeof.(.text)
