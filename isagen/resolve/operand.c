/* operand.c - the algebra of operands.
 *
 * An operand is  base + bias + bits * scale,  or a list indexed by its bits.
 * Nothing more is allowed, so that every operand can be inverted.
 */
#include "resolve/operand.h"

#include "resolve/names.h"
#include "resolve/reloc.h"
#include "resolve/rows.h"
#include "resolve/statements.h"

#include <inttypes.h>

/* These bounds keep every product and sum below well inside 64 bits. */
#define LARGEST_BIAS (1LL << 40)
enum { WIDEST_OPERAND = 32, LARGEST_SCALE = 1 << 24 };

static bool evaluate(struct attempt *attempt, const struct node *node, struct operand *operand);

static struct operand number(int64_t value)
{
    return (struct operand){.row = {.kind = OPERAND_IMMEDIATE, .bias = value, .scale = 1}};
}

static bool is_linear(const struct operand *operand)
{
    return operand->row.kind == OPERAND_IMMEDIATE && operand->row.scale != 0 && !operand->bounded &&
           !operand->also;
}

static bool is_number(const struct operand *operand)
{
    return is_linear(operand) && operand->bits.width == 0 && operand->row.base == BASE_NONE;
}

static void bound(struct operand *operand)
{
    if (operand->bounded)
        return;
    int64_t count = 1LL << operand->bits.width;
    int64_t lowest = operand->is_signed ? -count / 2 : 0;
    int64_t a = operand->row.bias + lowest * operand->row.scale;
    int64_t b = a + (count - 1) * operand->row.scale;
    operand->row.min = a < b ? a : b;
    operand->row.max = a < b ? b : a;
    operand->bounded = true;
}

/* ---- Arithmetic ---- */

static bool scale(struct resolver *r, location where, struct operand *operand, int64_t factor)
{
    int64_t scaled = operand->bits.width ? operand->row.scale * factor : 1;
    int64_t size = scaled < 0 ? -scaled : scaled;
    if (!is_linear(operand) || operand->row.base != BASE_NONE)
        return resolver_fail(r, where, "only fields and numbers can be scaled or subtracted");
    if (size == 0 || size > LARGEST_SCALE || (size & (size - 1)) != 0)
        return resolver_fail(r, where,
                             "a field's scale is a power of two, up to 2^24; write any other "
                             "mapping as a list, [a b c d][FIELD]");
    operand->row.scale = (int32_t)scaled;
    if (__builtin_mul_overflow(operand->row.bias, factor, &operand->row.bias) ||
        operand->row.bias > LARGEST_BIAS || operand->row.bias < -LARGEST_BIAS)
        return resolver_fail(r, where, "this product is too large");
    return true;
}

static bool add(struct resolver *r, location where, struct operand *sum, const struct operand *more)
{
    if (!is_linear(sum) || !is_linear(more) || (sum->bits.width && more->bits.width) ||
        (sum->row.base && more->row.base))
        return resolver_fail(r, where, "a sum holds at most one field, one pc and some numbers");
    struct operand other = sum->bits.width ? *more : *sum;
    if (!sum->bits.width)
        *sum = *more;
    sum->row.bias += other.row.bias;
    if (other.row.base) {
        sum->row.base = other.row.base;
        sum->row.base_alignment = other.row.base_alignment;
    }
    return (sum->row.bias <= LARGEST_BIAS && sum->row.bias >= -LARGEST_BIAS) ||
           resolver_fail(r, where, "this sum is too large");
}

static bool arithmetic(struct attempt *attempt, const struct node *node, struct operand *operand)
{
    struct resolver *r = attempt->r;
    struct operand right;
    if (!evaluate(attempt, node->left, operand) || !evaluate(attempt, node->right, &right))
        return false;
    if (node->kind != NODE_MULTIPLY)
        return (node->kind == NODE_ADD || scale(r, node->where, &right, -1)) &&
               add(r, node->where, operand, &right);
    if (is_number(operand)) {
        struct operand factor = *operand;
        *operand = right;
        right = factor;
    }
    if (!is_number(&right) || right.row.bias > LARGEST_SCALE || right.row.bias < -LARGEST_SCALE)
        return resolver_fail(r, node->where, "one side of '*' must be a number, up to 2^24");
    return scale(r, node->where, operand, right.row.bias);
}

