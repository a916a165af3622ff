# targets: arc
	ADD.F.EQ %r0, (r0), r0+1 ` add.z.f. r0, r0, r1 ; a comment
	ld.ab.b r0, {r1, 1} # another
	ldb.ab r0r1, [r1, 1]
	bnz 1f
	b.ne 1f
	bllt 1f
	jeq [blink]
	push r4
	pop.di r4
	.balign 4
1:	brgt r0, 5, 1b
	brgt r0, r1, 1b
	brls 5, r1, 1b
	brle.d r0, 63 - 1, 1b
	mov r0, r1
	mov r0, @r1
	lr r0, [STATUS32]
	sr r0, [(ic_ivic)]
	enter_s {r13-r16, fp, blink}
	leave_s [r13, pcl]
