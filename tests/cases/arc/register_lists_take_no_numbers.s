# targets: arc
	leave_s [r13-r24, r31, -1025]
