# targets: xtensa-test_kc705_hifi
# flags: -W --no-transform
# The instructions that the cases for smaller cores leave out. The dump is that of GNU as.
	{ ae_format2; beqz.w18 a12, .+65284; nop }
	{ ae_format2; bnez.w18 a12, .-87378; nop }
	{ ae_format2; bgez.w18 a12, .-87378; nop }
	{ ae_format2; bltz.w18 a10, .+61684; nop }
	{ ae_format2; beqi.w18 a10, 3, .-87378; nop }
	{ ae_format2; bnei.w18 a10, 6, .-65532; nop }
	{ ae_format2; bgei.w18 a10, 6, .-65532; nop }
	{ ae_format2; blti.w18 a10, 6, .-65532; nop }
	{ ae_format2; bgeui.w18 a12, 256, .-65532; nop }
	{ ae_format2; bltui.w18 a12, 4, .+52432; nop }
	{ ae_format2; bbci.w18 a12, 16, .+52432; nop }
	{ ae_format2; bbsi.w18 a10, 12, .-87378; nop }
	{ ae_format2; beq.w18 a10, a12, .+61684; nop }
	{ ae_format2; bne.w18 a10, a12, .+61684; nop }
	{ ae_format2; bge.w18 a10, a12, .-87378; nop }
	{ ae_format2; blt.w18 a10, a12, .+61684; nop }
	{ ae_format2; bgeu.w18 a10, a12, .-87378; nop }
	{ ae_format2; bltu.w18 a10, a12, .+61684; nop }
	{ ae_format2; bany.w18 a10, a12, .-87378; nop }
	{ ae_format2; bnone.w18 a10, a12, .+61684; nop }
	{ ae_format2; ball.w18 a10, a12, .-87378; nop }
	{ ae_format2; bnall.w18 a10, a12, .-87378; nop }
	{ ae_format2; bbc.w18 a10, a12, .+61684; nop }
	{ ae_format2; bbs.w18 a10, a12, .+61684; nop }
	rsr.prefctl a12
	wsr.prefctl a10
	xsr.prefctl a12
	rur.ae_ovf_sar a12
	wur.ae_ovf_sar a12
	rur.ae_bithead a10
	wur.ae_bithead a10
	rur.ae_ts_fts_bu_bp a12
	wur.ae_ts_fts_bu_bp a12
	rur.ae_cw_sd_no a10
	wur.ae_cw_sd_no a10
	rur.ae_cbegin0 a10
	wur.ae_cbegin0 a10
	rur.ae_cend0 a12
	wur.ae_cend0 a12
	{ ae_format2; ae_l64.ip aed10, a12, -48; nop }
	{ ae_format2; ae_s64.ip aed10, a12, -48; nop }
	{ ae_format1; ae_zalign64 u2; nop; nop }
	{ ae_format1; ae_lalign64.i u2, a10, 56; nop; nop }
	{ ae_format1; ae_salign64.i u2, a10, 56; nop; nop }
	{ ae_format1; ae_movalign u3, u2; nop; nop }
	{ ae_format2; ae_la64.pp u3, a10; nop }
	{ ae_format1; ae_la32x2pos.pc u3, a10; nop; nop }
	{ ae_format1; ae_sa64pos.fp u3, a10; nop; nop }
	{ ae_format2; ae_sa64neg.fp u3, a10; nop }
	{ ae_format2; ae_addbrba32 a15, a10, a12; nop }
	{ ae_format1; nop; nop; ae_sel16i aed10, aed12, aed0, 15 }
	{ ae_format1; nop; ae_sel16i.n aed15, aed10, aed12, 3; nop }
	{ ae_format1; nop; nop; ae_movi aed12, 42 }
	{ ae_format1; ae_truncp24a32x2 aed15, a10, a12; nop; nop }
	{ ae_format2; ae_trunca32x2f64s aed12, aed0, aed15, a10; nop }
	{ ae_format2; ae_trunca32f64s.l aed12, aed0, aed15, a10; nop }
	{ ae_format2; ae_round16x4f32ssym aed10, aed12, aed0; nop }
	{ ae_format2; ae_round16x4f32sasym aed10, aed12, aed0; nop }
	{ ae_format2; ae_movt64 aed10, aed12, b0; nop }
	{ ae_format2; ae_movf64 aed15, aed10, b12; nop }
	{ ae_format2; ae_cvt64f32.h aed10, aed12; nop }
	{ ae_format1; nop; nop; ae_le32 b14, aed10, aed12 }
	{ ae_format2; ae_nand aed15, aed10, aed12; nop }
	{ ae_format2; ae_eq64 b15, aed10, aed12; nop }
	{ ae_format2; ae_div64d32.h aed10, aed12; nop }
	{ ae_format1; nop; nop; ae_div64d32.l aed10, aed12 }
	ae_sha32 a10, a12
	ae_lbk a15, a10, a12
	ae_lbki a10, a12, 1
	{ ae_format2; ae_sext32 aed15, aed10, 19; nop }
	rur.ae_overflow a10
	rur.ae_sar a12
	rur.ae_bitptr a12
	rur.ae_bitsused a10
	rur.ae_tablesize a12
	rur.ae_first_ts a12
	rur.ae_nextoffset a12
	rur.ae_searchdone a12
	rur.ae_cwrap a10
	wur.ae_overflow a10
	wur.ae_sar a12
	wur.ae_bitptr a12
	wur.ae_bitsused a12
	wur.ae_tablesize a10
	wur.ae_first_ts a12
	wur.ae_nextoffset a12
	wur.ae_searchdone a12
	wur.ae_cwrap a12
	ae_vldsht a10
	{ ae_format1; ae_l16m.xc aed10, a12, a0; nop; nop }
	{ ae_format1; ae_l16.xc aed10, a12, a0; nop; nop }
	{ ae_format2; ae_l16.xp aed15, a10, a12; nop }
	{ ae_format1; ae_l32f24.xp aed15, a10, a12; nop; nop }
	{ ae_format2; ae_l32.xp aed15, a10, a12; nop }
	{ ae_format1; ae_l32m.xc aed15, a10, a12; nop; nop }
	{ ae_format2; ae_l16x2m.xc aed15, a10, a12; nop }
	{ ae_format1; ae_l16x4.xc aed15, a10, a12; nop; nop }
	{ ae_format1; ae_l64.xc aed15, a10, a12; nop; nop }
	{ ae_format2; ae_l64.xp aed15, a10, a12; nop }
	{ ae_format1; ae_l16m.i aed10, a12, -12; nop; nop }
	{ ae_format2; ae_l16.i aed10, a12, -12; nop }
	{ ae_format1; ae_l16m.iu aed10, a12, -12; nop; nop }
	{ ae_format2; ae_l16.ip aed10, a12, -12; nop }
	{ ae_format2; ae_l16m.x aed10, a12, a0; nop }
	{ ae_format2; ae_l16.x aed10, a12, a0; nop }
	{ ae_format1; ae_l32f24.x aed10, a12, a0; nop; nop }
	{ ae_format2; ae_l16x4.x aed10, a12, a0; nop }
	{ ae_format1; ae_l64.x aed10, a12, a0; nop; nop }
	{ ae_format2; ae_l16m.xu aed10, a12, a0; nop }
	{ ae_format2; ae_l32f24.xc aed10, a12, a0; nop }
	{ ae_format2; ae_l32.xc aed10, a12, a0; nop }
	{ ae_format2; ae_l32m.xu aed15, a10, a12; nop }
	{ ae_format1; ae_l16x2m.xu aed15, a10, a12; nop; nop }
	{ ae_format1; ae_l32x2f24.xc aed10, a12, a0; nop; nop }
	{ ae_format2; ae_l32x2f24.xp aed15, a10, a12; nop }
	{ ae_format2; ae_l32x2.xc aed15, a10, a12; nop }
	{ ae_format1; ae_l32x2.xp aed10, a12, a0; nop; nop }
	{ ae_format1; ae_l16x4.xp aed10, a12, a0; nop; nop }
	{ ae_format2; ae_l32f24.i aed10, a12, -24; nop }
	{ ae_format1; ae_l32.i aed10, a12, -24; nop; nop }
	{ ae_format1; ae_l32m.i aed10, a12, -24; nop; nop }
	{ ae_format1; ae_l16x2m.i aed10, a12, -24; nop; nop }
	{ ae_format1; ae_l32f24.ip aed10, a12, -24; nop; nop }
	{ ae_format1; ae_l32.ip aed10, a12, -24; nop; nop }
	{ ae_format1; ae_l32m.iu aed10, a12, -24; nop; nop }
	{ ae_format2; ae_l16x2m.iu aed10, a12, -24; nop }
	{ ae_format1; ae_l32.x aed10, a12, a0; nop; nop }
	{ ae_format1; ae_l32m.x aed15, a10, a12; nop; nop }
	{ ae_format1; ae_l16x2m.x aed15, a10, a12; nop; nop }
	{ ae_format2; ae_l32x2f24.x aed10, a12, a0; nop }
	{ ae_format2; ae_l32x2.x aed15, a10, a12; nop }
	{ ae_format2; ae_l32x2f24.i aed10, a12, -48; nop }
	{ ae_format2; ae_l32x2.i aed10, a12, -48; nop }
	{ ae_format1; ae_l16x4.i aed10, a12, -48; nop; nop }
	{ ae_format2; ae_l64.i aed10, a12, -48; nop }
	{ ae_format2; ae_l32x2f24.ip aed15, a10, 32; nop }
	{ ae_format1; ae_l32x2.ip aed15, a10, 32; nop; nop }
	{ ae_format2; ae_l16x4.ip aed10, a12, 0; nop }
	{ ae_format1; ae_l32x2f24.rip aed10, a12; nop; nop }
	{ ae_format1; ae_l32x2.rip aed10, a12; nop; nop }
	{ ae_format1; ae_l32x2f24.ric aed10, a12; nop; nop }
	{ ae_format2; ae_l32x2.ric aed10, a12; nop }
	{ ae_format2; ae_l16x4.rip aed10, a12; nop }
	{ ae_format2; ae_l16x4.ric aed10, a12; nop }
	{ ae_format2; ae_s16x2m.xc aed15, a10, a12; nop }
	{ ae_format2; ae_s16x4.xc aed15, a10, a12; nop }
	{ ae_format2; ae_s16x4.xp aed15, a10, a12; nop }
	{ ae_format2; ae_s16m.l.xc aed10, a12, a0; nop }
	{ ae_format2; ae_s16m.l.xu aed15, a10, a12; nop }
	{ ae_format1; ae_s32f24.l.xc aed10, a12, a0; nop; nop }
	{ ae_format2; ae_s32f24.l.xp aed15, a10, a12; nop }
	{ ae_format1; ae_s32.l.xc aed15, a10, a12; nop; nop }
	{ ae_format2; ae_s16.0.xc aed15, a10, a12; nop }
	{ ae_format2; ae_s64.xc aed15, a10, a12; nop }
	{ ae_format1; ae_s64.xp aed10, a12, a0; nop; nop }
	{ ae_format1; ae_s32m.xc aed15, a10, a12; nop; nop }
	{ ae_format1; ae_s16x2m.i aed10, a12, -24; nop; nop }
	{ ae_format1; ae_s32f24.l.i aed10, a12, -24; nop; nop }
	{ ae_format2; ae_s32.l.i aed10, a12, -24; nop }
	{ ae_format1; ae_s32m.i aed10, a12, -24; nop; nop }
	{ ae_format1; ae_s16x2m.iu aed10, a12, -24; nop; nop }
	{ ae_format2; ae_s32f24.l.ip aed10, a12, -24; nop }
	{ ae_format2; ae_s32.l.ip aed10, a12, -24; nop }
	{ ae_format2; ae_s32m.iu aed10, a12, -24; nop }
	{ ae_format2; ae_s16x2m.x aed10, a12, a0; nop }
	{ ae_format2; ae_s32x2f24.x aed15, a10, a12; nop }
	{ ae_format1; ae_s32x2.x aed10, a12, a0; nop; nop }
	{ ae_format2; ae_s16m.l.x aed15, a10, a12; nop }
	{ ae_format2; ae_s32.l.x aed10, a12, a0; nop }
	{ ae_format2; ae_s32m.x aed15, a10, a12; nop }
	{ ae_format1; ae_s16x2m.xu aed10, a12, a0; nop; nop }
	{ ae_format2; ae_s32x2f24.xc aed15, a10, a12; nop }
	{ ae_format1; ae_s32x2f24.xp aed10, a12, a0; nop; nop }
	{ ae_format1; ae_s32x2.xc aed15, a10, a12; nop; nop }
	{ ae_format1; ae_s32x2.xp aed15, a10, a12; nop; nop }
	{ ae_format1; ae_s32.l.xp aed15, a10, a12; nop; nop }
	{ ae_format2; ae_s16.0.xp aed10, a12, a0; nop }
	{ ae_format2; ae_s32m.xu aed15, a10, a12; nop }
	{ ae_format1; ae_s32x2f24.i aed10, a12, -48; nop; nop }
	{ ae_format2; ae_s32x2.i aed10, a12, -48; nop }
	{ ae_format1; ae_s16x4.i aed10, a12, -48; nop; nop }
	{ ae_format1; ae_s64.i aed10, a12, -48; nop; nop }
	{ ae_format2; ae_s32x2f24.ip aed15, a10, 32; nop }
	{ ae_format2; ae_s32x2.ip aed15, a10, 32; nop }
	{ ae_format2; ae_s16x4.ip aed15, a10, 32; nop }
	{ ae_format1; ae_s32x2f24.rip aed10, a12; nop; nop }
	{ ae_format2; ae_s32x2f24.ric aed10, a12; nop }
	{ ae_format2; ae_s32x2.rip aed10, a12; nop }
	{ ae_format1; ae_s32x2.ric aed10, a12; nop; nop }
	{ ae_format1; ae_s16x4.rip aed10, a12; nop; nop }
	{ ae_format2; ae_s16x4.ric aed10, a12; nop }
	{ ae_format2; ae_s16x4.x aed10, a12, a0; nop }
	{ ae_format2; ae_s32f24.l.x aed15, a10, a12; nop }
	{ ae_format1; ae_s16.0.x aed10, a12, a0; nop; nop }
	{ ae_format2; ae_s64.x aed10, a12, a0; nop }
	{ ae_format1; ae_s16m.l.i aed10, a12, -12; nop; nop }
	{ ae_format2; ae_s16.0.i aed10, a12, -12; nop }
	{ ae_format1; ae_s16m.l.iu aed10, a12, -12; nop; nop }
	{ ae_format1; ae_s16.0.ip aed10, a12, -12; nop; nop }
	{ ae_format2; ae_la24pos.pc u3, a10; nop }
	{ ae_format1; ae_la24x2pos.pc u3, a10; nop; nop }
	{ ae_format1; ae_la16x4pos.pc u2, a12; nop; nop }
	{ ae_format1; ae_la24neg.pc u3, a10; nop; nop }
	{ ae_format1; ae_la24x2neg.pc u3, a10; nop; nop }
	{ ae_format2; ae_la32x2neg.pc u3, a10; nop }
	{ ae_format1; ae_la16x4neg.pc u2, a12; nop; nop }
	{ ae_format2; ae_la32x2.ic aed0, u3, a10; nop }
	{ ae_format1; ae_la32x2.ip aed15, u2, a12; nop; nop }
	{ ae_format1; ae_la16x4.ic aed0, u3, a10; nop; nop }
	{ ae_format2; ae_la16x4.ip aed12, u3, a15; nop }
	{ ae_format2; ae_la16x4.rip aed0, u3, a10; nop }
	{ ae_format2; ae_la32x2f24.ic aed0, u3, a10; nop }
	{ ae_format1; ae_la32x2f24.ip aed15, u2, a12; nop; nop }
	{ ae_format1; ae_la24x2.ic aed12, u3, a15; nop; nop }
	{ ae_format1; ae_la24x2.ip aed12, u3, a15; nop; nop }
	{ ae_format1; ae_la32x2.rip aed12, u3, a15; nop; nop }
	{ ae_format2; ae_la32x2.ric aed0, u3, a10; nop }
	{ ae_format1; ae_la16x4.ric aed15, u2, a12; nop; nop }
	{ ae_format1; ae_la32x2f24.rip aed0, u3, a10; nop; nop }
	{ ae_format1; ae_la32x2f24.ric aed15, u2, a12; nop; nop }
	{ ae_format1; ae_la24.ic aed0, u3, a10; nop; nop }
	{ ae_format1; ae_la24.ip aed12, u3, a15; nop; nop }
	{ ae_format2; ae_la24.rip aed12, u3, a15; nop }
	{ ae_format1; ae_la24.ric aed0, u3, a10; nop; nop }
	{ ae_format1; ae_la24x2.rip aed0, u3, a10; nop; nop }
	{ ae_format2; ae_la24x2.ric aed12, u3, a15; nop }
	{ ae_format1; ae_sa32x2.ic aed0, u3, a10; nop; nop }
	{ ae_format1; ae_sa32x2.rip aed15, u2, a12; nop; nop }
	{ ae_format1; ae_sa32x2.ric aed0, u3, a10; nop; nop }
	{ ae_format1; ae_sa16x4.ic aed0, u3, a10; nop; nop }
	{ ae_format1; ae_sa16x4.rip aed12, u3, a15; nop; nop }
	{ ae_format2; ae_sa16x4.ric aed0, u3, a10; nop }
	{ ae_format1; ae_sa32x2f24.ic aed12, u3, a15; nop; nop }
	{ ae_format1; ae_sa32x2f24.rip aed0, u3, a10; nop; nop }
	{ ae_format2; ae_sa32x2f24.ric aed12, u3, a15; nop }
	{ ae_format1; ae_sa24.l.ic aed15, u2, a12; nop; nop }
	{ ae_format1; ae_sa24.l.ip aed0, u3, a10; nop; nop }
	{ ae_format1; ae_sa24.l.rip aed15, u2, a12; nop; nop }
	{ ae_format1; ae_sa24.l.ric aed0, u3, a10; nop; nop }
	{ ae_format1; ae_sa24x2.ic aed12, u3, a15; nop; nop }
	{ ae_format1; ae_sa24x2.ip aed0, u3, a10; nop; nop }
	{ ae_format2; ae_sa24x2.rip aed12, u3, a15; nop }
	{ ae_format2; ae_sa24x2.ric aed12, u3, a15; nop }
	{ ae_format1; ae_sa32x2.ip aed12, u3, a15; nop; nop }
	{ ae_format1; ae_sa16x4.ip aed0, u3, a10; nop; nop }
	{ ae_format1; ae_sa32x2f24.ip aed12, u3, a15; nop; nop }
	{ ae_format1; ae_s32ra64s.i aed10, a12, -24; nop; nop }
	{ ae_format2; ae_s24ra64s.i aed10, a12, -24; nop }
	{ ae_format1; ae_s32ra64s.ip aed10, a12, -24; nop; nop }
	{ ae_format1; ae_s24ra64s.ip aed10, a12, -24; nop; nop }
	{ ae_format2; ae_s32ra64s.x aed15, a10, a12; nop }
	{ ae_format1; ae_s24ra64s.x aed10, a12, a0; nop; nop }
	{ ae_format2; ae_s32ra64s.xp aed15, a10, a12; nop }
	{ ae_format1; ae_s24ra64s.xp aed10, a12, a0; nop; nop }
	{ ae_format1; ae_s32ra64s.xc aed15, a10, a12; nop; nop }
	{ ae_format1; ae_s24ra64s.xc aed15, a10, a12; nop; nop }
	{ ae_format2; ae_s32x2ra64s.ip aed10, aed12, a0; nop }
	{ ae_format2; ae_s24x2ra64s.ip aed15, aed10, a12; nop }
	{ ae_format2; nop; ae_shortswap aed10, aed12 }
	{ ae_format2; ae_cvt32x2f16.32 aed10, aed12; nop }
	{ ae_format1; nop; nop; ae_cvt32x2f16.10 aed10, aed12 }
	{ ae_format1; ae_sext32x2d16.10 aed10, aed12; nop; nop }
	{ ae_format1; nop; nop; ae_movt16x4 aed12, aed0, b8 }
	{ ae_format2; ae_movf16x4 aed10, aed12, b12; nop }
	{ ae_format1; nop; nop; ae_movt32x2 aed10, aed12, b0 }
	{ ae_format1; nop; nop; ae_movf32x2 aed15, aed10, b8 }
	{ ae_format2; ae_movda32x2 aed15, a10, a12; nop }
	{ ae_format2; ae_movda16x2 aed15, a10, a12; nop }
	{ ae_format2; ae_cvtp24a16x2.ll aed10, a12, a0; nop }
	{ ae_format2; ae_cvtp24a16x2.lh aed15, a10, a12; nop }
	{ ae_format2; ae_cvtp24a16x2.hl aed15, a10, a12; nop }
	{ ae_format2; ae_cvtp24a16x2.hh aed10, a12, a0; nop }
	{ ae_format2; ae_movda32 aed10, a12; nop }
	{ ae_format2; ae_movda16 aed10, a12; nop }
	{ ae_format2; ae_cvt48a32 aed10, a12; nop }
	{ ae_format2; ae_sat16x4 aed10, aed12, aed0; nop }
	{ ae_format2; ae_round32x2f64ssym aed15, aed10, aed12; nop }
	{ ae_format2; ae_round32x2f48ssym aed15, aed10, aed12; nop }
	{ ae_format2; ae_round32x2f48sasym aed10, aed12, aed0; nop }
	{ ae_format2; ae_roundsp16q48x2sym aed15, aed10, aed12; nop }
	{ ae_format1; nop; nop; ae_addsub32 aed10, aed12, aed0 }
	{ ae_format1; nop; nop; ae_subadd32 aed10, aed12, aed0 }
	{ ae_format2; nop; ae_add16 aed10, aed12, aed0 }
	{ ae_format2; nop; ae_sub16 aed10, aed12, aed0 }
	{ ae_format2; ae_add32_hl_lh aed15, aed10, aed12; nop }
	{ ae_format1; nop; ae_sub24s aed10, aed12, aed0; nop }
	{ ae_format2; nop; ae_addsub32s aed15, aed10, aed12 }
	{ ae_format2; ae_subadd32s aed15, aed10, aed12; nop }
	{ ae_format1; nop; nop; ae_addsq56s aed15, aed10, aed12 }
	{ ae_format1; nop; nop; ae_subsq56s aed15, aed10, aed12 }
	{ ae_format2; nop; ae_add64s aed10, aed12, aed0 }
	{ ae_format2; nop; ae_sub64s aed10, aed12, aed0 }
	{ ae_format1; ae_sext32x2d16.32 aed10, aed12; nop; nop }
	{ ae_format1; ae_mov aed10, aed12; nop; nop }
	{ ae_format2; ae_cvta32f24s.l a10, aed12; nop }
	{ ae_format2; ae_cvta32f24s.h a10, aed12; nop }
	{ ae_format2; ae_movad16.1 a10, aed12; nop }
	{ ae_format1; nop; nop; ae_truncp24q48x2 aed10, aed12, aed0 }
	{ ae_format1; nop; nop; ae_and aed10, aed12, aed0 }
	{ ae_format2; ae_or aed10, aed12, aed0; nop }
	{ ae_format1; nop; nop; ae_xor aed10, aed12, aed0 }
	{ ae_format2; ae_trunci32x2f64s aed0, aed15, aed10, 12; nop }
	{ ae_format2; ae_trunci32f64s.l aed15, aed10, aed12, 0; nop }
	{ ae_format2; ae_truncp16 aed10, aed12; nop }
	{ ae_format1; nop; nop; ae_cvtq56p32s.l aed10, aed12 }
	{ ae_format2; ae_cvtq56p32s.h aed10, aed12; nop }
	{ ae_format2; ae_truncq32 aed10, aed12; nop }
	{ ae_format1; nop; nop; ae_round32x2f64sasym aed10, aed12, aed0 }
	{ ae_format2; ae_round24x2f48ssym aed15, aed10, aed12; nop }
	{ ae_format2; ae_round24x2f48sasym aed10, aed12, aed0; nop }
	{ ae_format2; ae_roundsp16q48x2asym aed10, aed12, aed0; nop }
	{ ae_format2; nop; ae_add32 aed15, aed10, aed12 }
	{ ae_format1; nop; nop; ae_sub32 aed15, aed10, aed12 }
	{ ae_format1; nop; nop; ae_add24s aed15, aed10, aed12 }
	{ ae_format1; nop; nop; ae_add32s aed10, aed12, aed0 }
	{ ae_format2; nop; ae_sub32s aed15, aed10, aed12 }
	{ ae_format2; nop; ae_add16s aed15, aed10, aed12 }
	{ ae_format2; nop; ae_sub16s aed10, aed12, aed0 }
	{ ae_format1; nop; nop; ae_add64 aed10, aed12, aed0 }
	{ ae_format1; nop; ae_sub64 aed15, aed10, aed12; nop }
	{ ae_format2; ae_minabs32s aed15, aed10, aed12; nop }
	{ ae_format2; ae_maxabs32s aed10, aed12, aed0; nop }
	{ ae_format2; ae_minabs64s aed10, aed12, aed0; nop }
	{ ae_format1; nop; nop; ae_maxabs64s aed10, aed12, aed0 }
	{ ae_format2; ae_max64 aed10, aed12, aed0; nop }
	{ ae_format2; ae_min64 aed15, aed10, aed12; nop }
	{ ae_format1; nop; nop; ae_roundsp16f24sym aed10, aed12 }
	{ ae_format2; ae_roundsp16f24asym aed10, aed12; nop }
	{ ae_format2; ae_cvtq56a32s aed10, a12; nop }
	{ ae_format2; ae_cvt64a32 aed10, a12; nop }
	{ ae_format2; ae_sat48s aed10, aed12; nop }
	{ ae_format1; nop; nop; ae_roundsq32f48sym aed10, aed12 }
	{ ae_format2; ae_roundsq32f48asym aed10, aed12; nop }
	{ ae_format1; nop; nop; ae_abs24s aed10, aed12 }
	{ ae_format2; nop; ae_neg32s aed10, aed12 }
	{ ae_format1; nop; ae_abs32s aed10, aed12; nop }
	{ ae_format2; nop; ae_neg16s aed10, aed12 }
	{ ae_format1; nop; nop; ae_abs16s aed10, aed12 }
	{ ae_format1; nop; ae_neg64 aed10, aed12; nop }
	{ ae_format2; ae_abs64 aed10, aed12; nop }
	{ ae_format1; nop; nop; ae_satq56s aed10, aed12 }
	{ ae_format1; nop; nop; ae_sat24s aed10, aed12 }
	{ ae_format1; nop; nop; ae_neg32 aed10, aed12 }
	{ ae_format2; ae_abs32 aed10, aed12; nop }
	{ ae_format1; nop; ae_neg24s aed10, aed12; nop }
	{ ae_format2; nop; ae_negsq56s aed10, aed12 }
	{ ae_format2; ae_abssq56s aed10, aed12; nop }
	{ ae_format1; nop; ae_neg64s aed10, aed12; nop }
	{ ae_format2; nop; ae_abs64s aed10, aed12 }
	{ ae_format2; ae_trunca32q48 a10, aed12; nop }
	{ ae_format2; ae_movad32.l a10, aed12; nop }
	{ ae_format2; ae_movad32.h a10, aed12; nop }
	{ ae_format2; ae_movad16.3 a10, aed12; nop }
	{ ae_format2; ae_movad16.2 a10, aed12; nop }
	{ ae_format2; ae_movad16.0 a10, aed12; nop }
	{ ae_format2; ae_trunca16p24s.l a10, aed12; nop }
	{ ae_format2; ae_trunca16p24s.h a10, aed12; nop }
	{ ae_format2; ae_nsa64 a10, aed12; nop }
	{ ae_format1; ae_nsaz16.0 a10, aed12; nop; nop }
	{ ae_format1; ae_nsaz32.l a10, aed12; nop; nop }
	{ ae_format2; ae_sra64_32 aed15, aed10, a12; nop }
	{ ae_format2; ae_srla32 aed10, aed12, a0; nop }
	{ ae_format2; ae_sraa16s aed10, aed12, a0; nop }
	{ ae_format2; ae_sraa16rs aed10, aed12, a0; nop }
	{ ae_format2; ae_sraa32rs aed15, aed10, a12; nop }
	{ ae_format2; ae_srla64 aed15, aed10, a12; nop }
	{ ae_format2; ae_slaa64s aed10, aed12, a0; nop }
	{ ae_format1; nop; ae_pksr32 aed10, aed12, 3; nop }
	{ ae_format1; nop; ae_pksr24 aed10, aed12, 3; nop }
	{ ae_format2; ae_lt16 b8, aed12, aed0; nop }
	{ ae_format1; nop; nop; ae_le16 b8, aed12, aed0 }
	{ ae_format2; ae_eq16 b12, aed10, aed12; nop }
	{ ae_format2; ae_lt32 b14, aed10, aed12; nop }
	{ ae_format2; ae_eq32 b14, aed10, aed12; nop }
	{ ae_format2; ae_min32 aed10, aed12, aed0; nop }
	{ ae_format2; ae_max32 aed10, aed12, aed0; nop }
	{ ae_format2; ae_slai24 aed10, aed12, 16; nop }
	{ ae_format2; ae_srai24 aed10, aed12, 16; nop }
	{ ae_format2; ae_slai32 aed10, aed12, 16; nop }
	{ ae_format2; ae_srli32 aed10, aed12, 16; nop }
	{ ae_format2; ae_srai32 aed10, aed12, 16; nop }
	{ ae_format2; ae_slai24s aed10, aed12, 16; nop }
	{ ae_format2; ae_slai32s aed10, aed12, 16; nop }
	{ ae_format2; ae_srli24 aed10, aed12, 16; nop }
	{ ae_format2; ae_srai32r aed10, aed12, 16; nop }
	{ ae_format2; ae_slas24 aed10, aed12; nop }
	{ ae_format2; ae_sras24 aed10, aed12; nop }
	{ ae_format2; ae_slasq56 aed10, aed12; nop }
	{ ae_format2; ae_srasq56 aed10, aed12; nop }
	{ ae_format2; ae_slas64s aed10, aed12; nop }
	{ ae_format2; ae_srls24 aed10, aed12; nop }
	{ ae_format2; ae_slas32 aed10, aed12; nop }
	{ ae_format2; ae_srls32 aed10, aed12; nop }
	{ ae_format2; ae_sras32 aed10, aed12; nop }
	{ ae_format2; ae_slas24s aed10, aed12; nop }
	{ ae_format2; ae_slas32s aed10, aed12; nop }
	{ ae_format2; ae_srlsq56 aed10, aed12; nop }
	{ ae_format2; ae_slas64 aed10, aed12; nop }
	{ ae_format2; ae_srls64 aed10, aed12; nop }
	{ ae_format2; ae_sras64 aed10, aed12; nop }
	{ ae_format2; ae_slassq56s aed10, aed12; nop }
	{ ae_format2; ae_srai16 aed10, aed12, 0; nop }
	{ ae_format2; ae_srai16r aed10, aed12, 0; nop }
	{ ae_format2; ae_slai16s aed15, aed10, 12; nop }
	{ ae_format2; ae_slaa32 aed10, aed12, a0; nop }
	{ ae_format2; ae_sraa32 aed15, aed10, a12; nop }
	{ ae_format2; ae_slaa16s aed10, aed12, a0; nop }
	{ ae_format2; ae_slaa32s aed15, aed10, a12; nop }
	{ ae_format2; ae_sraa32s aed10, aed12, a0; nop }
	{ ae_format2; ae_slaaq56 aed10, aed12, a0; nop }
	{ ae_format2; ae_srlaq56 aed10, aed12, a0; nop }
	{ ae_format2; ae_sraaq56 aed10, aed12, a0; nop }
	{ ae_format2; ae_slaa64 aed10, aed12, a0; nop }
	{ ae_format2; ae_sraa64 aed10, aed12, a0; nop }
	{ ae_format2; ae_slaasq56s aed10, aed12, a0; nop }
	{ ae_format2; ae_slai64 aed10, aed12, 48; nop }
	{ ae_format2; ae_srai64 aed10, aed12, 48; nop }
	{ ae_format2; ae_slaisq56s aed10, aed12, 48; nop }
	{ ae_format2; ae_srli64 aed10, aed12, 48; nop }
	{ ae_format2; ae_slai64s aed10, aed12, 48; nop }
	{ ae_format1; nop; nop; ae_lt64 b15, aed10, aed12 }
	{ ae_format2; ae_le64 b10, aed12, aed0; nop }
	{ ae_format1; nop; ae_muls32f48p16s.ll aed15, aed10, aed12; nop }
	{ ae_format2; nop; ae_mulf32s.ll aed15, aed10, aed12 }
	{ ae_format2; nop; ae_mul32.ll aed10, aed12, aed0 }
	{ ae_format2; nop; ae_mulf32r.ll aed15, aed10, aed12 }
	{ ae_format1; nop; ae_muls32f48p16s.lh aed15, aed10, aed12; nop }
	{ ae_format1; nop; ae_mulf32s.lh aed15, aed10, aed12; nop }
	{ ae_format1; nop; ae_mul32.lh aed10, aed12, aed0; nop }
	{ ae_format1; nop; ae_mulf32r.lh aed15, aed10, aed12; nop }
	{ ae_format1; nop; ae_muls32f48p16s.hh aed15, aed10, aed12; nop }
	{ ae_format2; nop; ae_mulf32s.hh aed15, aed10, aed12 }
	{ ae_format1; nop; ae_mul32.hh aed10, aed12, aed0; nop }
	{ ae_format1; nop; ae_mulf32r.hh aed10, aed12, aed0; nop }
	{ ae_format2; nop; ae_mul32u.ll aed10, aed12, aed0 }
	{ ae_format2; nop; ae_mulf16ss.33 aed10, aed12, aed0 }
	{ ae_format2; nop; ae_mulf16ss.22 aed15, aed10, aed12 }
	{ ae_format2; nop; ae_mulf16ss.32 aed10, aed12, aed0 }
	{ ae_format2; nop; ae_mulf16ss.21 aed15, aed10, aed12 }
	{ ae_format2; nop; ae_mulf16ss.31 aed10, aed12, aed0 }
	{ ae_format2; nop; ae_mulf16ss.30 aed10, aed12, aed0 }
	{ ae_format2; nop; ae_mulf16ss.10 aed15, aed10, aed12 }
	{ ae_format2; nop; ae_mulf16ss.20 aed10, aed12, aed0 }
	{ ae_format2; nop; ae_mulf16ss.11 aed15, aed10, aed12 }
	{ ae_format1; nop; ae_mulf16ss.00 aed15, aed10, aed12; nop }
	{ ae_format1; nop; ae_mulzaafd16ss.33_22 aed10, aed12, aed0; nop }
	{ ae_format1; nop; ae_mulzaafd16ss.13_02 aed15, aed10, aed12; nop }
	{ ae_format1; nop; ae_mulzaafd16ss.11_00 aed15, aed10, aed12; nop }
	{ ae_format2; nop; ae_mulzssfd16ss.33_22 aed15, aed10, aed12 }
	{ ae_format1; nop; ae_mulzssfd16ss.13_02 aed15, aed10, aed12; nop }
	{ ae_format1; nop; ae_mulzssfd16ss.11_00 aed10, aed12, aed0; nop }
	{ ae_format1; nop; ae_mulf48q32sp16s.l aed15, aed10, aed12; nop }
	{ ae_format2; nop; ae_mulf48q32sp16u.l aed10, aed12, aed0 }
	{ ae_format2; nop; ae_mulq32sp16s.l aed10, aed12, aed0 }
	{ ae_format2; nop; ae_mulq32sp16u.l aed15, aed10, aed12 }
	{ ae_format1; nop; ae_mulfp24x2ra aed15, aed10, aed12; nop }
	{ ae_format1; nop; ae_mulfp24x2r aed15, aed10, aed12; nop }
	{ ae_format1; nop; ae_mulp24x2 aed10, aed12, aed0; nop }
	{ ae_format2; nop; ae_mulzaafd24.hh.ll aed10, aed12, aed0 }
	{ ae_format1; nop; ae_mulzaad24.hh.ll aed10, aed12, aed0; nop }
	{ ae_format1; nop; ae_mulzaafd24.hl.lh aed15, aed10, aed12; nop }
	{ ae_format2; nop; ae_mulzaad24.hl.lh aed15, aed10, aed12 }
	{ ae_format1; nop; ae_mulzasfd24.hh.ll aed10, aed12, aed0; nop }
	{ ae_format1; nop; ae_mulzasd24.hh.ll aed15, aed10, aed12; nop }
	{ ae_format1; nop; ae_mulzasfd24.hl.lh aed15, aed10, aed12; nop }
	{ ae_format2; nop; ae_mulzasd24.hl.lh aed15, aed10, aed12 }
	{ ae_format1; nop; ae_mulzsafd24.hh.ll aed10, aed12, aed0; nop }
	{ ae_format1; nop; ae_mulzsad24.hh.ll aed15, aed10, aed12; nop }
	{ ae_format1; nop; ae_mulzssfd24.hh.ll aed15, aed10, aed12; nop }
	{ ae_format1; nop; ae_mulzssd24.hh.ll aed15, aed10, aed12; nop }
	{ ae_format1; nop; ae_mulzssfd24.hl.lh aed15, aed10, aed12; nop }
	{ ae_format2; nop; ae_mulzssd24.hl.lh aed15, aed10, aed12 }
	{ ae_format2; nop; ae_mulrfq32sp24s.h aed15, aed10, aed12 }
	{ ae_format2; nop; ae_mulrfq32sp24s.l aed10, aed12, aed0 }
	{ ae_format2; nop; ae_mulfq32sp24s.h aed10, aed12, aed0 }
	{ ae_format1; nop; ae_mulfq32sp24s.l aed15, aed10, aed12; nop }
	{ ae_format2; nop; ae_mulf32x16.l0 aed10, aed12, aed0 }
	{ ae_format1; nop; ae_mul32x16.l0 aed15, aed10, aed12; nop }
	{ ae_format2; nop; ae_mulf32x16.l1 aed15, aed10, aed12 }
	{ ae_format2; nop; ae_mul32x16.l1 aed10, aed12, aed0 }
	{ ae_format1; nop; ae_mulf32x16.l2 aed10, aed12, aed0; nop }
	{ ae_format1; nop; ae_mul32x16.l2 aed15, aed10, aed12; nop }
	{ ae_format2; nop; ae_mulf32x16.l3 aed15, aed10, aed12 }
	{ ae_format1; nop; ae_mul32x16.l3 aed15, aed10, aed12; nop }
	{ ae_format2; nop; ae_mulf32x16.h0 aed15, aed10, aed12 }
	{ ae_format1; nop; ae_mul32x16.h0 aed15, aed10, aed12; nop }
	{ ae_format2; nop; ae_mulf32x16.h1 aed15, aed10, aed12 }
	{ ae_format1; nop; ae_mul32x16.h1 aed10, aed12, aed0; nop }
	{ ae_format1; nop; ae_mulf32x16.h2 aed10, aed12, aed0; nop }
	{ ae_format1; nop; ae_mul32x16.h2 aed15, aed10, aed12; nop }
	{ ae_format1; nop; ae_mulf32x16.h3 aed15, aed10, aed12; nop }
	{ ae_format2; nop; ae_mul32x16.h3 aed15, aed10, aed12 }
	{ ae_format1; nop; ae_mulzaafd32x16.h3.l2 aed10, aed12, aed0; nop }
	{ ae_format2; nop; ae_mulzaad32x16.h3.l2 aed15, aed10, aed12 }
	{ ae_format2; nop; ae_mulzaafd32x16.h1.l0 aed15, aed10, aed12 }
	{ ae_format1; nop; ae_mulzaad32x16.h1.l0 aed10, aed12, aed0; nop }
	{ ae_format2; nop; ae_mulzasfd32x16.h3.l2 aed15, aed10, aed12 }
	{ ae_format1; nop; ae_mulzasd32x16.h3.l2 aed15, aed10, aed12; nop }
	{ ae_format2; nop; ae_mulzasfd32x16.h1.l0 aed10, aed12, aed0 }
	{ ae_format1; nop; ae_mulzasd32x16.h1.l0 aed10, aed12, aed0; nop }
	{ ae_format1; nop; ae_mulzsafd32x16.h3.l2 aed10, aed12, aed0; nop }
	{ ae_format2; nop; ae_mulzsad32x16.h3.l2 aed10, aed12, aed0 }
	{ ae_format2; nop; ae_mulzsafd32x16.h1.l0 aed15, aed10, aed12 }
	{ ae_format2; nop; ae_mulzsad32x16.h1.l0 aed15, aed10, aed12 }
	{ ae_format1; nop; ae_mulzssfd32x16.h3.l2 aed10, aed12, aed0; nop }
	{ ae_format1; nop; ae_mulzssd32x16.h3.l2 aed10, aed12, aed0; nop }
	{ ae_format1; nop; ae_mulzssfd32x16.h1.l0 aed15, aed10, aed12; nop }
	{ ae_format1; nop; ae_mulzssd32x16.h1.l0 aed15, aed10, aed12; nop }
	{ ae_format1; nop; ae_mulzaafd32x16.h2.l3 aed15, aed10, aed12; nop }
	{ ae_format1; nop; ae_mulzaafd32x16.h0.l1 aed10, aed12, aed0; nop }
	{ ae_format2; nop; ae_mulzaad32x16.h2.l3 aed10, aed12, aed0 }
	{ ae_format2; nop; ae_mulzaad32x16.h0.l1 aed10, aed12, aed0 }
	{ ae_format2; nop; ae_mulp32x16x2.h aed10, aed12, aed0 }
	{ ae_format1; nop; ae_mulfp32x16x2rs.h aed10, aed12, aed0; nop }
	{ ae_format1; nop; ae_mulfp32x16x2ras.h aed10, aed12, aed0; nop }
	{ ae_format2; nop; ae_mulp32x16x2.l aed10, aed12, aed0 }
	{ ae_format2; nop; ae_mulfp32x16x2rs.l aed10, aed12, aed0 }
	{ ae_format2; nop; ae_mulfp32x16x2ras.l aed10, aed12, aed0 }
	{ ae_format1; nop; ae_mulp32x2 aed15, aed10, aed12; nop }
	{ ae_format1; nop; ae_mulfp32x2rs aed15, aed10, aed12; nop }
	{ ae_format2; nop; ae_mulfp32x2ras aed10, aed12, aed0 }
	{ ae_format2; nop; ae_mulfp16x4s aed15, aed10, aed12 }
	{ ae_format2; nop; ae_mulfp16x4ras aed15, aed10, aed12 }
	{ ae_format2; nop; ae_mulc24 aed10, aed12, aed0 }
	{ ae_format1; nop; ae_mulfc24ra aed15, aed10, aed12; nop }
	{ ae_format2; nop; ae_mulc32x16.l aed15, aed10, aed12 }
	{ ae_format2; nop; ae_mulfc32x16ras.l aed15, aed10, aed12 }
	{ ae_format2; nop; ae_mulc32x16.h aed15, aed10, aed12 }
	{ ae_format2; nop; ae_mulfc32x16ras.h aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_muls32f48p16s.ll_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_muls32f48p16s.lh_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_muls32f48p16s.hh_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulf32r.ll_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulf32s.ll_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mul32.ll_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulf16ss.00_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulzaafd16ss.33_22_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulzaafd16ss.13_02_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulzaafd16ss.11_00_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulzssfd16ss.33_22_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulzssfd16ss.13_02_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulzssfd16ss.11_00_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulf48q32sp16s.l_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulf48q32sp16u.l_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulq32sp16s.l_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulq32sp16u.l_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulfp24x2ra_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulfp24x2r_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulp24x2_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulzaafd24.hh.ll_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulzaad24.hh.ll_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulzaafd24.hl.lh_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulzaad24.hl.lh_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulzasfd24.hh.ll_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulzasd24.hh.ll_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulzasfd24.hl.lh_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulzasd24.hl.lh_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulzsafd24.hh.ll_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulzsad24.hh.ll_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulzssfd24.hh.ll_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulzssd24.hh.ll_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulzssfd24.hl.lh_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulzssd24.hl.lh_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulrfq32sp24s.h_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulrfq32sp24s.l_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulfq32sp24s.h_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulfq32sp24s.l_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulf32x16.l0_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mul32x16.l0_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulf32x16.l1_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mul32x16.l1_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulf32x16.l2_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mul32x16.l2_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulf32x16.l3_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mul32x16.l3_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulf32x16.h0_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mul32x16.h0_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulf32x16.h1_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mul32x16.h1_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulf32x16.h2_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mul32x16.h2_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulf32x16.h3_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mul32x16.h3_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulzaafd32x16.h3.l2_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulzaad32x16.h3.l2_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulzaafd32x16.h1.l0_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulzaad32x16.h1.l0_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulzasfd32x16.h3.l2_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulzasd32x16.h3.l2_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulzasfd32x16.h1.l0_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulzasd32x16.h1.l0_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulzsafd32x16.h3.l2_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulzsad32x16.h3.l2_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulzsafd32x16.h1.l0_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulzsad32x16.h1.l0_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulzssfd32x16.h3.l2_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulzssd32x16.h3.l2_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulzssfd32x16.h1.l0_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulzssd32x16.h1.l0_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulzaafd32x16.h2.l3_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulzaafd32x16.h0.l1_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulzaad32x16.h2.l3_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulzaad32x16.h0.l1_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulfp32x16x2rs.h_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulfp32x16x2ras.h_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulfp32x16x2rs.l_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulfp32x16x2ras.l_s2 aed15, aed10, aed12 }
	{ ae_format2; nop; ae_mulas32f48p16s.ll aed15, aed10, aed12 }
	{ ae_format1; nop; ae_mulaf32s.ll aed15, aed10, aed12; nop }
	{ ae_format2; nop; ae_mula32.ll aed15, aed10, aed12 }
	{ ae_format1; nop; ae_mulaf32r.ll aed15, aed10, aed12; nop }
	{ ae_format2; nop; ae_mulas32f48p16s.lh aed10, aed12, aed0 }
	{ ae_format2; nop; ae_mulaf32s.lh aed15, aed10, aed12 }
	{ ae_format2; nop; ae_mula32.lh aed15, aed10, aed12 }
	{ ae_format2; nop; ae_mulaf32r.lh aed15, aed10, aed12 }
	{ ae_format1; nop; ae_mulas32f48p16s.hh aed15, aed10, aed12; nop }
	{ ae_format1; nop; ae_mulaf32s.hh aed10, aed12, aed0; nop }
	{ ae_format1; nop; ae_mula32.hh aed10, aed12, aed0; nop }
	{ ae_format1; nop; ae_mulaf32r.hh aed15, aed10, aed12; nop }
	{ ae_format2; nop; ae_mulss32f48p16s.ll aed10, aed12, aed0 }
	{ ae_format2; nop; ae_mulsf32s.ll aed15, aed10, aed12 }
	{ ae_format1; nop; ae_muls32.ll aed10, aed12, aed0; nop }
	{ ae_format2; nop; ae_mulsf32r.ll aed10, aed12, aed0 }
	{ ae_format1; nop; ae_mulss32f48p16s.lh aed15, aed10, aed12; nop }
	{ ae_format2; nop; ae_mulsf32s.lh aed10, aed12, aed0 }
	{ ae_format1; nop; ae_muls32.lh aed10, aed12, aed0; nop }
	{ ae_format1; nop; ae_mulsf32r.lh aed10, aed12, aed0; nop }
	{ ae_format1; nop; ae_mulss32f48p16s.hh aed15, aed10, aed12; nop }
	{ ae_format1; nop; ae_mulsf32s.hh aed10, aed12, aed0; nop }
	{ ae_format1; nop; ae_muls32.hh aed10, aed12, aed0; nop }
	{ ae_format1; nop; ae_mulsf32r.hh aed10, aed12, aed0; nop }
	{ ae_format1; nop; ae_mula32u.ll aed10, aed12, aed0; nop }
	{ ae_format1; nop; ae_muls32u.ll aed10, aed12, aed0; nop }
	{ ae_format2; nop; ae_mulsf16ss.33 aed10, aed12, aed0 }
	{ ae_format2; nop; ae_mulsf16ss.22 aed10, aed12, aed0 }
	{ ae_format2; nop; ae_mulsf16ss.32 aed10, aed12, aed0 }
	{ ae_format2; nop; ae_mulsf16ss.21 aed10, aed12, aed0 }
	{ ae_format2; nop; ae_mulsf16ss.31 aed10, aed12, aed0 }
	{ ae_format2; nop; ae_mulsf16ss.30 aed15, aed10, aed12 }
	{ ae_format2; nop; ae_mulsf16ss.10 aed15, aed10, aed12 }
	{ ae_format2; nop; ae_mulsf16ss.20 aed15, aed10, aed12 }
	{ ae_format2; nop; ae_mulsf16ss.11 aed10, aed12, aed0 }
	{ ae_format1; nop; ae_mulsf16ss.00 aed10, aed12, aed0; nop }
	{ ae_format2; nop; ae_mulaf16ss.33 aed10, aed12, aed0 }
	{ ae_format2; nop; ae_mulaf16ss.22 aed10, aed12, aed0 }
	{ ae_format2; nop; ae_mulaf16ss.32 aed15, aed10, aed12 }
	{ ae_format2; nop; ae_mulaf16ss.21 aed10, aed12, aed0 }
	{ ae_format2; nop; ae_mulaf16ss.31 aed15, aed10, aed12 }
	{ ae_format2; nop; ae_mulaf16ss.30 aed10, aed12, aed0 }
	{ ae_format2; nop; ae_mulaf16ss.10 aed15, aed10, aed12 }
	{ ae_format2; nop; ae_mulaf16ss.20 aed15, aed10, aed12 }
	{ ae_format2; nop; ae_mulaf16ss.11 aed10, aed12, aed0 }
	{ ae_format2; nop; ae_mulaf16ss.00 aed15, aed10, aed12 }
	{ ae_format1; nop; ae_mulaafd16ss.33_22 aed10, aed12, aed0; nop }
	{ ae_format2; nop; ae_mulaafd16ss.13_02 aed10, aed12, aed0 }
	{ ae_format2; nop; ae_mulaafd16ss.11_00 aed10, aed12, aed0 }
	{ ae_format2; nop; ae_mulssfd16ss.33_22 aed10, aed12, aed0 }
	{ ae_format1; nop; ae_mulssfd16ss.13_02 aed15, aed10, aed12; nop }
	{ ae_format2; nop; ae_mulssfd16ss.11_00 aed10, aed12, aed0 }
	{ ae_format2; nop; ae_mulaf48q32sp16s.l aed15, aed10, aed12 }
	{ ae_format2; nop; ae_mulaf48q32sp16u.l aed15, aed10, aed12 }
	{ ae_format1; nop; ae_mulaq32sp16s.l aed10, aed12, aed0; nop }
	{ ae_format2; nop; ae_mulaq32sp16u.l aed15, aed10, aed12 }
	{ ae_format1; nop; ae_mulsf48q32sp16s.l aed15, aed10, aed12; nop }
	{ ae_format1; nop; ae_mulsf48q32sp16u.l aed15, aed10, aed12; nop }
	{ ae_format2; nop; ae_mulsq32sp16s.l aed15, aed10, aed12 }
	{ ae_format1; nop; ae_mulsq32sp16u.l aed10, aed12, aed0; nop }
	{ ae_format1; nop; ae_mulafp24x2ra aed15, aed10, aed12; nop }
	{ ae_format1; nop; ae_mulafp24x2r aed10, aed12, aed0; nop }
	{ ae_format2; nop; ae_mulap24x2 aed15, aed10, aed12 }
	{ ae_format1; nop; ae_mulsfp24x2ra aed10, aed12, aed0; nop }
	{ ae_format2; nop; ae_mulsfp24x2r aed10, aed12, aed0 }
	{ ae_format1; nop; ae_mulsp24x2 aed15, aed10, aed12; nop }
	{ ae_format2; nop; ae_mulaafd24.hh.ll aed10, aed12, aed0 }
	{ ae_format1; nop; ae_mulaad24.hh.ll aed15, aed10, aed12; nop }
	{ ae_format1; nop; ae_mulaafd24.hl.lh aed10, aed12, aed0; nop }
	{ ae_format2; nop; ae_mulaad24.hl.lh aed10, aed12, aed0 }
	{ ae_format2; nop; ae_mulasfd24.hh.ll aed10, aed12, aed0 }
	{ ae_format2; nop; ae_mulasd24.hh.ll aed10, aed12, aed0 }
	{ ae_format2; nop; ae_mulasfd24.hl.lh aed10, aed12, aed0 }
	{ ae_format2; nop; ae_mulasd24.hl.lh aed15, aed10, aed12 }
	{ ae_format1; nop; ae_mulsafd24.hh.ll aed10, aed12, aed0; nop }
	{ ae_format2; nop; ae_mulsad24.hh.ll aed10, aed12, aed0 }
	{ ae_format1; nop; ae_mulssfd24.hh.ll aed15, aed10, aed12; nop }
	{ ae_format2; nop; ae_mulssd24.hh.ll aed15, aed10, aed12 }
	{ ae_format1; nop; ae_mulssfd24.hl.lh aed15, aed10, aed12; nop }
	{ ae_format1; nop; ae_mulssd24.hl.lh aed10, aed12, aed0; nop }
	{ ae_format2; nop; ae_mulsrfq32sp24s.h aed10, aed12, aed0 }
	{ ae_format2; nop; ae_mulsrfq32sp24s.l aed10, aed12, aed0 }
	{ ae_format2; nop; ae_mularfq32sp24s.h aed10, aed12, aed0 }
	{ ae_format2; nop; ae_mularfq32sp24s.l aed10, aed12, aed0 }
	{ ae_format2; nop; ae_mulsfq32sp24s.h aed15, aed10, aed12 }
	{ ae_format2; nop; ae_mulsfq32sp24s.l aed10, aed12, aed0 }
	{ ae_format2; nop; ae_mulafq32sp24s.h aed10, aed12, aed0 }
	{ ae_format2; nop; ae_mulafq32sp24s.l aed10, aed12, aed0 }
	{ ae_format1; nop; ae_mulaf32x16.l0 aed15, aed10, aed12; nop }
	{ ae_format1; nop; ae_mula32x16.l0 aed15, aed10, aed12; nop }
	{ ae_format2; nop; ae_mulaf32x16.l1 aed15, aed10, aed12 }
	{ ae_format1; nop; ae_mula32x16.l1 aed15, aed10, aed12; nop }
	{ ae_format2; nop; ae_mulaf32x16.l2 aed15, aed10, aed12 }
	{ ae_format1; nop; ae_mula32x16.l2 aed15, aed10, aed12; nop }
	{ ae_format2; nop; ae_mulaf32x16.l3 aed15, aed10, aed12 }
	{ ae_format1; nop; ae_mula32x16.l3 aed10, aed12, aed0; nop }
	{ ae_format2; nop; ae_mulaf32x16.h0 aed10, aed12, aed0 }
	{ ae_format1; nop; ae_mula32x16.h0 aed15, aed10, aed12; nop }
	{ ae_format2; nop; ae_mulaf32x16.h1 aed15, aed10, aed12 }
	{ ae_format1; nop; ae_mula32x16.h1 aed10, aed12, aed0; nop }
	{ ae_format1; nop; ae_mulaf32x16.h2 aed10, aed12, aed0; nop }
	{ ae_format2; nop; ae_mula32x16.h2 aed10, aed12, aed0 }
	{ ae_format1; nop; ae_mulaf32x16.h3 aed10, aed12, aed0; nop }
	{ ae_format2; nop; ae_mula32x16.h3 aed15, aed10, aed12 }
	{ ae_format2; nop; ae_mulsf32x16.l0 aed10, aed12, aed0 }
	{ ae_format1; nop; ae_muls32x16.l0 aed10, aed12, aed0; nop }
	{ ae_format2; nop; ae_mulsf32x16.l1 aed15, aed10, aed12 }
	{ ae_format2; nop; ae_muls32x16.l1 aed10, aed12, aed0 }
	{ ae_format2; nop; ae_mulsf32x16.l2 aed10, aed12, aed0 }
	{ ae_format1; nop; ae_muls32x16.l2 aed10, aed12, aed0; nop }
	{ ae_format2; nop; ae_mulsf32x16.l3 aed10, aed12, aed0 }
	{ ae_format1; nop; ae_muls32x16.l3 aed10, aed12, aed0; nop }
	{ ae_format1; nop; ae_mulsf32x16.h0 aed10, aed12, aed0; nop }
	{ ae_format1; nop; ae_muls32x16.h0 aed15, aed10, aed12; nop }
	{ ae_format1; nop; ae_mulsf32x16.h1 aed15, aed10, aed12; nop }
	{ ae_format1; nop; ae_muls32x16.h1 aed10, aed12, aed0; nop }
	{ ae_format2; nop; ae_mulsf32x16.h2 aed15, aed10, aed12 }
	{ ae_format2; nop; ae_muls32x16.h2 aed10, aed12, aed0 }
	{ ae_format1; nop; ae_mulsf32x16.h3 aed15, aed10, aed12; nop }
	{ ae_format1; nop; ae_muls32x16.h3 aed10, aed12, aed0; nop }
	{ ae_format2; nop; ae_mulaafd32x16.h3.l2 aed15, aed10, aed12 }
	{ ae_format1; nop; ae_mulaad32x16.h3.l2 aed15, aed10, aed12; nop }
	{ ae_format2; nop; ae_mulaafd32x16.h1.l0 aed10, aed12, aed0 }
	{ ae_format1; nop; ae_mulaad32x16.h1.l0 aed10, aed12, aed0; nop }
	{ ae_format1; nop; ae_mulasfd32x16.h3.l2 aed15, aed10, aed12; nop }
	{ ae_format1; nop; ae_mulasd32x16.h3.l2 aed15, aed10, aed12; nop }
	{ ae_format1; nop; ae_mulasfd32x16.h1.l0 aed10, aed12, aed0; nop }
	{ ae_format2; nop; ae_mulasd32x16.h1.l0 aed15, aed10, aed12 }
	{ ae_format1; nop; ae_mulsafd32x16.h3.l2 aed15, aed10, aed12; nop }
	{ ae_format2; nop; ae_mulsad32x16.h3.l2 aed10, aed12, aed0 }
	{ ae_format2; nop; ae_mulsafd32x16.h1.l0 aed10, aed12, aed0 }
	{ ae_format2; nop; ae_mulsad32x16.h1.l0 aed10, aed12, aed0 }
	{ ae_format1; nop; ae_mulssfd32x16.h3.l2 aed10, aed12, aed0; nop }
	{ ae_format1; nop; ae_mulssd32x16.h3.l2 aed10, aed12, aed0; nop }
	{ ae_format2; nop; ae_mulssfd32x16.h1.l0 aed15, aed10, aed12 }
	{ ae_format1; nop; ae_mulssd32x16.h1.l0 aed15, aed10, aed12; nop }
	{ ae_format1; nop; ae_mulaafd32x16.h2.l3 aed15, aed10, aed12; nop }
	{ ae_format1; nop; ae_mulaafd32x16.h0.l1 aed15, aed10, aed12; nop }
	{ ae_format1; nop; ae_mulaad32x16.h2.l3 aed10, aed12, aed0; nop }
	{ ae_format1; nop; ae_mulaad32x16.h0.l1 aed15, aed10, aed12; nop }
	{ ae_format2; nop; ae_mulap32x16x2.h aed10, aed12, aed0 }
	{ ae_format2; nop; ae_mulafp32x16x2rs.h aed15, aed10, aed12 }
	{ ae_format1; nop; ae_mulafp32x16x2ras.h aed10, aed12, aed0; nop }
	{ ae_format2; nop; ae_mulap32x16x2.l aed10, aed12, aed0 }
	{ ae_format2; nop; ae_mulafp32x16x2rs.l aed15, aed10, aed12 }
	{ ae_format1; nop; ae_mulafp32x16x2ras.l aed10, aed12, aed0; nop }
	{ ae_format2; nop; ae_mulsp32x16x2.h aed15, aed10, aed12 }
	{ ae_format1; nop; ae_mulsfp32x16x2rs.h aed15, aed10, aed12; nop }
	{ ae_format1; nop; ae_mulsfp32x16x2ras.h aed15, aed10, aed12; nop }
	{ ae_format2; nop; ae_mulsp32x16x2.l aed15, aed10, aed12 }
	{ ae_format2; nop; ae_mulsfp32x16x2rs.l aed10, aed12, aed0 }
	{ ae_format1; nop; ae_mulsfp32x16x2ras.l aed10, aed12, aed0; nop }
	{ ae_format2; nop; ae_mulap32x2 aed15, aed10, aed12 }
	{ ae_format1; nop; ae_mulafp32x2rs aed15, aed10, aed12; nop }
	{ ae_format1; nop; ae_mulafp32x2ras aed10, aed12, aed0; nop }
	{ ae_format2; nop; ae_mulsp32x2 aed10, aed12, aed0 }
	{ ae_format2; nop; ae_mulsfp32x2rs aed10, aed12, aed0 }
	{ ae_format1; nop; ae_mulsfp32x2ras aed10, aed12, aed0; nop }
	{ ae_format2; nop; ae_mulac24 aed10, aed12, aed0 }
	{ ae_format1; nop; ae_mulafc24ra aed15, aed10, aed12; nop }
	{ ae_format2; nop; ae_mulac32x16.l aed10, aed12, aed0 }
	{ ae_format2; nop; ae_mulafc32x16ras.l aed10, aed12, aed0 }
	{ ae_format2; nop; ae_mulac32x16.h aed15, aed10, aed12 }
	{ ae_format2; nop; ae_mulafc32x16ras.h aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulas32f48p16s.ll_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulas32f48p16s.lh_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulas32f48p16s.hh_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulaf32r.ll_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulss32f48p16s.ll_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulss32f48p16s.lh_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulss32f48p16s.hh_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulsf32r.ll_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulaf32s.ll_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mula32.ll_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulsf16ss.00_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulaf16ss.00_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulaafd16ss.33_22_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulaafd16ss.13_02_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulaafd16ss.11_00_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulssfd16ss.33_22_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulssfd16ss.13_02_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulssfd16ss.11_00_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulaf48q32sp16s.l_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulaf48q32sp16u.l_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulaq32sp16s.l_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulaq32sp16u.l_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulsf48q32sp16s.l_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulsf48q32sp16u.l_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulsq32sp16s.l_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulsq32sp16u.l_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulafp24x2ra_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulafp24x2r_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulap24x2_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulsfp24x2ra_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulsfp24x2r_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulsp24x2_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulaafd24.hh.ll_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulaad24.hh.ll_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulaafd24.hl.lh_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulaad24.hl.lh_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulasfd24.hh.ll_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulasd24.hh.ll_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulasfd24.hl.lh_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulasd24.hl.lh_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulsafd24.hh.ll_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulsad24.hh.ll_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulssfd24.hh.ll_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulssd24.hh.ll_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulssfd24.hl.lh_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulssd24.hl.lh_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulsrfq32sp24s.h_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulsrfq32sp24s.l_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mularfq32sp24s.h_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mularfq32sp24s.l_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulsfq32sp24s.h_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulsfq32sp24s.l_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulafq32sp24s.h_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulafq32sp24s.l_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulaf32x16.l0_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mula32x16.l0_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulaf32x16.l1_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mula32x16.l1_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulaf32x16.l2_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mula32x16.l2_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulaf32x16.l3_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mula32x16.l3_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulaf32x16.h0_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mula32x16.h0_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulaf32x16.h1_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mula32x16.h1_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulaf32x16.h2_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mula32x16.h2_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulaf32x16.h3_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mula32x16.h3_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulsf32x16.l0_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_muls32x16.l0_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulsf32x16.l1_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_muls32x16.l1_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulsf32x16.l2_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_muls32x16.l2_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulsf32x16.l3_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_muls32x16.l3_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulsf32x16.h0_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_muls32x16.h0_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulsf32x16.h1_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_muls32x16.h1_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulsf32x16.h2_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_muls32x16.h2_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulsf32x16.h3_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_muls32x16.h3_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulaafd32x16.h3.l2_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulaad32x16.h3.l2_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulaafd32x16.h1.l0_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulaad32x16.h1.l0_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulasfd32x16.h3.l2_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulasd32x16.h3.l2_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulasfd32x16.h1.l0_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulasd32x16.h1.l0_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulsafd32x16.h3.l2_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulsad32x16.h3.l2_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulsafd32x16.h1.l0_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulsad32x16.h1.l0_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulssfd32x16.h3.l2_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulssd32x16.h3.l2_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulssfd32x16.h1.l0_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulssd32x16.h1.l0_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulaafd32x16.h2.l3_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulaafd32x16.h0.l1_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulaad32x16.h2.l3_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulaad32x16.h0.l1_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulafp32x16x2rs.h_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulafp32x16x2ras.h_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulafp32x16x2rs.l_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulafp32x16x2ras.l_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulsfp32x16x2rs.h_s2 aed10, aed12, aed0 }
	{ ae_format; nop; nop; ae_mulsfp32x16x2ras.h_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulsfp32x16x2rs.l_s2 aed15, aed10, aed12 }
	{ ae_format; nop; nop; ae_mulsfp32x16x2ras.l_s2 aed10, aed12, aed0 }
	{ ae_format2; nop; ae_mulf16x4ss aed0, aed15, aed10, aed12 }
	{ ae_format2; nop; ae_mul16x4 aed12, aed0, aed15, aed10 }
	{ ae_format2; nop; ae_mulaf16x4ss aed0, aed15, aed10, aed12 }
	{ ae_format2; nop; ae_mulsf16x4ss aed0, aed15, aed10, aed12 }
	{ ae_format2; nop; ae_mula16x4 aed15, aed10, aed12, aed0 }
	{ ae_format2; nop; ae_muls16x4 aed15, aed10, aed12, aed0 }
	{ ae_format2; nop; ae_mulfd24x2.fir.h aed0, aed15, aed10, aed12, aed0 }
	{ ae_format2; nop; ae_mulfd24x2.fir.l aed15, aed10, aed12, aed0, aed15 }
	{ ae_format2; nop; ae_mulfd32x16x2.fir.hh aed12, aed0, aed15, aed10, aed12 }
	{ ae_format2; nop; ae_mulfd32x16x2.fir.hl aed15, aed10, aed12, aed0, aed15 }
	{ ae_format2; nop; ae_mulfd32x16x2.fir.lh aed0, aed15, aed10, aed12, aed0 }
	{ ae_format2; nop; ae_mulfd32x16x2.fir.ll aed12, aed0, aed15, aed10, aed12 }
	{ ae_format2; nop; ae_mulafd24x2.fir.h aed10, aed12, aed0, aed15, aed10 }
	{ ae_format2; nop; ae_mulafd24x2.fir.l aed15, aed10, aed12, aed0, aed15 }
	{ ae_format2; nop; ae_mulafd32x16x2.fir.hh aed12, aed0, aed15, aed10, aed12 }
	{ ae_format2; nop; ae_mulafd32x16x2.fir.hl aed10, aed12, aed0, aed15, aed10 }
	{ ae_format2; nop; ae_mulafd32x16x2.fir.lh aed12, aed0, aed15, aed10, aed12 }
	{ ae_format2; nop; ae_mulafd32x16x2.fir.ll aed0, aed15, aed10, aed12, aed0 }
	ae_vldl32t b15, a10, a12
	ae_vldl16t b15, a10, a12
	ae_vldl16c a10
	ae_vldl16c.ip a10
	ae_vldl16c.ic a10
	ae_vles16c a10
	ae_sbf a12
	ae_vles16c.ic a10
	ae_sbf.ic a10
	ae_vles16c.ip a12
	ae_sbf.ip a12
	ae_lb a10, a12
	ae_lbs a10, a12
	ae_lbi a12, 1
	ae_lbsi a12, 1
	ae_db a10, a12
	ae_db.ic a10, a12
	ae_db.ip a10, a12
	ae_sb a10, a12
	ae_sb.ic a10, a12
	ae_sb.ip a10, a12
	ae_dbi a12, 1
	ae_dbi.ic a12, 1
	ae_dbi.ip a12, 1
	ae_vlel32t b15, a10, a12
	ae_vlel16t b10, a12, a0
	ae_sbi a10, a12, 1
	ae_sbi.ic a10, a12, 1
	ae_sbi.ip a10, a12, 1
