/* sweep.c - one walk over a section, which moves its pieces and lets their tails grow.
 *
 * A large section can take dozens of sweeps, and a chain of branches one for
 * each link, of which all but the first few change little. So the pieces are
 * taken in legs, and the legs in stages. As its tails grow they say what they
 * depend on, and a leg or a whole stage then sleeps until some of that changes.
 * If it is moved in its sleep, it only notes how far. The result is always that
 * of a sweep which asks every tail.
 */
#include "layout/sweep.h"

#include "layout/scout.h"

#include <stdlib.h>
#include <sys/param.h>

enum {
    STAGE_LEGS = SWEEP_STAGE / SWEEP_LEG,
    /* A distance is measured from two addresses and a drift, and each may differ by the travel. */
    SLACK_PER_TRAVEL = 3,
};

/* A leg, or a stage, which sums up its legs. */
struct stretch {
    struct piece *end; /* the first piece of the next, or NULL */
    uint64_t wakes_at; /* a value of travel */
    uint32_t watched;  /* in a leg, a bit for each piece whose alignment matters to others */
    uint32_t watch_mask, drift_mask;
    uint32_t first, last;          /* those of its kind that it depends on, itself among them */
    uint32_t swept_at, changed_at; /* values of the clock */
};

void sweep_prepare(struct assembler *as, struct course *course, uint32_t pieces)
{
    uint32_t legs = pieces / SWEEP_LEG + 1;
    if (legs > course->leg_capacity) {
        uint32_t all = legs + pieces / SWEEP_STAGE + 1;
        course->legs = arena_array(&as->arena, struct stretch, all);
        course->stages = course->legs + legs;
        course->sweep.leg_arrears = arena_array(&as->arena, uint32_t, all);
        course->sweep.stage_arrears = course->sweep.leg_arrears + legs;
        course->leg_capacity = legs;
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
    course->legs[piece->order / SWEEP_LEG].swept_at = 0;
    course->stages[piece->order / SWEEP_STAGE].swept_at = 0;
}

void sweep_heed_alignment_of(struct sweep *sweep, const struct piece *piece, uint32_t boundary)
{
    struct course *course = (struct course *)sweep;
    struct stretch *leg = &course->legs[piece->order / SWEEP_LEG];
    leg->watched |= 1U << piece->order % SWEEP_LEG;
    leg->watch_mask |= boundary - 1;
    course->stages[piece->order / SWEEP_STAGE].watch_mask |= boundary - 1;
}

/* ---- Sleep ---- */

static inline bool is_asleep(const struct course *course, const struct stretch *all, uint32_t index)
{
    const struct stretch *own = &all[index];
    if (own->swept_at <= course->woken_at || course->travel >= own->wakes_at ||
        (uint32_t)course->sweep.drift & (own->drift_mask | own->watch_mask))
        return false;
    for (uint32_t i = own->first; i <= own->last; i++)
        if (all[i].changed_at >= own->swept_at)
            return false;
    return true;
}

/* Hands its arrears on to its legs. */
static void pay_stage(struct course *course, uint32_t index)
{
    struct sweep *sweep = &course->sweep;
    for (uint32_t leg = index * STAGE_LEGS; sweep->stage_arrears[index]; leg++) {
        sweep->leg_arrears[leg] += sweep->stage_arrears[index];
        if (course->legs[leg].end == course->stages[index].end)
            sweep->stage_arrears[index] = 0;
    }
}

/* The first leg is never moved, so one in arrears has another before it. */
static void pay_leg(struct course *course, uint32_t index)
{
    uint32_t arrears = course->sweep.leg_arrears[index];
    if (arrears == 0)
        return;
    const struct stretch *leg = &course->legs[index];
    for (struct piece *piece = leg[-1].end; piece != leg->end; piece = piece_after(piece))
        piece->address += arrears;
    course->sweep.leg_arrears[index] = 0;
}

void sweep_pay_arrears(struct sweep *sweep)
{
    struct course *course = (struct course *)sweep;
    for (uint32_t i = 0; course->in_arrears && i < course->leg_capacity; i++) {
        pay_stage(course, i / STAGE_LEGS);
        pay_leg(course, i);
    }
    course->in_arrears = false;
    course->pays_at_once = true;
}

/* ---- Walking ---- */

static void note_move(struct course *course, const struct piece *piece)
{
    struct sweep *sweep = &course->sweep;
    if (piece->tail == TAIL_LEB128 ||
        (piece->tail == TAIL_ALIGN && sweep->seesaw_moves % 2 && sweep->drift == 0))
        sweep->seesaw_moves++;
    else
        sweep->seesaw_moves = sweep->seesaws = 0;
    sweep->again = course->moved = true;
    if (course->travel < course->travel_before + (uint64_t)llabs(sweep->drift))
        course->travel = course->travel_before + (uint64_t)llabs(sweep->drift);
}

static int64_t grow(struct assembler *as, struct course *course, struct piece *piece)
{
    struct sweep *sweep = &course->sweep;
    const struct claimed_tail *claimed = &as->layout->tails[piece->tail];
    bool is_common = piece->tail < TAIL_PASS;
    if (!course->pays_at_once &&
        (is_common ? piece->tail != TAIL_ALIGN : !claimed->type->minds_arrears))
        sweep_pay_arrears(sweep);
    return is_common ? grow_common_tail(as, sweep, piece)
                     : claimed->type->grow(as, claimed->state, piece, sweep);
}

static void sweep_leg(struct assembler *as, struct course *course, struct piece *piece,
                      struct scout *scout)
{
    struct sweep *sweep = &course->sweep;
    uint32_t growing_tails = as->layout->growing_tails;
    uint32_t index = piece->order / SWEEP_LEG;
    struct stretch *leg = &course->legs[index];
    sweep->needs = (struct sweep_needs){piece->order, piece->order, 0, UINT32_MAX};
    leg->swept_at = ++course->clock;
    pay_leg(course, index);

    for (uint32_t limit = (index + 1) * SWEEP_LEG; piece && piece->order < limit;
         piece = piece_after(piece)) {
        unsigned tail = piece->tail;
        scout_step(scout);
        piece->address += (uint32_t)sweep->drift;
        if (sweep->drift & leg->watch_mask && leg->watched >> piece->order % SWEEP_LEG & 1)
            sweep_wake_all(sweep);
        if (!(growing_tails >> tail & 1))
            continue;
        int64_t change = grow(as, course, piece);
        if (change || piece->tail != tail)
            leg->changed_at = course->clock;
        if (change) {
            sweep->drift += change;
            note_move(course, piece);
        }
    }

    leg->end = piece;
    leg->first = sweep->needs.first / SWEEP_LEG;
    leg->last = sweep->needs.last / SWEEP_LEG;
    leg->drift_mask = sweep->needs.drift_mask;
    leg->wakes_at = course->travel_before + sweep->needs.slack / SLACK_PER_TRAVEL;
}

static void sum_up(struct stretch *stage, const struct stretch *leg)
{
    stage->end = leg->end;
    stage->wakes_at = MIN(stage->wakes_at, leg->wakes_at);
    stage->drift_mask |= leg->drift_mask;
    stage->first = MIN(stage->first, leg->first / STAGE_LEGS);
    stage->last = MAX(stage->last, leg->last / STAGE_LEGS);
    stage->changed_at = MAX(stage->changed_at, leg->changed_at);
}

static void sweep_stage(struct assembler *as, struct course *course, struct piece *piece,
                        struct scout *scout)
{
    struct sweep *sweep = &course->sweep;
    uint32_t index = piece->order / SWEEP_STAGE;
    struct stretch *stage = &course->stages[index];
    pay_stage(course, index);
    *stage = (struct stretch){.wakes_at = UINT64_MAX,
                              .watch_mask = stage->watch_mask,
                              .first = index,
                              .last = index,
                              .swept_at = ++course->clock};

    for (uint32_t leg = index * STAGE_LEGS; piece && leg < (index + 1) * STAGE_LEGS; leg++) {
        if (!is_asleep(course, course->legs, leg)) {
            sweep_leg(as, course, piece, scout);
        } else if (sweep->drift) {
            sweep->leg_arrears[leg] += (uint32_t)sweep->drift;
            if (course->pays_at_once)
                pay_leg(course, leg);
            else
                course->in_arrears = true;
        }
        sum_up(stage, &course->legs[leg]);
        piece = stage->end;
    }
}

void sweep_once(struct assembler *as, struct course *course)
{
    struct sweep *sweep = &course->sweep;
    struct section *section = sweep->section;
    struct scout scout = scout_start(section);
    course->travel_before = course->travel;
    course->pays_at_once = false;
    sweep->drift = 0;
    sweep->again = false;
    sweep->seesaw_moves = 0;
    uint32_t stage = 0;
    for (struct piece *piece = section->first; piece; piece = course->stages[stage++].end) {
        if ((sweep->drift && course->pays_at_once) || !is_asleep(course, course->stages, stage)) {
            sweep_stage(as, course, piece, &scout);
        } else if (sweep->drift) {
            sweep->stage_arrears[stage] += (uint32_t)sweep->drift;
            course->in_arrears = true;
        }
    }

    bool seesawed = sweep->drift == 0 && sweep->seesaw_moves > 0 && sweep->seesaw_moves % 2 == 0;
    sweep->seesaws = seesawed ? sweep->seesaws + 1 : 0;
    if (section->size + sweep->drift > UINT32_MAX)
        piece_overflow(as, section, widest_gap(section));
    section->size += (uint32_t)sweep->drift;
    sweep->number++;
}
