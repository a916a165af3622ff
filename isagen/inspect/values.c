/* values.c - enumerate and sample operands. The runtime's encoder alone says what fits. */
#include "inspect/values.h"

#include "resolve/field.h"

enum { LONGEST_FULL_LIST = 32, EXCLUDABLE = 64 };

struct isa_word values_mask(const struct isa *isa, uint32_t first_run, unsigned run_count)
{
    struct isa_word mask = {0};
    for (unsigned i = 0; i < run_count; i++) {
        struct isa_word run = {0};
        runs_place(&isa->runs[first_run + i], 1, ~0ULL, &run);
        mask = word_or(mask, run);
    }
    return mask;
}

struct isa_word values_placement_mask(const struct isa *isa, const struct isa_placement *placement)
{
    struct isa_word mask = values_mask(isa, placement->first_run, placement->run_count);
    return placement->continues ? word_or(mask, values_placement_mask(isa, placement + 1)) : mask;
}

static int64_t step_of(const struct isa_operand *operand)
{
    return operand->scale < 0 ? -(int64_t)operand->scale : operand->scale;
}

/* A range need not start on the grid that the bias and the scale make. */
static int64_t first_on_grid(const struct isa_operand *operand)
{
    return operand->min +
           (int64_t)((uint64_t)(operand->bias - operand->min) & (uint64_t)(step_of(operand) - 1));
}

uint64_t values_count(const struct isa_operand *operand)
{
    if (operand->scale == 0)
        return operand->values.count;
    int64_t first = first_on_grid(operand);
    return first > operand->max ? 0 : (uint64_t)((operand->max - first) / step_of(operand)) + 1;
}

int64_t values_candidate(const struct isa *isa, const struct isa_operand *operand, uint64_t index)
{
    return operand->scale ? first_on_grid(operand) + (int64_t)index * step_of(operand)
                          : isa->values[operand->values.first + index];
}

int64_t values_spread(const struct isa *isa, const struct isa_operand *operand, uint64_t index,
                      uint64_t count)
{
    return values_candidate(isa, operand,
                            count > 1 ? index * (values_count(operand) - 1) / (count - 1) : 0);
}

bool values_fit(const struct isa *isa, const struct isa_placement *placement, int64_t value)
{
    struct isa_word word = {0};
    return placement_encode(isa, placement, value, &word) == FIT_OK;
}

static void offer(const struct isa *isa, const struct isa_placement *placement, int64_t value,
                  struct boundaries *found)
{
    for (unsigned i = 0; i < found->count; i++)
        if (found->items[i] == value)
            return;
    if (found->count < MOST_BOUNDARIES && values_fit(isa, placement, value))
        found->items[found->count++] = value;
}

/* Gaps of one value, as between even registers, count only once. */
static void offer_gap_ends(const struct isa *isa, const struct isa_placement *placement,
                           struct boundaries *found)
{
    uint64_t taken = 0;
    for (unsigned value = 0; value < EXCLUDABLE; value++)
        taken |= (uint64_t)values_fit(isa, placement, value) << value;
    uint64_t ends = taken & ~((taken << 1 | taken << 2) & (taken >> 1 | taken >> 2));
    uint64_t beside_gap = taken & (taken << 1 ^ taken >> 1);
    for (ends |= beside_gap; ends; ends &= ends - 1)
        offer(isa, placement, __builtin_ctzll(ends), found);
}

struct boundaries values_boundaries(const struct isa *isa, const struct isa_placement *placement)
{
    static const uint32_t patterns[] = {0xAAAAAAAA, 0xCCCCCCCC, 0xF0F0F0F0, 0xFF00FF00, 0xFFFF0000};
    struct boundaries found = {.count = 0};
    for (const struct isa_placement *part = placement; part <= placement + placement->continues;
         part++) {
        const struct isa_operand *operand = &isa->operands[part->operand];
        uint64_t count = values_count(operand);
        uint64_t spread = operand->scale ? 2 : LONGEST_FULL_LIST;
        spread = count < spread ? count : spread;
        for (uint64_t i = 0; i < spread; i++)
            offer(isa, placement, values_spread(isa, operand, i, spread), &found);
        if (operand->excluded)
            offer_gap_ends(isa, placement, &found);
        if (operand->scale && operand->min < 0 && count > 2) {
            offer(isa, placement, -step_of(operand), &found);
            offer(isa, placement, 0, &found);
        }
        for (size_t i = 0; i < sizeof patterns / sizeof *patterns && part->run_count; i++) {
            struct isa_word word = {0};
            int64_t value;
            placement_put(isa, part, patterns[i], &word);
            if (count && word_any(word) && placement_decode(isa, part, &word, &value))
                offer(isa, placement, value, &found);
        }
    }
    return found;
}

bool values_are_addresses(const struct isa *isa, const struct isa_operand *operand)
{
    return operand->base && !isa->settings.constant_displacements;
}

struct argument values_argument(const struct isa_operand *operand, int64_t value)
{
    struct argument argument = {.value = {.number = value, .op = OP_CONSTANT},
                                .class = CLASS_CONSTANT};
    if (operand->kind == OPERAND_PUNCTUATION) {
        argument.class = CLASS_PUNCTUATION;
        argument.value.number = operand->min;
    } else if (operand->kind == OPERAND_REGISTER) {
        argument.class = CLASS_REGISTER;
        argument.file = operand->file;
    } else if (operand->symbolic_only) {
        argument.class = CLASS_SYMBOLIC;
        argument.value.op = OP_SYMBOL;
    }
    return argument;
}
