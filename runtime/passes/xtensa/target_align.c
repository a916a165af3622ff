/* target_align.c - keep branch targets and return points from straddling a fetch.
 *
 * No no-op is ever added for this. The last narrow instructions before a point
 * are widened if that aligns it fully, and a gap after a jump is padded. The
 * result is no optimum: it is what GNU as reaches from stale addresses.
 */
#include "passes/xtensa/target_align.h"

#include "passes/xtensa/bytes.h"
#include "passes/xtensa/issue.h"
#include "passes/xtensa/loops.h"

#include <elf.h>

enum { UNKNOWN_LENGTH = 3 };

/* What lies between a piece and the next point or loop. */
struct approach {
    const struct piece *point; /* NULL if there is none in sight */
    uint32_t address;          /* of the point, were nothing on the way widened or padded */
    unsigned narrow_count;
    bool has_gap;
};

/* Every section ends with a barrier and an empty piece, so a scan cannot run off its end. */
static inline struct approach scan(const struct piece *piece, unsigned fetch_width,
                                   struct sweep *sweep)
{
    struct approach way = {.address = sweep_piece_address(sweep, piece)};
    for (;; piece = piece->next) {
        way.address += piece->size;
        unsigned kind = 1U << piece->tail;
        if (kind & (1U << TAIL_NONE | 1U << TAIL_INERT | 1U << TAIL_FILL | 1U << TAIL_RANGED))
            way.address += piece->growth;
        else if (kind & 1U << TAIL_GAP)
            way.has_gap = true;
        else if (!(kind & (1U << TAIL_NARROW | 1U << TAIL_BORROWED)) ||
                 ++way.narrow_count == fetch_width)
            break;
    }
    if (piece->tail == TAIL_POINT || piece->tail == TAIL_LOOP_PAD)
        way.point = piece;
    sweep_heed(sweep, piece);
    return way;
}

/* The least and the most padding that leave a point's instruction within one fetch. */
struct window {
    int least, most;
};

static unsigned section_boundary(const struct xtensa *x, const struct section *section)
{
    return 1ULL << section->alignment >= x->fetch_width ? x->fetch_width : 4;
}

static inline struct window window_at(const struct xtensa *x, const struct piece *point,
                                      uint32_t address, struct sweep *sweep)
{
    unsigned length = 0;
    unsigned boundary = 0;
    unsigned fetch = x->fetch_width;
    if (point->tail == TAIL_POINT) {
        boundary = fetch = section_boundary(x, sweep->section);
        length = xtensa_next_length(x, point, sweep);
        length = length == 0 ? UNKNOWN_LENGTH : length < boundary ? length : boundary;
    } else {
        /* GNU as aims at the loop instruction's own end here, even within its long form. */
        const struct loop *loop = point->detail;
        const struct piece *holder = xtensa_next_bytes(point);
        bool is_short = holder->tail == TAIL_RANGED && holder->growth == 0;
        address += loop->size + (is_short ? 0U : loop->guard);
        length = loops_body_length(x, loop, sweep);
        boundary = xtensa_boundary(length);
        sweep_heed_alignment(sweep, boundary);
    }
    int least = (int)xtensa_padding(address, length, boundary);
    int slack = (int)fetch - (int)length - (int)((address + (unsigned)least) & (fetch - 1));
    return (struct window){least, least + (slack > 0 ? slack : 0)};
}

/* Of the paddings in a point's window, the one that also suits the points after it. */
static int best_padding(const struct xtensa *x, const struct piece *point, struct window window,
                        int64_t shift, struct sweep *sweep)
{
    int best = window.least;
    while (best < window.most) {
        struct approach way = scan(point->next, x->fetch_width, sweep);
        if (!way.point || way.has_gap)
            break;
        point = way.point;
        struct window next = window_at(x, point, way.address + (uint32_t)(shift + best), sweep);
        int most = best + next.most;
        if (best + next.least <= window.most)
            best += next.least;
        if (most < window.most)
            window.most = most;
    }
    return best;
}

static unsigned wanted_growth(const struct xtensa *x, const struct piece *piece,
                              const struct approach *way, struct sweep *sweep)
{
    bool is_gap = piece->tail == TAIL_GAP;
    if (way->has_gap && !is_gap)
        return 0;
    struct window window = window_at(x, way->point, way->address, sweep);
    int count = (int)way->narrow_count;
    if (!is_gap && (count <= window.least || count > window.most))
        return count == window.least;
    int best = best_padding(x, way->point, window, sweep->drift - piece->growth, sweep);
    return is_gap ? (unsigned)best : count == best;
}

int64_t target_align_grow(struct assembler *as, void *state, struct piece *piece,
                          struct sweep *sweep)
{
    (void)as;
    const struct xtensa *x = state;
    if (xtensa_defers(sweep))
        return 0;
    struct approach way = scan(piece, x->fetch_width, sweep);
    if (!way.point) {
        if (piece->growth == 0)
            piece->tail = piece->tail == TAIL_BORROWED ? TAIL_RANGED : TAIL_NONE;
        return 0;
    }

    /* Shrinking only into what has grown before it keeps the sweeps from going round for ever. */
    unsigned wanted = wanted_growth(x, piece, &way, sweep);
    sweep_heed_alignment(sweep, x->fetch_width);
    if (wanted >= piece->growth || sweep->drift >= piece->growth - wanted)
        return tail_resize(piece, wanted);
    sweep_heed_drift(sweep);
    return 0;
}

