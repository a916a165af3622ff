needs isagen cc tar gzip
# shellcheck source=tests/cases/import/data/toy.sh
source "$HERE/data/toy.sh"
overlay toy
isagen import toy/ --name toy >wanted.isa
holds wanted.isa "bundle pair(64)"

same() {
    isagen import --name toy -- "$1" | cmp - wanted.isa
}

tar -cz -C toy binutils | same /dev/stdin

# A vendor's layout, inside a folder, as an editor on Windows saves it. To tar, host:file is remote.
mkdir -p vendor/binutils
for file in toy/binutils/*/*; do
    { printf '\xef\xbb\xbf' && sed 's/$/\r/' "$file"; } >"vendor/binutils/${file##*/}"
done
tar -cf "./-odd: name.tar" vendor
same "-odd: name.tar"

plugin toy toy.so
same toy.so
