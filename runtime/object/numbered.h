/* numbered.h - labels that may repeat: `1:`, reached as 1b or 1f, and `1$:`, reached as 1$. */
#ifndef ISAGEN_OBJECT_NUMBERED_H
#define ISAGEN_OBJECT_NUMBERED_H

#include "object/symbol.h"

/* An instance is called .L, its number, one of these, and a count, as in GNU's objects. */
enum { DOLLAR_MARK = 1, NUMBERED_MARK = 2 };

enum numbered_use { NUMBERED_BACKWARD, NUMBERED_FORWARD, NUMBERED_DOLLAR };

/* Both return NULL after an error. */
struct symbol *numbered_find(struct assembler *as, uint64_t number, enum numbered_use use,
                             location where);
struct symbol *numbered_define(struct assembler *as, uint64_t number, bool dollar, location where);

/* Reports each one that was used and never defined. */
void numbered_check(struct assembler *as);

#endif