static void widen(struct assembler *as, void *state, struct piece *piece, uint8_t *bytes)
{
    (void)state;
    if (piece->growth == 0)
        return;
    const struct isa *isa = as->isa;
    const struct isa_mnemonic *mnemonic = &isa->mnemonics[piece->numbers[0]];
    unsigned size = xtensa_mnemonic_size(isa, mnemonic);
    uint8_t *start = bytes + piece->size - size;
    struct instruction narrow;
    struct sequence wide;
    const struct isa_rule *rule = NULL;
    if (instruction_unpack(as, mnemonic, start, &narrow))
        rule = rewrite_rule(as, &narrow, RULE_STRETCH);
    if (!rule || !rewrite_step(as, &narrow, &isa->steps[rule->steps.first], &wide) ||
        wide.count != 1 || wide.items[0].size != size + 1) {
        diag_error(&as->diag, piece->numbers[1],
                   "the core's description gives no form of '%s' that is one byte longer",
                   isa_string(isa, mnemonic->name));
        return;
    }
    instruction_store(as, &wide.items[0], start);
    if (as->options->explain_rewrites)
        diag_remark(&as->diag, piece->numbers[1], "%s, to align a later instruction: 1 more byte",
                    xtensa_describe(as, piece->numbers[1], mnemonic, &wide));
}

static void explain_gap(struct assembler *as, void *state, struct piece *piece, uint8_t *bytes)
{
    (void)state, (void)bytes;
    if (piece->growth && as->options->explain_rewrites)
        diag_remark(&as->diag, piece->numbers[0],
                    "padding follows '%.*s', to align a later instruction: %u %s",
                    TEXT_OF(fixup_written(as, piece->numbers[0])), piece->growth,
                    piece->growth == 1 ? "byte" : "bytes");
}

/* ---- Before and after layout ---- */

/* One alignment at an address is enough. */
static bool aligns_what_follows(const struct piece *piece)
{
    return piece->size == 0 && (piece->tail == TAIL_ALIGN || piece->tail == TAIL_POINT ||
                                piece->tail == TAIL_CANDIDATE);
}

static void choose_points(struct piece *piece)
{
    bool aligned = false;
    const struct piece *known_until = NULL; /* the answer below holds for pieces before this one */
    bool is_target = false;
    for (; piece; piece = piece_after(piece)) {
        if (piece == known_until)
            known_until = NULL;
        if (aligned && piece->size == 0 && piece->tail == TAIL_CANDIDATE) {
            piece->tail = TAIL_NONE;
            continue;
        }
        aligned = aligns_what_follows(piece);
        if (piece->tail == TAIL_NARROW && piece->marks & MARK_BRANCH_TARGET &&
            piece->size == piece->marks / MARK_FIRST_SIZE)
            piece->tail = TAIL_NONE;
        if (piece->tail != TAIL_CANDIDATE || !piece->next)
            continue;
        if (!known_until) {
            known_until = piece->next;
            while (known_until->next && known_until->size == 0 &&
                   !(known_until->marks & MARK_BRANCH_TARGET))
                known_until = known_until->next;
            is_target = known_until->marks & MARK_BRANCH_TARGET;
        }
        piece->tail = is_target ? TAIL_POINT : TAIL_NONE;
    }
}

static void prepare(struct assembler *as, void *state)
{
    (void)state;
    sections_each (section, as)
        vec_each (each, &(*section)->subsections) {
            struct subsection *subsection = *each;
            subsection->open->size = subsection_offset(subsection);
            if (subsection->last_instruction != NOWHERE)
                choose_points(subsection->first);
        }
}

static void warn_of_unaligned_targets(struct assembler *as, void *state)
{
    (void)state;
    const struct xtensa *x = xtensa_of(as);
    vec_each (each, &x->targets) {
        const struct symbol *label = *each;
        if (label->kind != SYMBOL_LABEL)
            continue;
        const struct piece *piece = label->piece;
        unsigned boundary = section_boundary(x, symbol_section(label));
        unsigned length = xtensa_grown_length(x, piece->size ? piece : xtensa_next_bytes(piece));
        if (label->value > 0)
            length = label->value < piece->size
                         ? xtensa_decode_length(x, piece_bytes(piece) + label->value)
                         : 0;
        if (xtensa_padding(symbol_address(label), length, boundary))
            diag_warning(
                &as->diag, label->where,
                "unaligned branch target '%s': %u bytes at offset %#x cross a multiple of %u",
                symbol_display_name(as, label), length, symbol_address(label), boundary);
    }
}

static void start(struct assembler *as, void *state, const struct isa_argument *arguments)
{
    static const struct tail_type narrow = {target_align_grow, widen, true};
    static const struct tail_type gap = {target_align_grow, explain_gap, true};
    (void)state, (void)arguments;
    struct xtensa *x = xtensa_of(as);
    x->aligns_targets = true;
    tail_claim(as, TAIL_NARROW, &narrow, x);
    tail_claim(as, TAIL_GAP, &gap, x);
}

enum { ALIGN, NO_ALIGN, WARN };

static const struct pass_option options[] = {
    {"target-align", ALIGN, VALUE_NONE, NULL, "widen instructions to align targets (the default)"},
    {"no-target-align", NO_ALIGN, VALUE_NONE, NULL, "do not align branch targets"},
    {"warn-unaligned-targets", WARN, VALUE_NONE, NULL, "warn of targets that straddle a fetch"},
    {0},
};

static void take_option(struct assembler *as, void *state, int id, const char *value)
{
    (void)state, (void)value;
    if (id == WARN)
        xtensa_of(as)->warns_of_targets = true;
    else
        xtensa_of(as)->aligns_targets = id == ALIGN;
}

const struct pass pass_target_align = {
    .name = "target_align",
    .rank = RANK_target_align,
    .needs = (const char *const[]){"pieces", NULL},
    .options = options,
    .start = start,
    .option = take_option,
    .prepare = prepare,
    .finish = warn_of_unaligned_targets,
};
