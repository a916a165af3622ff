needs isagen cc tar unshare
# shellcheck source=tests/cases/import/data/toy.sh
source "$HERE/data/toy.sh"

# Permissions do not bind root, so it goes by another number.
bound=()
[ "$(id -u)" != 0 ] || bound=(unshare --map-user=1 --map-group=1)
mkdir locked tmp
echo old >locked/toy-as
chmod a-w locked
trap 'chmod -R u+w locked tmp' EXIT
if ! "${bound[@]}" test ! -w locked; then
    echo "permissions cannot be made to bind here" && exit 78
fi

# Those of a tarball do not keep its unpacked copy from being removed.
overlay toy
tar -cf toy.tar --mode=a-w toy
TMPDIR=$PWD/tmp "${bound[@]}" isagen import toy.tar --name toy -o toy.isa
equal "" "$(ls -A tmp)"

# A new output cannot be made in one. An old one is written in place, and can then be run.
exits 1 "${bound[@]}" isagen compile toy.isa -o locked/toy.c
holds stderr "cannot write 'locked/toy.c': Permission denied"
"${bound[@]}" isagen build toy.isa -o locked/toy-as
echo nop | locked/toy-as -o nop.o
