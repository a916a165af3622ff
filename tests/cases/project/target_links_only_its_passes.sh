# The passes in each assembler are exactly those that its tables name.
needs nm

nm --defined-only "$BUILD/libisagen.a" | awk '$2 ~ /^[DR]$/ && $3 ~ /^pass_/ { print $3 }' |
    sort -u >all
test -s all

for program in "$BUILD"/bin/*-as; do
    target=$(basename "$program" -as)
    grep -ow -f all "$SOURCE/generated/$target.c" | sort -u >named
    nm "$program" | awk '{ print $3 }' | grep -x -f all | sort -u >linked
    diff named linked || { echo "in $target" && false; }
done
