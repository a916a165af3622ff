# targets: arc
        .errif end - start != 8
        .warnif end - start > 4
        .errif end - start > 4
start:  .byte 1
        .balign 8
end:
