# targets: arc
	.lcomm one, 1
	.lcommon large, 100
	.lcomm told, 3, 32
