/* sweep.c - give every piece its address and every tail its size.
 *
 * A round takes each section in turn: it addresses the pieces afresh, then
 * sweeps until nothing moves. Rounds go on until one ends as the last did. A
 * pass's choices can depend on this order, so it is that of GNU as; a section
 * is left out only where the result cannot differ.
 */
#include "layout/scout.h"

#include <elf.h>
#include <inttypes.h>

enum {
    PATIENT_ROUNDS = 2, /* a size that makes no sense may until then be due to stale addresses */
    MAX_ROUNDS = 1000,
    MAX_SWEEPS = 1000, /* more for each tail that can change */
};

/* A section whose tails depend on more than their own addresses. */
struct unsettled {
    struct sweep sweep;
    uint64_t fingerprint; /* of its addresses after the last round */
    uint32_t variable_tails;
    bool waited; /* it was left out of this round */
    bool has_expressions;
    bool has_commands; /* a tail that may refuse its value, or that belongs to a pass */

    /* A LEB128 before an alignment can need more bytes whenever it has fewer. GNU as watches for
     * sweeps in which only such pairs change, and then adds one alignment's worth of padding. */
    uint32_t seesaws;      /* such sweeps in a row */
    uint32_t seesaw_moves; /* such changes in this sweep; odd when a LEB128 awaits its partner */
};

static uint32_t alignment_padding(const struct piece *piece, uint32_t end)
{
    const struct tail_detail *detail = piece->detail;
    uint32_t padding = -end & (uint32_t)((1ULL << piece->unit) - 1);
    return detail && detail->value.number && padding > detail->value.number ? 0 : padding;
}

/* Returns whether anything was added since the section was last laid out. */
static bool join_subsections(struct section *section)
{
    bool changed = false;
    struct piece **link = &section->first;
    vec_each (each, &section->subsections) {
        struct subsection *subsection = *each;
        struct piece *open = subsection->open;
        changed |= subsection->laid_out != open || open->size != subsection_offset(subsection);
        subsection->laid_out = open;
        open->size = subsection_offset(subsection);
        *link = subsection->first;
        link = &open->next;
    }
    return changed;
}

/* Where the directive stands that pads a section most, as far as that is recorded. */
static location widest_gap(const struct section *section)
{
    location where = section->where;
    uint32_t widest = 0;
    for (const struct piece *piece = section->first; piece; piece = piece->next) {
        if (piece->tail >= TAIL_ALIGN && piece->tail <= TAIL_SPACE && piece->detail &&
            piece->growth > widest) {
            widest = piece->growth;
            where = ((const struct tail_detail *)piece->detail)->value.where;
        }
    }
    return where;
}

/* Addresses the pieces from 0. Tails that wait on expressions start from their least size. */
static void address_pieces(struct assembler *as, struct unsettled *job)
{
    struct section *section = job->sweep.section;
    uint64_t address = 0;
    uint32_t order = 0;
    job->variable_tails = 0;
    for (struct piece *piece = section->first; piece; piece = piece_after(piece)) {
        piece->address = (uint32_t)address;
        piece->order = order++;
        address += piece->size;
        if (piece->tail >= TAIL_PASS) {
            const struct tail_type *type = as->layout->tails[piece->tail].type;
            job->variable_tails += type && type->grow;
            job->has_commands = true;
        } else if (piece->tail > TAIL_ALIGN) {
            piece->growth = piece->tail == TAIL_LEB128;
            job->variable_tails++;
            job->has_expressions = true;
            job->has_commands |= piece->tail < TAIL_LEB128;
        } else if (piece->tail == TAIL_ALIGN) {
            piece->growth = alignment_padding(piece, (uint32_t)address);
        }
        address += piece->growth;
    }
    if (address > UINT32_MAX)
        piece_overflow(as, section, widest_gap(section));
    section->size = (uint32_t)address;
}

/* Returns true if it is too early to complain of a tail. Otherwise the tail is dropped. */
static bool postpone(struct unsettled *job, struct piece *piece)
{
    job->sweep.unsettled = true;
    if (job->sweep.round < PATIENT_ROUNDS)
        return true;
    piece->tail = TAIL_COMMON;
    return false;
}

static int64_t resize_gap(struct assembler *as, struct piece *piece, int64_t count, unsigned unit)
{
    const struct tail_detail *detail = piece->detail;
    if (count > UINT32_MAX / unit)
        piece_overflow(as, piece->home->section, detail->value.where);
    return tail_resize(piece, (uint32_t)count * unit);
}

