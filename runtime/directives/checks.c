/* checks.c - .errif and .warnif, whose conditions wait until addresses are final. */
#include "directives/state.h"

static void read_check(struct assembler *as, int is_error)
{
    struct expression condition;
    parse_expression(as, &condition);
    if (condition.op == OP_ABSENT || condition.op == OP_BIG)
        (void)parse_require_constant(as, &condition, "the condition");
    else if (condition.op != OP_INVALID)
        vec_push(&as->arena, &as->directives->checks, (struct late_check){condition, is_error});
}

static void run_check(struct assembler *as, const struct late_check *check)
{
    const char *name = check->is_error ? ".errif" : ".warnif";
    location where = check->condition.where;
    struct value value;
    if (!expression_evaluate(as, &check->condition, true, &value))
        return;
    if (value.section || value.base)
        diag_error(&as->diag, where, "the condition of '%s' is an address, not a constant", name);
    else if (value.number && check->is_error)
        diag_error(&as->diag, where, "the condition of '%s' is true", name);
    else if (value.number)
        diag_warning(&as->diag, where, "the condition of '%s' is true", name);
}

void directives_finish(struct assembler *as)
{
    vec_each (check, &as->directives->checks)
        run_check(as, check);
}

const struct directive check_directives[] = {
    {"errif", read_check, true},
    {"warnif", read_check, false},
    {0},
};
