needs arc-as isagen arc-linux-gnu-as

python3 - >many.s <<'END'
for i in range(33000):
    print(f'.section .data.{i}, "aw"\n.globl s{i}\ns{i}: .long s{i}')
END
arc-as many.s -o ours.o
arc-linux-gnu-as many.s -o gnu.o
isagen diff gnu.o ours.o
