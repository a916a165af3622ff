# Families whose arguments double at each level are refused.

# tower FIRST ARGUMENT
tower() {
    printf 'isagen 1\nset target = "toy"\nformat w { op:8 }\nfamily f0(x) { insn n : op=1 }\n'
    for level in $(seq 45); do
        echo "family f$level(x) { f$((level - 1)) a($2) }"
    done
    echo "f45 a($1)"
}
tower 1 'x * x' >product.isa
# shellcheck disable=SC2016
tower word '$x$x' >word.isa
for description in product.isa word.isa; do
    exits 1 isagen compile "$description"
    holds stderr 'may expand to at most 512 MiB'
done
