# targets: arc
# flags: -mcpu=nps400
	schd.rw.rd
	qcmp.ar.al r3, r3, r2, 16, 3, 1
