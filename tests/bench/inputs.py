"""Seeded inputs for the benchmark: C for GCC to compile, and assembly as people write it."""

from random import Random

OPERATORS = ["+", "-", "^", "&", "|", "+", "-", "*"]
TESTS = ["==", "!=", "<", ">="]
FIELDS = ["count", "flags", "size", "kind", "tag"]


def _value(rng: Random, depth: int = 0) -> str:
    if depth < 2 and rng.random() < 0.55:
        return f"({_value(rng, depth + 1)} {rng.choice(OPERATORS)} {_value(rng, depth + 1)})"
    return rng.choice(("a", "b", "sum", f"node->{rng.choice(FIELDS)}", f"node->data[a & {rng.choice((7, 15))}]",
                       str(rng.randrange(100)), hex(rng.getrandbits(rng.choice((8, 12, 31))))))


def _statement(rng: Random, number: int, depth: int) -> str:
    def block() -> str:
        return "{\n" + "".join(_statement(rng, number, depth + 1) for _ in range(rng.randint(1, 3))) + "}\n"

    kind = rng.randrange(10 if depth < 2 else 6)
    if kind < 2:
        return f"{rng.choice(('sum', 'b', 'node->' + rng.choice(FIELDS)))} = {_value(rng)};\n"
    if kind == 2:
        return f"sum += function_{rng.randrange(number + 1)}(node->next, {_value(rng)}, b);\n"
    if kind == 3:
        return f'report("step {rng.randrange(10**6)} of {number}: %d", {_value(rng)});\n'
    if kind < 6:
        return f"sum = helper_{rng.randrange(8)}(node, {_value(rng)});\n"
    if kind < 8:
        return f"if ({_value(rng)} {rng.choice(TESTS)} {_value(rng, 2)}) {block()} else {block()}"
    if kind == 8:
        return f"for (int i = 0; i < node->count; i++, a += i) {block()}"
    return "switch (node->kind) {\n" + "".join(f"case {i}: {block()} break;\n" for i in range(6)) + "}\n"


def c_program(functions: int, seed: int) -> str:
    """Functions with branches, loops, calls, strings and inlined helpers."""
    rng = Random(seed)
    parts = ["struct node { struct node *next; int count, flags; short size; unsigned char kind, tag;"
             " int data[16]; };\nextern void report(const char *, ...);\n"]
    parts += [f"static inline int helper_{i}(struct node *node, int a) {{\nint b = node->size, sum = {i};\n"
              f"if (a > {rng.randrange(99)})\nsum = {_value(rng)};\nreturn sum + b;\n}}\n" for i in range(8)]
    for number in range(functions):
        body = "".join(_statement(rng, number, 0) for _ in range(rng.randint(2, 7)))
        parts.append(f"int function_{number}(struct node *node, int a, int b) {{\nint sum = 0;\n{body}return sum;\n}}\n")
    return "".join(parts)


def hand_written(is_arc: bool, blocks: int, seed: int) -> str:
    """Short loops with comments and numbered labels."""
    rng = Random(seed)
    lines = ["\t.text"]
    for number in range(blocks):
        x, y, offset = rng.randint(2, 7), rng.randint(8, 15), 4 * rng.randrange(40)
        lines += [f"\t.balign 4\n\t.global copy_{number}\ncopy_{number}:\t/* one block */"]
        lines += ([f"1:\tld.ab r{x}, [r{y}, 4]\t; next word", f"\tadd r{x}, r{x}, {rng.randrange(999)}",
                   f"\tst r{x}, [sp, {offset}]", f"\tbrne r{x}, r{y}, 1b", "\tj_s [blink]"] if is_arc else
                  [f"1:\tl32i a{x}, a{y}, 4\t# next word", f"\taddi a{x}, a{x}, {rng.randrange(99)}",
                   f"\ts32i a{x}, sp, {offset}", f"\tbne a{x}, a{y}, 1b", "\tret"])
    return "\n".join(lines) + "\n"


def macro_heavy(is_arc: bool, rounds: int, seed: int) -> str:
    """A cipher's rounds, from nested macros, .irp and .if."""
    rng = Random(seed)
    r = "r" if is_arc else "a"
    return (f".macro mix x, k\n.if (\\k) & 1\nxor \\x, \\x, {r}7\n.else\nadd \\x, \\x, {r}6\n.endif\n.endm\n"
            f".macro round key, rest:vararg\n.irp x, \\rest\nmix \\x, \\key + \\@\n.endr\n.endm\n"
            + "".join(f"\tround {rng.randrange(256)}, {r}2, {r}3, {r}{rng.randint(8, 15)}\n" for _ in range(rounds)))


def full_of_errors(is_arc: bool, lines: int) -> str:
    """As when the wrong assembler is run."""
    return hand_written(not is_arc, lines // 7, 1).replace("; next", "# next")
