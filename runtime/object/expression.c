/* expression.c - the value of an expression: while reading, during layout and at the end.
 *
 * One evaluator serves all three. They differ in what is known of the distance
 * between two labels, and in whether a failure is final and so an error.
 */
#include "object/assembler.h"
#include "object/definition.h"
#include "object/numbered.h"

#include <inttypes.h>

enum stage {
    STAGE_READING,
    STAGE_LAYOUT,
    STAGE_FINAL,    /* failures are reported */
    STAGE_SETTLING, /* and symbols take on their results */
};

struct evaluation {
    struct assembler *as;
    enum stage stage;
    uint64_t walk; /* 0 until a definition is met */
};

static int64_t wrapping_add(int64_t a, int64_t b)
{
    return (int64_t)((uint64_t)a + (uint64_t)b);
}

static int64_t wrapping_subtract(int64_t a, int64_t b)
{
    return (int64_t)((uint64_t)a - (uint64_t)b);
}

/* ---- Constants ---- */

static int64_t shift(struct assembler *as, enum operation op, uint64_t value, int64_t count,
                     location where)
{
    if (count >= 0 && count < 64)
        return (int64_t)(op == OP_SHIFT_LEFT ? value << count : value >> count);
    if (where != NOWHERE)
        diag_warning(&as->diag, where,
                     "shift count %" PRId64 " is not between 0 and 63; the result is 0", count);
    return 0;
}

static int64_t apply(enum operation op, int64_t left, int64_t right)
{
    switch (op) {
    case OP_NEGATE:
        return wrapping_subtract(0, left);
    case OP_COMPLEMENT:
        return ~left;
    case OP_NOT:
        return !left;
    case OP_SUBTRACT:
        return wrapping_subtract(left, right);
    case OP_ADD:
        return wrapping_add(left, right);
    case OP_MULTIPLY:
        return (int64_t)((uint64_t)left * (uint64_t)right);
    case OP_DIVIDE:
        return right == -1 ? wrapping_subtract(0, left) : left / right;
    case OP_REMAINDER:
        return right == -1 ? 0 : left % right;
    case OP_OR:
        return left | right;
    case OP_OR_NOT:
        return left | ~right;
    case OP_XOR:
        return left ^ right;
    case OP_AND:
        return left & right;
    case OP_EQUAL:
        return -(left == right);
    case OP_UNEQUAL:
        return -(left != right);
    case OP_LESS:
        return -(left < right);
    case OP_AT_MOST:
        return -(left <= right);
    case OP_AT_LEAST:
        return -(left >= right);
    case OP_GREATER:
        return -(left > right);
    case OP_LOGICAL_AND:
        return left && right;
    case OP_LOGICAL_OR:
        return left || right;
    default:
        return left;
    }
}

bool expression_compute(struct assembler *as, enum operation op, int64_t left, int64_t right,
                        location where, int64_t *result)
{
    if ((op == OP_DIVIDE || op == OP_REMAINDER) && right == 0) {
        if (where != NOWHERE)
            diag_error(&as->diag, where, "division by zero");
        return false;
    }
    *result = op == OP_SHIFT_LEFT || op == OP_SHIFT_RIGHT
                  ? shift(as, op, (uint64_t)left, right, where)
                  : apply(op, left, right);
    return true;
}

/* ---- Operators on addresses ---- */

static bool in_one_subsection(const struct symbol *a, const struct symbol *b)
{
    return a->kind == SYMBOL_LABEL && b->kind == SYMBOL_LABEL && a->piece->home == b->piece->home;
}

bool expression_known_distance(const struct symbol *left, const struct symbol *right,
                               int64_t *distance)
{
    *distance = 0;
    if (left == right)
        return true;
    if (!in_one_subsection(left, right) ||
        (left->piece != right->piece && !piece_distance(right->piece, left->piece, distance)))
        return false;
    *distance = wrapping_add(*distance, wrapping_subtract(left->value, right->value));
    return true;
}

static int64_t label_offset(const struct symbol *label)
{
    label->piece->home->section->consulted = true;
    return wrapping_add(label->piece->address, label->value);
}

/* left - right, for terms that both have a base. */
static inline bool distance_between(enum stage stage, struct term left, struct term right,
                                    int64_t *distance)
{
    const struct symbol *a = left.base;
    const struct symbol *b = right.base;
    if (stage == STAGE_READING || a == b) {
        if (!expression_known_distance(a, b, distance))
            return false;
    } else if (a->kind == SYMBOL_LABEL && b->kind == SYMBOL_LABEL &&
               a->piece->home->section == b->piece->home->section) {
        *distance = wrapping_subtract(label_offset(a), label_offset(b));
    } else {
        return false;
    }
    *distance = wrapping_add(*distance, wrapping_subtract(left.number, right.number));
    return true;
}

