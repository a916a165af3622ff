# A source may give a section any type and flags. Whatever it holds is compared as bytes.
needs arc-as arc-linux-gnu-as

# by_bytes ASSEMBLER NAME REST SIZE: the last of so many bytes differs; a symbol lies before it.
by_bytes() {
    local last
    for last in 1 2; do
        printf '.word x\n.section %s,%s\n.word y\nown: .fill %d, 1, 0x55\n.byte %d\n' \
            "$2" "$3" $(($4 - 5)) $last | "$1" -W -o $last.o
    done
    exits 0 isagen diff 1.o 1.o
    exits 1 isagen diff 1.o 2.o
    equal "$2: bytes at $(printf %#x $(($4 - 1))): want 01 (size $4), got 02 (size $4)" "$(cat stdout)"
}

for as in arc-as arc-linux-gnu-as; do
    # Whole entries of any table, and not.
    for size in 48 7; do
        # SYMTAB, STRTAB, RELA, REL, DYNSYM, GROUP and SYMTAB_SHNDX.
        for type in 2 3 4 9 11 17 18; do
            by_bytes $as .own "\"\",@$type" $size
        done
        by_bytes $as .rela.absent '""' $size
        by_bytes $as .rela.text '""' $size
        by_bytes $as .rel.text '""' $size
        by_bytes $as .rela.data '"G",@4,signature' $size
        by_bytes $as .symtab '""' $size
        by_bytes $as .own '"0x800"' $size # SHF_COMPRESSED
    done
done

# A header that promises zlib, before bytes that are not.
for last in 1 2; do
    printf '.section .own,"0x800"\n.word 1, 100, 1, %d\n' $last | arc-as -o $last.o
done
exits 1 isagen diff 1.o 2.o
holds stdout '.own: bytes at 0xc: want 01'

# The section that such a one applies to goes by its name, as its number depends on the layout.
printf '.section .rela.data\n.word 0\n' >own.s
arc-linux-gnu-as own.s -o 1.o
{ echo '.word x' && cat own.s; } | arc-linux-gnu-as -o 2.o
exits 1 isagen diff 1.o 2.o
lacks stdout .rela.data
