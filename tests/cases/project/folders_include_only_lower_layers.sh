# Each folder of the runtime may include itself and those before it here.
layers=(base isa object syntax layout debug asm directives read passes elf driver)

cd "$SOURCE/runtime" || exit
equal "$(printf '%s/\n' "${layers[@]}" | sort)" "$(ls -d -- */)"

allowed=
for layer in "${layers[@]}"; do
    allowed+="${allowed:+|}$layer"
    equal "" "$(grep -rE --include='*.[ch]' '^#include ".*/' "$layer" |
        grep -vE "#include \"($allowed)/")"
done

# No architecture's passes use another's.
for folder in passes/*/; do
    equal "" "$(grep -r --include='*.[ch]' '^#include "passes/' "$folder" | grep -v "\"$folder")"
done
