/* regions.c - .begin and .end, which change a setting for the statements between them.
 *
 * Regions nest strictly. The open piece takes the state before .begin changes it and after .end
 * restores it, and keeps marks that it already had.
 */
#include "passes/xtensa/xtensa.h"

#include "base/spelling.h"
#include "passes/xtensa/literals.h"

#include <stdlib.h>

/* A name may be cut short, and then means the first of these that it starts. */
enum region_kind {
    REGION_LITERAL,
    REGION_DENSITY,
    REGION_TRANSFORM,
    REGION_FREEREGS,
    REGION_LONGCALLS,
    REGION_LITERAL_PREFIX,
    REGION_SCHEDULE,
    REGION_ABSOLUTE_LITERALS,
    REGION_KINDS,
};

static const struct {
    char name[20];
    bool negatable;
    uint16_t mark; /* the state that it changes */
} kinds[REGION_KINDS] = {
    [REGION_LITERAL] = {"literal", false, 0},
    [REGION_DENSITY] = {"density", true, 0},
    [REGION_TRANSFORM] = {"transform", true, MARK_NO_TRANSFORM},
    [REGION_FREEREGS] = {"freeregs", false, 0},
    [REGION_LONGCALLS] = {"longcalls", true, MARK_LONGCALLS},
    [REGION_LITERAL_PREFIX] = {"literal_prefix", false, 0},
    [REGION_SCHEDULE] = {"schedule", true, 0},
    [REGION_ABSOLUTE_LITERALS] = {"absolute-literals", true, MARK_ABSOLUTE_LITERALS},
};

struct region {
    enum region_kind kind;
    bool negated;
    location where;
    union { /* what it replaced */
        bool was_marked;
        struct span prefix;
        struct subsection *subsection;
    };
};

struct regions {
    VEC(struct region) open;
};

static const char *full_name(struct assembler *as, const struct region *region)
{
    return arena_format(&as->arena, "%s%s", region->negated ? "no-" : "", kinds[region->kind].name);
}

/* Name characters, and those of `others`. */
static struct span read_word(struct assembler *as, char other)
{
    scan_peek(as);
    struct span word = {as->in.at, 0};
    while (scan_is(as, word.text[word.length], CHARACTER_NAME) || word.text[word.length] == other)
        word.length++;
    as->in.at += word.length;
    return word;
}

static void refuse_name(struct assembler *as, struct span word)
{
    struct spelling spelling = spelling_start(word);
    for (unsigned i = 0; i < REGION_KINDS; i++)
        spelling_offer(&spelling, kinds[i].name);
    if (word.length == 0)
        scan_unexpected(as, "the name of a region");
    else
        diag_error(&as->diag, as->statement, "unknown region '%.*s'", TEXT_OF(word));
    if (word.length && spelling.nearest)
        diag_help(&as->diag, "did you mean '%s'?", spelling.nearest);
    else
        diag_help(&as->diag, "regions are [no-]transform, [no-]longcalls, [no-]absolute-literals, "
                             "[no-]schedule and literal_prefix");
}

static bool read_region(struct assembler *as, struct region *region)
{
    struct span word = read_word(as, '-');
    *region = (struct region){.negated = span_starts(word, "no-"), .where = as->statement};
    if (region->negated)
        word = (struct span){word.text + 3, word.length - 3};
    if (span_is(word, "generics") || span_is(word, "relax")) {
        diag_warning(&as->diag, as->statement, "'%.*s' is deprecated; use 'transform'",
                     TEXT_OF(word));
        word = span_of("transform");
    }
    while (region->kind < REGION_KINDS &&
           strncmp(kinds[region->kind].name, word.text, word.length) != 0)
        region->kind++;
    if (word.length == 0 || region->kind == REGION_KINDS) {
        refuse_name(as, word);
        return false;
    }
    if (region->negated && !kinds[region->kind].negatable) {
        diag_error(&as->diag, as->statement, "region '%s' has no 'no-' form",
                   kinds[region->kind].name);
        return false;
    }
    return true;
}

static bool is_ignored(const struct xtensa *x, const struct region *region)
{
    struct assembler *as = x->as;
    if (region->kind == REGION_DENSITY)
        diag_warning(&as->diag, region->where,
                     "region '%s' is ignored; use 'no-transform' to keep instructions wide",
                     full_name(as, region));
    else if (region->kind == REGION_ABSOLUTE_LITERALS && !region->negated &&
             !x->has_absolute_literals)
        diag_warning(&as->diag, region->where, "%s has no absolute literals, so this is ignored",
                     isa_string(as->isa, as->isa->settings.core));
    else
        return false;
    return true;
}

