# targets: arc xtensa-lx106
# flags:
# flags: --noexecstack -g
# flags: --execstack --generate-missing-build-notes=yes
        .ident "one"
        .version "1.0"
        .ident "two"
        .gnu_attribute 8, 300
        .gnu_attribute 5, "text"
        .gnu_attribute 4, 1
        .gnu_attribute 4, 2
        .gnu_attribute 32, 1, "gnu"
        .balign 8
        nop
