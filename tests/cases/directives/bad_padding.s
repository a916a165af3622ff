# targets: arc
        .align 3
        .p2align 4096
        .space 2000, 0x100
        .base64 "AQI"
        .base64 "A*ID"
        .incbin "no such file"
        .def name
        .scl 2
