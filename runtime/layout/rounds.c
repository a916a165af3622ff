/* rounds.c - give every piece its address and every tail its size.
 *
 * A round takes each section in turn: it addresses the pieces afresh, then
 * sweeps until nothing moves. Rounds go on until one ends as the last did. A
 * pass's choices can depend on this order, so it is that of GNU as; a step is
 * left out only where the result cannot differ.
 */
#include "layout/sweep.h"

#include <elf.h>

enum {
    MAX_ROUNDS = 1000,
    MAX_SWEEPS = 1000,                                     /* more for each tail that can change */
    EXPRESSION_TAILS = (1 << TAIL_PASS) - (1 << TAIL_ORG), /* a bit for each */
};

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

/* Addresses the pieces from 0, and returns how many there are. Tails that wait on expressions start
 * from their least size. */
static uint32_t address_pieces(struct assembler *as, struct course *course)
{
    struct section *section = course->sweep.section;
    uint32_t growing_tails = as->layout->growing_tails;
    uint64_t address = 0;
    uint32_t order = 0;
    uint32_t kinds = 0;
    uint32_t variable_tails = 0;
    for (struct piece *piece = section->first; piece; piece = piece_after(piece)) {
        piece->address = (uint32_t)address;
        piece->order = order++;
        address += piece->size;
        kinds |= 1U << piece->tail;
        if (piece->tail == TAIL_ALIGN) {
            piece->growth = alignment_padding(piece, (uint32_t)address);
        } else if (growing_tails >> piece->tail & 1) {
            piece->growth = piece->tail < TAIL_PASS ? piece->tail == TAIL_LEB128 : piece->growth;
            variable_tails++;
        }
        address += piece->growth;
    }
    if (address > UINT32_MAX)
        piece_overflow(as, section, widest_gap(section));
    section->size = (uint32_t)address;
    course->variable_tails = variable_tails;
    course->has_expressions |= (kinds & EXPRESSION_TAILS) != 0;
    course->has_commands |=
        (kinds & growing_tails) >> TAIL_PASS || kinds & (1U << TAIL_ORG | 1U << TAIL_SPACE);
    return order;
}

/* Addresses a section for the first time, and gives it a course if it needs or must have one. */
static struct course *start_course(struct assembler *as, struct section *section, bool must)
{
    struct course first = {.sweep.section = section};
    uint32_t pieces = address_pieces(as, &first);
    if (first.variable_tails == 0 && !must)
        return NULL;
    struct course *course = arena_new(&as->arena, struct course);
    *course = first;
    sweep_prepare(as, course, pieces);
    return as->layout->courses[section->number] = course;
}

static struct course *course_of(struct assembler *as, struct section *section)
{
    struct course *course = as->layout->courses[section->number];
    return course ? course : start_course(as, section, true);
}

void tail_changed(struct assembler *as, const struct piece *piece)
{
    sweep_wake_piece(course_of(as, piece->home->section), piece);
}

void tail_pieces_added(struct assembler *as, struct section *section)
{
    course_of(as, section)->sweep.unsettled = true;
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

static uint64_t fingerprint_of(const struct section *section)
{
    uint64_t fingerprint = 0;
    for (const struct piece *piece = section->first; piece; piece = piece->next)
        fingerprint = (fingerprint + piece->address) * 0x9E3779B97F4A7C15U;
    return fingerprint;
}

/* Returns whether the section's addresses may differ from those of the round before. */
static bool settle(struct assembler *as, struct course *course, uint32_t round)
{
    /* Shrinking expressions again can matter only to code and to the padding of a seesaw. */
    struct sweep *sweep = &course->sweep;
    bool shrinks =
        course->has_expressions && (course->has_commands || sweep->section->flags & SHF_ALLOC);
    if (round > 0 && (shrinks || sweep->unsettled))
        sweep_prepare(as, course, address_pieces(as, course));
    course->moved = round == 0 || sweep->unsettled;
    sweep->round = round;
    sweep->unsettled = false;

    uint64_t sweeps_left = MAX_SWEEPS + 4 * (uint64_t)course->variable_tails;
    do {
        if (sweeps_left-- == 0)
            give_up(as, sweep->section);
        sweep_once(as, course);
    } while (sweep->again);
    sweep_pay_arrears(sweep);

    if (shrinks) {
        uint64_t fingerprint = fingerprint_of(sweep->section);
        course->moved = fingerprint != course->fingerprint;
        course->fingerprint = fingerprint;
    }
    return course->moved || sweep->unsettled;
}

/* Debug information follows the code, and as a rule nothing follows it. One sweep then settles
 * it, once all else is still. */
static bool can_wait(const struct course *course)
{
    const struct section *section = course->sweep.section;
    return !(section->flags & SHF_ALLOC) && !course->has_commands && !section->consulted;
}

/* Returns whether one of the sections that waited turns out to be consulted after all. */
static bool catch_up(struct assembler *as)
{
    struct course *const *courses = as->layout->courses;
    uint32_t count = as->sections.all.count;
    bool consulted = false;
    for (uint32_t i = 0; i < count; i++)
        if (courses[i] && courses[i]->waited) {
            sweep_once(as, courses[i]);
            sweep_pay_arrears(&courses[i]->sweep);
        }
    for (uint32_t i = 0; i < count; i++)
        consulted |= courses[i] && courses[i]->waited && courses[i]->sweep.section->consulted;
    return consulted;
}

void layout_sweep_sections(struct assembler *as)
{
    struct layout *layout = as->layout;
    layout->growing_tails |= 1U << TAIL_ALIGN | EXPRESSION_TAILS;
    layout->courses = arena_array(&as->arena, struct course *, as->sections.all.count);
    sections_each (section, as)
        if (join_subsections(*section))
            start_course(as, *section, false);

    for (uint32_t round = 0;; round++) {
        const struct section *moved = NULL;
        sections_each (section, as) {
            struct course *course = layout->courses[(*section)->number];
            if (!course)
                continue;
            course->waited = can_wait(course);
            if (!course->waited && settle(as, course, round))
                moved = *section;
        }
        if (!moved && !passes_settled(as) && !(layout->update && layout->update(as)) &&
            !catch_up(as))
            return;
        if (round == MAX_ROUNDS)
            give_up(as, moved ? moved : as->sections.text);
    }
}
