# targets: arc xtensa-lx106
        .data
start:  .byte 1
        .balign 8
end:
        .set .La, (end - start) * 1
        .set .Lb, .La + 1
        .set .La, .La + 2
        .set .Lv, 1
        .eqv .Lsum, .Lv*2 + .Lv*3
        .byte .Lb, .La, .Lsum
        .set .Lv, 2
        .byte .Lsum
