/* piece.h - a subsection's contents: runs of fixed bytes, each with a tail that layout sizes.
 *
 * Pieces never move in memory. Their fixed bytes lie end to end in the
 * subsection's buffer; only the last piece, the open one, gains any. Where
 * the cuts fall shows in some targets' objects, empty pieces included.
 */
#ifndef ISAGEN_OBJECT_PIECE_H
#define ISAGEN_OBJECT_PIECE_H

#include "object/expression.h"

enum tail {
    TAIL_NONE,
    TAIL_FILL, /* a known number of bytes: growth is final from the start */
    TAIL_ALIGN,
    TAIL_ORG,
    TAIL_SPACE, /* a number of bytes that is not known yet */
    TAIL_LEB128,
    TAIL_PASS, /* this and higher values belong to passes */
};

struct piece {
    struct piece *next;
    struct subsection *home; /* holds its bytes, and leads to its section */
    void *detail;            /* what the tail needs */
    uint32_t address;        /* in the section; meaningful once layout has begun */
    uint32_t start;          /* of its fixed bytes in home */
    uint32_t size;           /* fixed bytes; for the open piece, see subsection_offset() */
    uint32_t growth;         /* the tail's present size */
    uint16_t marks;          /* for passes */
    uint8_t tail;
};

struct subsection {
    struct section *section;
    struct piece *first;
    struct piece *open;
    uint8_t *bytes;
    uint32_t used, capacity;
    int32_t number;
};

/* How many fixed bytes the open piece has so far. */
static inline uint32_t subsection_offset(const struct subsection *subsection)
{
    return subsection->used - subsection->open->start;
}

/* A new, empty subsection with its first piece open. */
struct subsection *subsection_create(struct assembler *as, struct section *section, int32_t number);

/* While reading: the distance from the start of one piece to the start of another, in either
 * order, if only tails of known size lie between them. It takes constant time. */
bool piece_distance(const struct piece *from, const struct piece *to, int64_t *distance);

/* While reading: whether position a is certain to lie before position b however layout turns
 * out, because a fixed byte lies between them. Both are in one subsection, a first. */
bool piece_surely_before(const struct piece *a, uint32_t a_offset, const struct piece *b,
                         uint32_t b_offset);

#endif
