/* describe_terms.c - a postfix expression of the tables, as a description would write it. */
#include "isa/describe.h"

#include <inttypes.h>

enum rank { RANK_OR, RANK_AND, RANK_COMPARISON, RANK_SUM, RANK_PRODUCT, RANK_ATOM };

struct ranked {
    const char *text;
    enum rank rank;
};

static const struct ranked operators[] = {
    [TERM_ADD] = {"+", RANK_SUM},
    [TERM_SUBTRACT] = {"-", RANK_SUM},
    [TERM_MULTIPLY] = {"*", RANK_PRODUCT},
    [TERM_DIVIDE] = {"/", RANK_PRODUCT},
    [TERM_REMAINDER] = {"%", RANK_PRODUCT},
    [TERM_EQUAL] = {"==", RANK_COMPARISON},
    [TERM_UNEQUAL] = {"!=", RANK_COMPARISON},
    [TERM_LESS] = {"<", RANK_COMPARISON},
    [TERM_AT_MOST] = {"<=", RANK_COMPARISON},
    [TERM_AND] = {"&&", RANK_AND},
    [TERM_OR] = {"||", RANK_OR},
};

static const char *at_rank(struct arena *arena, struct ranked part, unsigned rank)
{
    return part.rank < rank ? arena_format(arena, "(%s)", part.text) : part.text;
}

/* The last term of an expression is its root. Leaves *term before the expression's first. */
static struct ranked term_phrase(struct arena *arena, const struct isa *isa,
                                 const struct isa_term **term, const char *const *names)
{
    struct isa_term root = *(*term)--;
    const char *name = names[(uint32_t)root.number % ISA_MAX_ARGUMENTS];
    unsigned detail = (uint32_t)root.number / ISA_MAX_ARGUMENTS;
    switch (root.kind) {
    case TERM_NUMBER:
        return (struct ranked){arena_format(arena, "%" PRId32, root.number), RANK_ATOM};
    case TERM_ARGUMENT:
        return (struct ranked){name, RANK_ATOM};
    case TERM_IS:
        return (struct ranked){arena_format(arena, "%s(%s)",
                                            detail == CLASS_REGISTER   ? "register"
                                            : detail == CLASS_CONSTANT ? "constant"
                                                                       : "symbolic",
                                            name),
                               RANK_ATOM};
    case TERM_MODIFIED:
        return (struct ranked){describe_modified(arena, isa, detail, name), RANK_ATOM};
    case TERM_FITS:
        return (struct ranked){
            arena_format(arena, "%s in %s", name, isa_string(isa, isa->operands[detail].name)),
            RANK_COMPARISON};
    case TERM_FEATURE:
        return (struct ranked){isa_string(isa, isa->features[root.number].name), RANK_ATOM};
    default:
        break;
    }
    struct ranked right = term_phrase(arena, isa, term, names);
    if (root.kind == TERM_SIGNED)
        return (struct ranked){
            arena_format(arena, "signed(%s, %" PRId32 ")", right.text, root.number), RANK_ATOM};
    if (root.kind == TERM_NOT)
        return (struct ranked){arena_format(arena, "!%s", at_rank(arena, right, RANK_ATOM)),
                               RANK_ATOM};
    struct ranked left = term_phrase(arena, isa, term, names);
    struct ranked sign = operators[root.kind];
    return (struct ranked){arena_format(arena, "%s %s %s", at_rank(arena, left, sign.rank),
                                        sign.text,
                                        at_rank(arena, right, sign.rank + (sign.rank > RANK_AND))),
                           sign.rank};
}

const char *describe_terms(struct arena *arena, const struct isa *isa, uint32_t first,
                           const char *const *names)
{
    if (!first)
        return NULL;
    const struct isa_term *last = &isa->terms[first];
    while (last[1].kind != TERM_END)
        last++;
    return term_phrase(arena, isa, &last, names).text;
}
