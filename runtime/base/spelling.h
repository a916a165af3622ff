/* spelling.h - find the known word that a misspelt one was meant to be. */
#ifndef ISAGEN_BASE_SPELLING_H
#define ISAGEN_BASE_SPELLING_H

#include "base/name.h"

struct spelling {
    struct span written;
    const char *nearest; /* NULL until a candidate is near enough */
    unsigned distance;   /* the edits that a candidate must now beat */
};

struct spelling spelling_start(struct span written);

/* Case is ignored; of equally near candidates the first stays. */
void spelling_offer(struct spelling *spelling, const char *candidate);

#endif
