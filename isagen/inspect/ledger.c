/* ledger.c - keep the first finding for each place, until a row without one clears it. */
#include "inspect/ledger.h"

struct ledger_line {
    location where;
    struct finding finding;
};

static struct name key_of(const location *where)
{
    return name_from((struct span){(const char *)where, sizeof *where});
}

void ledger_record(struct arena *arena, struct ledger *ledger, location where,
                   struct finding finding)
{
    struct ledger_line *line = map_find(&ledger->by_place, key_of(&where));
    if (!line) {
        line = arena_new(arena, struct ledger_line);
        *line = (struct ledger_line){where, finding};
        map_put(arena, &ledger->by_place, key_of(&line->where), line);
        vec_push(arena, &ledger->lines, line);
    }
    if (!finding.message)
        line->finding = finding;
}

bool ledger_condemns(const struct ledger *ledger, location where)
{
    const struct ledger_line *line = map_find(&ledger->by_place, key_of(&where));
    return line && line->finding.message;
}

void ledger_report(struct diagnostics *diag, const struct ledger *ledger)
{
    vec_each (line, &ledger->lines) {
        const struct finding *finding = &(*line)->finding;
        if (!finding->message)
            continue;
        diag_error(diag, (*line)->where, "%s", finding->message);
        if (finding->cause != NOWHERE)
            diag_note(diag, finding->cause, "%s", finding->note);
        if (finding->help)
            diag_help(diag, "%s", finding->help);
    }
}