static int64_t grow_org(struct assembler *as, struct unsettled *job, struct piece *piece)
{
    const struct expression *target = &((struct tail_detail *)piece->detail)->value;
    struct section *section = job->sweep.section;
    int64_t here = (int64_t)piece->address + piece->size;
    struct value value;
    bool evaluated = expression_evaluate(as, target, false, &value);
    bool known = evaluated && !value.base && (!value.section || value.section == section);
    if (known && value.number >= here)
        return resize_gap(as, piece, value.number - here, 1);
    if (postpone(job, piece))
        return 0;
    if (known)
        diag_error(&as->diag, target->where,
                   "'.org' cannot move backwards, from offset %" PRId64 " to %" PRId64
                   " of section '%s'",
                   here, value.number, section->name);
    else if (evaluated || expression_evaluate(as, target, true, &value))
        diag_error(&as->diag, target->where, "'.org' needs a constant or a place in section '%s'",
                   section->name);
    return 0;
}

static int64_t grow_space(struct assembler *as, struct unsettled *job, struct piece *piece)
{
    const struct expression *count = &((struct tail_detail *)piece->detail)->value;
    struct value value;
    bool evaluated = expression_evaluate(as, count, false, &value);
    bool known = evaluated && !value.base && !value.section;
    if (known && value.number >= 0)
        return resize_gap(as, piece, value.number, piece->unit);
    if (postpone(job, piece))
        return 0;
    if (known)
        diag_warning(&as->diag, count->where,
                     "the count is negative (%" PRId64 "), so no room is reserved", value.number);
    else if (evaluated && value.base)
        diag_error(&as->diag, count->where, "the count depends on '%s', which is not defined",
                   symbol_display_name(as, value.base));
    else if (evaluated || expression_evaluate(as, count, true, &value))
        diag_error(&as->diag, count->where,
                   "the count is an address; it must be a constant or the distance between two "
                   "labels of one section");
    return tail_resize(piece, 0);
}

static int64_t grow_leb128(struct assembler *as, struct piece *piece)
{
    struct value value;
    if (!expression_evaluate(as, piece->detail, false, &value))
        return 0;
    return tail_resize(piece, leb128_size(value.number, piece->unit));
}

static int64_t grow_computed(struct assembler *as, struct piece *piece)
{
    const struct computed_tail *computed = ((struct tail_detail *)piece->detail)->computed;
    uint8_t bytes[EMIT_COMPUTED_MAX];
    return tail_resize(piece, computed->encode(as, computed->context, bytes));
}

/* Puts one alignment's worth of padding after piece, and returns its size. */
static int64_t break_seesaw(struct assembler *as, struct piece *piece, int64_t drift)
{
    const struct tail_detail *detail = piece->detail;
    struct piece *extra = arena_new(&as->arena, struct piece);
    *extra = (struct piece){.next = piece->next,
                            .home = piece->home,
                            .start = piece->start + piece->size,
                            .growth = 1U << piece->unit,
                            .order = piece->order,
                            .tail = TAIL_FILL,
                            .unit = 1};
    if (detail && detail->fill.size && extra->growth % detail->fill.size == 0) {
        extra->unit = detail->fill.size;
        memcpy(extra->pattern, detail->fill.bytes, extra->unit);
    }
    extra->address =
        (uint32_t)(piece->address + piece->size + piece->growth - drift - extra->growth);
    piece->next = extra;
    return extra->growth;
}

static int64_t grow_alignment(struct assembler *as, struct unsettled *job, struct piece *piece)
{
    int64_t change = tail_resize(piece, alignment_padding(piece, piece->address + piece->size));
    if (change < 0 && job->seesaw_moves % 2 && job->seesaws >= 2)
        change += break_seesaw(as, piece, job->sweep.drift + change);
    return change;
}

static int64_t grow_tail(struct assembler *as, struct unsettled *job, struct piece *piece)
{
    const struct claimed_tail *claimed = &as->layout->tails[piece->tail];
    switch (piece->tail) {
    case TAIL_ALIGN:
        return grow_alignment(as, job, piece);
    case TAIL_ORG:
        return grow_org(as, job, piece);
    case TAIL_SPACE:
        return grow_space(as, job, piece);
    case TAIL_LEB128:
        return grow_leb128(as, piece);
    case TAIL_COMPUTED:
        return grow_computed(as, piece);
    default:
        if (!claimed->type || !claimed->type->grow)
            return 0;
        return claimed->type->grow(as, claimed->state, piece, &job->sweep);
    }
}

