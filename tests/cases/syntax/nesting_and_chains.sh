needs arc-as

nested() {
    python3 -c "print('.data; \n.byte ' + '(' * $1 + '7' + ')' * $1)" >nested.s
}
printf '.data\n.byte 7\n' >plain.s
arc-as plain.s -o plain.o

nested 10000
arc-as nested.s -o nested.o
cmp plain.o nested.o

nested 100000
exits 1 arc-as nested.s -o nested.o
holds stderr "nested more than 20000 deep"

# A long chain of forward references, and one in which every link is used twice.
python3 - >chains.s <<'END'
print(".data\n.byte .La0 - 100000 + .Lb0")
for i in range(100000):
    print(f".set .La{i}, .La{i + 1} + 1\n.set .Lb{i}, .Lb{i + 1} & .Lb{i + 1}")
print(".set .La100000, 4\n.set .Lb100000, 3")
END
arc-as chains.s -o chains.o
cmp plain.o chains.o
