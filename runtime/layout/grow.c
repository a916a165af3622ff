/* grow.c - size the tails that every target has: alignment, and those that wait on expressions. */
#include "layout/sweep.h"

#include <inttypes.h>

enum {
    PATIENT_ROUNDS = 2
}; /* a size that makes no sense may until then be due to stale addresses */

uint32_t alignment_padding(const struct piece *piece, uint32_t end)
{
    const struct tail_detail *detail = piece->detail;
    uint32_t padding = -end & (uint32_t)((1ULL << piece->unit) - 1);
    return detail && detail->value.number && padding > detail->value.number ? 0 : padding;
}

/* Returns true if it is too early to complain of a tail. Otherwise the tail is dropped. */
static bool postpone(struct sweep *sweep, struct piece *piece)
{
    sweep->unsettled = true;
    if (sweep->round < PATIENT_ROUNDS)
        return true;
    piece->tail = TAIL_NONE;
    return false;
}

static int64_t resize_gap(struct assembler *as, struct piece *piece, int64_t count, unsigned unit)
{
    const struct tail_detail *detail = piece->detail;
    if (count > UINT32_MAX / unit)
        piece_overflow(as, piece->home->section, detail->value.where);
    return tail_resize(piece, (uint32_t)count * unit);
}

static int64_t grow_org(struct assembler *as, struct sweep *sweep, struct piece *piece)
{
    const struct expression *target = &((struct tail_detail *)piece->detail)->value;
    struct section *section = sweep->section;
    int64_t here = (int64_t)piece->address + piece->size;
    struct value value;
    bool evaluated = expression_evaluate(as, target, false, &value);
    bool known = evaluated && !value.base && (!value.section || value.section == section);
    if (known && value.number >= here)
        return resize_gap(as, piece, value.number - here, 1);
    if (postpone(sweep, piece))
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

static int64_t grow_space(struct assembler *as, struct sweep *sweep, struct piece *piece)
{
    const struct expression *count = &((struct tail_detail *)piece->detail)->value;
    struct value value;
    bool evaluated = expression_evaluate(as, count, false, &value);
    bool known = evaluated && !value.base && !value.section;
    if (known && value.number >= 0)
        return resize_gap(as, piece, value.number, piece->unit);
    if (postpone(sweep, piece))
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

static int64_t grow_alignment(struct assembler *as, struct sweep *sweep, struct piece *piece)
{
    sweep_heed_alignment(sweep, 1ULL << piece->unit);
    int64_t change = tail_resize(piece, alignment_padding(piece, piece->address + piece->size));
    if (change < 0 && sweep->seesaw_moves % 2 && sweep->seesaws >= 2)
        change += break_seesaw(as, piece, sweep->drift + change);
    return change;
}

int64_t grow_common_tail(struct assembler *as, struct sweep *sweep, struct piece *piece)
{
    if (piece->tail == TAIL_ALIGN)
        return grow_alignment(as, sweep, piece);
    sweep_keep_awake(sweep);
    switch (piece->tail) {
    case TAIL_ORG:
        return grow_org(as, sweep, piece);
    case TAIL_SPACE:
        return grow_space(as, sweep, piece);
    case TAIL_LEB128:
        return grow_leb128(as, piece);
    default:
        return grow_computed(as, piece);
    }
}

location widest_gap(const struct section *section)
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
