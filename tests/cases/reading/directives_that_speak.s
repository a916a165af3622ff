# targets: arc xtensa-lx106
	.print "to standard output"
	.warning
	.error "of my own"
	.err
	.fail 499
	.byte 1 2
	.forgot_colon
	9999999999:
	* 3
	.abort
	.err
