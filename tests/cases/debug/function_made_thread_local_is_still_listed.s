# targets: arc xtensa-lx106
# flags: -g
        .type f, @function
        nop
        .tls_common f, 4, 4
        .size f, 3
        .type retyped, @function
        .tls_common retyped, 4, 4
        .size retyped, 3
        .type retyped, @object
        .set alias, own
        .type own, @function
        .local own
        .tls_common own, 4, 4
