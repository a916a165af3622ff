# targets: arc xtensa-lx106
	.local c
	.comm c, 1, 8
	.eqv a, c + 4
	.equiv b, a
