/* piece.h - a subsection's contents: runs of fixed bytes, each with a tail that layout sizes.
 *
 * Pieces never move in memory. Their fixed bytes lie end to end in the
 * subsection's buffer; only the last piece, the open one, gains any. Where
 * the cuts fall shows in some targets' objects, empty pieces included.
 */
#ifndef ISAGEN_OBJECT_PIECE_H
#define ISAGEN_OBJECT_PIECE_H

#include "base/prefetch.h"
#include "object/expression.h"

enum tail {
    TAIL_NONE,
    TAIL_FILL,   /* a known number of bytes: growth is final from the start */
    TAIL_COMMON, /* the same for a local common, though labels on either side never fold */
    TAIL_ALIGN,
    TAIL_ORG,
    TAIL_SPACE, /* a number of bytes that is not known yet */
    TAIL_LEB128,
    TAIL_COMPUTED, /* a few bytes that a function encodes */
    TAIL_PASS,     /* this and higher values belong to passes */
    TAIL_LIMIT = 32,
};

struct piece {
    struct piece *next;
    struct subsection *home; /* holds its bytes, and leads to its section */
    union {                  /* what the tail needs */
        void *detail;
        uint8_t pattern[8];
        uint32_t numbers[2];
    };
    uint32_t address; /* in the section; until layout begins, as if tails had no unknown size */
    uint32_t start;   /* of its fixed bytes in home */
    uint32_t size;    /* fixed bytes; for the open piece, see subsection_offset() */
    uint32_t growth;  /* the tail's present size */
    uint32_t order;   /* in the section; until layout begins, the unknown tails before it */
    uint16_t marks;   /* for passes */
    uint8_t tail;
    uint8_t unit; /* a fill's pattern size, an alignment's log2, or whatever a pass likes */
};

struct subsection {
    struct section *section;
    struct piece *first;
    struct piece *open;
    uint8_t *bytes;
    uint32_t used, capacity;
    uint32_t limit; /* used may reach this with nothing to allocate, cut or check */
    int32_t number;
    uint32_t block_size, block_end; /* GNU's storage block; its end is a value of used */
    VEC(struct fixup) fixups;
    VEC(struct fixup) last_fixups; /* these follow the others */
    struct piece *last_taken;      /* of the latest batch ... */
    uint16_t spare_pieces, batch;  /* ... how many follow it, and the size of the next less one */
    struct piece *laid_out;        /* the piece that was open at the last layout */
    void *notes;                   /* for passes */
    location last_instruction;     /* for passes */
    uint8_t marks;                 /* for passes */
    bool unflushed;                /* a pass wants its flush hook run before the next directive */
    bool refuses_directives;       /* a bundle is open */
};

/* What all subsections share. */
struct stream {
    uint32_t opened;    /* counts the pieces opened; passes may reset it */
    uint16_t state;     /* marks for every piece that is given a tail */
    bool splits_blocks; /* cut pieces where GNU as runs out of room in a storage block */
};

enum { PIECE_LEAD = 40 };

/* How many fixed bytes the open piece has so far. */
static inline uint32_t subsection_offset(const struct subsection *subsection)
{
    return subsection->used - subsection->open->start;
}

/* The next piece, for a walk over many. Most lie side by side, so this fetches ahead. */
static inline struct piece *piece_after(const struct piece *piece)
{
    prefetch(piece, PIECE_LEAD * sizeof *piece);
    return piece->next;
}

static inline uint8_t *piece_bytes(const struct piece *piece)
{
    return piece->home->bytes + piece->start;
}

/* A new, empty subsection with its first piece open. */
struct subsection *subsection_create(struct assembler *as, struct section *section, int32_t number);

/* Each makes room for size more bytes in the open piece, which it may have to cut first. */
void subsection_make_room(struct assembler *as, struct subsection *subsection, size_t size);

static inline void subsection_reserve(struct assembler *as, struct subsection *subsection,
                                      size_t size)
{
    if (subsection->used + size >= subsection->limit)
        subsection_make_room(as, subsection, size);
}

/* Appends size zero bytes, with room for `spare` after them. They are valid until it next grows. */
static inline uint8_t *subsection_append(struct assembler *as, struct subsection *subsection,
                                         size_t size, size_t spare)
{
    subsection_reserve(as, subsection, size + spare);
    subsection->used += (uint32_t)size;
    return subsection->bytes + subsection->used - size;
}

/* Appends text, which unlike a value may be cut anywhere. */
void subsection_append_text(struct assembler *as, struct subsection *subsection,
                            const uint8_t *text, size_t size);

/* Ends the open piece with a tail of `growth` bytes for now, opens another, and returns the one
 * that ended. `spare` is what GNU as sets aside for the tail; it may cut the piece first. */
struct piece *piece_end(struct assembler *as, struct subsection *subsection, unsigned tail,
                        uint32_t growth, unsigned spare);

/* Ends the open piece with no tail, and leaves its marks alone. */
void piece_cut(struct assembler *as, struct subsection *subsection);

/* Reports that a section has reached 4 GiB. */
_Noreturn void piece_overflow(struct assembler *as, const struct section *section, location where);

/* While reading: the distance from the start of one piece to the start of another, in either
 * order, if only tails of known size lie between them. It takes constant time. */
bool piece_distance(const struct piece *from, const struct piece *to, int64_t *distance);

/* While reading: whether position a is certain to lie before position b however layout turns
 * out, because a fixed byte lies between them. Both are in one subsection, a first. */
bool piece_surely_before(const struct piece *a, uint32_t a_offset, const struct piece *b,
                         uint32_t b_offset);

#endif
