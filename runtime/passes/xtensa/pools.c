/* pools.c - put literals in the text section, before the code that loads them.
 *
 * Literals are assembled into their own sections all the same. Before layout,
 * their pieces move to a site: a pair of empty pieces in the text. In a literal
 * section, the detail of a plain or reserved piece names the site for that piece
 * and those after it.
 */
#include "passes/xtensa/pools.h"

#include "passes/xtensa/bytes.h"
#include "passes/xtensa/literals.h"
#include "passes/xtensa/ranged.h"

#include <stdlib.h>

enum {
    POOL_CAPACITY = 16384, /* literals in a site that is chosen by distance */
    NEARBY = 128 * 1024,   /* half of a load's reach, as the code between may still grow */
    DEFAULT_LIMIT = POOL_CAPACITY / 2,
    LEAST_LIMIT = 100,
    GREATEST_LIMIT = 10000,
    JUMP_SPARE = 3,
};

struct site {
    struct piece *before, *after;
    struct piece *last;    /* the last piece moved here, or NULL */
    struct site *previous; /* in its section, in order of creation */
    struct site *next;
    struct subsection *subsection;
    uint32_t address; /* with no growth counted */
    uint32_t count;   /* of literals that chose it */
    location where;
    bool is_in_code; /* it needs a jump around it */
};

struct section_pools {
    struct site *first, *last;
    struct site *declared; /* the latest that the source or a function's start asked for */
    uint32_t counter;      /* about two for each instruction since the last site */
};

/* A subsection whose fixups from `own` on came with literals. */
struct recipient {
    struct subsection *subsection;
    uint32_t own;
};

struct literal_pools {
    struct xtensa *x;
    bool in_text;
    bool automatic;
    int32_t limit; /* of the counter; negative after --no-auto-litpools */
    VEC(struct recipient) recipients;
};

/* ---- While reading ---- */

/* The linker joins the parts of .init and .fini end to end, so they can hold nothing but code.
 * Their literal sections stay, and so keep those of .init.text too. */
static bool is_joined(const struct section *section, const char *suffix)
{
    struct span name = span_of(section->name);
    return (span_starts(name, ".init") || span_starts(name, ".fini")) &&
           strcmp(name.text + strlen(".init"), suffix) == 0;
}

static struct section_pools *pools_of(struct literal_pools *pools, const struct section *section)
{
    struct section_notes *notes = xtensa_notes(pools->x, section);
    if (!notes->pools) {
        notes->pools = arena_new(&pools->x->as->arena, struct section_pools);
        notes->pools->counter = (uint32_t)pools->limit;
    }
    return notes->pools;
}

static struct site *add_site(struct literal_pools *pools, bool is_in_code)
{
    struct assembler *as = pools->x->as;
    struct section_pools *own = pools_of(pools, as->current->section);
    struct site *site = arena_new(&as->arena, struct site);
    site->before = xtensa_end(as, TAIL_POOL, is_in_code ? JUMP_SPARE : 0);
    site->after = xtensa_end(as, TAIL_BARRIER, 0);
    site->before->detail = site;
    site->subsection = as->current;
    site->where = as->statement;
    site->is_in_code = is_in_code;
    site->previous = own->last;
    *(own->last ? &own->last->next : &own->first) = site;
    own->last = site;
    own->counter = 0;
    return site;
}

void pools_open_site(struct literal_pools *pools)
{
    if (pools->in_text)
        pools_of(pools, pools->x->as->current->section)->declared = add_site(pools, false);
}

void pools_after_jump(struct literal_pools *pools)
{
    if (!pools->in_text || !pools->automatic)
        return;
    xtensa_cut(pools->x->as);
    add_site(pools, false);
}

void pools_count_instruction(struct literal_pools *pools)
{
    if (!pools->in_text || !pools->automatic)
        return;
    struct assembler *as = pools->x->as;
    if (++pools_of(pools, as->current->section)->counter > (uint32_t)pools->limit &&
        xtensa_transforms(pools->x)) {
        xtensa_cut(as);
        add_site(pools, true);
    }
}

static void enter_section(struct assembler *as, void *state)
{
    struct literal_pools *pools = state;
    const struct section *section = as->current->section;
    if (pools->in_text && !pools_of(pools, section)->declared && !is_joined(section, ""))
        pools_open_site(pools);
}

void pools_direct(struct literal_pools *pools, const struct section *text)
{
    struct assembler *as = pools->x->as;
    if (!pools->in_text || is_joined(text, ""))
        return;
    struct site *site = pools_of(pools, text)->declared;
    if (!site) {
        diag_error(&as->diag, as->statement, "section '%s' has no place for literals yet",
                   text->name);
        diag_help(&as->diag, "mark one with '.literal_position'");
    }
    xtensa_end(as, TAIL_NONE, 0);
    xtensa_end(as, TAIL_NONE, 0)->detail = site;
}

/* ---- Choosing sites by distance ---- */