static bool surely_after(struct term left, struct term right)
{
    const struct symbol *a = left.base;
    const struct symbol *b = right.base;
    return a && b && left.number == 0 && right.number == 0 && in_one_subsection(a, b) &&

           piece_surely_before(b->piece, (uint32_t)b->value, a->piece, (uint32_t)a->value);
}

static bool is_number(struct term term, int64_t number)
{
    return !term.base && term.number == number;
}

/* What GNU as makes of an unknown operand while reading, such as 0 for `x * 0`. */
static __attribute__((cold)) bool simplify(enum operation op, struct term left, struct term right,
                                           struct term *result)
{
    bool zero = is_number(left, 0) || is_number(right, 0);
    bool same = left.base == right.base && left.number == right.number &&
                left.base->kind == SYMBOL_UNDEFINED;
    bool shifts = op == OP_SHIFT_LEFT || op == OP_SHIFT_RIGHT;
    if ((zero && (op == OP_MULTIPLY || op == OP_AND)) || (same && op == OP_XOR) ||
        (shifts && is_number(left, 0)))
        *result = (struct term){0};
    else if ((op == OP_OR_NOT && (same || is_number(right, 0))) ||
             (op == OP_GREATER && surely_after(left, right)))
        *result = (struct term){.number = -1};
    else if ((zero && (op == OP_OR || op == OP_XOR || shifts)) ||
             (same && (op == OP_OR || op == OP_AND)) || (op == OP_MULTIPLY && is_number(left, 1)) ||
             ((op == OP_MULTIPLY || op == OP_DIVIDE) && is_number(right, 1)))
        *result = left.base ? left : right;
    else
        return false;
    return true;
}

/* At least one operand has a base. */
static inline __attribute__((always_inline)) bool
combine_addresses(enum stage stage, enum operation op, struct term left, struct term right,
                  struct term *result)
{
    if ((op == OP_ADD && !(left.base && right.base)) || (op == OP_SUBTRACT && !right.base)) {
        *result =
            (struct term){apply(op, left.number, right.number), left.base ? left.base : right.base};
        return true;
    }
    int64_t distance;
    bool compares = op == OP_SUBTRACT || (op >= OP_EQUAL && op <= OP_GREATER);
    if (compares && left.base && right.base && distance_between(stage, left, right, &distance)) {
        *result = (struct term){.number = op == OP_SUBTRACT ? distance : apply(op, distance, 0)};
        return true;
    }
    if (op == OP_EQUAL || op == OP_UNEQUAL) {
        *result = (struct term){.number = -(op == OP_UNEQUAL)};
        return true;
    }
    if (op == OP_NOT && stage != STAGE_READING) {
        int64_t start = left.base->kind == SYMBOL_LABEL ? label_offset(left.base) : 0;
        *result = (struct term){.number = !wrapping_add(start, left.number)};
        return true;
    }
    return stage == STAGE_READING && op >= OP_SUBTRACT && simplify(op, left, right, result);
}

static const char *describe(struct assembler *as, struct term term)
{
    if (!term.base)
        return arena_format(&as->arena, "%" PRId64, term.number);
    const char *name = symbol_display_name(as, term.base);
    if (term.base->kind == SYMBOL_LABEL)
        return arena_format(&as->arena, "'%s' (in section %s)", name,
                            symbol_section(term.base)->name);
    return arena_format(&as->arena, "'%s' (%s)", name,
                        term.base->kind == SYMBOL_COMMON ? "common" : "undefined");
}

static __attribute__((cold)) void report_operands(struct assembler *as,
                                                  const struct expression *expression,
                                                  struct term left, struct term right)
{
    static const char signs[][3] = {"-", "~", "!", "-",  "+",  "*", "/",  "%",  "<<", ">>", "|",
                                    "!", "^", "&", "==", "!=", "<", "<=", ">=", ">",  "&&", "||"};
    const char *sign = signs[expression->op - OP_NEGATE];
    if (expression->op < OP_SUBTRACT)
        diag_error(&as->diag, expression->where, "cannot apply '%s' to %s", sign,
                   describe(as, left));
    else
        diag_error(&as->diag, expression->where, "cannot apply '%s' to %s and %s", sign,
                   describe(as, left), describe(as, right));
    diag_help(&as->diag, "only the linker knows an address: add a constant to it, or subtract "
                         "another address in the same section");
}

/* ---- Definitions ---- */

static bool needs_visit(const struct evaluation *evaluation, const struct symbol *symbol)
{
    if (symbol->kind != SYMBOL_EXPRESSION)
        return false;
    const struct definition *definition = definition_of(symbol);
    return !definition->lasting && (!evaluation->walk || definition->walk != evaluation->walk);
}

