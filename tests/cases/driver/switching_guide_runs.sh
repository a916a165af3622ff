# Runs the shell blocks of docs/switching.md on a small project.
needs isagen xtensa-lx106-as xtensa-lx106-elf-gcc make

mkdir part
echo 'extern int g(int); int main(void) { return g(1) + 123456; }' >main.c
printf '#define TWO 2\n\t.global g\ng:\taddi a2, a2, TWO\n\tret\n' >part/g.S
printf 'CFLAGS = -O2 -g\nASFLAGS = -g\nall: main.o part/g.o\nclean:\n\trm -f *.o part/*.o\n' >Makefile
unset MAKEFLAGS

blocks sh switching.md >guide.sh
bash -e -o pipefail guide.sh >stdout
holds stdout isagen-as/as
holds part/g.o isagen
lacks gnu/part/g.o isagen

# The last command fails if an object differs.
cp main.o part/g.o
exits 123 bash -c "$(tail -n 1 guide.sh)"
