/* tail.h - how a pass owns a kind of tail.
 *
 *   start hook:    tail_claim(as, TAIL_PASS, &type, state);
 *   while reading: piece_end(as, as->current, TAIL_PASS, first_size, 0)->detail = ...;
 *
 * Layout then calls grow() in its sweeps, and write() once at the end. A kind
 * that nobody claims keeps its size and is written as zeros.
 *
 * grow() must say what its answer depends on, with the sweep_heed functions or
 * sweep_keep_awake(). It may not be asked again until some of that changes.
 */
#ifndef ISAGEN_LAYOUT_TAIL_H
#define ISAGEN_LAYOUT_TAIL_H

#include "object/assembler.h"

enum { SWEEP_LEG = 32, SWEEP_STAGE = 32 * SWEEP_LEG }; /* pieces that sleep and wake together */

/* What the answers of some neighbouring tails depend on. */
struct sweep_needs {
    uint32_t first, last; /* the sizes and tails of the pieces with these orders, and between */
    uint32_t drift_mask;  /* these bits of their addresses, or of the drift */
    uint32_t slack;       /* distances, once one has changed by this much */
};

/* One walk over a section, front to back. Pieces up to the present one have their new addresses;
 * later ones still have those of the sweep before. */
struct sweep {
    struct section *section;
    int64_t drift;   /* how far the present piece has just moved */
    uint32_t number; /* of sweeps over this section before this one */
    uint32_t round;  /* of times that all sections have been swept until they were still */
    bool again;      /* set to ask for another sweep even if nothing moves */
    bool unsettled;  /* set to ask for another round, which addresses every piece afresh */
    struct sweep_needs needs;
    uint32_t *leg_arrears, *stage_arrears; /* how far each has moved, unknown to its pieces */

    /* A LEB128 before an alignment can need more bytes whenever it has fewer. GNU as watches for
     * sweeps in which only such pairs change, and then adds one alignment's worth of padding. */
    uint32_t seesaws;      /* such sweeps in a row */
    uint32_t seesaw_moves; /* such changes in this sweep; odd when a LEB128 awaits its partner */
};

/* Either function may be NULL. */
struct tail_type {
    /* Updates piece->growth, and returns how far that moves the pieces after it. */
    int64_t (*grow)(struct assembler *as, void *state, struct piece *piece, struct sweep *sweep);
    /* bytes are the piece's in the section's image: its fixed ones, then zeros for the tail.
     * Fixups made here follow all others of their section. */
    void (*write)(struct assembler *as, void *state, struct piece *piece, uint8_t *bytes);
    /* grow() asks sweep_piece_address() for the address of any other piece, or else calls
     * sweep_pay_arrears() first. Without this, the sweep makes that call. */
    bool minds_arrears;
};

void tail_claim(struct assembler *as, unsigned tail, const struct tail_type *type, void *state);

/* During layout: a piece was given another tail, and not by its own grow(). */
void tail_changed(struct assembler *as, const struct piece *piece);

/* Between rounds: pieces were linked into the section. */
void tail_pieces_added(struct assembler *as, struct section *section);

static inline int64_t tail_resize(struct piece *piece, uint32_t growth)
{
    int64_t change = (int64_t)growth - piece->growth;
    piece->growth = growth;
    return change;
}

static inline uint32_t sweep_piece_address(const struct sweep *sweep, const struct piece *piece)
{
    return piece->address + sweep->leg_arrears[piece->order / SWEEP_LEG] +
           sweep->stage_arrears[piece->order / SWEEP_STAGE];
}

/* Makes the address in every piece of the section right, for the rest of this sweep. */
void sweep_pay_arrears(struct sweep *sweep);

/* Where a label of the section being swept is expected to be, as seen from piece. */
static inline int64_t sweep_address(const struct sweep *sweep, const struct piece *piece,
                                    const struct symbol *label)
{
    return symbol_address(label) + (label->piece->order > piece->order ? sweep->drift : 0);
}

/* The answer depends on the sizes and tails from the present piece to this one. */
static inline void sweep_heed(struct sweep *sweep, const struct piece *piece)
{
    if (piece->order > sweep->needs.last)
        sweep->needs.last = piece->order;
    else if (piece->order < sweep->needs.first)
        sweep->needs.first = piece->order;
}

/* It depends on the present piece's address, modulo a power of two. */
static inline void sweep_heed_alignment(struct sweep *sweep, uint64_t boundary)
{
    sweep->needs.drift_mask |= (uint32_t)(boundary - 1);
}

/* The same for any other piece of the section. */
void sweep_heed_alignment_of(struct sweep *sweep, const struct piece *piece, uint32_t boundary);

/* It depends on the drift itself, and is the same for none. */
static inline void sweep_heed_drift(struct sweep *sweep)
{
    sweep->needs.drift_mask = UINT32_MAX;
}

/* It holds until some distance in the section has changed by slack bytes. */
static inline void sweep_heed_distance(struct sweep *sweep, uint32_t slack)
{
    if (slack < sweep->needs.slack)
        sweep->needs.slack = slack;
}

/* It may be different in any sweep. */
static inline void sweep_keep_awake(struct sweep *sweep)
{
    sweep->needs.slack = 0;
}

/* Something has changed that any tail of the section may depend on. */
void sweep_wake_all(struct sweep *sweep);

#endif
