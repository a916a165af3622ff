# GNU as crashes on each of these programs, or gives up. Ours must compute the right exit status.
needs qemu-xtensa xtensa-lx106-elf-ld xtensa-lx106-elf-as

cat >leave.inc <<'END'
        .macro leave            # exit, with the status in a6
        movi a2, 118
        syscall
        .endm
END
echo '.include "leave.inc"; .global outside; outside: movi a6, 42; leave' >other.s
xtensa-dc233c-as --abi-call0 other.s -o other.o

# runs <SOURCE: the program exits with 42. The lx106 linker knows no loop instruction,
# so the assembler resolves what it can.
runs() {
    { echo '.include "leave.inc"; .global _start; .align 4; _start:' && cat; } >in.s
    xtensa-dc233c-as --abi-call0 --no-link-relax in.s -o in.o
    xtensa-lx106-elf-ld --no-relax in.o other.o -o program
    exits 42 timeout 60 qemu-xtensa -cpu dc233c ./program
}

# The same, for a source that the lx106 GNU as can be shown to fail on.
only_ours_runs() {
    runs
    if xtensa-lx106-elf-as in.s -o gnu.o 2>/dev/null; then
        echo "GNU as assembles this:" && cat in.s && return 1
    fi
}

# A loopgtz in its long form: not entered twice, then run 21 times.
runs <<'END'
        movi a6, 0
        .irp count, 0, -3, 21
        movi a3, \count
        loopgtz a3, 1f
        addi a6, a6, 2
        .rept 100
        xor a4, a4, a5
        .endr
1:
        .endr
        leave
END

# An alignment pushes the target of a narrow branch out of its reach.
only_ours_runs <<'END'
        movi a2, 0
        movi a6, 42
        beqz a2, 1f
        callx0 a2
        xor a6, a6, a6
        .align 256
1:      leave
END

# A narrow branch to a weak label nearby.
only_ours_runs <<'END'
        movi a2, 0
        movi a6, 42
        beqz a2, near
        callx0 a2
        .weak near
near:   leave
END

# A branch to an outside symbol, before any trampoline site.
only_ours_runs <<'END'
        beq a2, a2, outside
        .rept 40
        ret
        .endr
END

# Far branches, forth and back, over code that has no jump and no narrow instruction.
only_ours_runs <<'END'
        movi a6, 40
        beq a2, a2, 2f
1:      addi a6, a6, 1
        leave
        .rept 100000
        xor a6, a6, a6
        .endr
2:      addi a6, a6, 1
        bnez a6, 1b
END

# The same code is also run through, so each trampoline needs its jump around.
only_ours_runs <<'END'
        movi a6, -75000 + 42
        bne a2, a2, 1f
        .rept 75000
        addi a6, a6, 100
        addi a6, a6, -99
        .endr
1:      leave
END

# A jump that reaches by itself, with sites that are of no use to it.
only_ours_runs <<'END'
        j 1f
        .rept 11
        ret
        .endr
1:      movi a6, 42
        j 2f
        .space 129000
2:      leave
END

# A call grows a literal in a section that has subsections.
only_ours_runs <<'END'
        j.l outside, a9
        .subsection 1
        nop
END
