/* specials.h - a core's special and user registers, as instances of the stock families. */
#ifndef ISAGEN_IMPORT_SPECIALS_H
#define ISAGEN_IMPORT_SPECIALS_H

#include "import/draft.h"

struct special {
    const char *family;   /* that would declare its instructions */
    const char *instance; /* "sar(3)" */
    unsigned number;
    bool is_standard; /* the family encodes them as the overlay does */
};

struct specials {
    struct special *items;
    uint32_t count, capacity;
};

/* Proposes a family for each, in the order of their numbers. */
struct specials specials_find(struct draft *draft);

void specials_write(struct draft *draft, const struct specials *specials);

#endif