static bool is_unused_in_code(const struct site *site)
{
    return site->is_in_code && site->count == 0;
}

/* A site that needs no new jump is worth a walk back, but not out of range. */
static struct site *choose_site(struct site *nearest, uint32_t address)
{
    struct site *site = nearest;
    while (is_unused_in_code(site)) {
        site = site->previous;
        if (site && address - site->address <= NEARBY && !is_unused_in_code(site) &&
            site->count < POOL_CAPACITY)
            break;
        if (!site ||
            (address - site->address <= NEARBY && site->previous &&
             address - site->previous->address > NEARBY && site->previous->count < POOL_CAPACITY)) {
            site = nearest;
            break;
        }
    }
    if (site->count >= POOL_CAPACITY)
        for (site = nearest; site->count >= POOL_CAPACITY && site->previous;)
            site = site->previous;
    site->count++;
    if (site->is_in_code)
        site->before->tail = TAIL_POOL_IN_CODE;
    return site;
}

static bool can_name_site(const struct piece *piece)
{
    return piece->tail == TAIL_NONE || piece->tail == TAIL_RESERVED;
}

static struct piece *literal_used_by(const struct piece *piece)
{
    if (piece->tail == TAIL_INERT)
        return piece->detail;
    const struct ranged *ranged = piece->tail == TAIL_RANGED ? piece->detail : NULL;
    return ranged && ranged->literal ? ranged->literal->piece : NULL;
}

/* The first use of each literal picks its site. */
static void choose_sites(struct section *section, const struct section_pools *own)
{
    struct site *coming = own->first;
    uint32_t address = 0;
    vec_each (subsection, &section->subsections) {
        for (struct piece *piece = (*subsection)->first; piece; piece = piece->next) {
            if (coming && piece == coming->before) {
                coming->address = address;
                coming = coming->next;
            }
            struct site *nearest = coming ? coming->previous : own->last;
            struct piece *literal = literal_used_by(piece);
            if (nearest && literal && literal->marks & MARK_LITERAL && can_name_site(literal) &&
                !literal->detail)
                literal->detail = choose_site(nearest, address);
            address += xtensa_least_size(piece);
        }
    }
}

/* ---- Moving ---- */

static void move_piece(struct literal_pools *pools, struct piece *piece, struct site *site)
{
    struct assembler *as = pools->x->as;
    struct section *text = site->subsection->section;
    if (!site->last) {
        piece_end(as, text->zero, TAIL_NONE, 0, 0);
        site->last = xtensa_insert(as, site->before, TAIL_ALIGN);
        site->last->unit = 2;
        xtensa_notes(pools->x, text)->has_literals = true;
    }
    xtensa_extend(as, piece, xtensa_extras(pools->x, text), 0);
    piece->next = site->after;
    site->last->next = piece;
    site->last = piece;
}

static void move_fixup(struct literal_pools *pools, const struct fixup *fixup,
                       struct subsection *to)
{
    struct arena *arena = &pools->x->as->arena;
    if (!(to->marks & GAINED_LITERALS))
        vec_push(arena, &pools->recipients, (struct recipient){to, to->fixups.count});
    to->marks |= GAINED_LITERALS;
    vec_push(arena, &to->fixups, *fixup);
}

static void move_literals(struct literal_pools *pools, struct subsection *from)
{
    struct piece *first = from->first;
    while (first && !(can_name_site(first) && first->detail))
        first = first->next;
    if (!first)
        return;
    piece_end(pools->x->as, from, TAIL_NONE, 0, 0);
    from->open->marks = pools->x->as->stream->state;

    /* Whatever lies before the first site's literals stays. */
    struct piece **link = &from->first;
    for (; *link != first; link = &(*link)->next)
        if ((*link)->size == 0)
            (*link)->marks = 0, (*link)->tail = TAIL_NONE;
    uint32_t kept = 0;
    while (kept < from->fixups.count && from->fixups.items[kept].piece->start < first->start)
        kept++;

    struct site *site = NULL;
    uint32_t fixup = kept;
    for (struct piece *piece = first, *next; piece != from->open; piece = next) {
        next = piece_after(piece);
        piece->address = piece->order = 0;
        if (can_name_site(piece) && piece->detail)
            site = piece->detail;
        if (piece->size == 0 && (piece->tail == TAIL_NONE || piece->tail == TAIL_ALIGN))
            continue;
        move_piece(pools, piece, site);
        for (; fixup < from->fixups.count && from->fixups.items[fixup].piece == piece; fixup++)
            move_fixup(pools, &from->fixups.items[fixup], site->subsection);
    }
    *link = from->open;
    from->fixups.count = kept;
}

static void reverse(struct fixup *fixups, uint32_t count)
{
    for (uint32_t i = 0; i < count / 2; i++) {
        struct fixup swapped = fixups[i];
        fixups[i] = fixups[count - 1 - i];
        fixups[count - 1 - i] = swapped;
    }
}

