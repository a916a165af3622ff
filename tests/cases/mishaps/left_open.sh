# What is never closed is reported where it opens.
needs arc-as

for opener in '.macro m' '.if 1' '.if 0' '.rept 2' '.irp x, 1' '/* note' '.ascii "text'; do
    printf 'nop\n%s\nnop\nnop\n' "$opener" >in.s
    exits 1 arc-as in.s
    head -n 1 stderr | grep -q '^in.s:2:[0-9]*: error:'
done

printf '.data\n.ascii "one\ntwo"\n' >in.s
exits 0 arc-as in.s
holds stderr 'in.s:2:8: warning:'
