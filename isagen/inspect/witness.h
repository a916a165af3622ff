/* witness.h - search for bytes that two encodings both give. */
#ifndef ISAGEN_INSPECT_WITNESS_H
#define ISAGEN_INSPECT_WITNESS_H

#include "inspect/survey.h"

enum witness_result { WITNESS_FOUND, WITNESS_NONE, WITNESS_UNKNOWN };

struct witness {
    struct isa_word stream;
    struct instruction readings[2]; /* what each encoding makes of it */
};

/* A word's bytes in the order in which they are stored, without a trailer. Formats of different
 * lengths are compared like this, on the bytes that they share. */
struct isa_word witness_stream(const struct isa *isa, const struct isa_format *format,
                               struct isa_word word);

/* The fixed bits must agree. With a == b, asks whether the form has any encoding at all. */
enum witness_result witness_find(struct survey *survey, const struct encoding *a,
                                 const struct encoding *b, uint64_t features,
                                 struct witness *witness);

#endif
