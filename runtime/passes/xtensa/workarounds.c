/* workarounds.c - no-ops for the errata of early hardware, each behind its option.
 *
 * A place that may need no-ops ends a piece while reading. Before layout it
 * gets them or not, and becomes plain either way.
 */
#include "passes/xtensa/workarounds.h"

#include "passes/xtensa/bytes.h"
#include "passes/xtensa/conflicts.h"
#include "passes/xtensa/issue.h"
#include "passes/xtensa/loops.h"

#include <stdlib.h>

enum erratum {
    RETURN_AFTER_BRANCH = 1 << 0, /* a write of the return address, a branch, a windowed return */
    JUMP_TO_NEXT = 1 << 1,
    SHORT_LOOP = 1 << 2,
    EVERY_SHORT_LOOP = 1 << 3,
    CLOSE_LOOP_ENDS = 1 << 4,
    ALL_ERRATA = (1 << 5) - 1,
};

enum {
    FIRST_SOUND_HARDWARE = 105000,
    LEAST_BODY = 3,      /* instructions */
    LEAST_DISTANCE = 12, /* bytes from a loop's start to another's end */
    NOP_SPARE = 4,
};

struct suspect {
    struct piece *piece;
    const struct loop *loop;
    enum erratum erratum;
    location where;
};

struct encoded {
    uint8_t bytes[ISA_MAX_BYTES];
    unsigned size;
};

struct workarounds {
    struct xtensa *x;
    unsigned errata;
    unsigned address_file, return_register;
    VEC(struct suspect) suspects;
    VEC(struct encoded) returns; /* the windowed ones */
};

static void suspect(struct workarounds *workarounds, enum erratum erratum, const struct loop *loop,
                    unsigned spare)
{
    struct assembler *as = workarounds->x->as;
    as->current->open->marks |= MARK_CODE;
    struct piece *piece = piece_end(as, as->current, TAIL_ERRATUM, 0, spare);
    vec_push(&as->arena, &workarounds->suspects,
             (struct suspect){piece, loop, erratum, as->statement});
}

void workarounds_before(struct workarounds *workarounds, const struct packet *packet)
{
    struct assembler *as = workarounds->x->as;
    struct subsection *current = as->current;
    if (!(workarounds->errata & RETURN_AFTER_BRANCH) || packet->count != 1)
        return;
    if (current->marks & LAST_WROTE_RETURN_ADDRESS && packet->traits & TRAIT_BRANCH) {
        suspect(workarounds, RETURN_AFTER_BRANCH, NULL, NOP_SPARE);
        suspect(workarounds, RETURN_AFTER_BRANCH, NULL, NOP_SPARE);
        xtensa_note_state(as);
    }
    current->marks &= ~LAST_WROTE_RETURN_ADDRESS;
    if (conflicts_writes(as->isa, packet->slots[0].instruction, workarounds->address_file,
                         workarounds->return_register))
        current->marks |= LAST_WROTE_RETURN_ADDRESS;
}

void workarounds_after_loop(struct workarounds *workarounds, struct loop *loop)
{
    if (workarounds->errata & SHORT_LOOP) {
        suspect(workarounds, SHORT_LOOP, loop, NOP_SPARE);
        suspect(workarounds, SHORT_LOOP, loop, NOP_SPARE);
    }
    if (workarounds->errata & CLOSE_LOOP_ENDS)
        suspect(workarounds, CLOSE_LOOP_ENDS, loop, LEAST_DISTANCE);
}

static void encode_returns(struct assembler *as, struct workarounds *workarounds)
{
    for (uint32_t i = 1; i < as->isa->count.mnemonics; i++) {
        struct instruction bare;
        instruction_init(&bare, &as->isa->mnemonics[i], NOWHERE);
        if (instruction_match(as, &bare) && bare.traits & TRAIT_WINDOW_RETURN) {
            struct encoded *encoded = vec_add(&as->arena, &workarounds->returns);
            encoded->size = bare.size;
            instruction_store(as, &bare, encoded->bytes);
        }
    }
}

