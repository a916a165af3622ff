	.byte 2
	.macro five
	.byte 5
	.endm
