/* expression.h - values that may not be known yet.
 *
 * An expression is one operation on up to two symbols, plus a number. Deeper
 * trees hang from unnamed symbols, so constants, `symbol + constant` and
 * `a - b + constant` allocate nothing.
 */
#ifndef ISAGEN_OBJECT_EXPRESSION_H
#define ISAGEN_OBJECT_EXPRESSION_H

#include "base/source.h"

struct assembler;
struct section;
struct symbol;

enum operation {
    OP_ABSENT,   /* nothing was written */
    OP_INVALID,  /* an error was reported */
    OP_CONSTANT, /* number */
    OP_BIG,      /* an integer wider than 64 bits, in big; number holds its low bits */
    OP_SYMBOL,   /* left + number */
    OP_NEGATE,   /* from here on: (op left) + number */
    OP_COMPLEMENT,
    OP_NOT,
    OP_SUBTRACT, /* from here on: (left op right) + number */
    OP_ADD,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_REMAINDER,
    OP_SHIFT_LEFT,
    OP_SHIFT_RIGHT,
    OP_OR,
    OP_OR_NOT,
    OP_XOR,
    OP_AND,
    OP_EQUAL, /* comparisons give -1 for true */
    OP_UNEQUAL,
    OP_LESS,
    OP_AT_MOST,
    OP_AT_LEAST,
    OP_GREATER,
    OP_LOGICAL_AND,
    OP_LOGICAL_OR,
};

enum { BIG_NUMBER_BYTES = 40 };

struct big_number {
    uint8_t bytes[BIG_NUMBER_BYTES]; /* two's complement, the lowest first */
};

struct expression {
    int64_t number;
    struct symbol *left;
    union {
        struct symbol *right;
        const struct big_number *big;
    };
    uint8_t op;
    uint8_t modifier; /* the isa_modifier of `symbol@name`, or 0 */
    bool is_unsigned;
    bool is_negative; /* the 65th bit of number */
    location where;
};

static inline struct expression expression_constant(int64_t number)
{
    return (struct expression){.op = OP_CONSTANT, .number = number, .is_negative = number < 0};
}

static inline struct expression expression_symbol(struct symbol *symbol, int64_t addend)
{
    return (struct expression){.op = OP_SYMBOL, .left = symbol, .number = addend};
}

static inline struct expression expression_binary(enum operation op, struct symbol *left,
                                                  struct symbol *right)
{
    return (struct expression){.op = (uint8_t)op, .left = left, .right = right};
}

/* Applies an operator to constants; a unary one ignores right. Returns false for a division by
 * zero. That, and a shift past the width, are reported unless where is NOWHERE. */
bool expression_compute(struct assembler *as, enum operation op, int64_t left, int64_t right,
                        location where, int64_t *result);

/* While reading: left - right, if it is certain by now. */
bool expression_known_distance(const struct symbol *left, const struct symbol *right,
                               int64_t *distance);

/* While reading: folds what is known by now, in place. Returns whether it became a constant. */
bool expression_fold(struct assembler *as, struct expression *expression);

/* What an expression comes to with the addresses that pieces have now. */
struct value {
    int64_t number;          /* from the start of section, or of base */
    struct section *section; /* NULL if absolute, or if base is set */
    struct symbol *base;     /* an undefined or common symbol that it counts from, or NULL */
};

/* For use during layout, so it remembers nothing, and it reports nothing unless `final`.
 * Returns false if the expression has no such value. */
bool expression_evaluate(struct assembler *as, const struct expression *expression, bool final,
                         struct value *value);

#endif
