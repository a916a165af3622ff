# targets: xtensa-esp32
        .macro save_all
        .endm
        moiv a2, 1
        li a2, 5
        sav_all
        word 5
        .wrod 5
        .add a2, a3, a4
start   mov a2, a3
done
my-label: nop
        nop ; a remark
        uint32_t count;
        ENTRY(main)
        DECLARE(main)
        early
        .macro early
        .endm
