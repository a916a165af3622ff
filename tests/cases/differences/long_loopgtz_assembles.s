# targets: xtensa-esp32
        loopgtz a2, end
        .fill 300, 1, 0
        nop
end:    ret
