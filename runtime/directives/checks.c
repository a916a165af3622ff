/* checks.c - .errif, .warnif and .nops, whose checks wait until addresses are final. */
#include "directives/state.h"

#include <inttypes.h>

static void read_check(struct assembler *as, int kind)
{
    struct expression condition;
    parse_expression(as, &condition);
    if (condition.op == OP_ABSENT || condition.op == OP_BIG)
        (void)parse_require_constant(as, &condition, "the condition");
    else if (condition.op != OP_INVALID)
        vec_push(&as->arena, &as->directives->checks,
                 (struct late_check){condition, (enum check_kind)kind});
}

/* .nops [size[, longest]]: GNU as can fill it only for x86, but takes one that stays empty. */
static void read_nops(struct assembler *as, int kind)
{
    struct expression size = expression_constant(0);
    int64_t longest = 0;
    emit_flush(as);
    if (!scan_at_end(as) && *as->in.at != ',')
        parse_expression(as, &size);
    if ((size.op < OP_SYMBOL && !parse_require_constant(as, &size, "the size")) ||
        (scan_accept(as, ',') && !parse_constant(as, &longest, "the size of the longest no-op")))
        return;
    size = expression_symbol(symbol_for(as, &size), 0);
    size.where = as->statement;
    emit_fill(as, &size, &(struct fill){.size = 1});
    vec_push(&as->arena, &as->directives->checks, (struct late_check){size, (enum check_kind)kind});
}

/* Layout has reported a size that is negative or no constant. */
static void check_nops(struct assembler *as, const struct expression *size)
{
    struct value value;
    if (!expression_evaluate(as, size, false, &value) || value.section || value.base ||
        value.number <= 0)
        return;
    diag_error(&as->diag, size->where, "the size of '.nops' comes to %" PRId64 ", but must be 0",
               value.number);
    diag_help(&as->diag, "write '.nop %" PRId64 "' for no-ops that cover as many bytes",
              value.number);
}

static void run_check(struct assembler *as, const struct late_check *check)
{
    const char *name = check->kind == CHECK_ERRIF ? ".errif" : ".warnif";
    location where = check->condition.where;
    struct value value;
    if (!expression_evaluate(as, &check->condition, true, &value))
        return;
    if (value.section || value.base)
        diag_error(&as->diag, where, "the condition of '%s' is an address, not a constant", name);
    else if (value.number && check->kind == CHECK_ERRIF)
        diag_error(&as->diag, where, "the condition of '%s' is true", name);
    else if (value.number)
        diag_warning(&as->diag, where, "the condition of '%s' is true", name);
}

void directives_finish(struct assembler *as)
{
    vec_each (check, &as->directives->checks)
        if (check->kind == CHECK_NOPS)
            check_nops(as, &check->condition);
        else
            run_check(as, check);
}

const struct directive check_directives[] = {
    {"errif", read_check, CHECK_ERRIF},
    {"warnif", read_check, CHECK_WARNIF},
    {"nops", read_nops, CHECK_NOPS},
    {0},
};
