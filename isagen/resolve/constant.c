/* constant.c - expressions whose value the description fixes. */
#include "resolve/resolver.h"

#include <inttypes.h>

static bool combine(enum node_kind kind, int64_t a, int64_t b, int64_t *value)
{
    switch (kind) {
    case NODE_ADD:
        return !__builtin_add_overflow(a, b, value);
    case NODE_SUBTRACT:
        return !__builtin_sub_overflow(a, b, value);
    case NODE_MULTIPLY:
        return !__builtin_mul_overflow(a, b, value);
    case NODE_DIVIDE:
    case NODE_REMAINDER:
        if (b <= 0)
            return false;
        *value = kind == NODE_DIVIDE ? a / b : a % b;
        return true;
    case NODE_EQUAL:
    case NODE_UNEQUAL:
        *value = (a == b) == (kind == NODE_EQUAL);
        return true;
    case NODE_LESS:
    case NODE_AT_MOST:
        *value = a < b || (a == b && kind == NODE_AT_MOST);
        return true;
    case NODE_AND:
    case NODE_OR:
        *value = kind == NODE_AND ? a && b : a || b;
        return true;
    default:
        return false;
    }
}

/* A constant's number is worked out once, so that a chain of them costs no more than its length. */
static bool named_constant(struct resolver *r, const struct node *name, int64_t *value)
{
    struct declared *constant = declared_find(&r->constants, name->text);
    if (!constant) {
        *value = node_is_name(name, "true");
        return *value || node_is_name(name, "false");
    }
    if (!declared_enter(r, constant))
        return false;
    bool known = constant_known(r, constant->value, value);
    if (known)
        constant->value = node_new(
            r->arena,
            (struct node){.kind = NODE_NUMBER, .where = constant->value->where, .number = *value});
    declared_leave(r, constant);
    return known;
}

bool constant_known(struct resolver *r, const struct node *node, int64_t *value)
{
    int64_t a;
    int64_t b;
    switch (node->kind) {
    case NODE_NUMBER:
        *value = node->number;
        return true;
    case NODE_NAME:
        return named_constant(r, node, value);
    case NODE_NEGATE:
        return constant_known(r, node->left, &a) && combine(NODE_SUBTRACT, 0, a, value);
    case NODE_NOT:
        return constant_known(r, node->left, &a) && combine(NODE_EQUAL, 0, a, value);
    default:
        return node->kind >= NODE_ADD && node->kind <= NODE_OR &&
               constant_known(r, node->left, &a) && constant_known(r, node->right, &b) &&
               combine(node->kind, a, b, value);
    }
}

bool constant_value(struct resolver *r, const struct node *node, int64_t *value)
{
    if (constant_known(r, node, value))
        return true;
    *value = 0;
    if (node->kind == NODE_NAME && !declared_need(r, &r->constants, node, "constant"))
        return false;
    if (node->kind >= NODE_NEGATE && node->kind <= NODE_OR &&
        !(constant_value(r, node->left, value) &&
          (!node->right || constant_value(r, node->right, value))))
        return false;
    return resolver_fail(r, node->where, "expected a number, or arithmetic that gives one");
}

bool constant_within(struct resolver *r, const struct node *node, int64_t min, int64_t max,
                     int64_t *value)
{
    if (!constant_value(r, node, value))
        return false;
    return (*value >= min && *value <= max) ||
           resolver_fail(r, node->where, "%" PRId64 " is not in the range %" PRId64 " to %" PRId64,
                         *value, min, max);
}

const struct node *constant_meaning(struct resolver *r, const struct node *node)
{
    const struct declared *constant =
        node->kind == NODE_NAME ? declared_find(&r->constants, node->text) : NULL;
    return constant ? constant->value : node;
}
