/* term.h - compile conditions and computed arguments to postfix terms. */
#ifndef ISAGEN_RESOLVE_TERM_H
#define ISAGEN_RESOLVE_TERM_H

#include "resolve/resolver.h"

/* What each argument of an instruction is called, or NULL. */
struct variables {
    const char *names[ISA_MAX_ARGUMENTS];
    unsigned count;
};

/* The first argument that node names, or -1. */
int variables_find(const struct variables *variables, const struct node *node);

/* Both return the index of the first term. The second joins every `if`, and gives 0 for none. */
uint32_t term_value(struct resolver *r, const struct node *node, const struct variables *variables);
uint32_t term_condition(struct resolver *r, const struct node *clauses,
                        const struct variables *variables);

#endif
