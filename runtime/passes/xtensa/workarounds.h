/* workarounds.h - no-ops for the errata of early hardware. */
#ifndef ISAGEN_PASSES_XTENSA_WORKAROUNDS_H
#define ISAGEN_PASSES_XTENSA_WORKAROUNDS_H

#include "passes/xtensa/issue.h"
#include "passes/xtensa/loops.h"

void workarounds_before(struct workarounds *workarounds, const struct packet *packet);
void workarounds_after_loop(struct workarounds *workarounds, struct loop *loop);

#endif
