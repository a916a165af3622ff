/* term.c - expressions over an instruction's arguments, in the postfix form that asm/ runs. */
#include "resolve/term.h"

#include "resolve/names.h"
#include "resolve/operand.h"
#include "resolve/reloc.h"
#include "resolve/rows.h"

struct compiler {
    struct resolver *r;
    const struct variables *variables;
    struct isa_term terms[ISA_MAX_TERMS];
    uint32_t count;
};

int variables_find(const struct variables *variables, const struct node *node)
{
    for (unsigned i = 0; i < variables->count; i++)
        if (variables->names[i] && node_is_name(node, variables->names[i]))
            return (int)i;
    return -1;
}

static void put(struct compiler *c, enum isa_term_kind kind, int64_t number)
{
    if (resolver_room(c->r, c->count, ISA_MAX_TERMS, "terms in one condition"))
        c->terms[c->count++] = (struct isa_term){(int32_t)number, (uint8_t)kind};
}

/* A test of one argument, which packs its position with what it is tested for. */
static void put_test(struct compiler *c, enum isa_term_kind kind, const struct node *name,
                     unsigned detail)
{
    int argument = variables_find(c->variables, name);
    if (argument < 0)
        resolver_fail(c->r, name->where, "expected the name of one of the instruction's operands");
    else
        put(c, kind, (int64_t)detail * ISA_MAX_ARGUMENTS + argument);
}

static void compile(struct compiler *c, const struct node *node);

static void compile_name(struct compiler *c, const struct node *name)
{
    int argument = variables_find(c->variables, name);
    const struct isa_name *fixed = names_register(c->r, name);
    const struct declared *feature =
        argument >= 0 || fixed ? NULL
                               : declared_need(c->r, &c->r->features, name, "operand or feature");
    if (argument >= 0)
        put(c, TERM_ARGUMENT, argument);
    else if (fixed)
        put(c, TERM_NUMBER, fixed->value);
    else if (feature)
        put(c, TERM_FEATURE, feature->index);
}

static void compile_call(struct compiler *c, const struct node *call)
{
    static const char *const classes[] = {"register", "constant", "symbolic"};
    unsigned count = node_count(call->items);
    for (unsigned i = 0; i < sizeof classes / sizeof *classes && count == 1; i++) {
        if (strcmp(call->text, classes[i]) == 0) {
            put_test(c, TERM_IS, call->items, 1U << i);
            return;
        }
    }
    int64_t width;
    if (count != 2 || strcmp(call->text, "signed") != 0) {
        resolver_fail(c->r, call->where,
                      "expected signed(VALUE, BITS), register(X), constant(X) or symbolic(X)");
    } else if (constant_within(c->r, call->items->next, 1, 63, &width)) {
        compile(c, call->items);
        put(c, TERM_SIGNED, width);
    }
}

static void compile_membership(struct compiler *c, const struct node *node)
{
    if (node->right->kind != NODE_RANGE) {
        put_test(c, TERM_FITS, node->left, operand_index(c->r, node->right));
        return;
    }
    compile(c, node->right->left);
    compile(c, node->left);
    put(c, TERM_AT_MOST, 0);
    compile(c, node->left);
    compile(c, node->right->right);
    put(c, TERM_AT_MOST, 0);
    put(c, TERM_AND, 0);
}

static void compile(struct compiler *c, const struct node *node)
{
    int64_t value;
    if (c->count == ISA_MAX_TERMS)
        return;
    if (variables_find(c->variables, node) < 0 && constant_known(c->r, node, &value)) {
        if (constant_within(c->r, node, INT32_MIN, INT32_MAX, &value))
            put(c, TERM_NUMBER, value);
    } else if (node->kind == NODE_NAME) {
        compile_name(c, node);
    } else if (node->kind == NODE_CALL) {
        compile_call(c, node);
    } else if (node->kind == NODE_MODIFIED) {
        put_test(c, TERM_MODIFIED, node->left, modifier_index(c->r, node));
    } else if (node->kind == NODE_IN) {
        compile_membership(c, node);
    } else if (node->kind == NODE_NEGATE) {
        put(c, TERM_NUMBER, 0);
        compile(c, node->left);
        put(c, TERM_SUBTRACT, 0);
    } else if (node->kind == NODE_NOT) {
        compile(c, node->left);
        put(c, TERM_NOT, 0);
    } else if (node->kind >= NODE_ADD && node->kind <= NODE_OR) {
        _Static_assert(NODE_OR - NODE_ADD == TERM_OR - TERM_ADD, "operators stand in one order");
        compile(c, node->left);
        compile(c, node->right);
        put(c, (enum isa_term_kind)(TERM_ADD + (node->kind - NODE_ADD)), 0);
    } else {
        resolver_fail(c->r, node->where, "expected a number or a condition");
    }
}

static uint32_t finish(struct compiler *c)
{
    put(c, TERM_END, 0);
    return rows_share(c->r, terms, c->terms, c->count).first;
}

uint32_t term_value(struct resolver *r, const struct node *node, const struct variables *variables)
{
    struct compiler c = {.r = r, .variables = variables};
    compile(&c, node);
    return finish(&c);
}

uint32_t term_condition(struct resolver *r, const struct node *clauses,
                        const struct variables *variables)
{
    struct compiler c = {.r = r, .variables = variables};
    node_each (clause, clauses) {
        if (clause->kind != CLAUSE_IF)
            continue;
        bool first = c.count == 0;
        compile(&c, clause->left);
        if (!first)
            put(&c, TERM_AND, 0);
    }
    return c.count ? finish(&c) : 0;
}