static void enter(struct xtensa *x, struct region *region)
{
    struct assembler *as = x->as;
    unsigned mark = kinds[region->kind].mark;
    if (mark) {
        xtensa_note_state(as);
        region->was_marked = xtensa_in_state(x, mark);
        xtensa_set_state(as, mark, region->negated == (mark == MARK_NO_TRANSFORM));
    } else if (region->kind == REGION_LITERAL) {
        diag_warning(&as->diag, region->where, "'.begin literal' is deprecated; use '.literal'");
        region->subsection = literals_enter(x->literals);
    } else if (region->kind == REGION_LITERAL_PREFIX) {
        struct span prefix = span_of(arena_copy(&as->arena, read_word(as, '/')));
        region->prefix = literals_set_prefix(x->literals, prefix);
    } else if (region->kind == REGION_SCHEDULE) {
        xtensa_end(as, TAIL_NONE, 0);
    } else {
        scan_skip_statement(as);
    }
}

static void leave(struct xtensa *x, const struct region *region)
{
    struct assembler *as = x->as;
    unsigned mark = kinds[region->kind].mark;
    if (mark) {
        xtensa_set_state(as, mark, region->was_marked);
        xtensa_note_state(as);
    } else if (region->kind == REGION_LITERAL) {
        piece_end(as, as->current, TAIL_NONE, 0, 0);
        literals_leave(x->literals, region->subsection);
        xtensa_note_state(as);
    } else if (region->kind == REGION_LITERAL_PREFIX) {
        literals_set_prefix(x->literals, region->prefix);
    }
}

static void read_begin(struct assembler *as, int variant)
{
    (void)variant;
    struct regions *regions = pass_state(as, &pass_regions);
    struct xtensa *x = xtensa_of(as);
    struct region region;
    if (!read_region(as, &region))
        return;
    if (region.kind != REGION_LITERAL && region.kind != REGION_FREEREGS &&
        region.kind != REGION_DENSITY)
        emit_flush(as);
    if (is_ignored(x, &region))
        return;
    if (region.kind == REGION_LITERAL_PREFIX && x->in_literal) {
        diag_error(&as->diag, region.where, "'literal_prefix' cannot be set in a literal region");
        return;
    }
    enter(x, &region);
    vec_push(&as->arena, &regions->open, region);
}

static void read_end(struct assembler *as, int variant)
{
    (void)variant;
    struct regions *regions = pass_state(as, &pass_regions);
    struct xtensa *x = xtensa_of(as);
    struct region region;
    if (!read_region(as, &region))
        return;
    emit_flush(as);
    if (region.kind == REGION_DENSITY) {
        diag_error(&as->diag, region.where, "'.end %s' closes nothing, as its '.begin' is ignored",
                   full_name(as, &region));
        diag_help(&as->diag, "remove both, or use 'no-transform'");
        return;
    }
    if (is_ignored(x, &region))
        return;
    if (regions->open.count == 0) {
        diag_error(&as->diag, region.where, "'.end %s' has no '.begin'", full_name(as, &region));
        return;
    }
    const struct region *begun = &regions->open.items[--regions->open.count];
    if (begun->kind != region.kind || begun->negated != region.negated) {
        diag_error(&as->diag, region.where, "'.end %s' does not match '.begin %s'",
                   full_name(as, &region), full_name(as, begun));
        diag_note(&as->diag, begun->where, "the innermost open region begins here");
    }
    leave(x, begun);
}

/* How often a branch is taken, which nothing uses. */
static void read_frequency(struct assembler *as, int variant)
{
    (void)variant;
    for (int i = 0; i < 2 && !scan_at_end(as); i++) {
        char *end = NULL;
        if (strtod(as->in.at, &end) < 0) {
            diag_error(&as->diag, scan_location(as), "a frequency cannot be negative");
            return;
        }
        as->in.at = end;
    }
}

static void read_frame(struct assembler *as, int variant)
{
    (void)variant;
    scan_skip_statement(as);
}

/* This pass ranks first, so it is the one that ends the input for all. */
static void close_all(struct assembler *as, void *state)
{
    struct regions *regions = state;
    as->in_struct = false;
    while (regions->open.count > 0) {
        const struct region *region = &regions->open.items[--regions->open.count];
        const char *name = full_name(as, region);
        diag_warning(&as->diag, region->where, "'.begin %s' has no '.end %s'", name, name);
        if (kinds[region->kind].mark)
            xtensa_set_state(as, kinds[region->kind].mark, region->was_marked);
    }
    xtensa_of(as)->in_literal = 0;
    passes_flush(as);
}

static const struct directive directives[] = {
    {"begin", read_begin, 0},
    {"end", read_end, 0},
    {"frequency", read_frequency, 0},
    {"frame", read_frame, 0},
    {0},
};

const struct pass pass_regions = {
    .name = "regions",
    .rank = RANK_regions,
    .state_size = sizeof(struct regions),
    .needs = (const char *const[]){"pieces", NULL},
    .directives = directives,
    .prepare = close_all,
};
