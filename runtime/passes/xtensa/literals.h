/* literals.h - constants that code loads. */
#ifndef ISAGEN_PASSES_XTENSA_LITERALS_H
#define ISAGEN_PASSES_XTENSA_LITERALS_H

#include "passes/xtensa/xtensa.h"

/* Switches to the end of the current section's literals, and returns where to go back to. */
struct subsection *literals_enter(struct literals *literals);
void literals_leave(struct literals *literals, struct subsection *previous);

/* Names literal sections after prefix, if it is not empty. Returns the prefix that it replaces. */
struct span literals_set_prefix(struct literals *literals, struct span prefix);

/* A new literal; returns its label. */
struct symbol *literals_add(struct literals *literals, const struct expression *value);

/* The label of a literal that takes no room unless it is claimed during layout. */
struct symbol *literals_reserve(struct literals *literals);
void literals_claim(struct assembler *as, struct symbol *reserved, struct sweep *sweep);

/* The literal sections, in order of creation. */
struct section *const *literals_sections(const struct literals *literals, uint32_t *count);

const struct isa_reference *literals_absolute_reference(const struct literals *literals);

#endif
