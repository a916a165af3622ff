needs arc-as
echo nop >source.s
arc-as source.s -o sound.o
head -c 100 sound.o >short.o

exits 2 isagen diff sound.o
holds stderr usage:
exits 2 isagen diff sound.o absent.o
holds stderr "cannot read 'absent.o'"
for file in source.s short.o /dev/null "$(command -v isagen)"; do
    exits 2 isagen diff "$file" sound.o
    holds stderr "'$file' is not a sound ELF32 object"
done
