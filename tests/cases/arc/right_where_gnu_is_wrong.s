# targets: arc
	neg 0, r1
	adcs 0, 1000, r2
	brhi r0, -1, 8
	bl sd
	lr r0, [status32 + 4]
	add r0, pcl, far + 8@pcl
	nop
	.skip 4
	mov r0, far - .
	breq.t r0, far, 8
	b.d 8
	.short 0x78e0
	b 8
