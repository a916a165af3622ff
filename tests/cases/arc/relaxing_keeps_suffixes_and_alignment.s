# targets: arc
# flags: -mrelax
	bl 1f
1:	ldh r0, [r1, 3f - 2f]
	ld r0, [r1, 3f - 2f]
	mov.nc r5, 3f - 2f
2:	nop_s
3:	b.d 1b
	nop_s