/* For a symbol that needs no visit. */
static inline bool term_of(struct symbol *symbol, struct term *term)
{
    if (symbol->kind == SYMBOL_EXPRESSION) {
        *term = definition_of(symbol)->result;
        return definition_of(symbol)->progress == PROGRESS_DONE;
    }
    *term = symbol->kind == SYMBOL_CONSTANT ? (struct term){.number = symbol->value}
                                            : (struct term){.base = symbol};
    return true;
}

/* For an expression whose operands need no visit. */
static inline __attribute__((always_inline)) bool combine(const struct evaluation *evaluation,
                                                          const struct expression *expression,
                                                          struct term *result)
{
    enum operation op = expression->op;
    struct term left;
    struct term right = {0};
    if (!term_of(expression->left, &left) ||
        (op >= OP_SUBTRACT && !term_of(expression->right, &right)))
        return false;

    bool final = evaluation->stage >= STAGE_FINAL;
    if (op == OP_SYMBOL) {
        *result = left;
    } else if (!left.base && !right.base) {
        result->base = NULL;
        if (!expression_compute(evaluation->as, op, left.number, right.number,
                                final ? expression->where : NOWHERE, &result->number))
            return false;
    } else if (!combine_addresses(evaluation->stage, op, left, right, result)) {
        if (final)
            report_operands(evaluation->as, expression, left, right);
        return false;
    }
    result->number = wrapping_add(result->number, expression->number);
    return true;
}

/* `last` is on top of the stack and has `first`, further down, as an operand. */
static void report_cycle(struct assembler *as, const struct symbol *first,
                         const struct symbol *last)
{
    enum { SHOWN = 8 };
    const char *path = "";
    const struct symbol *named = first;
    location closed = NOWHERE; /* by the last of its definitions */
    unsigned count = 0;
    for (const struct symbol *at = last; at; at = definition_of(at)->caller) {
        if (at->length) {
            named = at;
            closed = at->where > closed ? at->where : closed;
            if (count++ < SHOWN || at == first)
                path = arena_format(&as->arena, "%s -> %s", at->name, path);
            else if (count == SHOWN + 1)
                path = arena_format(&as->arena, "... -> %s", path);
        }
        if (at == first)
            break;
    }
    diag_error(&as->diag, closed, "symbol '%s' is defined in terms of itself: %s%s", named->name,
               path, named->name);
}

static bool is_open(const struct symbol *symbol)
{
    return symbol->kind == SYMBOL_EXPRESSION && definition_of(symbol)->progress == PROGRESS_OPEN;
}

static bool is_fixed_number(const struct symbol *symbol)
{
    return symbol->kind == SYMBOL_CONSTANT ||
           (symbol->kind == SYMBOL_EXPRESSION && definition_of(symbol)->lasting);
}

/* A name that was set to `label + number` becomes a label itself. Any other symbol that comes
 * to an address only leads relocations to its base, as in GNU's objects, unless it is exported. */
static void take_result(struct assembler *as, struct symbol *symbol)
{
    struct definition *definition = definition_of(symbol);
    struct expression *expression = &definition->expression;
    struct term result = definition->result;
    if (expression->op == OP_SYMBOL && expression->number == 0)
        symbol_inherit(as, symbol, expression->left);
    if (!result.base) {
        symbol->kind = SYMBOL_CONSTANT;
        symbol->value = result.number;
    } else if (result.base->kind == SYMBOL_LABEL && symbol->length &&
               !(symbol->flags & (SYMBOL_REPLACED | SYMBOL_WEAKREF)) &&
               (expression->op == OP_SYMBOL || symbol->flags & (SYMBOL_GLOBAL | SYMBOL_WEAK))) {
        symbol->kind = SYMBOL_LABEL;
        symbol->piece = result.base->piece;
        symbol->value = wrapping_add(result.base->value, result.number);
    } else {
        location where = expression->where;
        *expression = expression_symbol(result.base, result.number);
        expression->where = where;
    }
}

/* Works out a definition whose operands have been visited. */
static void conclude(const struct evaluation *evaluation, struct symbol *symbol)
{
    struct definition *definition = definition_of(symbol);
    struct symbol *left = definition->expression.left;
    struct symbol *right =
        definition->expression.op >= OP_SUBTRACT ? definition->expression.right : left;
    bool final = evaluation->stage >= STAGE_FINAL;
    if (final && (is_open(left) || is_open(right)))
        report_cycle(evaluation->as, is_open(left) ? left : right, symbol);

    bool done = combine(evaluation, &definition->expression, &definition->result);
    definition->progress = done ? PROGRESS_DONE : PROGRESS_FAILED;
    /* Layout may still change a constant: the view of a line row is one. */
    definition->lasting = done ? evaluation->stage == STAGE_READING &&
                                     !(symbol->flags & SYMBOL_LAZY) && is_fixed_number(left) &&
                                     is_fixed_number(right)
                               : final;
    if (done && evaluation->stage == STAGE_SETTLING) {
        definition->lasting = true;
        take_result(evaluation->as, symbol);
    }
}

