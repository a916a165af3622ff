/* describe.h - rows of the tables in words, for messages and for `isagen explain`. */
#ifndef ISAGEN_ISA_DESCRIBE_H
#define ISAGEN_ISA_DESCRIBE_H

#include "base/vec.h"
#include "isa/tables.h"

/* What an operand takes: "a multiple of 4 from 0 to 1020", "r0 to r3 or r12 to r15". */
const char *describe_operand(struct arena *arena, const struct isa *isa,
                             const struct isa_operand *operand);

/* How a form is written after its mnemonic: "{.f} a, b, u6". */
const char *describe_form(struct arena *arena, const struct isa *isa, const struct isa_form *form);

/* A value with a modifier, or 0 for none, as the target writes that: "far@plt", "%hi(far)". With an
 * empty value, the modifier alone. */
const char *describe_modified(struct arena *arena, const struct isa *isa, unsigned modifier,
                              const char *value);

/* The expression that starts at a term; NULL for term 0. names has one for each argument. */
const char *describe_terms(struct arena *arena, const struct isa *isa, uint32_t first,
                           const char *const *names);

/* The names of some features, with the last joined by this word: "em or hs". */
const char *describe_features(struct arena *arena, const struct isa *isa, uint64_t features,
                              const char *conjunction);

#endif
