/* xtensa.h - what the Xtensa passes share, and pieces.c keeps.
 *
 * GNU as's choices of encoding, padding and table record all depend on how it
 * cuts a section into pieces, empty ones included. These passes cut at the same
 * places. `pieces` owns the state below; a pass that is on hangs its own there.
 *
 * While reading, an instruction goes through bundles.c, if it is in braces, and
 * then issue.c, which appends it and tells the other passes. Each pass later
 * sizes and writes the kinds of tail that it has claimed.
 */
#ifndef ISAGEN_PASSES_XTENSA_XTENSA_H
#define ISAGEN_PASSES_XTENSA_XTENSA_H

#include "asm/rewrite.h"
#include "debug/debug.h"
#include "layout/fixup.h"
#include "layout/state.h"
#include "passes/xtensa/catalog.h"
#include "syntax/scan.h"

#define X(name) extern const struct pass pass_##name;
XTENSA_PASSES(X)
#undef X

enum xtensa_rank {
#define X(name) RANK_##name,
    XTENSA_PASSES(X)
#undef X
};

enum { NARROW_SIZE = 2, WIDE_SIZE = 3 }; /* of the core instructions */

/* piece->unit holds the bytes that GNU as sets aside for each of these. */
enum xtensa_tail {
    TAIL_INERT = TAIL_PASS, /* no bytes; its detail is the literal that the piece loads, if any */
    TAIL_BARRIER,           /* no bytes, and alignment does not look past it */
    TAIL_CANDIDATE,         /* a label follows; it becomes a point if that is a branch target */
    TAIL_POINT,             /* what follows is worth aligning */
    TAIL_NARROW,            /* the last instruction may be widened to align a point */
    TAIL_GAP,               /* never executed, so it may hold padding */
    TAIL_RANGED,            /* the last instruction grows until it reaches its target */
    TAIL_BORROWED,          /* a ranged branch that surely reaches, used as a narrow one */
    TAIL_ENTRY,             /* what follows must be aligned to 4 */
    TAIL_LOOP_PAD,          /* no-ops that align a loop's body */
    TAIL_LOOP_END,
    TAIL_LOOP_END_NOP, /* the same, when the next sweep must put a no-op before it */
    TAIL_RESERVED,     /* a literal that a ranged instruction may need */
    TAIL_CLAIMED,      /* one that it does, and that the next sweep gives room */
    TAIL_POOL,         /* literals may follow */
    TAIL_POOL_IN_CODE, /* the same, when the first sweep must put a jump around them */
    TAIL_ISLAND,       /* its fixed bytes are jumps that extend the reach of others */
    TAIL_ERRATUM,      /* no-ops may be needed here */
};

enum piece_mark {
    MARK_NO_TRANSFORM = 1 << 0,
    MARK_LONGCALLS = 1 << 1,
    MARK_ABSOLUTE_LITERALS = 1 << 2,
    MARK_STATED = 1 << 3, /* the three above have been given */
    MARK_CODE = 1 << 4,
    MARK_LITERAL = 1 << 5,
    MARK_EXACT = 1 << 6, /* holds an instruction written with an underscore */
    MARK_UNREACHABLE = 1 << 7,
    MARK_BRANCH_TARGET = 1 << 8,
    MARK_LOOP_TARGET = 1 << 9,
    MARK_TRANSFER = 1 << 10,   /* ends with a branch or jump */
    MARK_FIRST_SIZE = 1 << 12, /* times the size of its first instruction, if below 16 */
};

enum symbol_mark { NAMED_BY_BRANCH = 1 << 0, NAMED_BY_LOOP = 1 << 1 };

enum subsection_mark {
    LAST_CANNOT_END_LOOP = 1 << 0, /* of the last instruction */
    LAST_WROTE_RETURN_ADDRESS = 1 << 1,
    GAINED_LITERALS = 1 << 2,
};

struct section_notes {
    struct subsection *extras; /* holds the bytes of pieces that have moved or been extended */
    struct section_pools *pools;
    struct section_islands *islands;
    VEC(struct measured) measured; /* by LEB128 values, the last written first */
    bool has_literals;
};

struct xtensa {
    struct assembler *as;
    unsigned fetch_width;
    const struct isa_mnemonic *narrow_nop; /* NULL on a core without narrow instructions */
    const struct isa_mnemonic *jump;
    const struct isa_operand *jump_operand;
    struct isa_rows lengths; /* of instructions, by their first four bits or their first byte */
    uint64_t narrowing;      /* the feature that lets rules choose narrow instructions */

    bool aligns_targets;
    bool warns_of_targets; /* that are not aligned */
    bool has_absolute_literals;
    bool refuses_bundles;
    bool in_bundle;
    bool works_around;      /* some workaround is on */
    bool drops_idle_jumps;  /* one to the next instruction becomes a no-op */
    bool widens_loop_start; /* a narrow first instruction is aligned as a wide one */
    unsigned in_literal;    /* how deep in literal data reading is */

    VEC(struct symbol *) labels; /* since the last instruction or data */
    uint32_t labels_moved;       /* how many of them belong at the start of ... */
    struct piece *labels_home;
    VEC(struct symbol *) targets;      /* of branches, if they are to be warned of */
    VEC(struct section_notes *) notes; /* by section number */

    struct bundles *bundles;
    struct literals *literals;
    struct literal_pools *pools;
    struct relaxation *relaxation;
    struct loops *loops;
    struct trampolines *trampolines;
    struct workarounds *workarounds;
};

static inline struct xtensa *xtensa_of(const struct assembler *as)
{
    return pass_state(as, &pass_pieces);
}

static inline bool xtensa_in_state(const struct xtensa *x, enum piece_mark mark)
{
    return x->as->stream->state & mark;
}

static inline bool xtensa_transforms(const struct xtensa *x)
{
    return !xtensa_in_state(x, MARK_NO_TRANSFORM);
}

void xtensa_set_state(struct assembler *as, enum piece_mark mark, bool on);

/* Gives the open piece the present state. Only the mark for absolute literals is ever removed. */
static inline void xtensa_note_state(struct assembler *as)
{
    struct piece *open = as->current->open;
    open->marks = (open->marks & ~MARK_ABSOLUTE_LITERALS) | as->stream->state;
}

/* As piece_end(); both pieces get the present state. */
struct piece *xtensa_end(struct assembler *as, unsigned tail, unsigned spare);

/* As piece_cut(); the new piece gets the present state. */
void xtensa_cut(struct assembler *as);

struct section_notes *xtensa_notes(struct xtensa *x, const struct section *section);

/* Moves the pending labels to the start of the open piece. */
void xtensa_move_labels(struct xtensa *x);
void xtensa_forget_labels(struct xtensa *x);

/* Notes what a branch or loop names. */
void xtensa_note_target(struct xtensa *x, const struct instruction *instruction);

#endif
