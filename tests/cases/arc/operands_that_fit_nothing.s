# targets: arc
	st r0, [r1, 256]
	st r0, [r1, r2]
	st r0, [counter, 0 + late]
	add.eq r0, r1, r2
	add r0, far + 100, 100
	mov_s.f r0, r1
	add.qe r0, r0, r1
	add_s r4, r5, r6
	j.d far
	j blink
	bl_s far@plt
	jli_s 1024
	add.nt r0, r0, 5
	ldd r1, [r2]
	mov r0 r1
	mov r0,
	mvo r0, r1
	mpyh r0, r1, r2
	fadd r0, r1, r2
	mov r0, R1
