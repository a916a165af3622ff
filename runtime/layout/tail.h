/* tail.h - how a pass owns a kind of tail.
 *
 *   start hook:    tail_claim(as, TAIL_PASS, &type, state);
 *   while reading: piece_end(as, as->current, TAIL_PASS, first_size, 0)->detail = ...;
 *
 * Layout then calls grow() in every sweep, and write() once at the end. A kind
 * that nobody claims keeps its size and is written as zeros.
 */
#ifndef ISAGEN_LAYOUT_TAIL_H
#define ISAGEN_LAYOUT_TAIL_H

#include "object/assembler.h"

/* One walk over a section, front to back. Pieces up to the present one have their new addresses;
 * later ones still have those of the sweep before. */
struct sweep {
    struct section *section;
    int64_t drift;   /* how far the present piece has just moved */
    uint32_t number; /* of sweeps over this section before this one */
    uint32_t round;  /* of times that all sections have been swept until they were still */
    bool again;      /* set to ask for another sweep even if nothing moves */
    bool unsettled;  /* set to ask for another round, which addresses every piece afresh */
};

/* Either function may be NULL. */
struct tail_type {
    /* Updates piece->growth, and returns how far that moves the pieces after it. */
    int64_t (*grow)(struct assembler *as, void *state, struct piece *piece, struct sweep *sweep);
    /* bytes are the piece's in the section's image: its fixed ones, then zeros for the tail.
     * Fixups made here follow all others of their section. */
    void (*write)(struct assembler *as, void *state, struct piece *piece, uint8_t *bytes);
};

void tail_claim(struct assembler *as, unsigned tail, const struct tail_type *type, void *state);

static inline int64_t tail_resize(struct piece *piece, uint32_t growth)
{
    int64_t change = (int64_t)growth - piece->growth;
    piece->growth = growth;
    return change;
}

/* Where a label of the section being swept is expected to be, as seen from piece. */
static inline int64_t sweep_address(const struct sweep *sweep, const struct piece *piece,
                                    const struct symbol *label)
{
    return symbol_address(label) + (label->piece->order > piece->order ? sweep->drift : 0);
}

#endif
