/* emit.h - a description's tables as C source. */
#ifndef ISAGEN_EMIT_H
#define ISAGEN_EMIT_H

#include "description.h"

/* The name of the struct isa that the source defines: isa_xtensa_esp32. */
const char *emit_symbol(struct arena *arena, const struct isa *isa);

/* The text depends only on the description, not on where its files lie. */
struct span emit_tables(struct sources *sources, const struct description *description);

#endif