/* ---- Lists and registers ---- */

/* Values below 64 that keep their index in their low bits need no search: ARC's
 * [0 1 2 3 12 13 14 15] is the field itself, with the other values excluded. */
static bool list_is_masked(const int32_t *values, uint32_t count, struct isa_operand *row)
{
    uint64_t allowed = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (values[i] < 0 || values[i] > 63 || (uint32_t)values[i] % count != i)
            return false;
        allowed |= 1ULL << values[i];
    }
    row->excluded = ~allowed;
    return true;
}

static bool listed(struct attempt *attempt, const struct node *node, struct operand *operand)
{
    struct resolver *r = attempt->r;
    *operand = number(0);
    if (!field_bits(attempt, node->right, &operand->bits))
        return false;
    uint32_t count = node_count(node->left->items);
    if (count == 0 || operand->bits.width > 16 || count > 1U << operand->bits.width)
        return resolver_fail(r, node->left->where,
                             "a list has 1 to 2^N values for a field of N bits, up to 16; this one "
                             "has %" PRIu32 " for %u bits",
                             count, operand->bits.width);
    int32_t *values = arena_array(r->arena, int32_t, count);
    struct isa_operand *row = &operand->row;
    row->min = INT32_MAX;
    row->max = INT32_MIN;
    count = 0;
    node_each (item, node->left->items) {
        int64_t value;
        if (!constant_within(r, item, INT32_MIN, INT32_MAX, &value))
            return false;
        values[count++] = (int32_t)value;
        row->min = value < row->min ? value : row->min;
        row->max = value > row->max ? value : row->max;
    }
    operand->bounded = true;
    if (count < 1U << operand->bits.width || !list_is_masked(values, count, row)) {
        row->scale = 0;
        row->values = rows_share(r, values, values, count);
    }
    return true;
}

static bool make_register(struct resolver *r, location where, uint8_t file, struct operand *operand)
{
    struct isa_operand *row = &operand->row;
    bound(operand);
    if (row->max > r->highest_register.items[file])
        row->max = r->highest_register.items[file];
    if (row->kind != OPERAND_IMMEDIATE || row->base || row->min < 0 || row->min > row->max)
        return resolver_fail(r, where, "this does not give the number of a register in the file");
    row->kind = OPERAND_REGISTER;
    row->file = file;
    row->group = 1;
    return true;
}

static bool indexed(struct attempt *attempt, const struct node *node, struct operand *operand)
{
    uint8_t file = names_file(attempt->r, node->left);
    if (file)
        return evaluate(attempt, node->right, operand) &&
               make_register(attempt->r, node->where, file, operand);
    return listed(attempt, node, operand);
}

static bool plain_bits(struct attempt *attempt, const struct node *node, struct operand *operand)
{
    *operand = number(0);
    if (!field_bits(attempt, node, &operand->bits))
        return false;
    return operand->bits.width <= WIDEST_OPERAND ||
           resolver_fail(attempt->r, node->where, "an operand may have at most %d bits",
                         WIDEST_OPERAND);
}

/* ---- Restrictions ---- */

static bool restrict_range(struct resolver *r, const struct node *range, struct operand *operand)
{
    struct isa_operand *row = &operand->row;
    int64_t min;
    int64_t max;
    if (!resolver_expect(r, range, NODE_RANGE, "a range, LOW..HIGH") ||
        !constant_within(r, range->left, -LARGEST_BIAS, LARGEST_BIAS, &min) ||
        !constant_within(r, range->right, min, LARGEST_BIAS, &max))
        return false;
    int64_t step = row->scale < 0 ? -row->scale : row->scale;
    if (step && (max - min) / step >> operand->bits.width)
        return resolver_fail(r, range->where, "%u bits cannot tell these %" PRId64 " values apart",
                             operand->bits.width, (max - min) / step + 1);
    row->min = min;
    row->max = max;
    operand->bounded = true;
    return true;
}

static bool exclude(struct resolver *r, location where, struct operand *operand, uint64_t values)
{
    bound(operand);
    operand->row.excluded |= values;
    return (operand->row.min >= 0 && operand->row.max < 64) ||
           resolver_fail(r, where, "values can be excluded only from an operand within 0 to 63");
}

