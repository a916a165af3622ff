# targets: arc
# flags: -mcpu=em
# flags: -mEM -mcode-density -mcpu=hs38
# flags: -mcpu=hs -EB
	.arc_attribute Tag_ARC_ABI_sda, 0
	.arc_attribute 21, "odd tags take text"
	.arc_attribute Tag_ARC_ABI_osver, 2
	.gnu_attribute 4, 1
	norm r0, r1
	div r0, r1, r2
	asl r0, r1, 2
	mpyd r0, r2, r3
	mpyw r0, r1, r2
	fsadd r0, r1, r2
	ld r0, [gp, @small@sda]
