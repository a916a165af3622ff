# targets: arc
# flags: -mcpu=nps400
	mcmp r0, [cm:r1], [cm:r2], r3
	mcmp r0, [cm:r0, 256], [cm:r2], r2
