# targets: arc xtensa-lx106
        .comm small, 3
        .comm large, 100
        .comm aligned, 4, 32
        .tls_common threads, 8, 4
        .local private
        .comm private, 5, 8
        .lcomm a, 1
        .lcomm b, 6
        .lcomm c, 9
        .bss
        .space 3
        .data
        .long small+1, private, c
