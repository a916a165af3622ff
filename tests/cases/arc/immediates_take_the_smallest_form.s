# targets: arc
# flags: -mcpu=hs38
# flags: -mcpu=arc700 -EB
# flags: -mcpu=arc600
	.set early, 5
	add r0, r1, 63
	add r0, r0, 64
	add r0, r0, -2048
	add r0, r1, 64
	add r0, r0, 0xffffffff
	add.eq r0, r0, 100
	sub.f 0, 1000, 1000
	mov r0, early
	mov r0, late
	ld r0, [r1, 255]
	ld r0, [r1, 256]
	st 1000, [r1, -256]
	.set late, 5
