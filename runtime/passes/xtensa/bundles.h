/* bundles.h - operations between braces. */
#ifndef ISAGEN_PASSES_XTENSA_BUNDLES_H
#define ISAGEN_PASSES_XTENSA_BUNDLES_H

#include "passes/xtensa/xtensa.h"

/* Adds an operation to the open bundle, and closes that if a brace follows. */
void bundles_take(struct bundles *bundles, const struct instruction *written);

/* Reports that the open bundle has no end. */
void bundles_abandon(struct bundles *bundles);

#endif
