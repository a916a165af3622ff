/* trampolines.c - chain jumps through islands when a target is too far.
 *
 * Sites for islands are reserved while reading, where GNU as reserves them, and
 * most stay empty. Layout sends each far jump to the site nearest an even split
 * of its way. Only where GNU as would give up are more sites added.
 */
#include "passes/xtensa/trampolines.h"

#include "base/map.h"
#include "passes/xtensa/bytes.h"
#include "passes/xtensa/ranged.h"
#include "passes/xtensa/relaxation.h"

#include <stdlib.h>

enum {
    JUMPS_PER_SITE = 11,    /* a site follows every so many jumps ... */
    PIECES_PER_SITE = 8000, /* ... or pieces, over the whole file */
    ISLAND_SIZE = 3000,
    MARGIN = 4096, /* of a jump's reach, left for later growth */
    ADDED_SITE_SPACING = 16384,
};

struct island {
    struct piece *piece;
    struct subsection *store; /* holds its jumps; NULL while it has none */
    struct symbol *label;
    uint32_t jump_around; /* the index of that jump's fixup */
    bool is_in_code;
};

/* A target, and the jumps in islands that lead to it. */
struct chain {
    struct stop target;
    VEC(struct stop) stops; /* in order of address, the target among them */
};

struct section_islands {
    VEC(struct island *) open; /* those with room, in order of creation */
    struct map chains;
    bool stranded; /* a branch found no island */
};

struct trampolines {
    struct xtensa *x;
    bool enabled;
    unsigned jumps;
};

/* What routing in one section needs. */
struct router {
    struct xtensa *x;
    struct sweep *sweep;
    struct section_islands *islands;
    int64_t hop; /* the longest that is planned */
};

static struct section_islands *islands_of(struct xtensa *x, const struct section *section)
{
    struct section_notes *notes = xtensa_notes(x, section);
    if (!notes->islands)
        notes->islands = arena_new(&x->as->arena, struct section_islands);
    return notes->islands;
}

/* ---- Sites ---- */

static void add_island(struct xtensa *x, struct piece *piece, bool is_in_code)
{
    struct island *island = arena_new(&x->as->arena, struct island);
    *island = (struct island){.piece = piece, .is_in_code = is_in_code};
    piece->detail = island;
    struct section_islands *islands = islands_of(x, piece->home->section);
    vec_push(&x->as->arena, &islands->open, island);
}

static void reserve_site(struct trampolines *trampolines, bool is_in_code)
{
    struct assembler *as = trampolines->x->as;
    xtensa_cut(as);
    add_island(trampolines->x, xtensa_end(as, TAIL_ISLAND, ISLAND_SIZE), is_in_code);
    as->current->open->marks = 0;
    as->stream->opened = 0;
    trampolines->jumps = 0;
}

void trampolines_after_jump(struct trampolines *trampolines)
{
    if (trampolines->enabled && ++trampolines->jumps >= JUMPS_PER_SITE)
        reserve_site(trampolines, false);
}

bool trampolines_count_instruction(struct trampolines *trampolines)
{
    const struct assembler *as = trampolines->x->as;
    if (!trampolines->enabled || as->current->open->marks & MARK_NO_TRANSFORM)
        return false;
    if (as->stream->opened > PIECES_PER_SITE)
        reserve_site(trampolines, true);
    return true;
}

/* ---- Chains ---- */

/* GNU as takes a symbol's offset for an address here, whatever its section; 0 if it has none. */
static int64_t address_of(struct assembler *as, struct stop stop)
{
    if (!stop.symbol)
        return stop.offset;
    if (stop.symbol->kind == SYMBOL_LABEL)
        return symbol_address(stop.symbol) + stop.offset;
    struct value value = {0};
    struct expression symbol = expression_symbol(stop.symbol, 0);
    expression_evaluate(as, &symbol, false, &value);
    return (int64_t)(uint32_t)value.number + stop.offset;
}

