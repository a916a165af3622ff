# gcc -B finds a link named as, with a temporary file and through a pipe.
needs arc-as xtensa-lx106-as arc-linux-gnu-gcc xtensa-lx106-elf-gcc isagen

echo 'extern int g(int); int f(int x) { return g(x) + 123456; }' >in.c
printf '#define TWO 2\n\t.word TWO\n\tnop\n' >hand.S
for pair in arc-linux-gnu:arc xtensa-lx106-elf:xtensa-lx106; do
    gcc=${pair%:*}-gcc
    mkdir -p ours
    ln -sf "$(command -v "${pair#*:}-as")" ours/as
    exits 0 "$gcc" -B ours/ -Wa,--version -c in.c
    holds stdout isagen
    for source in in.c hand.S; do
        "$gcc" -O2 -g -gno-record-gcc-switches -c "$source" -o wanted.o
        for pipe in -O2 -pipe; do
            "$gcc" -B ours/ -O2 -g -gno-record-gcc-switches "$pipe" -c "$source" -o got.o
            isagen diff wanted.o got.o
        done
    done
done
