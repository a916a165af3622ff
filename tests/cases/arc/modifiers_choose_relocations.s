# targets: arc
# flags: -EL
# flags: -EB
	.global near
	.balign 4
near:	bl near
	bl far@plt
	bleq far@plt
	b far
	bl_s far
	nop_s
	add r0, pcl, @near@pcl
	add r0, pcl, @far@pcl + 8
	ld r0, [pcl, @far@gotpc]
	add gp, pcl, @_GLOBAL_OFFSET_TABLE_@gotpc
	add r0, gp, @near@gotoff
	ld r0, [gp, @small@sda]
	ld.as r0, [gp, @small@sda]
	ldh.as r0, [gp, @small@sda]
	stb.as r0, [gp, @small@sda]
	ld_s r0, [gp, @small@sda]
	add r0, r25, @own@tpoff
	ld r0, [pcl, @own@tlsie]
	.tls_gd_ld @own, call
	nop
call:	.tls_gd_call own ` bl __tls_get_addr@plt
	jli_s far
	.data
	.word far - ., near
