# As without the braces, where GNU as stops at addi.
echo '{ addmi a2, a3, 0 }' | xtensa-lx106-as -o got.o
echo 'mov.n a2, a3' | xtensa-lx106-as -o want.o
isagen diff want.o got.o
