# targets: arc
back:	nop
	breq.t r0, r1, back
	breq.nt r0, r1, back
	bbit0.t r0, 3, back
	breq.t r0, r1, ahead
	breq.nt r0, 5, ahead
	bbit1.nt r0, r1, ahead
	brne.t r0, 1000, 0
ahead:	nop
