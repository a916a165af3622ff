# On a full disk every output fails with a message, and nothing of it is left.
needs arc-as unshare

mkdir disk
on_small_disk() {
    # shellcheck disable=SC2016
    unshare -rm sh -c 'mount -t tmpfs -o size=16k none disk || exit
        "$@"; status=$?; ls -A disk >left; exit $status' - "$@"
}
on_small_disk true 2>/dev/null || { echo "no file system can be mounted here" && exit 78; }

fails() {
    exits 1 on_small_disk "$@"
    holds stderr 'No space left'
    test ! -s left
}
printf '.data\n.fill 100000, 1, 7\n' >large.s
fails arc-as large.s -o disk/x.o

# So many sections are written through a mapping.
seq -f '.section s%g' 5000 >many.s
fails arc-as many.s -o disk/x.o
fails arc-as many.s -al=disk/x.lst
seq -f '.file "name_%g"' 5000 >names.s
fails arc-as names.s --MD disk/x.d

for command in compile vectors; do
    fails isagen "$command" "$SOURCE/descriptions/arc/arc.isa" -o disk/x
done