static void note_move(struct unsettled *job, const struct piece *piece)
{
    if (piece->tail == TAIL_LEB128 ||
        (piece->tail == TAIL_ALIGN && job->seesaw_moves % 2 && job->sweep.drift == 0))
        job->seesaw_moves++;
    else
        job->seesaw_moves = job->seesaws = 0;
    job->sweep.again = true;
}

/* Returns a fingerprint of the addresses. */
static uint64_t sweep_once(struct assembler *as, struct unsettled *job)
{
    struct sweep *sweep = &job->sweep;
    struct section *section = sweep->section;
    uint64_t fingerprint = 0;
    sweep->drift = 0;
    sweep->again = false;
    job->seesaw_moves = 0;
    struct scout scout = scout_start(section);
    for (struct piece *piece = section->first; piece; piece = piece_after(piece)) {
        scout_step(&scout);
        piece->address += (uint32_t)sweep->drift;
        fingerprint = (fingerprint + piece->address) * 0x9E3779B97F4A7C15U;
        int64_t change = piece->tail >= TAIL_ALIGN ? grow_tail(as, job, piece) : 0;
        if (change) {
            sweep->drift += change;
            note_move(job, piece);
        }
    }
    bool seesawed = sweep->drift == 0 && job->seesaw_moves > 0 && job->seesaw_moves % 2 == 0;
    job->seesaws = seesawed ? job->seesaws + 1 : 0;
    if (section->size + sweep->drift > UINT32_MAX)
        piece_overflow(as, section, widest_gap(section));
    section->size += (uint32_t)sweep->drift;
    sweep->number++;
    return fingerprint;
}

static _Noreturn void give_up(struct assembler *as, const struct section *section)
{
    const struct piece *piece = section->first;
    while (piece && (piece->tail <= TAIL_ALIGN || piece->tail >= TAIL_PASS))
        piece = piece->next;
    diag_fatal(&as->diag, piece ? ((struct expression *)piece->detail)->where : section->where,
               "the size of section '%s' never settles, as a size in it depends on itself",
               section->name);
}

/* Returns whether the section's addresses differ from those of the round before. */
static bool settle(struct assembler *as, struct unsettled *job, uint32_t round)
{
    /* Starting afresh can matter only to code and to the padding of a seesaw. */
    if (round > 0 && (job->sweep.section->flags & SHF_ALLOC || !job->has_expressions))
        address_pieces(as, job);
    job->sweep.round = round;
    job->sweep.unsettled = false;

    uint64_t fingerprint = 0;
    uint64_t sweeps_left = MAX_SWEEPS + 4 * (uint64_t)job->variable_tails;
    do {
        if (sweeps_left-- == 0)
            give_up(as, job->sweep.section);
        fingerprint = sweep_once(as, job);
    } while (job->sweep.again);

    bool changed = fingerprint != job->fingerprint || job->sweep.unsettled;
    job->fingerprint = fingerprint;
    return changed;
}

/* Debug information follows the code, and as a rule nothing follows it. One sweep then settles
 * it, once all else is still. */
static bool can_wait(const struct unsettled *job)
{
    const struct section *section = job->sweep.section;
    return !(section->flags & SHF_ALLOC) && !job->has_commands && !section->consulted;
}

/* Returns whether one of the sections that waited turns out to be consulted after all. */
static bool catch_up(struct assembler *as, struct unsettled *jobs, uint32_t count)
{
    bool consulted = false;
    for (uint32_t i = 0; i < count; i++)
        if (jobs[i].waited)
            (void)sweep_once(as, &jobs[i]);
    for (uint32_t i = 0; i < count; i++)
        consulted |= jobs[i].waited && jobs[i].sweep.section->consulted;
    return consulted;
}

void layout_sweep_sections(struct assembler *as)
{
    VEC(struct unsettled) jobs = {0};
    vec_each (section, &as->sections.all) {
        struct unsettled job = {.sweep.section = *section};
        if (!join_subsections(*section))
            continue;
        address_pieces(as, &job);
        if (job.variable_tails > 0)
            vec_push(&as->arena, &jobs, job);
    }

    for (uint32_t round = 0;; round++) {
        const struct section *moved = NULL;
        vec_each (job, &jobs) {
            job->waited = can_wait(job);
            if (!job->waited && settle(as, job, round))
                moved = job->sweep.section;
        }
        if (!moved && !passes_settled(as) && !(as->layout->update && as->layout->update(as)) &&
            !catch_up(as, jobs.items, jobs.count))
            return;
        if (round == MAX_ROUNDS)
            give_up(as, moved ? moved : as->sections.text);
    }
}
