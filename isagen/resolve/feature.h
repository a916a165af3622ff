/* feature.h - features and gates, as clauses name them. */
#ifndef ISAGEN_RESOLVE_FEATURE_H
#define ISAGEN_RESOLVE_FEATURE_H

#include "resolve/resolver.h"

/* The bit of the feature that name names, or 0 after an error. */
uint64_t feature_bit(struct resolver *r, const struct node *name);

/* The features that clauses of one kind name. */
uint64_t feature_mask(struct resolver *r, const struct node *clauses, enum node_kind kind);

/* Narrows a gate by `on` and `needs` clauses. Returns false if it can then never open. */
bool gate_narrow(struct resolver *r, struct isa_gate *gate, const struct node *clauses);

/* Notes what a word means behind the item's gate. Reports it if, on some cpu, an earlier meaning of
 * the same key is another and would always be found first. */
void gate_claim_word(struct resolver *r, const char *key, const struct node *name, uint16_t gate,
                     int64_t value);

uint16_t gate_index(struct resolver *r, struct isa_gate gate);

/* The gate of the item being resolved. */
uint16_t gate_of_item(struct resolver *r);

#endif
