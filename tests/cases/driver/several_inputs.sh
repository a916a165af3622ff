# Inputs are read as one text, and standard input may be among them.
needs arc-as

printf '.data\n.macro put x\n.byte \\x\n.endm\n.if 1' >first.s
printf 'put 2\n.endif\n' >last.s
echo 'put 1' | arc-as first.s - last.s
printf '.data\n.byte 1, 2\n' | arc-as -o wanted.o
cmp wanted.o a.out

echo .err | exits 1 arc-as
holds stderr '{standard input}:1:1: error:'
