# targets: arc
	.extCoreRegister input, 40, r, can_shortcut
	.extAuxRegister output, 0x900, w
	mov r0, r62
	mov r0, 0x100000001
	mpyd r1, r2, r3
	lr r0, [int_vector_bas]
	mov input, r0
	lr r0, [output]
	j.d [blink]
