# `isagen diff` calls the second section of one name NAME#2, which a third may be named.
needs arc-as

arc-as <<'END'
	.section a, "a", @progbits, unique, 1
	.byte 1
	.section a, "a", @progbits, unique, 2
	.byte 2
	.section "a#2", "a"
	.byte 3
END
exits 0 isagen diff a.out a.out
