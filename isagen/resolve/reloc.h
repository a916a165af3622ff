/* reloc.h - relocations and modifiers, as other statements name them. */
#ifndef ISAGEN_RESOLVE_RELOC_H
#define ISAGEN_RESOLVE_RELOC_H

#include "resolve/resolver.h"

/* The row that name->text names, or 0 after an error. */
uint8_t reloc_index(struct resolver *r, const struct node *name);
uint8_t modifier_index(struct resolver *r, const struct node *name);

/* One item of a `reloc` clause: RELOC or RELOC@modifier, where `local` stands for none. */
struct isa_reference reloc_reference(struct resolver *r, const struct node *item);

#endif
