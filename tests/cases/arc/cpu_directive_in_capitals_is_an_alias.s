# targets: arc
	.cpu HS
	seteq r0, r1, r2
