/* names.h - registers, named constants and punctuation, as other statements use them. */
#ifndef ISAGEN_RESOLVE_NAMES_H
#define ISAGEN_RESOLVE_NAMES_H

#include "resolve/resolver.h"

/* The register that node names, or NULL. */
const struct isa_name *names_register(const struct resolver *r, const struct node *node);

/* The index of the register file that node names, or 0. */
uint8_t names_file(const struct resolver *r, const struct node *node);

/* The index of a register file or set of names, or 0 after an error. */
uint8_t names_set(struct resolver *r, const struct node *name);

/* The index of a string among the punctuation, to which it is added if it is new. */
uint32_t names_punctuation(struct resolver *r, const struct node *string);

#endif
