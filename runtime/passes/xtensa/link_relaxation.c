/* link_relaxation.c - leave the linker what it needs to shorten code.
 *
 * Every operand that names a label then keeps its relocation, and every
 * distance between labels gets one. layout/resolve.c does the work.
 */
#include "passes/xtensa/xtensa.h"

enum { POSITIVE, NEGATIVE };

/* Each lists the relocations for 1, 2 and 4 bytes. */
static const struct pass_parameter parameters[] = {
    [POSITIVE] = {"positive_differences", PARAMETER_RELOCS, false},
    [NEGATIVE] = {"negative_differences", PARAMETER_RELOCS, false},
    {0},
};

static void start(struct assembler *as, void *state, const struct isa_argument *arguments)
{
    (void)state;
    struct layout *layout = as->layout;
    layout->linker_relaxes = true;
    layout->globals_are_preemptible = true;
    for (unsigned sign = POSITIVE; sign <= NEGATIVE; sign++)
        for (unsigned i = 0; i < arguments[sign].count && i < sizeof layout->differences[0]; i++)
            layout->differences[sign][i] = (uint8_t)as->isa->values[arguments[sign].number + i];
}

static const struct pass_option options[] = {
    {"link-relax", true, VALUE_NONE, NULL, "let the linker shorten code (the default)"},
    {"no-link-relax", false, VALUE_NONE, NULL, "resolve local branches and differences for good"},
    {0},
};

static void take_option(struct assembler *as, void *state, int id, const char *value)
{
    (void)state, (void)value;
    as->layout->linker_relaxes = id;
}

const struct pass pass_link_relaxation = {
    .name = "link_relaxation",
    .rank = RANK_link_relaxation,
    .parameters = parameters,
    .options = options,
    .start = start,
    .option = take_option,
};
