/* scout.h - fetch what a walk over pieces is about to need.
 *
 * The LEB128 tails of debug information name labels all over memory. A scout
 * runs ahead of the walk, so that the cache misses overlap.
 */
#ifndef ISAGEN_LAYOUT_SCOUT_H
#define ISAGEN_LAYOUT_SCOUT_H

#include "layout/state.h"

enum { SCOUT_LEAD = 12 };

struct scout {
    const struct piece *symbols; /* whose symbols are fetched next */
    const struct piece *pieces;  /* follows, to fetch the pieces that those lead to */
};

PREFETCHER scout_symbols(const struct expression *value)
{
    symbol_prefetch(value->left);
    symbol_prefetch(value->right);
}

PREFETCHER scout_pieces(const struct expression *value)
{
    symbol_prefetch_piece(value->left);
    symbol_prefetch_piece(value->right);
}

static inline const struct expression *scout_take(const struct piece **piece)
{
    const struct piece *taken = *piece;
    if (!taken)
        return NULL;
    *piece = piece_after(taken);
    return taken->tail == TAIL_LEB128 ? taken->detail : NULL;
}

static inline struct scout scout_start(const struct section *section)
{
    struct scout scout = {0};
    if (!section->has_leb128)
        return scout;
    scout.symbols = section->first;
    for (unsigned i = 0; i < 2 * SCOUT_LEAD; i++) {
        if (i == SCOUT_LEAD)
            scout.pieces = scout.symbols;
        scout_take(&scout.symbols);
    }
    return scout;
}

/* Once for each piece of the walk. */
static inline void scout_step(struct scout *scout)
{
    if (!scout->symbols)
        return;
    const struct expression *value = scout_take(&scout->symbols);
    if (value) {
        prefetch(value, PIECE_LEAD * sizeof *value);
        scout_symbols(value);
    }
    value = scout_take(&scout->pieces);
    if (value)
        scout_pieces(value);
}

#endif
