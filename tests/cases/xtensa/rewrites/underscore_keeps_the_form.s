# targets: xtensa-lx106
# An exact instruction is neither narrowed nor widened, and its record forbids transformation.
        _add a2, a3, a4
        _mov a2, a3
        _movi.n a2, 1
        _nop.n
        call0 f
        _beqz a2, 1f
        nop
1:      _ret
