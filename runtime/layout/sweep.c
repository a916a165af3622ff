/* sweep.c - one walk over a section, which moves its pieces and lets their tails grow.
 *
 * A large section can take dozens of sweeps, of which all but the first few
 * change little. So the pieces are taken in legs of 32. As its tails grow they
 * say what they depend on, and the leg then sleeps until some of that changes.
 * The result is always that of a sweep which asks every tail.
 */
#include "layout/sweep.h"

#include "layout/scout.h"

#include <stdlib.h>

enum {
    LEG_PIECES = 32,
    /* A distance is measured from two addresses and a drift, and each may differ by the travel. */
    SLACK_PER_TRAVEL = 3,
};

struct leg {
    struct piece *end; /* the first piece of the next leg, or NULL */
    uint64_t wakes_at; /* a value of travel */
    uint32_t watched;  /* a bit for each piece whose alignment matters to other legs */
    uint32_t watch_mask, drift_mask;
    uint32_t first, last;          /* the legs that it depends on, itself among them */
    uint32_t swept_at, changed_at; /* values of the clock */
};

void sweep_prepare(struct assembler *as, struct course *course, uint32_t pieces)
{
    uint32_t count = pieces / LEG_PIECES + 1;
    if (count > course->leg_capacity) {
        course->legs = arena_array(&as->arena, struct leg, count);
        course->leg_capacity = count;
    }
    sweep_wake_all(&course->sweep);
}

void sweep_wake_all(struct sweep *sweep)
{
    struct course *course = (struct course *)sweep;
    course->woken_at = course->clock;
}

void sweep_wake_piece(struct course *course, const struct piece *piece)
{
    course->legs[piece->order / LEG_PIECES].swept_at = 0;
}

void sweep_heed_alignment_of(struct sweep *sweep, const struct piece *piece, uint32_t boundary)
{
    struct leg *leg = &((struct course *)sweep)->legs[piece->order / LEG_PIECES];
    leg->watched |= 1U << piece->order % LEG_PIECES;
    leg->watch_mask |= boundary - 1;
}

static bool is_asleep(const struct course *course, const struct leg *leg)
{
    if (leg->swept_at <= course->woken_at || course->travel >= leg->wakes_at ||
        (uint32_t)course->sweep.drift & (leg->drift_mask | leg->watch_mask))
        return false;
    for (uint32_t i = leg->first; i <= leg->last; i++)
        if (course->legs[i].changed_at >= leg->swept_at)
            return false;
    return true;
}

static void note_move(struct course *course, const struct piece *piece, uint64_t travel_before)
{
    struct sweep *sweep = &course->sweep;
    if (piece->tail == TAIL_LEB128 ||
        (piece->tail == TAIL_ALIGN && sweep->seesaw_moves % 2 && sweep->drift == 0))
        sweep->seesaw_moves++;
    else
        sweep->seesaw_moves = sweep->seesaws = 0;
    sweep->again = course->moved = true;
    if (course->travel < travel_before + (uint64_t)llabs(sweep->drift))
        course->travel = travel_before + (uint64_t)llabs(sweep->drift);
}

/* travel_before is that at the start of the sweep. */
static void sweep_leg(struct assembler *as, struct course *course, struct piece *piece,
                      uint64_t travel_before, struct scout *scout)
{
    struct sweep *sweep = &course->sweep;
    const struct layout *layout = as->layout;
    uint32_t index = piece->order / LEG_PIECES;
    struct leg *leg = &course->legs[index];
    sweep->needs = (struct sweep_needs){piece->order, piece->order, 0, UINT32_MAX};
    leg->swept_at = ++course->clock;

    for (uint32_t limit = (index + 1) * LEG_PIECES; piece && piece->order < limit;
         piece = piece_after(piece)) {
        unsigned tail = piece->tail;
        scout_step(scout);
        piece->address += (uint32_t)sweep->drift;
        if (sweep->drift & leg->watch_mask && leg->watched >> piece->order % LEG_PIECES & 1)
            sweep_wake_all(sweep);
        if (!(layout->growing_tails >> tail & 1))
            continue;
        const struct claimed_tail *claimed = &layout->tails[tail];
        int64_t change = tail < TAIL_PASS ? grow_common_tail(as, sweep, piece)
                                          : claimed->type->grow(as, claimed->state, piece, sweep);
        if (change || piece->tail != tail)
            leg->changed_at = course->clock;
        if (change) {
            sweep->drift += change;
            note_move(course, piece, travel_before);
        }
    }

    leg->end = piece;
    leg->first = sweep->needs.first / LEG_PIECES;
    leg->last = sweep->needs.last / LEG_PIECES;
    leg->drift_mask = sweep->needs.drift_mask;
    leg->wakes_at = travel_before + sweep->needs.slack / SLACK_PER_TRAVEL;
}

void sweep_once(struct assembler *as, struct course *course)
{
    struct sweep *sweep = &course->sweep;
    struct section *section = sweep->section;
    struct scout scout = scout_start(section);
    uint64_t travel_before = course->travel;
    sweep->drift = 0;
    sweep->again = false;
    sweep->seesaw_moves = 0;
    const struct leg *leg = course->legs;
    for (struct piece *piece = section->first; piece; piece = leg++->end) {
        if (!is_asleep(course, leg))
            sweep_leg(as, course, piece, travel_before, &scout);
        else if (sweep->drift)
            for (; piece != leg->end; piece = piece_after(piece))
                piece->address += (uint32_t)sweep->drift;
    }

    bool seesawed = sweep->drift == 0 && sweep->seesaw_moves > 0 && sweep->seesaw_moves % 2 == 0;
    sweep->seesaws = seesawed ? sweep->seesaws + 1 : 0;
    if (section->size + sweep->drift > UINT32_MAX)
        piece_overflow(as, section, widest_gap(section));
    section->size += (uint32_t)sweep->drift;
    sweep->number++;
}
