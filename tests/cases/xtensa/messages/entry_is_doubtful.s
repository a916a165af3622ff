# targets: xtensa-esp32
# Unaligned, or with too small a frame.
        entry a1, 8
        entry a1, 32
