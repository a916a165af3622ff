# Even where a jump names the alias too, which makes GNU as lengthen this call.
cat >in.s <<'END'
        .set alias, f
f:      j alias
        .rept 11
        ret
        .endr
        callx0 a2
        beqz a2, outside
        callx0 a2
        add a2, a3, a4
        add a2, a3, a4
        callx0 a2
        call0 alias
END
xtensa-lx106-as in.s -o out.o
dump out.o >out.dump
lacks out.dump "type=11" # R_XTENSA_ASM_EXPAND
