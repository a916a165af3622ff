/* naming.h - derive one section's name from another's, by a description's rules. */
#ifndef ISAGEN_PASSES_XTENSA_NAMING_H
#define ISAGEN_PASSES_XTENSA_NAMING_H

#include "object/assembler.h"

/* The result of the first rule that matches; empty if none does. group may be NULL. */
struct span naming_apply(struct assembler *as, struct isa_rows rules, struct span name,
                         const char *group);

#endif
