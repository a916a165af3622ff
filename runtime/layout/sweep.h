/* sweep.h - what the files that size tails share: grow.c, sweep.c and rounds.c. */
#ifndef ISAGEN_LAYOUT_SWEEP_H
#define ISAGEN_LAYOUT_SWEEP_H

#include "layout/state.h"

/* One section's way through layout. Only those with tails that can change have one. */
struct course {
    struct sweep sweep; /* comes first, so that a sweep leads to its course */
    struct stretch *legs, *stages;
    uint32_t leg_capacity;
    uint32_t clock;         /* counts the legs and stages swept */
    uint32_t woken_at;      /* none that was swept before this may sleep */
    uint64_t travel;        /* the sum of the greatest drift of each sweep ... */
    uint64_t travel_before; /* ... and that before this one */

    uint64_t fingerprint; /* of its addresses after the last round, if each starts afresh */
    uint32_t variable_tails;
    bool in_arrears;
    bool pays_at_once; /* in this sweep */
    bool moved;        /* in this round */
    bool waited;       /* it was left out of this round */
    bool has_expressions;
    bool has_commands; /* a tail that may refuse its value, or that belongs to a pass */
};

/* The padding for a TAIL_ALIGN whose piece's fixed bytes stop at end. */
uint32_t alignment_padding(const struct piece *piece, uint32_t end);

/* As tail_type.grow, for the tails from TAIL_ALIGN to TAIL_COMPUTED. */
int64_t grow_common_tail(struct assembler *as, struct sweep *sweep, struct piece *piece);

/* Where the directive stands that pads a section most, as far as that is recorded. */
location widest_gap(const struct section *section);

/* Makes room for the legs of so many pieces, and wakes them all. */
void sweep_prepare(struct assembler *as, struct course *course, uint32_t pieces);

void sweep_wake_piece(struct course *course, const struct piece *piece);

void sweep_once(struct assembler *as, struct course *course);

#endif
