# targets: arc xtensa-lx106
	.data
one: two : .byte 1
"a name": .byte two - one
1:	.byte 1f - 1b
1: 22:	.byte 22b - one
width = 3
lazy == width + 1
width=width + 1
	.BYTE width, lazy
