/* xtensa.h - what the Xtensa passes share.
 *
 * GNU as's choices of encoding, padding and table record all depend on how it
 * cuts a section into pieces, empty ones included. These passes cut at the same
 * places. `pieces` owns the state below; a pass that is on hangs its own there.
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
    MARK_TRANSFER = 1 << 10,      /* ends with a branch or jump */
    MARK_WINDOW_RETURN = 1 << 11, /* starts with one */
    MARK_FIRST_SIZE = 1 << 12,    /* times the size of its first instruction, if below 16 */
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

/* What is fetched as one: a lone instruction, or a bundle. */
struct packet {
    unsigned count; /* of slots */
    unsigned size;
    const struct isa_format *format; /* for a bundle */
    uint32_t traits;                 /* of all operations */
    bool exact;                      /* one of them is */
    const struct line_row *row;      /* or NULL */
    const struct sequence *marked;   /* the sequence whose marker goes here, or NULL */
    struct {
        const struct instruction *instruction; /* NULL for padding */
        const struct isa_encoding *encoding;   /* NULL if there is one slot */
    } slots[ISA_MAX_SLOTS];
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

/* ---- pieces.c ---- */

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

/* ---- bytes.c ---- */

/* The first piece after this one that has fixed bytes, or NULL. */
static inline struct piece *xtensa_next_bytes(const struct piece *piece)
{
    struct piece *next = piece->next;
    while (next && next->size == 0)
        next = next->next;
    return next;
}

bool xtensa_has_code(const struct section *section);

/* Whether a piece after this one has the mark, up to the first that has fixed bytes. */
bool xtensa_leads_to(const struct piece *piece, enum piece_mark mark);

/* GNU as leaves padding alone in a section's first sweep. Returns whether this is it. */
static inline bool xtensa_defers(struct sweep *sweep)
{
    if (sweep->number > 0)
        return false;
    sweep->again = true;
    sweep_keep_awake(sweep);
    return true;
}

/* The length of what starts at bytes, were it an instruction; 0 if none starts so. */
unsigned xtensa_decode_length(const struct xtensa *x, const uint8_t *bytes);

/* The same for the start of a piece that has fixed bytes, which may be NULL. */
unsigned xtensa_first_length(const struct xtensa *x, const struct piece *piece);

/* What alignment takes that length to be, with the piece's tail as it stands. */
unsigned xtensa_grown_length(const struct xtensa *x, const struct piece *piece);

/* The same for the first piece after this one that has fixed bytes, which the sweep then heeds. */
static inline unsigned xtensa_next_length(const struct xtensa *x, const struct piece *piece,
                                          struct sweep *sweep)
{
    while (piece->next && (piece = piece->next)->size == 0)
        continue;
    sweep_heed(sweep, piece);
    return piece->size ? xtensa_grown_length(x, piece) : 0;
}

/* A piece's fixed bytes, plus what GNU as counts for its fill: copies, not bytes. */
uint32_t xtensa_least_size(const struct piece *piece);

/* The store that takes pieces into a section and lets them gain fixed bytes. */
struct subsection *xtensa_extras(struct xtensa *x, struct section *section);

/* Moves an ended piece's bytes to store, unless they are last there, and adds size zeros. */
uint8_t *xtensa_extend(struct assembler *as, struct piece *piece, struct subsection *store,
                       unsigned size);

/* A new, empty piece after an ended one. */
struct piece *xtensa_insert(struct assembler *as, struct piece *after, unsigned tail);

/* size is not 1. */
void xtensa_store_nops(const struct xtensa *x, uint8_t *bytes, unsigned size);

/* Each adds to an ended piece's fixed bytes, and returns how many. */
unsigned xtensa_add_nop(struct xtensa *x, struct piece *piece, bool narrow_if_possible);
unsigned xtensa_add_jump(struct xtensa *x, struct piece *piece, struct subsection *store,
                         const struct expression *target);

/* The size of an instruction, and its first operand, from the tables alone. */
unsigned xtensa_mnemonic_size(const struct isa *isa, const struct isa_mnemonic *mnemonic);
const struct isa_operand *xtensa_first_operand(const struct isa *isa,
                                               const struct isa_mnemonic *mnemonic);

/* ---- issue.c ---- */

bool xtensa_take_instruction(struct assembler *as, void *state, struct instruction *written);

void xtensa_make_literals(struct xtensa *x, struct sequence *sequence);

/* Makes its literals, and issues each instruction alone. */
void xtensa_issue_sequence(struct xtensa *x, struct sequence *sequence, const struct line_row *row);

void xtensa_issue_lone(struct xtensa *x, const struct instruction *instruction,
                       const struct line_row *row, const struct sequence *marked);

void xtensa_issue(struct xtensa *x, const struct packet *packet);

/* Comes after each instruction read, and after each packet issued. */
void xtensa_count_instruction(struct xtensa *x);

/* As instruction_fixups(), heeding the piece's mark for absolute literals. */
void xtensa_fixups(struct xtensa *x, const struct instruction *instruction,
                   const struct isa_encoding *encoding, struct piece *piece, uint32_t offset);

/* The argument that holds the target of a matched instruction with an unknown one. */
static inline unsigned xtensa_target_argument(const struct instruction *instruction)
{
    return (unsigned)__builtin_ctz(instruction->unknown);
}

/* For remarks on the statement at where: "'beqz' became 'bnez.n; j'". former is what it was
 * assembled as before, or NULL. */
const char *xtensa_describe(struct assembler *as, location where, const struct isa_mnemonic *former,
                            const struct sequence *sequence);

/* ---- bundles.c, conflicts.c ---- */

void bundles_take(struct bundles *bundles, const struct instruction *written);
void bundles_abandon(struct bundles *bundles);

enum conflict { CONFLICT_NONE, CONFLICT_READ, CONFLICT_ERROR };

/* These need only an instruction's variant and arguments, and report any error. */
enum conflict conflicts_between(struct assembler *as, const struct instruction *a,
                                const struct instruction *b);
bool conflicts_within(struct assembler *as, const struct instruction *instruction);
bool conflicts_over_units(struct assembler *as, const struct instruction *const *operations,
                          unsigned count);
bool conflicts_writes(const struct isa *isa, const struct instruction *instruction, unsigned file,
                      unsigned number);

/* ---- literals.c, pools.c ---- */

/* Switches to the end of the current section's literals, and returns where to go back to. */
struct subsection *literals_enter(struct literals *literals);
void literals_leave(struct literals *literals, struct subsection *previous);

/* Names literal sections after prefix, if it is not empty. Returns the prefix that it replaces. */
struct span literals_set_prefix(struct literals *literals, struct span prefix);

/* A new literal; returns its label. */
struct symbol *literals_add(struct literals *literals, const struct expression *value);

/* The label of a literal that takes no room unless it is claimed during layout. */
struct symbol *literals_reserve(struct literals *literals);
void literals_claim(struct assembler *as, struct symbol *reserved, struct sweep *sweep);

/* The literal sections, in order of creation. */
struct section *const *literals_sections(const struct literals *literals, uint32_t *count);

const struct isa_reference *literals_absolute_reference(const struct literals *literals);

/* Each does nothing unless literals go in the text section. */
void pools_open_site(struct literal_pools *pools);
void pools_after_jump(struct literal_pools *pools);
void pools_count_instruction(struct literal_pools *pools);

/* Literals for the code in `text` come next in the current subsection. */
void pools_direct(struct literal_pools *pools, const struct section *text);

/* ---- relaxation.c ---- */

/* A symbol, or NULL, and an offset. There is no padding between, as it serves as a key. */
struct stop {
    struct symbol *symbol;
    int64_t offset;
};

static inline struct expression stop_expression(struct stop stop)
{
    return stop.symbol ? expression_symbol(stop.symbol, stop.offset)
                       : expression_constant(stop.offset);
}

/* The detail of TAIL_RANGED and TAIL_BORROWED. A large file has tens of thousands, so each keeps
 * only what it takes to make its instruction again. */
struct ranged {
    const struct piece *aim;         /* holds the target; NULL if only the linker can tell */
    const struct isa_operand *reach; /* of the present step; NULL if that reaches anywhere */
    uint32_t aim_offset;
    uint8_t step;      /* 0 as it was written */
    uint8_t size;      /* of its packet */
    bool is_aimed : 1; /* aim is up to date */
    bool is_call : 1;
    bool is_long_call : 1;
    bool is_branch : 1;
    bool is_jump : 1;
    bool jumps : 1;           /* the step branches over a jump to the target */
    bool follows : 1;         /* the step comes after the bundle, not in its slot */
    bool may_lack_island : 1; /* that is no error, or it has been reported */
    uint8_t modifier;

