# targets: xtensa-esp32
# By suffix, operand, number or name in the mnemonic.
        rur.threadptr a2
        rur a2, THREADPTR
        wur a2, 231
        rur231 a2
        wur231 a2
        rthreadptr a2
        wfcr a2