/* The return may be written as data, which GNU as pads with zeros. */
static bool precedes_branch_and_return(const struct workarounds *workarounds,
                                       const struct piece *piece)
{
    const struct piece *branch = xtensa_next_bytes(piece);
    const struct piece *next = branch ? xtensa_next_bytes(branch) : NULL;
    uint8_t bytes[ISA_MAX_BYTES] = {0};
    if (!next)
        return false;
    memcpy(bytes, piece_bytes(next), next->size < sizeof bytes ? next->size : sizeof bytes);
    vec_each (encoded, &workarounds->returns)
        if (memcmp(bytes, encoded->bytes, encoded->size) == 0)
            return true;
    return false;
}

static unsigned bytes_to_other_end(const struct suspect *suspect)
{
    const struct symbol *end = suspect->loop->end;
    uint64_t distance = 0;
    for (const struct piece *piece = suspect->piece->next; piece && distance < LEAST_DISTANCE;
         piece = piece->next) {
        if (piece->marks & MARK_LOOP_TARGET && !(end && symbol_section(end) && piece == end->piece))
            return (unsigned)distance;
        distance += xtensa_least_size(piece);
    }
    return LEAST_DISTANCE;
}

static unsigned count_instructions(const struct xtensa *x, const struct piece *piece)
{
    unsigned count = 0;
    for (uint32_t at = 0; piece->marks & MARK_CODE && at < piece->size && count < LEAST_BODY;) {
        unsigned length =
            at ? xtensa_decode_length(x, piece_bytes(piece) + at) : xtensa_first_length(x, piece);
        at += length ? length : piece->size;
        count++;
    }
    return count;
}

static bool is_short_loop(const struct workarounds *workarounds, const struct suspect *suspect)
{
    unsigned count = 0;
    bool is_affected = workarounds->errata & EVERY_SHORT_LOOP && suspect->loop->guard > 0;
    const struct piece *piece = suspect->piece->next;
    for (; piece && !(piece->marks & MARK_LOOP_TARGET) && count < LEAST_BODY; piece = piece->next) {
        /* A place that is yet to be judged counts as the no-op that it would get. */
        count += count_instructions(workarounds->x, piece) + (piece->tail == TAIL_ERRATUM);
        is_affected |= (piece->marks & MARK_TRANSFER) != 0;
    }
    return is_affected && count < LEAST_BODY;
}

/* How many no-ops a place needs. */
static unsigned nops_needed(const struct workarounds *workarounds, const struct suspect *suspect)
{
    if (suspect->erratum == RETURN_AFTER_BRANCH)
        return precedes_branch_and_return(workarounds, suspect->piece);
    if (suspect->erratum == SHORT_LOOP)
        return is_short_loop(workarounds, suspect);
    return (LEAST_DISTANCE - bytes_to_other_end(suspect) + 2) / 3;
}

static void mend(struct workarounds *workarounds, enum erratum erratum, const char *cause)
{
    struct assembler *as = workarounds->x->as;
    vec_each (suspect, &workarounds->suspects) {
        if (suspect->erratum != erratum)
            continue;
        struct piece *piece = suspect->piece;
        unsigned size = 0;
        unsigned count = nops_needed(workarounds, suspect);
        piece->tail = TAIL_NONE;
        as->statement = suspect->where;
        if (count && piece->marks & MARK_NO_TRANSFORM) {
            diag_error(&as->diag, suspect->where,
                       "%s may trigger a hardware erratum, and no-ops cannot be added to "
                       "'no-transform' code",
                       cause);
            continue;
        }
        while (count-- > 0)
            size += xtensa_add_nop(workarounds->x, piece, erratum != CLOSE_LOOP_ENDS);
        if (size && as->options->explain_rewrites)
            diag_remark(&as->diag, suspect->where,
                        "no-ops were added, as %s may trigger a hardware erratum: %u bytes", cause,
                        size);
    }
}

static void prepare(struct assembler *as, void *state)
{
    if (((struct workarounds *)state)->errata & RETURN_AFTER_BRANCH)
        encode_returns(as, state);
    mend(state, RETURN_AFTER_BRANCH, "a branch between a write of the return address and a return");
    mend(state, CLOSE_LOOP_ENDS, "the end of another loop this close");
    mend(state, SHORT_LOOP, "a loop of fewer than three instructions");
}