static bool exclude_listed(struct resolver *r, const struct node *list, struct operand *operand)
{
    uint64_t values = 0;
    node_each (item, list->kind == NODE_LIST ? list->items : list) {
        const struct isa_name *name = names_register(r, item);
        int64_t value = name ? name->value : 0;
        if (!name && !constant_within(r, item, 0, 63, &value))
            return false;
        values |= value < 64 ? 1ULL << value : 0;
    }
    return exclude(r, list->where, operand, values);
}

static bool restricted(struct attempt *attempt, const struct node *node, struct operand *operand)
{
    struct resolver *r = attempt->r;
    int64_t group;
    if (!evaluate(attempt, node->left, operand))
        return false;
    if (node->kind == NODE_IN)
        return restrict_range(r, node->right, operand);
    if (node->kind == NODE_EXCEPT)
        return exclude_listed(r, node->right, operand);
    if (!constant_within(r, node->right, 1, UINT8_MAX, &group))
        return false;
    operand->row.group = (uint8_t)group;
    return operand->row.kind == OPERAND_REGISTER ||
           resolver_fail(r, node->where, "only a register spans others");
}

static bool stored_twice(struct attempt *attempt, const struct node *node, struct operand *operand)
{
    struct operand *second = arena_new(attempt->r->arena, struct operand);
    if (!evaluate(attempt, node->left, operand) || !evaluate(attempt, node->right, second))
        return false;
    if (operand->also || second->also)
        return resolver_fail(attempt->r, node->where,
                             "a value may be stored in at most two places");
    bound(second);
    operand->also = second;
    return true;
}

/* ---- Functions and names ---- */

static bool rounded_pc(struct resolver *r, const struct node *call, struct operand *operand)
{
    int64_t alignment;
    if (node_count(call->items) != 2 || !node_is_name(call->items, "pc"))
        return resolver_fail(r, call->where, "expected %s(pc, BYTES)", call->text);
    if (!constant_within(r, call->items->next, 1, 128, &alignment))
        return false;
    *operand = number(0);
    operand->row.base = call->text[0] == 'u' ? BASE_PC_UP : BASE_PC_DOWN;
    operand->row.base_alignment = (uint8_t)alignment;
    return (alignment & (alignment - 1)) == 0 ||
           resolver_fail(r, call->where, "the pc is rounded to a power of two");
}

static bool function(struct attempt *attempt, const struct node *call, struct operand *operand)
{
    struct resolver *r = attempt->r;
    struct span name = span_of(call->text);
    if (span_is(name, "down") || span_is(name, "up"))
        return rounded_pc(r, call, operand);
    if (node_count(call->items) == 1 && span_is(name, "even"))
        return evaluate(attempt, call->items, operand) &&
               exclude(r, call->where, operand, 0xAAAAAAAAAAAAAAAAULL);

    bool is_sign = span_is(name, "positive") || span_is(name, "negative");
    if (node_count(call->items) != 1 ||
        !(is_sign || span_is(name, "signed") || span_is(name, "low")))
        return resolver_fail(r, call->where,
                             "expected signed(FIELD), low(FIELD), positive(FIELD), "
                             "negative(FIELD), even(OPERAND), down(pc, BYTES) or up(pc, BYTES); "
                             "parentheses that a source writes go in quotes");
    if (!plain_bits(attempt, call->items, operand))
        return false;
    operand->is_signed = span_is(name, "signed");
    if (span_is(name, "low")) {
        bound(operand);
        operand->row.min = -(operand->row.max + 1) / 2;
        operand->row.truncates = true;
    } else if (is_sign) {
        operand->bounded = true;
        operand->row = (struct isa_operand){
            .kind = name.text[0] == 'p' ? OPERAND_POSITIVE : OPERAND_NEGATIVE, .truncates = true};
    }
    return true;
}

static void apply_clauses(struct resolver *r, const struct node *clauses, struct operand *operand)
{
    static const char *const words[] = {"symbolic", NULL};
    VEC(struct isa_reference) references = {0};
    struct isa_rows inherited = operand->row.references;
    for (uint32_t i = 0; i < inherited.count; i++)
        vec_push(r->arena, &references, r->rows.references.items[inherited.first + i]);
    clause_each (item, clauses, CLAUSE_RELOC)
        vec_push(r->arena, &references, reloc_reference(r, item));
    if (references.count)
        operand->row.references = rows_share(r, references, references.items, references.count);
    clause_each (set, clauses, CLAUSE_NAMED)
        operand->names = names_set(r, set);
    operand->row.symbolic_only |= resolver_words(r, clauses, words);
}

