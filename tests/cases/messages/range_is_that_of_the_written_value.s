# targets: xtensa-fsf
# On a big-endian core the alias passes on 31 - bit.
        bbci.l a2, 40, out
out:
