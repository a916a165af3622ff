/* parse.c - expressions, by precedence climbing.
 *
 * Which expressions fold to a constant here decides the size of instructions,
 * so the rules are those of GNU as, and no cleverer. Once an operand is
 * OP_INVALID, reading stops and nothing more is reported.
 */
#include "syntax/operand.h"

#include "object/numbered.h"

#include <elf.h>
#include <strings.h>

enum { NESTING_LIMIT = 20000 };

enum rank {
    RANK_NONE,
    RANK_OR,
    RANK_AND,
    RANK_COMPARISON,
    RANK_SUM,
    RANK_BITWISE,
    RANK_PRODUCT,
    RANK_UNARY,
};

static enum rank rank_of(enum operation op)
{
    if (op < OP_NEGATE)
        return RANK_NONE;
    return op < OP_SUBTRACT       ? RANK_UNARY
           : op <= OP_ADD         ? RANK_SUM
           : op <= OP_SHIFT_RIGHT ? RANK_PRODUCT
           : op <= OP_AND         ? RANK_BITWISE
           : op <= OP_GREATER     ? RANK_COMPARISON
           : op == OP_LOGICAL_AND ? RANK_AND
                                  : RANK_OR;
}

/* ---- Operands ---- */

static void use_symbol(struct expression *expression, struct symbol *symbol)
{
    if (!symbol) {
        expression->op = OP_INVALID;
        return;
    }
    expression->op = OP_SYMBOL;
    expression->left = symbol;
    expression->number = 0;
    symbol->flags |= SYMBOL_USED;
}

static inline void use_value(struct assembler *as, struct expression *expression,
                             struct symbol *symbol)
{
    if (symbol && !as->parser.lazy) {
        if (symbol->kind == SYMBOL_CONSTANT) {
            expression->op = OP_CONSTANT;
            expression->number = symbol->value;
            return;
        }
        if (symbol->flags & SYMBOL_LAZY) {
            symbol->flags |= SYMBOL_USED;
            symbol = symbol_instantiate(as, symbol, expression->where);
        } else {
            symbol_consult(symbol, as->options->keep_locals);
        }
    }
    use_symbol(expression, symbol);
}

static void refuse_float(struct assembler *as, struct expression *expression)
{
    diag_error(&as->diag, expression->where,
               "a floating-point number cannot stand in an integer expression");
    struct name rest = scan_word(as);
    diag_help(&as->diag, rest.length && ascii_lower(rest.text[rest.length - 1]) == 'h'
                             ? "write a hexadecimal number as in 0xff"
                             : "put it in a .float or a .double");
    expression->op = OP_INVALID;
}

void parse_number_suffix(struct assembler *as, struct expression *expression, const char *start)
{
    const char *at = as->in.at;
    if (at == start + 1 && *start == '0' &&
        (strchr("dDeEFgGrRsS", *at) || (*at == 'f' && number_is_float(at + 1)))) {
        refuse_float(as, expression);
        return;
    }
    at += ascii_lower(*at) == 'u';
    while (ascii_lower(*at) == 'l')
        at++;
    as->in.at = at;
    if (expression->op != OP_CONSTANT)
        return;
    if (*at == '.' && scan_is(as, at[1], CHARACTER_DIGIT)) {
        refuse_float(as, expression);
    } else if (*at == 'b' || *at == 'f' || *at == '$') {
        enum numbered_use use = *at == 'b'   ? NUMBERED_BACKWARD
                                : *at == 'f' ? NUMBERED_FORWARD
                                             : NUMBERED_DOLLAR;
        as->in.at++;
        use_symbol(expression,
                   numbered_find(as, (uint64_t)expression->number, use, expression->where));
    } else if (*start == '0' && (*at == '8' || *at == '9')) {
        diag_error(&as->diag, expression->where,
                   "'%c' is not an octal digit, and a number that starts with 0 is octal", *at);
        diag_help(&as->diag, "leave out the leading 0 for a decimal number");
        expression->op = OP_INVALID;
    }
}

static __attribute__((noinline)) void read_dot(struct assembler *as, struct expression *expression)
{
    if (as->in_struct) {
        expression->op = OP_CONSTANT;
        expression->number = as->struct_offset;
    } else if (as->parser.lazy) {
        if (!as->symbols.dot)
            as->symbols.dot = symbol_here(as);
        use_symbol(expression, as->symbols.dot);
    } else {
        use_symbol(expression, symbol_here(as));
    }
}

/* .startof.(NAME) and .sizeof.(NAME) are symbols that the linker defines. */
static __attribute__((noinline)) bool read_section_query(struct assembler *as, struct name word,
                                                         struct expression *expression)
{
    const char *query = name_spells(word, ".startof.")  ? ".startof."
                        : name_spells(word, ".sizeof.") ? ".sizeof."
                                                        : NULL;
    if (!query)
        return false;
    struct name section;
    expression->op = OP_INVALID;
    if (scan_expect(as, '(', "'(' and a section name") &&
        scan_symbol_name(as, &section, "a section name") && scan_expect(as, ')', "')'")) {
        const char *name = arena_format(&as->arena, "%s%.*s", query, TEXT_OF(section));
        /* GNU as takes a name that differs only in case for the one that it met first. */
        as->symbols.queries.ignore_case = true;
        void **entry = map_entry(&as->arena, &as->symbols.queries, name_of(name));
        if (!*entry)
            *entry = symbol_intern(as, name_of(name), expression->where);
        use_symbol(expression, *entry);
    }
    return true;
}

void parse_name(struct assembler *as, struct expression *expression)
{
    struct name name = scan_name(scan_span(as));
    if (__builtin_expect(name.text[name.length - 1] == '.', 0)) {
        if (name.length == 1) {
            read_dot(as, expression);
            return;
        }
        if (read_section_query(as, name, expression))
            return;
    }
    use_value(as, expression, symbol_intern(as, name, expression->where));
}

static void read_operators(struct assembler *as, enum rank above, struct expression *left);

/* An operand, and the operators after it that bind more tightly than pending. */
static void read_nested(struct assembler *as, enum operation pending, struct expression *expression)
{
    if (as->parser.depth >= NESTING_LIMIT) {
        diag_error(&as->diag, scan_location(as), "expression is nested more than %d deep",
                   NESTING_LIMIT);
        diag_help(&as->diag, "give its parts names with .set");
        *expression = (struct expression){.op = OP_INVALID};
        return;
    }
    as->parser.depth++;
    parse_bare_operand(as, pending, expression);
    if (scan_is(as, scan_peek(as), CHARACTER_OPERATOR))
        read_operators(as, rank_of(pending), expression);
    as->parser.depth--;
}

static struct symbol *operand_symbol(struct assembler *as, const struct expression *expression)
{
    struct symbol *symbol = symbol_for(as, expression);
    if (as->parser.lazy && symbol != expression->left)
        symbol->flags |= SYMBOL_LAZY;
    return symbol;
}

static void read_unary(struct assembler *as, enum operation op, struct expression *expression)
{
    location where = expression->where;
    char sign = *as->in.at++;
    read_nested(as, OP_NEGATE, expression);
    expression->where = where;
    if (expression->op == OP_ABSENT)
        diag_warning(&as->diag, where, "no operand follows '%c', so it is ignored", sign);
    if (expression->op < OP_CONSTANT || op == OP_ABSENT)
        return;

    if (expression->op > OP_BIG) {
        expression->left = operand_symbol(as, expression);
        expression->right = NULL;
        expression->op = (uint8_t)op;
        expression->number = 0;
    } else if (op == OP_NOT) {
        *expression = expression_constant(expression->op == OP_CONSTANT && !expression->number);
        expression->is_unsigned = true;
        expression->where = where;
    } else if (expression->op == OP_BIG) {
        number_invert(as, op, expression);
    } else {
        expression->is_negative ^= op == OP_COMPLEMENT || expression->number != 0;
        expression->is_unsigned &= op == OP_COMPLEMENT;
        expression->number = (int64_t)(~(uint64_t)expression->number + (op == OP_NEGATE));
    }
}

static void read_group(struct assembler *as, char close, struct expression *expression)
{
    location where = expression->where;
    as->in.at++;
    read_nested(as, OP_ABSENT, expression);
    expression->where = where;
    if (expression->op == OP_ABSENT) {
        scan_unexpected(as, "an expression");
        expression->op = OP_INVALID;
    }
    if (expression->op != OP_INVALID && !scan_expect(as, close, close == ')' ? "')'" : "']'"))
        expression->op = OP_INVALID;
}

static enum operation take_operator(struct assembler *as, enum rank above);

/* In GNU as the prefix takes all that follows as its operand: `2*@b+1` is 2*(b+1). */
static void read_prefixed(struct assembler *as, enum operation pending,
                          struct expression *expression)
{
    location where = expression->where;
    char prefix = *as->in.at++;
    read_nested(as, pending, expression);
    if (expression->op == OP_ABSENT) {
        scan_unexpected(as, "a symbol name");
        expression->op = OP_INVALID;
    }
    expression->where = where;
    if (expression->op == OP_INVALID || !scan_is(as, *as->in.at, CHARACTER_OPERATOR))
        return;
    const char *rest = as->in.at;
    enum operation next = take_operator(as, RANK_NONE);
    as->in.at = rest;
    if (next != OP_ABSENT && !(pending == OP_ADD && rank_of(next) == RANK_SUM)) {
        diag_warning(&as->diag, where,
                     "'%c' groups the whole rest of the expression, as if in parentheses", prefix);
        diag_help(&as->diag, "leave out the '%c', or write the parentheses that you mean", prefix);
    }
    as->parser.depth++;
    read_operators(as, RANK_NONE, expression);
    as->parser.depth--;
}

void parse_other_operand(struct assembler *as, enum operation pending,
                         struct expression *expression)
{
    const char *prefixes = isa_string(as->isa, as->isa->settings.symbol_prefix);
    char c = *as->in.at;
    struct name name;
    if (c == '-' || c == '+' || c == '~' || c == '!') {
        read_unary(as,
                   c == '-'   ? OP_NEGATE
                   : c == '~' ? OP_COMPLEMENT
                   : c == '!' ? OP_NOT
                              : OP_ABSENT,
                   expression);
    } else if (c == '(') {
        read_group(as, ')', expression);
    } else if (c == '[' && !as->isa->count.punctuation) {
        read_group(as, ']', expression);
    } else if (c == '\'') {
        expression->op = OP_CONSTANT;
        expression->number = scan_character(as);
    } else if (c && (c == prefixes[0] || strchr(prefixes, c))) {
        read_prefixed(as, pending, expression);
    } else if (c == '"' || scan_is(as, c, CHARACTER_DOUBTFUL)) {
        use_value(as, expression,
                  scan_symbol_name(as, &name, "an expression")
                      ? symbol_intern(as, name, expression->where)
                      : NULL);
    }
}

/* ---- Operators ---- */

/* Takes the operator at the cursor if it ranks high enough. GNU as drops the blanks between two
 * signs before it reads them, so `< <` is a shift. */
static enum operation take_operator(struct assembler *as, enum rank above)
{
    static const struct {
        char first, second;
        uint8_t op;
    } spellings[] = {
        {'-', 0, OP_SUBTRACT},      {'+', 0, OP_ADD},           {'*', 0, OP_MULTIPLY},
        {'/', 0, OP_DIVIDE},        {'%', 0, OP_REMAINDER},     {'^', 0, OP_XOR},
        {'<', '<', OP_SHIFT_LEFT},  {'<', '=', OP_AT_MOST},     {'<', '>', OP_UNEQUAL},
        {'<', 0, OP_LESS},          {'>', '>', OP_SHIFT_RIGHT}, {'>', '=', OP_AT_LEAST},
        {'>', 0, OP_GREATER},       {'|', '|', OP_LOGICAL_OR},  {'|', 0, OP_OR},
        {'&', '&', OP_LOGICAL_AND}, {'&', 0, OP_AND},           {'!', '=', OP_UNEQUAL},
        {'!', '!', OP_XOR},         {'!', 0, OP_OR_NOT},        {'=', '=', OP_EQUAL},
    };
    char first = scan_peek(as);
    if (!scan_is(as, first, CHARACTER_OPERATOR))
        return OP_ABSENT;
    const char *second = as->in.at + 1;
    while (scan_is(as, *second, CHARACTER_BLANK))
        second++;
    for (size_t i = 0; i < sizeof spellings / sizeof spellings[0]; i++) {
        if (spellings[i].first != first || (spellings[i].second && spellings[i].second != *second))
            continue;
        if (rank_of(spellings[i].op) <= above)
            break;
        as->in.at = second + (spellings[i].second != 0);
        return spellings[i].op;
    }
    return OP_ABSENT;
}

/* Adds or subtracts in 65 bits. */
static void accumulate(struct expression *sum, enum operation op, int64_t amount, bool negative)
{
    uint64_t low;
    bool carry = op == OP_ADD
                     ? __builtin_add_overflow((uint64_t)sum->number, (uint64_t)amount, &low)
                     : __builtin_sub_overflow((uint64_t)sum->number, (uint64_t)amount, &low);
    sum->number = (int64_t)low;
    sum->is_negative ^= negative ^ carry;
}

static void narrow_operand(struct assembler *as, struct expression *operand)
{
    if (operand->op == OP_ABSENT)
        diag_warning(&as->diag, operand->where, "missing operand; 0 is assumed");
    else
        diag_error(&as->diag, operand->where,
                   "this operand is wider than the 64 bits in which expressions are worked out");
    operand->op = operand->op == OP_ABSENT ? OP_CONSTANT : OP_INVALID;
}

static bool is_lazy(const struct assembler *as, const struct expression *operand)
{
    return operand->left &&
           (operand->left->flags & SYMBOL_LAZY || operand->left == as->symbols.dot);
}

/* The address of an indirect function is not where its label stands. */
static bool subtract_labels(struct expression *left, const struct expression *right)
{
    int64_t distance;
    if (!expression_known_distance(left->left, right->left, &distance) ||
        (left->left != right->left &&
         (left->left->type == STT_GNU_IFUNC || right->left->type == STT_GNU_IFUNC)))
        return false;
    accumulate(left, OP_SUBTRACT, right->number, right->is_negative);
    accumulate(left, OP_ADD, distance, distance < 0);
    left->op = OP_CONSTANT;
    left->left = NULL;
    return true;
}

/* Joins the operands without a new symbol, if they allow it. */
static bool join_in_place(struct assembler *as, enum operation op, location where,
                          struct expression *left, const struct expression *right)
{
    bool sum = op == OP_ADD || op == OP_SUBTRACT;
    if (sum && right->op == OP_CONSTANT) {
        accumulate(left, op, right->number, right->is_negative);
    } else if (op == OP_ADD && left->op == OP_CONSTANT) {
        left->op = right->op;
        left->left = right->left;
        left->right = right->right;
        accumulate(left, op, right->number, right->is_negative);
    } else if (left->op == OP_CONSTANT && right->op == OP_CONSTANT) {
        if (!expression_compute(as, op, left->number, right->number, where, &left->number))
            left->op = OP_INVALID;
    } else if (left->op != OP_SYMBOL || right->op != OP_SYMBOL ||
               (!sum && (left->number || right->number))) {
        return false;
    } else if (op != OP_SUBTRACT || !subtract_labels(left, right)) {
        left->op = (uint8_t)op;
        left->right = right->left;
        if (sum)
            accumulate(left, op, right->number, right->is_negative);
    }
    return true;
}

static void join(struct assembler *as, enum operation op, location where, struct expression *left,
                 struct expression *right)
{
    if (right->op == OP_ABSENT || right->op == OP_BIG)
        narrow_operand(as, right);
    if (left->op == OP_BIG && right->op != OP_INVALID)
        narrow_operand(as, left);
    if (left->op == OP_INVALID || right->op == OP_INVALID) {
        left->op = OP_INVALID;
        return;
    }
    bool waits = as->parser.lazy && (is_lazy(as, left) || is_lazy(as, right));
    if (!waits && join_in_place(as, op, where, left, right))
        return;
    *left = (struct expression){.op = (uint8_t)op,
                                .left = operand_symbol(as, left),
                                .right = operand_symbol(as, right),
                                .is_unsigned = true,
                                .where = left->where};
}

static void read_operators(struct assembler *as, enum rank above, struct expression *left)
{
    while (left->op >= OP_CONSTANT) {
        enum operation op = take_operator(as, above);
        if (op == OP_ABSENT)
            return;
        struct expression right;
        read_nested(as, op, &right);
        if (right.op == OP_ABSENT && !scan_at_end(as) && *as->in.at != ',') {
            scan_unexpected(as, "an operand");
            right.op = OP_INVALID;
        }
        join(as, op, right.where, left, &right);
    }
}

/* ---- Whole expressions ---- */

void parse_operators(struct assembler *as, struct expression *expression)
{
    read_operators(as, RANK_NONE, expression);
}

void parse_expression(struct assembler *as, struct expression *expression)
{
    parse_expression_inline(as, expression);
}

void parse_operand(struct assembler *as, struct expression *expression)
{
    read_nested(as, OP_NEGATE, expression);
}

void parse_lazy_expression(struct assembler *as, struct expression *expression)
{
    as->parser.lazy = true;
    read_nested(as, OP_ABSENT, expression);
    as->parser.lazy = false;
}

void parse_expression_after(struct assembler *as, int64_t first, struct expression *expression)
{
    *expression = expression_constant(first);
    expression->is_unsigned = first >= 0;
    expression->where = scan_location(as);
    parse_operators(as, expression);
}

struct symbol *parse_define_numbered_label(struct assembler *as, uint64_t number, bool dollar,
                                           location where)
{
    return numbered_define(as, number, dollar, where);
}
