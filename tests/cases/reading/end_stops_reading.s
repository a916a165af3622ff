# targets: arc
	.byte 1
	.rept 3
	.byte 2
	.end
	.endr
	not read at all