/* How many of a chain's stops lie at or before an address. */
static uint32_t stops_up_to(struct assembler *as, const struct chain *chain, int64_t address)
{
    uint32_t low = 0;
    for (uint32_t high = chain->stops.count; low < high;) {
        uint32_t middle = (low + high) / 2;
        if (address_of(as, chain->stops.items[middle]) <= address)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void add_stop(struct assembler *as, struct chain *chain, struct stop stop)
{
    uint32_t at = stops_up_to(as, chain, address_of(as, stop));
    vec_push(&as->arena, &chain->stops, stop);
    struct stop *stops = chain->stops.items;
    memmove(stops + at + 1, stops + at, (chain->stops.count - 1 - at) * sizeof *stops);
    stops[at] = stop;
}

/* The stop furthest towards the target that one hop reaches, unless that gains little. */
static struct stop best_stop(const struct router *router, const struct chain *chain, int64_t source)
{
    struct assembler *as = router->x->as;
    int64_t target = address_of(as, chain->target);
    uint32_t passed = stops_up_to(as, chain, source);
    uint32_t at =
        passed > 0 && (target <= source || passed == chain->stops.count) ? passed - 1 : passed;
    uint32_t step = target < source ? UINT32_MAX : 1;
    while (at + step < chain->stops.count &&
           llabs(source - address_of(as, chain->stops.items[at + step])) < router->hop)
        at += step;
    int64_t distance = llabs(source - address_of(as, chain->stops.items[at]));
    return distance < MARGIN || distance >= router->hop ? chain->target : chain->stops.items[at];
}

/* Returns the chain for *aim, and redirects *aim to one of its jumps if that helps. */
static struct chain *join_chain(const struct router *router, int64_t source, struct stop *aim)
{
    struct assembler *as = router->x->as;
    struct map *chains = &router->islands->chains;
    struct chain *chain = map_find(chains, name_from((struct span){(char *)aim, sizeof *aim}));
    if (chain) {
        *aim = best_stop(router, chain, source);
        return chain;
    }
    chain = arena_new(&as->arena, struct chain);
    chain->target = *aim;
    add_stop(as, chain, *aim);
    map_put(&as->arena, chains, name_from((struct span){(char *)&chain->target, sizeof *aim}),
            chain);
    return chain;
}

/* ---- Choosing and filling islands ---- */

static uint32_t last_island_up_to(const struct section_islands *islands, int64_t address)
{
    uint32_t low = 0;
    for (uint32_t high = islands->open.count; high - low > 1;) {
        uint32_t middle = (low + high) / 2;
        if (islands->open.items[middle]->piece->address <= address)
            low = middle;
        else
            high = middle;
    }
    return low;
}

static bool is_on_the_way(const struct piece *piece, int64_t source, int64_t target)
{
    int64_t address = piece->address;
    if (source >= address && source <= address + piece->size)
        return false;
    return source < target ? source < address && address <= target
                           : target <= address && address < source;
}

/* Tries sites outwards from the ideal place. Returns an index into the open ones, or -1. */
static int64_t choose_island(const struct router *router, int64_t source, int64_t target)
{
    const struct section_islands *islands = router->islands;
    int64_t hops = (llabs(target - source) + router->hop - 1) / router->hop;
    if (hops == 0 || islands->open.count == 0)
        return -1;
    int64_t ideal = source + (target - source) / hops;
    int64_t centre = last_island_up_to(islands, ideal);
    int64_t fallback = -1;
    bool found_usable = true;
    for (int64_t attempt = 0; attempt % 2 || found_usable; attempt++) {
        int64_t at = attempt % 2 ? centre + attempt / 2 + 1 : centre - attempt / 2;
        found_usable &= attempt % 2;
        if (at < 0 || at >= islands->open.count)
            continue;
        const struct island *island = islands->open.items[at];
        if (!is_on_the_way(island->piece, source, target))
            continue;
        if (fallback >= 0 && llabs(island->piece->address - ideal) > (router->hop + MARGIN) / 4)
            break;
        if (llabs(island->piece->address - source) >= router->hop)
            continue;
        if (!island->is_in_code || island->store)
            return at;
        found_usable = true;
        fallback = fallback < 0 ? at : fallback;
    }
    return fallback;
}

static unsigned add_jump(struct xtensa *x, struct island *island, struct stop aim)
{
    struct expression target = stop_expression(aim);
    unsigned size = xtensa_add_jump(x, island->piece, island->store, &target);
    if (island->is_in_code)
        fixup_keeper(x->as, island->piece)->fixups.items[island->jump_around].addend =
            (int32_t)island->piece->size;
    return size;
}

/* Puts a jump to *aim in an island, and makes *aim that jump. Returns the bytes added, or 0. */
static unsigned add_hop(const struct router *router, struct chain *chain, int64_t source,
                        struct stop *aim)
{
    struct assembler *as = router->x->as;
    struct section_islands *islands = router->islands;
    int64_t chosen = choose_island(router, source, address_of(as, *aim));
    if (chosen < 0)
        return 0;
    struct island *island = islands->open.items[chosen];
    struct piece *piece = island->piece;
    uint32_t before = piece->size;
    if (!island->store) {
        island->store = subsection_create(as, piece->home->section, 0);
        island->label = symbol_at(as, piece, 0);
        island->jump_around = fixup_keeper(as, piece)->fixups.count;
        if (island->is_in_code)
            add_jump(router->x, island, (struct stop){island->label, 0});
    }
    unsigned size = add_jump(router->x, island, *aim);
    *aim = (struct stop){island->label, piece->size - size};
    add_stop(as, chain, *aim);
    if (piece->size + size > ISLAND_SIZE) {
        piece->tail = TAIL_NONE;
        memmove(&islands->open.items[chosen], &islands->open.items[chosen + 1],
                (size_t)(--islands->open.count - chosen) * sizeof(struct island *));
    }
    if (as->options->explain_rewrites)
        diag_remark(&as->diag, as->statement,
                    "'%.*s' goes through a trampoline in section '%s', as one jump may not reach "
                    "its target: %u bytes",
                    TEXT_OF(fixup_written(as, as->statement)), piece->home->section->name,
                    piece->size - before);
    router->sweep->again = router->sweep->unsettled = true;
    sweep_wake_all(router->sweep);
    return piece->size - before;
}

static struct router router_for(struct xtensa *x, struct sweep *sweep)
{
    const struct isa_operand *operand = x->jump_operand;
    sweep_pay_arrears(sweep);
    return (struct router){x, sweep, islands_of(x, sweep->section),
                           (operand->max - operand->min + 1) / 2 - MARGIN};
}

static bool is_jump(const struct xtensa *x, const struct fixup *fixup)
{
    return fixup->kind == FIXUP_OPERAND && !fixup->is_complex &&
           &x->as->isa->operands[fixup->placement->operand] == x->jump_operand;
}

/* The list may grow and move meanwhile. */
static void route_jump(const struct router *router, struct subsection *keeper, uint32_t index)
{
    struct assembler *as = router->x->as;
    struct chain *chain = NULL;
    for (;;) {
        const struct fixup *fixup = &keeper->fixups.items[index];
        struct stop aim = {fixup->symbol, fixup->addend};
        int64_t source = fixup->piece->address;
        int64_t slack = router->hop - llabs(address_of(as, aim) - source);
        bool is_steady = slack > 0 && (!aim.symbol || aim.symbol->kind == SYMBOL_UNDEFINED ||
                                       symbol_section(aim.symbol) == router->sweep->section);
        sweep_heed_distance(router->sweep, is_steady ? (uint32_t)slack : 0);
        if (slack > 0)
            return;
        as->statement = fixup->where;
        bool hopped = chain && add_hop(router, chain, source, &aim);
        if (chain && !hopped)
            return;
        if (!chain)
            chain = join_chain(router, source, &aim);
        keeper->fixups.items[index].symbol = aim.symbol;
        keeper->fixups.items[index].addend = (int32_t)aim.offset;
        if (hopped) {
            keeper = fixup_keeper(as, aim.symbol->piece);
            index = keeper->fixups.count - 1;
        }
    }
}

/* The first site with room stands for all: reaching it, a sweep routes the section's jumps. */
static int64_t route_jumps(struct assembler *as, void *state, struct piece *piece,
                           struct sweep *sweep)
{
    (void)as;
    if (islands_of(state, sweep->section)->open.items[0]->piece != piece || xtensa_defers(sweep))
        return 0;
    struct router router = router_for(state, sweep);
    vec_each (subsection, &sweep->section->subsections)
        for (uint32_t i = 0; i < (*subsection)->fixups.count; i++)
            if (is_jump(state, &(*subsection)->fixups.items[i]))
                route_jump(&router, *subsection, i);
    return 0;
}

static void refuse_branch(struct assembler *as, struct ranged *ranged)
{
    const struct symbol *target = ranged->target.symbol;
    if (ranged->may_lack_island)
        return;
    ranged->may_lack_island = true;
    diag_error(&as->diag, as->statement, "'%.*s' cannot branch to %s%s%s, which is %s",
               TEXT_OF(fixup_written(as, as->statement)), target ? "'" : "this address",
               target ? symbol_display_name(as, target) : "", target ? "'" : "",
               target && target->flags & SYMBOL_WEAK ? "weak" : "not in its section");
    diag_help(&as->diag, "branch on the opposite condition over a 'j' to it");
}

/* GNU as measures from the start of the piece, with the branch's growth for a drift. */
static int64_t jump_slack(const struct xtensa *x, const struct piece *piece,
                          const struct sweep *sweep)
{
    const struct ranged *ranged = piece->detail;
    if (!ranged->aim)
        return -1;
    return relaxation_slack(x->as->isa, x->jump_operand, piece->address,
                            ranged_expected_address(sweep, piece, piece->growth));
}

/* GNU as counts the island's bytes as the branch's. */
int64_t trampolines_route_branch(struct xtensa *x, struct piece *piece, struct sweep *sweep)
{
    struct assembler *as = x->as;
    struct ranged *ranged = piece->detail;
    int64_t slack = jump_slack(x, piece, sweep);
    sweep_heed_distance(sweep, slack > 0 ? (uint32_t)slack : 0);
    if (slack >= 0)
        return 0;

    struct router router = router_for(x, sweep);
    const struct symbol *symbol = ranged->target.symbol;
    bool is_here = ranged->aim != NULL;
    as->statement = ranged->where;
    if (router.islands->open.count == 0 && router.islands->chains.count == 0) {
        router.islands->stranded |= is_here;
        if (!is_here &&
            (!symbol || symbol->kind == SYMBOL_LABEL || symbol->kind == SYMBOL_CONSTANT))
            refuse_branch(as, ranged);
        return 0;
    }
    struct chain *chain = join_chain(&router, piece->address, &ranged->target);
    ranged_aim(ranged, sweep->section);
    if (jump_slack(x, piece, sweep) >= 0)
        return 0;
    unsigned added = add_hop(&router, chain, piece->address, &ranged->target);
    ranged_aim(ranged, sweep->section);
    router.islands->stranded |= !added && is_here;
    return added;
}

/* ---- Where GNU as gives up ---- */

static bool has_stranded_jump(struct xtensa *x, struct section *section)
{
    vec_each (subsection, &section->subsections)
        vec_each (fixup, &(*subsection)->fixups)
            if (is_jump(x, fixup) && fixup->symbol && symbol_section(fixup->symbol) == section &&
                relaxation_slack(x->as->isa, x->jump_operand, fixup->piece->address + fixup->offset,
                                 symbol_address(fixup->symbol) + (uint32_t)fixup->addend) < 0)
                return true;
    return false;
}

static bool is_free_code(const struct piece *piece)
{
    return piece && piece->size > 0 &&
           (piece->marks & (MARK_CODE | MARK_NO_TRANSFORM | MARK_EXACT)) == MARK_CODE;
}

/* Between two instructions, but not just inside a loop; or where nothing is executed. */
static bool can_precede_site(const struct piece *piece, const struct piece *previous)
{
    if (piece->marks & MARK_UNREACHABLE)
        return piece->next != NULL;
    bool holds_loop = previous && previous->tail == TAIL_LOOP_PAD;
    const struct piece *next = piece->next;
    while (next && next->size == 0 &&
           (next->tail == TAIL_NONE || next->tail == TAIL_INERT || next->tail == TAIL_POINT))
        next = next->next;
    return !holds_loop && is_free_code(piece) && piece->tail != TAIL_LOOP_PAD &&
           piece->tail != TAIL_LOOP_END && piece->tail != TAIL_ENTRY && piece->tail != TAIL_POOL &&
           is_free_code(next);
}

/* Adds sites wherever those with room are far apart, and lists all in order of address. */
static bool add_sites(struct xtensa *x, struct section *section)
{
    struct section_islands *islands = islands_of(x, section);
    bool added = false;
    uint32_t last = 0;
    islands->open.count = 0;
    for (struct piece *piece = section->first, *previous = NULL; piece;
         previous = piece, piece = piece->next) {
        uint32_t end = piece->address + piece->size + piece->growth;
        if (piece->tail == TAIL_ISLAND) {
            vec_push(&x->as->arena, &islands->open, piece->detail);
            last = end;
        } else if (end - last >= ADDED_SITE_SPACING && can_precede_site(piece, previous) &&
                   piece->next->tail != TAIL_ISLAND) {
            bool is_in_code = !(piece->marks & MARK_UNREACHABLE);
            piece = xtensa_insert(x->as, piece, TAIL_ISLAND);
            add_island(x, piece, is_in_code);
            last = end;
            added = true;
        }
    }
    if (added)
        tail_pieces_added(x->as, section);
    return added;
}

static bool rescue_jumps(struct assembler *as, void *state)
{
    struct trampolines *trampolines = state;
    struct xtensa *x = trampolines->x;
    bool added = false;
    sections_each (each, as) {
        struct section *section = *each;
        if (!trampolines->enabled || section->size < x->jump_operand->max - MARGIN ||
            !xtensa_has_code(section))
            continue;
        struct section_islands *islands = islands_of(x, section);
        if (islands->stranded || has_stranded_jump(x, section))
            added |= add_sites(x, section);
        islands->stranded = false;
    }
    return added;
}

/* ---- The pass ---- */

static void start(struct assembler *as, void *state, const struct isa_argument *arguments)
{
    static const struct tail_type island = {.grow = route_jumps, .minds_arrears = true};
    (void)arguments;
    struct trampolines *trampolines = state;
    trampolines->x = xtensa_of(as);
    trampolines->x->trampolines = trampolines;
    trampolines->enabled = true;
    tail_claim(as, TAIL_ISLAND, &island, trampolines->x);
}

static const struct pass_option options[] = {
    {"trampolines", true, VALUE_NONE, NULL, "chain jumps to reach far targets (the default)"},
    {"no-trampolines", false, VALUE_NONE, NULL, "refuse a jump that does not reach"},
    {0},
};

static void take_option(struct assembler *as, void *state, int id, const char *value)
{
    (void)as, (void)value;
    ((struct trampolines *)state)->enabled = id;
}

const struct pass pass_trampolines = {
    .name = "trampolines",
    .rank = RANK_trampolines,
    .state_size = sizeof(struct trampolines),
    .needs = (const char *const[]){"pieces", NULL},
    .options = options,
    .start = start,
    .option = take_option,
    .settled = rescue_jumps,
};
