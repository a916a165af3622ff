# targets: arc
	.global debug
debug:	lr r0, [debug]
	mov r0, debug
