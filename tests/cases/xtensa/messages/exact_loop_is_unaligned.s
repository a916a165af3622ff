# targets: xtensa-esp32
# No no-ops may be added.
        .begin no-transform
        loop a3, 1f
        xor a2, a3, a4
1:      ret
        .end no-transform
