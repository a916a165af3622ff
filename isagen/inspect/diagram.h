/* diagram.h - an encoding's bits as fields, and as a picture. */
#ifndef ISAGEN_INSPECT_DIAGRAM_H
#define ISAGEN_INSPECT_DIAGRAM_H

#include "inspect/survey.h"

/* Neighbouring bits that are fixed, or that hold neighbouring bits of one operand or suffix. */
struct diagram_field {
    unsigned high, low;
    const char *owner; /* NULL if the bits are fixed */
    const char *label; /* the owner with its own bits if it has others, or the fixed bits */
};

struct diagram {
    struct diagram_field *items; /* high bits first */
    uint32_t count, capacity;
};

/* The bits of the encoding's slot, without a trailer. names has one for each argument. */
struct diagram diagram_of(const struct survey *survey, const struct encoding *encoding,
                          const char *const *names);

/* Two lines: the numbers of the bits, and the labels. */
void diagram_draw(struct arena *arena, struct text *text, const struct diagram *diagram,
                  unsigned indent);

#endif