    struct stop target;
    struct symbol *literal;              /* reserved for it, or NULL */
    const struct isa_encoding *encoding; /* in a bundle; else NULL */
    location where;
    uint16_t mnemonic, rule;
    uint8_t count, target_argument;
    struct kept_argument {
        int32_t number;
        uint8_t class, file;
    } arguments[];
};

/* NULL unless the target is a label, with or without an offset. */
static inline const struct symbol *ranged_label(const struct ranged *ranged)
{
    const struct symbol *symbol = ranged->target.symbol;
    return symbol && symbol->kind == SYMBOL_LABEL ? symbol : NULL;
}

/* Finds the piece that holds its target, which is to be done again if that changes. */
void relaxation_aim(struct ranged *ranged, const struct section *section);

/* How far the distance from pc to a target may change before an operand fails to hold it; negative
 * if it does not. */
int64_t relaxation_slack(const struct isa *isa, const struct isa_operand *operand, uint32_t pc,
                         uint32_t target);

/* Where its target is expected to be. The drift moves a later piece. */
static inline uint32_t ranged_target_address(const struct ranged *ranged, const struct piece *piece,
                                             int64_t drift)
{
    const struct piece *aim = ranged->aim;
    return aim->address + ranged->aim_offset + (aim->order > piece->order ? (uint32_t)drift : 0);
}

/* NULL if the instruction has no steps. *spare is what GNU as sets aside for them. */
struct ranged *relaxation_plan(struct relaxation *relaxation, const struct packet *packet,
                               unsigned slot, unsigned *spare);

/* Its instruction has been appended to piece. */
void relaxation_reserve(struct relaxation *relaxation, struct ranged *ranged, struct piece *piece);

/* ---- loops.c ---- */

/* Ends the open piece before a loop instruction, and returns the loop. */
struct loop *loops_open(struct loops *loops, const struct instruction *instruction);
void loops_check_end(struct loops *loops, const struct symbol *end);

/* A branch at the end of piece has just turned into one over a jump. */
void loops_keep_end_reachable(struct assembler *as, struct piece *piece);

struct loop {
    struct piece *pad;
    struct symbol *end; /* NULL for a constant */
    location where;
    uint8_t size;  /* of the loop instruction alone */
    uint8_t guard; /* bytes before it in its long form, which only a conditional loop has */
    bool pads;
};

/* The length that alignment takes the body's first instruction to have. */
unsigned loops_body_length(const struct xtensa *x, const struct loop *loop, struct sweep *sweep);

/* ---- target_align.c ---- */

/* The grow function of narrow, borrowed and gap tails; its state is the struct xtensa. */
int64_t target_align_grow(struct assembler *as, void *state, struct piece *piece,
                          struct sweep *sweep);

/* The least power of two that holds size bytes, but at least 4. */
static inline unsigned xtensa_boundary(unsigned size)
{
    return size <= 4 ? 4 : 1U << (32 - __builtin_clz(size - 1));
}

/* The padding after which size bytes do not cross a boundary. */
static inline unsigned xtensa_padding(uint64_t address, unsigned size, unsigned boundary)
{
    unsigned offset = (unsigned)address & (boundary - 1);
    return offset + size <= boundary ? 0 : boundary - offset;
}

/* ---- trampolines.c ---- */

void trampolines_after_jump(struct trampolines *trampolines);

/* Returns false if islands are off, or the open piece can have none. */
bool trampolines_count_instruction(struct trampolines *trampolines);

/* Sends the jump of an inverted branch through islands if need be. Returns the bytes that adds. */
int64_t trampolines_route_branch(struct xtensa *x, struct piece *piece, struct sweep *sweep);

/* ---- workarounds.c ---- */

void workarounds_before(struct workarounds *workarounds, const struct packet *packet);
void workarounds_after_loop(struct workarounds *workarounds, struct loop *loop);

#endif
