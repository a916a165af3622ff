/* sample.h - instructions that try one form at its boundaries. */
#ifndef ISAGEN_INSPECT_SAMPLE_H
#define ISAGEN_INSPECT_SAMPLE_H

#include "inspect/survey.h"

struct samples {
    struct instruction *items; /* matched */
    uint32_t count, capacity;
};

/* Replaces the samples with instructions for which the matcher chooses this very form under the
 * features. Between them they hold each boundary value, suffix and relocation that can get there.
 */
void sample_form(struct survey *survey, const struct encoding *encoding, uint64_t features,
                 struct samples *samples);

#endif
