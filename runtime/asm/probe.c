/* probe.c - put other values in an instruction, and see which of them fit. */
#include "asm/probe.h"

#include "asm/rewrite.h"
#include "isa/describe.h"

enum { LONGEST_STEP = 1 << 16 };

struct probe {
    struct assembler *as;
    struct instruction trial;
    struct argument *argument; /* in trial */
};

bool probe_fits(const struct assembler *as, const struct instruction *instruction)
{
    struct sequence sequence;
    for (unsigned i = 0; i < instruction->count && !as->isa->settings.reserved_registers; i++)
        if (instruction->arguments[i].class == CLASS_REGISTER &&
            !(instruction->mnemonic->register_arguments >> i & 1))
            return false; /* the name would be read as a symbol's */
    return rewrite_attempt(as, instruction, &sequence);
}

bool probe_fits_with(struct assembler *as, const struct instruction *instruction, uint64_t features)
{
    uint64_t in_force = as->features;
    as->features = features;
    bool fits = probe_fits(as, instruction);
    as->features = in_force;
    return fits;
}

static bool takes(struct probe *probe, int64_t value)
{
    probe->argument->value.number = value;
    return value == (int32_t)value && probe_fits(probe->as, &probe->trial);
}

/* Returns false if no register of the file fits. Only its first 64 are tried. */
static bool find_registers(struct probe *probe, unsigned file, struct isa_operand *found)
{
    const struct isa *isa = probe->as->isa;
    uint64_t named = 0;
    uint64_t taken = 0;
    for (const struct isa_name *name = isa->names; name < isa->names + isa->count.names; name++)
        if (name->set == file && name->value >= 0 && name->value < 64)
            named |= 1ULL << name->value;
    *probe->argument =
        (struct argument){expression_constant(0), CLASS_REGISTER, .file = (uint8_t)file};
    for (; named; named &= named - 1)
        if (takes(probe, __builtin_ctzll(named)))
            taken |= named & -named;
    if (!taken)
        return false;
    *found = (struct isa_operand){__builtin_ctzll(taken), 63 - __builtin_clzll(taken), .scale = 1,
                                  .kind = OPERAND_REGISTER, .file = (uint8_t)file};
    found->excluded = ~taken;
    return true;
}

/* The last value that fits, going by steps from one that does. */
static int64_t find_end(struct probe *probe, int64_t value, int64_t step)
{
    int64_t stride = step;
    for (; takes(probe, value + stride); stride *= 2)
        value += stride;
    while (stride != step) {
        stride /= 2;
        value += takes(probe, value + stride) ? stride : 0;
    }
    return value;
}

/* Returns false unless some constants fit. They are taken to lie evenly, with no gap. */
static bool find_constants(struct probe *probe, const struct isa_operand *nearest,
                           struct isa_operand *found)
{
    int64_t seeds[] = {nearest->min, nearest->max, 0};
    const int64_t *seed = seeds;
    *probe->argument = (struct argument){expression_constant(0), .class = CLASS_CONSTANT};
    while (!takes(probe, *seed))
        if (++seed == seeds + sizeof seeds / sizeof *seeds)
            return false;
    int32_t step = 1;
    while (step < LONGEST_STEP && !takes(probe, *seed + step) && !takes(probe, *seed - step))
        step *= 2;
    *found = (struct isa_operand){find_end(probe, *seed, -step), find_end(probe, *seed, step),
                                  .bias = *seed, .scale = step, .kind = OPERAND_IMMEDIATE};
    found->truncates = found->min == INT32_MIN && found->max == INT32_MAX;
    found->references = nearest->references;
    return true;
}

static bool is_even_run(const struct isa_operand *operand)
{
    return operand->scale && !operand->excluded && !operand->base;
}

const char *probe_argument(struct assembler *as, const struct instruction *instruction,
                           unsigned index, const struct isa_operand *nearest)
{
    const struct isa *isa = as->isa;
    const struct argument *written = &instruction->arguments[index];
    bool wants_register = nearest->kind == OPERAND_REGISTER;
    struct probe probe = {as, *instruction, &probe.trial.arguments[index]};
    struct isa_operand found;
    struct text text = {0};
    if (wants_register && nearest->max >= 64)
        return NULL;
    for (unsigned file = 0; file < isa->count.name_sets; file++)
        if (isa->name_sets[file].holds_registers && find_registers(&probe, file, &found))
            text_format(&as->arena, &text, "%s%s", text.count ? ", or " : "",
                        describe_operand(&as->arena, isa, &found));

    if (find_constants(&probe, nearest, &found)) {
        uint64_t raw;
        bool has_gap = written->class == CLASS_CONSTANT &&
                       operand_encode(isa, &found, written->value.number, &raw) == FIT_OK;
        bool is_known = !has_gap && (wants_register || is_even_run(nearest));
        if (!is_known && wants_register)
            return NULL;
        text_format(&as->arena, &text, "%s%s", text.count ? ", or " : "",
                    describe_operand(&as->arena, isa, is_known ? &found : nearest));
    }
    return text.count ? text_string(&as->arena, &text) : NULL;
}
