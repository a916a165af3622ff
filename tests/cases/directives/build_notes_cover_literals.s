# targets: xtensa-lx106
# flags: --generate-missing-build-notes=yes
        movi    a2, 123456