static void fill_sites(struct assembler *as, void *state)
{
    struct literal_pools *pools = state;
    if (!pools->in_text)
        return;
    sections_close(as);
    for (uint32_t i = as->sections.all.count; pools->automatic && i-- > 0;) {
        struct section *section = as->sections.all.items[i];
        const struct section_pools *own = xtensa_notes(pools->x, section)->pools;
        if (own && !is_joined(section, ""))
            choose_sites(section, own);
    }
    uint32_t count = 0;
    struct section *const *sections = literals_sections(pools->x->literals, &count);
    while (count-- > 0)
        if (!is_joined(sections[count], ".literal"))
            move_literals(pools, sections[count]->zero);

    /* GNU as puts each moved relocation at the head of the list. */
    vec_each (recipient, &pools->recipients) {
        struct fixup *fixups = recipient->subsection->fixups.items;
        uint32_t all = recipient->subsection->fixups.count;
        reverse(fixups, all);
        reverse(fixups + all - recipient->own, recipient->own);
    }
}

/* ---- Layout ---- */

static int64_t add_jump_around(struct assembler *as, void *state, struct piece *piece,
                               struct sweep *sweep)
{
    struct site *site = piece->detail;
    piece->tail = TAIL_POOL;
    struct expression past = expression_symbol(symbol_at(as, site->after, 0), 0);
    as->statement = site->where;
    piece->marks |= MARK_CODE;
    return xtensa_add_jump(state, piece, xtensa_extras(state, sweep->section), &past);
}

static void explain(struct assembler *as, void *state, struct piece *piece, uint8_t *bytes)
{
    (void)state, (void)bytes;
    const struct site *site = piece->detail;
    uint32_t size = site->after->address - piece->address - (site->is_in_code ? 0 : piece->size);
    if (as->options->explain_rewrites && site->last && size > 0)
        diag_remark(&as->diag, site->where,
                    "a literal pool%s lies at offset %#x of section '%s', as the code after it "
                    "loads constants: %u bytes",
                    site->is_in_code ? " with a jump around it" : "", site->after->address - size,
                    piece->home->section->name, size);
}

static void start(struct assembler *as, void *state, const struct isa_argument *arguments)
{
    static const struct tail_type site = {.write = explain};
    static const struct tail_type site_in_code = {.grow = add_jump_around};
    (void)arguments;
    struct literal_pools *pools = state;
    pools->x = xtensa_of(as);
    pools->x->pools = pools;
    tail_claim(as, TAIL_POOL, &site, pools->x);
    tail_claim(as, TAIL_POOL_IN_CODE, &site_in_code, pools->x);
}

enum { IN_TEXT, APART, AUTOMATIC, NOT_AUTOMATIC, LIMIT };

static const struct pass_option options[] = {
    {"text-section-literals", IN_TEXT, VALUE_NONE, NULL, "put literals in the text section"},
    {"no-text-section-literals", APART, VALUE_NONE, NULL,
     "put literals in their own sections (the default)"},
    {"auto-litpools", AUTOMATIC, VALUE_NONE, NULL, "place pools in the text wherever needed"},
    {"no-auto-litpools", NOT_AUTOMATIC, VALUE_NONE, NULL, "place pools only where marked"},
    {"auto-litpool-limit", LIMIT, VALUE_REQUIRED, "N",
     "allow a pool about every N/2 instructions (100 to 10000)"},
    {0},
};

static void read_limit(struct assembler *as, struct literal_pools *pools, const char *value)
{
    char *end = NULL;
    long limit = strtol(value, &end, 10);
    if (pools->limit < 0)
        diag_error(&as->diag, NOWHERE,
                   "'--auto-litpool-limit' conflicts with '--no-auto-litpools'");
    else if (*end || limit < LEAST_LIMIT || limit > GREATEST_LIMIT)
        diag_error(&as->diag, NOWHERE, "'--auto-litpool-limit' is '%s', but must be %d to %d",
                   value, LEAST_LIMIT, GREATEST_LIMIT);
    else
        pools->limit = (int32_t)limit;
}

static void take_option(struct assembler *as, void *state, int id, const char *value)
{
    struct literal_pools *pools = state;
    if (id == LIMIT)
        read_limit(as, pools, value);
    if (id == NOT_AUTOMATIC) {
        pools->automatic = false;
        pools->limit = -1;
        return;
    }
    pools->in_text = id != APART;
    pools->automatic |= id == AUTOMATIC || id == LIMIT;
    if (pools->automatic && pools->limit <= 0)
        pools->limit = DEFAULT_LIMIT;
}

const struct pass pass_literal_pools = {
    .name = "literal_pools",
    .rank = RANK_literal_pools,
    .state_size = sizeof(struct literal_pools),
    .needs = (const char *const[]){"pieces", NULL},
    .options = options,
    .start = start,
    .option = take_option,
    .begin = enter_section,
    .section = enter_section,
    .prepare = fill_sites,
};
