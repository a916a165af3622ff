# targets: arc
        add r0, r0, @counter@dtpoff@.tbss
