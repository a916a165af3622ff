/* describe.c - operands, forms and features in words. */
#include "isa/describe.h"

#include "isa/encode.h"
#include "isa/lookup.h"

#include <inttypes.h>

enum { MOST_LISTED = 16 };
#define ODD 0xAAAAAAAAAAAAAAAAULL

struct stretch {
    int64_t first, last;
};

/* What stands before item `index` of `count` in a list. */
static void describe_joint(struct arena *arena, struct text *text, unsigned index, unsigned count,
                           const char *conjunction)
{
    if (index > 0 && index + 1 < count)
        text_format(arena, text, ", ");
    else if (index > 0)
        text_format(arena, text, " %s ", conjunction);
}

static void put_value(struct arena *arena, struct text *text, const struct isa *isa,
                      const struct isa_operand *operand, int64_t value)
{
    if (operand->kind == OPERAND_REGISTER)
        text_format(arena, text, "%s", isa_register_name(isa, operand->file, value));
    else
        text_format(arena, text, "%" PRId64, value);
}

/* The least value above `after` that an operand with a list or with exclusions takes. */
static bool next_value(const struct isa *isa, const struct isa_operand *operand, int64_t after,
                       int64_t *next)
{
    uint64_t raw;
    *next = operand->scale ? after + 1 : INT64_MAX;
    for (uint32_t i = 0; i < operand->values.count; i++) {
        int64_t value = isa->values[operand->values.first + i];
        if (value > after && value < *next && operand_encode(isa, operand, value, &raw) == FIT_OK)
            *next = value;
    }
    while (*next <= operand->max && operand_encode(isa, operand, *next, &raw) != FIT_OK)
        ++*next;
    return *next <= operand->max;
}

static void put_stretches(struct arena *arena, struct text *text, const struct isa *isa,
                          const struct isa_operand *operand)
{
    struct stretch stretches[MOST_LISTED];
    unsigned count = 0;
    int64_t value = operand->min - 1;
    bool more;
    while ((more = next_value(isa, operand, value, &value))) {
        if (count && stretches[count - 1].last + 1 == value)
            stretches[count - 1].last = value;
        else if (count < MOST_LISTED)
            stretches[count++] = (struct stretch){value, value};
        else
            break;
    }
    for (unsigned i = 0; i < count; i++) {
        describe_joint(arena, text, i, count + more, "or");
        put_value(arena, text, isa, operand, stretches[i].first);
        if (stretches[i].last > stretches[i].first) {
            text_format(arena, text, " to ");
            put_value(arena, text, isa, operand, stretches[i].last);
        }
    }
    if (more) {
        text_format(arena, text, " and so on up to ");
        put_value(arena, text, isa, operand, operand->max);
    }
}

const char *describe_operand(struct arena *arena, const struct isa *isa,
                             const struct isa_operand *operand)
{
    struct text text = {0};
    int32_t step = operand->scale < 0 ? -operand->scale : operand->scale;
    if (operand->kind == OPERAND_PUNCTUATION)
        return arena_format(arena, "'%s'", isa_string(isa, isa->punctuation[operand->min].name));
    if (operand->kind == OPERAND_SAME)
        return "the same as the earlier operand";
    if (operand->symbolic_only)
        return "a symbol";
    if (operand->truncates)
        return operand->references.count ? "a number or a symbol" : "a number";
    if (operand->kind == OPERAND_REGISTER && (operand->excluded & ODD) == ODD &&
        __builtin_popcountll(operand->excluded) <= 33)
        return operand->excluded == ODD
                   ? "an even register"
                   : arena_format(arena, "an even register other than %s",
                                  isa_register_name(isa, operand->file,
                                                    __builtin_ctzll(operand->excluded & ~ODD)));
    if (operand->kind == OPERAND_REGISTER || step == 0 || operand->excluded ||
        operand->min == operand->max)
        put_stretches(arena, &text, isa, operand);
    else if (step > 1 && operand->min % step == 0)
        text_format(arena, &text, "a multiple of %" PRId32 " from %" PRId64 " to %" PRId64, step,
                    operand->min, operand->max);
    else
        text_format(arena, &text, "%" PRId64 " to %" PRId64 "%s", operand->min, operand->max,
                    step > 1 ? arena_format(arena, " in steps of %" PRId32, step) : "");
    return text_string(arena, &text);
}

static void put_operand(struct arena *arena, struct text *text, const struct isa *isa,
                        const struct isa_operand *operand)
{
    if (operand->kind == OPERAND_PUNCTUATION)
        text_format(arena, text, "%s", isa_string(isa, isa->punctuation[operand->min].name));
    else if (operand->name)
        text_format(arena, text, "%s", isa_string(isa, operand->name));
    else if (operand->min == operand->max)
        put_value(arena, text, isa, operand, operand->min);
    else if (operand->kind == OPERAND_REGISTER)
        text_format(arena, text, "%s", isa_string(isa, isa->name_sets[operand->file].name));
    else
        text_format(arena, text, "%" PRId64 "..%" PRId64, operand->min, operand->max);
}

const char *describe_form(struct arena *arena, const struct isa *isa, const struct isa_form *form)
{
    struct text text = {0};
    for (unsigned i = 0; i < form->suffix_group_count; i++) {
        const struct isa_suffix_group *group = &isa->suffix_groups[form->first_suffix_group + i];
        text_format(arena, &text, group->required ? ".%s" : "{.%s}", isa_string(isa, group->name));
    }
    for (unsigned i = 0; i < form->placement_count; i++) {
        const struct isa_placement *placement = &isa->placements[form->first_placement + i];
        text_format(arena, &text, "%s", i == 0 ? " " : placement->after_comma ? ", " : "");
        put_operand(arena, &text, isa, &isa->operands[placement->operand]);
        i += placement->continues;
    }
    return text_string(arena, &text);
}

const char *describe_modified(struct arena *arena, const struct isa *isa, unsigned modifier,
                              const char *value)
{
    if (!modifier)
        return value;
    const char *name = isa_string(isa, isa->modifiers[modifier].name);
    const char *prefix = isa_string(isa, isa->settings.modifier_prefix);
    if (!*prefix)
        return arena_format(arena, "%s@%s", value, name);
    return arena_format(arena, *value ? "%c%s(%s)" : "%c%s", *prefix, name, value);
}

const char *describe_features(struct arena *arena, const struct isa *isa, uint64_t features,
                              const char *conjunction)
{
    struct text text = {0};
    unsigned count = (unsigned)__builtin_popcountll(features);
    for (unsigned i = 0; features; features &= features - 1, i++) {
        describe_joint(arena, &text, i, count, conjunction);
        text_format(arena, &text, "%s",
                    isa_string(isa, isa->features[__builtin_ctzll(features)].name));
    }
    return text_string(arena, &text);
}
