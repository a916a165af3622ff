# targets: arc
# flags: -mcpu=quarkse_em
	fsadd r0, r1, r2
	.cpu pentium
