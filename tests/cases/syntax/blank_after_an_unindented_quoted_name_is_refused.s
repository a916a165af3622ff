# targets: arc xtensa-lx106
"a" : nop
"b" = 1
        "c" : nop
d:"e" : nop
