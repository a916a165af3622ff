# Symbol order, string packing, the compressor's choices and the producer's name are free.
needs arc-as arc-linux-gnu-as
printf '.global a, b\na: b: .word a\nnop\n' >one.s
printf '.global b, a\nb: a: .word a\nnop\n' >two.s
arc-as one.s -o one.o
arc-as two.s -o two.o
exits 1 cmp one.o two.o
exits 0 isagen diff one.o two.o
test ! -s stdout

arc-linux-gnu-as -g one.s -o gnu.o
arc-as -g one.s -o ours.o
grep -q isagen ours.o
exits 0 isagen diff gnu.o ours.o

printf '.section .debug_info\n.rept 500\n.ascii "again and "\n.endr\n' >long.s
arc-linux-gnu-as --compress-debug-sections long.s -o gnu.o
arc-as --compress-debug-sections long.s -o ours.o
exits 0 isagen diff gnu.o ours.o
