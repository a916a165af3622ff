/* compare.h - whether compiled tables encode an instruction just as the overlay's functions do. */
#ifndef ISAGEN_IMPORT_COMPARE_H
#define ISAGEN_IMPORT_COMPARE_H

#include "import/draft.h"

struct comparison {
    struct draft *draft;
    const struct isa *isa;
    bool whole;        /* bundles and what they check count too */
    struct map agreed; /* pairs of operands whose values have all been compared */
};

/* Returns NULL, or how the two differ: "has 2 operands, not 3". */
const char *compare_opcode(struct comparison *comparison, const struct plugin_opcode *opcode);

#endif
