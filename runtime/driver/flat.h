/* flat.h - an assembly as the bytes to load at one address. */
#ifndef ISAGEN_DRIVER_FLAT_H
#define ISAGEN_DRIVER_FLAT_H

#include "isagen.h"
#include "object/assembler.h"

struct flat {
    struct flat_link link; /* options.flat points here */
    const struct isagen_callbacks *callbacks;
    uint32_t origin;
    uint32_t size;
    uint32_t *addresses; /* by section number; NULL until the sections have been placed */
};

void flat_init(struct flat *flat, const struct isagen_callbacks *callbacks, uint32_t origin);

/* After the last phase: joins the sections. */
void flat_finish(struct assembler *as, struct flat *flat, struct isagen_result *result);

/* After that: returns false unless the symbol is a constant or a label among the bytes. */
bool flat_value(const struct flat *flat, const struct symbol *symbol, uint32_t *value);

#endif
