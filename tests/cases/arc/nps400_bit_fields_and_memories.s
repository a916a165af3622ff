# targets: arc
# flags: -mcpu=nps400
# flags: -mcpu=arc700 -mnps400 -EB
	movb.f.cl r0, r1, 4, 8, 16
	decode1.cl r0, r1, 5
	mrgb r0, r0, r1, 4, 5, 3, 8, 6, 2
	mov4bcl r2, r3, 1, 1, 2, 3, 2, 4, 5, 3, 6, 7, 2, 8
	cp32 r1, [cm:r2], [sd:r1, 32, 16, r2]
	xld r5, [0x57f01234]
	xst r5, [cluster]
	bnj .
