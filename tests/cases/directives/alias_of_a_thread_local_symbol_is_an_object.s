# targets: arc xtensa-lx106
        .local common
        .tls_common common, 4, 4
        .set second, common + 4
        .set early, typed
        .type typed, @tls_object
typed:
