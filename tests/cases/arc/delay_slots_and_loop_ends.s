# targets: arc
	bne.d 1f
	mov r0, 100000
	b.d 1f
	.section .text.other, "ax"
	b 1f
1:	.text
	j_s [blink]
1:	lp end
	nop
	b 1b
end:	nop
