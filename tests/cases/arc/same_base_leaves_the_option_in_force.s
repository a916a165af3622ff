# targets: arc
# flags: -mcpu=em4
	.cpu em
	seteq r0, r1, r2
