# targets: arc xtensa-lx106
	.rept -1
	.endr
	.rept 1000
	.error "said once"
	.endr
	.irp
	.endr
	.endr
	.if later
	.err
	.else
	.err
	.endif
	.if 1
	.else
	.else
	.elseif 1
	.endif
	.endif
	.ifc lonely
	.endif
	.if 1
	.rept 2
later:
