# targets: arc xtensa-lx106
# flags: -g
        .type f, @function
        nop
        .tls_common f, 4, 4
        .size f, 3
