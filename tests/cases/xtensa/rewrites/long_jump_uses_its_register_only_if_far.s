# targets: xtensa-lx106
# j.l is j while that reaches.
        j.l 1f, a9
        j.l outside, a9
        j.l 2f, a9
1:      .space 140000
2:      ret
