# The object appears whole or not at all, and no source is ever lost.
needs arc-as

printf '.data\n.fill 100000, 1, 7\n' >good.s
echo .err >bad.s
arc-as good.s -o wanted.o

said_once() {
    holds stderr "$1"
    equal 1 "$(wc -l <stderr)"
}
exits 1 arc-as good.s -o /dev/full
said_once 'No space left'
exits 1 arc-as good.s -o absent/x.o
said_once 'No such file'
exits 1 arc-as good.s -o .
said_once 'Is a directory'

# Devices and pipes are written in place, and links stay.
ln -s /dev/null null
exits 0 arc-as good.s -o null
exits 1 arc-as bad.s -o null
test -L null
arc-as good.s -o /dev/stdout | cmp wanted.o -
arc-as good.s -o /dev/stdout >redirected.o
cmp wanted.o redirected.o
ln -s real.o link.o
arc-as good.s -o link.o
test -L link.o
cmp wanted.o real.o

# Nothing that was read is replaced or removed.
cp good.s copy
ln -s good.s soft.s
ln good.s hard.s
echo '.include "good.s"' >includes.s
echo '.incbin "good.s"' >embeds.s
printf '.include "good.s"\n.err\n' >fails.s
cp good.s good.inc
printf '.include "good.inc"\n.err\n' | exits 1 arc-as -o good.inc
cmp good.s good.inc
for source in good.s soft.s hard.s includes.s embeds.s; do
    exits 1 arc-as "$source" -o good.s
    said_once 'also an input'
done
for option in --MD=good.s -al=good.s; do
    exits 1 arc-as includes.s "$option"
    said_once 'also an input'
done
echo good.s >words
exits 1 arc-as @words -o words
equal good.s "$(cat words)"
# shellcheck disable=SC2094
exits 1 arc-as -o good.s <good.s
exits 1 arc-as fails.s -o good.s
exits 1 arc-as -o good.s absent.o
exits 1 arc-as -o good.s wanted.o
said_once 'is an object file'
: >empty.o
exits 1 arc-as -o good.s empty.o
said_once 'swapped'
exits 1 arc-as -o good.s bad.s
cmp copy good.s

# A failure leaves no stale object and no temporary file.
mkdir out
cp wanted.o out/x.o
exits 1 arc-as bad.s -o out/x.o
equal '' "$(ls -A out)"
cp wanted.o out/x.o
(ulimit -f 16 && exits 1 arc-as good.s -o out/x.o)
equal '' "$(ls -A out)"

# A signal midway leaves the older object as it was.
cp wanted.o out/x.o
mkfifo slow.inc
echo '.include "slow.inc"' >waits.s
arc-as waits.s -o out/x.o &
exec 3>slow.inc
kill -TERM $!
exits 143 wait $!
equal x.o "$(ls -A out)"
cmp wanted.o out/x.o

# One that comes while the object is being written lets it be finished.
printf '.data\n.fill 30000000, 1, 7\n' >large.s
arc-as large.s -o large.o
arc-as large.s -o out/x.o &
until compgen -G 'out/.isagen-*' >/dev/null || ! kill -0 $! 2>/dev/null; do :; done
kill -TERM $! 2>/dev/null || true
wait $! || true
equal x.o "$(ls -A out)"
cmp large.o out/x.o
