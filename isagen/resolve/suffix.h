/* suffix.h - groups of suffixes, as forms and rules use them. */
#ifndef ISAGEN_RESOLVE_SUFFIX_H
#define ISAGEN_RESOLVE_SUFFIX_H

#include "resolve/field.h"

/* The row of a spelling, which is added if it is new. */
uint16_t suffix_index(struct resolver *r, const char *spelling);

/* One entry of a form's <...>, and the bits that it sets. */
bool suffix_group_resolve(struct attempt *attempt, const struct node *entry,
                          struct isa_suffix_group *row, struct bits *bits);

#endif
