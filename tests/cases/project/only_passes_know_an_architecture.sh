cd "$SOURCE/runtime" || exit
equal "" "$(grep -rnE --include='*.[ch]' --exclude-dir=passes '\b(R|EM|EF)_(XTENSA|ARC)' .)"