static struct symbol *unvisited_operand(const struct evaluation *evaluation,
                                        const struct expression *expression)
{
    if (needs_visit(evaluation, expression->left))
        return expression->left;
    if (expression->op >= OP_SUBTRACT && needs_visit(evaluation, expression->right))
        return expression->right;
    return NULL;
}

static void visit(struct evaluation *evaluation, struct symbol *next)
{
    if (!evaluation->walk)
        evaluation->walk = ++evaluation->as->symbols.evaluation;
    struct symbol *top = NULL;
    do {
        if (next) {
            struct definition *definition = definition_of(next);
            definition->walk = evaluation->walk;
            definition->progress = PROGRESS_OPEN;
            definition->caller = top;
            top = next;
        } else {
            struct symbol *caller = definition_of(top)->caller;
            conclude(evaluation, top);
            top = caller;
        }
        next = top ? unvisited_operand(evaluation, top->expression) : NULL;
    } while (top);
}

static inline void visit_operands(struct evaluation *evaluation,
                                  const struct expression *expression)
{
    for (struct symbol *operand; (operand = unvisited_operand(evaluation, expression));)
        visit(evaluation, operand);
}

static inline bool evaluate(struct assembler *as, enum stage stage,
                            const struct expression *expression, struct term *result)
{
    if (expression->op < OP_SYMBOL) {
        *result = (struct term){.number = expression->number};
        return expression->op == OP_CONSTANT;
    }
    struct evaluation evaluation = {as, stage, 0};
    visit_operands(&evaluation, expression);
    return combine(&evaluation, expression, result);
}

/* ---- The three stages ---- */

static void become(struct expression *expression, struct term term)
{
    expression->op = term.base ? OP_SYMBOL : OP_CONSTANT;
    expression->left = term.base;
    expression->right = NULL;
    expression->number = term.number;
}

bool expression_fold(struct assembler *as, struct expression *expression)
{
    struct term term;
    if (expression->op < OP_SYMBOL)
        return expression->op == OP_CONSTANT;
    if (!evaluate(as, STAGE_READING, expression, &term) || term.base)
        return false;
    become(expression, term);
    expression->is_negative = term.number < 0;
    return true;
}

bool expression_evaluate(struct assembler *as, const struct expression *expression, bool final,
                         struct value *value)
{
    struct term term;
    if (!evaluate(as, final ? STAGE_FINAL : STAGE_LAYOUT, expression, &term))
        return false;
    if (term.base && term.base->kind == SYMBOL_LABEL)
        *value = (struct value){wrapping_add(label_offset(term.base), term.number),
                                symbol_section(term.base), NULL};
    else
        *value = (struct value){term.number, NULL, term.base};
    return true;
}

void symbols_settle(struct assembler *as)
{
    vec_each (missed, &as->symbols.missed)
        if ((*missed)->kind != SYMBOL_UNDEFINED)
            diag_remark(&as->diag, (*missed)->where,
                        "'%s' is defined here, after a line that needs its value",
                        symbol_display_name(as, *missed));
    numbered_check(as);
    struct evaluation evaluation = {as, STAGE_SETTLING, 0};
    vec_each (entry, &as->symbols.equated) {
        struct symbol *symbol = *entry;
        if (symbol->kind != SYMBOL_EXPRESSION || symbol->flags & SYMBOL_REPLACED)
            continue;
        if (needs_visit(&evaluation, symbol))
            visit(&evaluation, symbol);
        else if (definition_of(symbol)->progress == PROGRESS_DONE &&
                 !definition_of(symbol)->result.base) /* an address has been taken by now */
            take_result(as, symbol);
        if (symbol->kind == SYMBOL_EXPRESSION && symbol->flags & SYMBOL_WEAKREF)
            symbol->expression->left->flags |= symbol->flags & SYMBOL_USED;
    }
}

bool symbols_reduce(struct assembler *as, struct expression *expression)
{
    if (expression->op < OP_SYMBOL)
        return expression->op == OP_CONSTANT;
    struct evaluation evaluation = {as, STAGE_SETTLING, 0};
    visit_operands(&evaluation, expression);

    struct term left;
    struct term right;
    if (expression->op == OP_SUBTRACT && term_of(expression->left, &left) &&
        term_of(expression->right, &right) && left.base && right.base) {
        expression->left = left.base;
        expression->right = right.base;
        expression->number =
            wrapping_add(expression->number, wrapping_subtract(left.number, right.number));
        return true;
    }
    if (!combine(&evaluation, expression, &left))
        return false;
    become(expression, left);
    return true;
}