static bool declared_operand(struct attempt *attempt, struct declared *declared,
                             struct operand *operand)
{
    if (!attempt_follow(attempt, declared))
        return false;
    bool resolved = evaluate(attempt, declared->value, operand);
    declared_leave(attempt->r, declared);
    if (resolved) {
        apply_clauses(attempt->r, declared->clauses, operand);
        operand->row.name = rows_string(attempt->r, declared->name->text);
    }
    return resolved;
}

static bool named(struct attempt *attempt, const struct node *name, struct operand *operand)
{
    struct resolver *r = attempt->r;
    if (field_exists(attempt, name->text))
        return plain_bits(attempt, name, operand);
    struct declared *declared = declared_find(&r->operands, name->text);
    if (declared && !declared->busy)
        return declared_operand(attempt, declared, operand);

    const struct isa_name *fixed = names_register(r, name);
    uint8_t file = fixed ? fixed->set : names_file(r, name);
    *operand = number(fixed ? fixed->value : 0);
    if (file && !fixed) { /* any register of the file, stored nowhere */
        operand->row.max = INT32_MAX;
        operand->bounded = true;
    }
    if (file)
        return make_register(r, name->where, file, operand);
    if (node_is_name(name, "pc")) {
        operand->row.base = BASE_PC;
        return true;
    }
    attempt->missing = name;
    return false;
}

static bool evaluate(struct attempt *attempt, const struct node *node, struct operand *operand)
{
    int64_t value;
    bool is_field = node->kind == NODE_NAME && field_exists(attempt, node->text);
    if (!is_field && constant_known(attempt->r, node, &value)) {
        *operand = number(value);
        return constant_within(attempt->r, node, -LARGEST_BIAS, LARGEST_BIAS, &value);
    }
    switch (node->kind) {
    case NODE_NAME:
        return named(attempt, node, operand);
    case NODE_CALL:
        return function(attempt, node, operand);
    case NODE_INDEX:
        if (node->left->kind == NODE_LIST || names_file(attempt->r, node->left))
            return indexed(attempt, node, operand);
        return plain_bits(attempt, node, operand);
    case NODE_NEGATE:
        return evaluate(attempt, node->left, operand) &&
               scale(attempt->r, node->where, operand, -1);
    case NODE_ADD:
    case NODE_SUBTRACT:
    case NODE_MULTIPLY:
        return arithmetic(attempt, node, operand);
    case NODE_IN:
    case NODE_EXCEPT:
    case NODE_SPANS:
        return restricted(attempt, node, operand);
    case NODE_BOTH:
        return stored_twice(attempt, node, operand);
    default:
        return plain_bits(attempt, node, operand);
    }
}

bool operand_resolve(struct attempt *attempt, const struct node *node, struct operand *operand)
{
    struct resolver *r = attempt->r;
    struct declared *declared =
        node->kind == NODE_NAME ? declared_find(&r->operands, node->text) : NULL;
    if (!(declared ? declared_operand(attempt, declared, operand)
                   : evaluate(attempt, node, operand)))
        return false;
    bound(operand);
    if (!declared && node->kind == NODE_NAME)
        operand->row.name = rows_string(r, node->text);
    if (operand->row.base && !operand->row.references.count)
        operand->row.references = rows_share(r, references, &(struct isa_reference){0}, 1);
    return true;
}

struct search {
    const struct node *name;
    struct operand operand;
};

static bool try_operand(struct attempt *attempt, void *context)
{
    struct search *search = context;
    return operand_resolve(attempt, search->name, &search->operand);
}

uint16_t operand_index(struct resolver *r, const struct node *name)
{
    struct search search = {.name = name};
    if (!field_try_formats(r, try_operand, &search))
        return 0;
    return (uint16_t)rows_share(r, operands, &search.operand.row, 1).first;
}

void resolve_operand(struct resolver *r, const struct node *statement)
{
    declare_each(r, &r->operands, statement, "operand");
}
