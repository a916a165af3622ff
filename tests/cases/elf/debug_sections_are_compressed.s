# targets: arc xtensa-lx106
# flags: --compress-debug-sections=zlib
# flags: --compress-debug-sections=zlib-gnu
# flags: --compress-debug-sections=zstd
        .section .debug_info
        .balign 8
        .long outside
        .fill 400, 1, 7
        .section .debug_str
        .string "too short to gain anything from it"
