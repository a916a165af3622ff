/* ledger.h - report a line only if nothing that it makes can be reached.
 *
 * Families, choices and macros make many rows of one line, and it does no harm
 * if some of those are never used.
 */
#ifndef ISAGEN_INSPECT_LEDGER_H
#define ISAGEN_INSPECT_LEDGER_H

#include "base/diag.h"
#include "base/map.h"

struct finding {
    const char *message; /* NULL if the row can be reached */
    location cause;      /* what is in its way, or NOWHERE */
    const char *note;    /* on the cause */
    const char *help;
};

struct ledger {
    struct map by_place;
    VEC(struct ledger_line *) lines;
};

void ledger_record(struct arena *arena, struct ledger *ledger, location where,
                   struct finding finding);

/* Whether every row recorded for this place has a finding. */
bool ledger_condemns(const struct ledger *ledger, location where);

void ledger_report(struct diagnostics *diag, const struct ledger *ledger);

#endif