enum { ADDRESS_REGISTERS, RETURN_REGISTER };

static const struct pass_parameter parameters[] = {
    [ADDRESS_REGISTERS] = {"registers", PARAMETER_NAMES, false},
    [RETURN_REGISTER] = {"return_register", PARAMETER_NUMBER, false},
    {0},
};

static void start(struct assembler *as, void *state, const struct isa_argument *arguments)
{
    struct workarounds *workarounds = state;
    workarounds->x = xtensa_of(as);
    workarounds->x->workarounds = workarounds;
    workarounds->address_file = (unsigned)arguments[ADDRESS_REGISTERS].number;
    workarounds->return_register = (unsigned)arguments[RETURN_REGISTER].number;
}

/* An id holds the errata to turn on, or negated, those to turn off. */
enum { HARDWARE = 0 };

static const struct pass_option options[] = {
    {"target-hardware", HARDWARE, VALUE_REQUIRED, "V[-W]",
     "work around the errata of these hardware versions"},
    {"workaround-a0-b-retw", RETURN_AFTER_BRANCH, VALUE_NONE, NULL,
     "pad a write of a0 before a branch and retw"},
    {"workaround-b-j-loop-end", JUMP_TO_NEXT, VALUE_NONE, NULL,
     "drop branches to the next instruction"},
    {"workaround-short-loops", SHORT_LOOP, VALUE_NONE, NULL, "pad short loops that branch"},
    {"workaround-all-short-loop", EVERY_SHORT_LOOP, VALUE_NONE, NULL,
     "with the last, pad short conditional loops too"},
    {"workaround-close-loop-end", CLOSE_LOOP_ENDS, VALUE_NONE, NULL,
     "pad a loop that starts near another's end"},
    {"no-workaround-a0-b-retw", -RETURN_AFTER_BRANCH, VALUE_NONE, NULL, NULL},
    {"no-workaround-b-j-loop-end", -JUMP_TO_NEXT, VALUE_NONE, NULL, NULL},
    {"no-workaround-short-loops", -SHORT_LOOP, VALUE_NONE, NULL, NULL},
    {"no-workaround-all-short-loops", -EVERY_SHORT_LOOP, VALUE_NONE, NULL, NULL},
    {"no-workaround-close-loop-end", -CLOSE_LOOP_ENDS, VALUE_NONE, NULL, NULL},
    {"no-workarounds", -ALL_ERRATA, VALUE_NONE, NULL, "turn every workaround off (the default)"},
    {0},
};

static bool names_early_hardware(struct assembler *as, const char *versions)
{
    char *end = NULL;
    long earliest = strtol(versions, &end, 0);
    long latest = end[0] == '-' && end[1] ? strtol(end + 1, &end, 0) : earliest;
    if (*end || end == versions || earliest < 0 || earliest > latest)
        diag_error(&as->diag, NOWHERE,
                   "'--target-hardware' is '%s', but must be a version such as 230000, or two in "
                   "rising order joined by '-'",
                   versions);
    return earliest < FIRST_SOUND_HARDWARE;
}

static void take_option(struct assembler *as, void *state, int id, const char *value)
{
    struct workarounds *workarounds = state;
    struct xtensa *x = workarounds->x;
    if (id == HARDWARE && names_early_hardware(as, value)) {
        id = ALL_ERRATA;
        x->widens_loop_start = true;
    }
    workarounds->errata =
        id < 0 ? workarounds->errata & ~(unsigned)-id : workarounds->errata | (unsigned)id;
    x->works_around = workarounds->errata != 0;
    x->drops_idle_jumps = workarounds->errata & JUMP_TO_NEXT;
}

const struct pass pass_workarounds = {
    .name = "workarounds",
    .rank = RANK_workarounds,
    .state_size = sizeof(struct workarounds),
    .parameters = parameters,
    .needs = (const char *const[]){"pieces", NULL},
    .options = options,
    .start = start,
    .option = take_option,
    .prepare = prepare,
};
