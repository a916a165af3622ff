/* formula.c - fit a line to an operand's values, or else list them.
 *
 * The result is only a proposal: the comparison with the overlay decides.
 */
#include "import/formula.h"

#include "import/naming.h"

#include <inttypes.h>

enum { SOME_PC = 0x40000000, WIDEST_LIST = 16 };

struct sample {
    uint32_t raw;
    int64_t value;
};

struct survey {
    struct arena *arena;
    unsigned width;
    VEC(struct sample) samples; /* the valid ones, by raw */
    int64_t min, max;
    int64_t ceiling; /* the last register of the file, to which a range is cut anyway */
};

/* value = bias + scale * field, where the field is signed, or unsigned, or wraps around. */
struct line {
    int64_t bias, scale;
    bool is_signed, wraps;
};

static int64_t field_value(const struct survey *survey, const struct line *line, uint32_t raw)
{
    bool is_negative = line->is_signed && raw >> (survey->width - 1);
    return raw - (is_negative ? 1LL << survey->width : 0);
}

static bool fits(const struct survey *survey, struct line *line)
{
    const struct sample *first = survey->samples.items;
    line->bias = first->value - field_value(survey, line, first->raw) * line->scale;
    int64_t period = line->scale * (1LL << survey->width);
    vec_each (sample, &survey->samples) {
        int64_t error =
            sample->value - line->bias - field_value(survey, line, sample->raw) * line->scale;
        if (line->wraps ? error % period : error)
            return false;
    }
    return true;
}

static bool find_line(const struct survey *survey, struct line *line)
{
    static const struct line kinds[] = {{0}, {.is_signed = true}, {.wraps = true}};
    int64_t count = survey->samples.count == raw_count(survey->width) ? 1LL << survey->width
                                                                      : survey->samples.count;
    int64_t step = count > 1 ? (survey->max - survey->min) / (count - 1) : 1;
    if (step == 0 || (step & (step - 1)) || (count - 1) * step != survey->max - survey->min)
        return false;
    for (int sign = 1; sign >= -1; sign -= 2) {
        for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
            *line = kinds[i];
            line->scale = sign * step;
            if (fits(survey, line))
                return true;
        }
    }
    return false;
}

static bool needs_range(const struct survey *survey, const struct line *line)
{
    bool is_whole_file = line->scale == 1 && line->bias == survey->min && !line->is_signed &&
                         survey->max == survey->ceiling;
    return line->wraps || (survey->samples.count < raw_count(survey->width) && !is_whole_file);
}

static void wrap(const struct survey *survey, struct formula *formula, const char *before,
                 const char *after)
{
    formula->before = arena_format(survey->arena, "%s%s", before, formula->before);
    formula->after = arena_format(survey->arena, "%s%s", formula->after, after);
}

static void wrap_in_line(const struct survey *survey, const struct line *line,
                         struct formula *formula)
{
    struct arena *arena = survey->arena;
    int64_t step = line->scale < 0 ? -line->scale : line->scale;
    if (line->is_signed)
        wrap(survey, formula, "signed(", ")");
    if (step != 1)
        wrap(survey, formula, "", arena_format(arena, " * %" PRId64, step));
    if (line->scale < 0)
        wrap(survey, formula, arena_format(arena, "%" PRId64 " - ", line->bias), "");
    else if (line->bias)
        wrap(survey, formula, "",
             arena_format(arena, " %c %" PRId64, line->bias < 0 ? '-' : '+',
                          line->bias < 0 ? -line->bias : line->bias));
    if (needs_range(survey, line))
        wrap(survey, formula, "",
             arena_format(arena, " in %" PRId64 "..%" PRId64, survey->min, survey->max));
}

/* Bits that stand for nothing repeat the value before them, so they are never chosen. */
static bool wrap_in_list(const struct survey *survey, struct formula *formula)
{
    if (survey->width > WIDEST_LIST || survey->samples.items[0].raw != 0)
        return false;
    struct text text = {0};
    const struct sample *sample = survey->samples.items;
    for (uint32_t raw = 0; raw <= vec_last(&survey->samples)->raw; raw++) {
        sample += raw > sample->raw && raw == sample[1].raw;
        text_format(survey->arena, &text, "%s%" PRId64, raw ? " " : "[", sample->value);
    }
    text_format(survey->arena, &text, "][");
    wrap(survey, formula, text_string(survey->arena, &text), "]");
    return true;
}

/* How far the target moves when an aligned instruction moves by a byte tells how pc is rounded. */
static const char *base_text(const struct plugin *plugin, const xtensa_operand_internal *operand,
                             const struct sample *aligned)
{
    int32_t address = 0;
    (void)plugin_value(plugin, operand, aligned->raw, SOME_PC + 1, &address);
    int64_t moved = (int64_t)address - SOME_PC - aligned->value;
    return moved == 0 ? "down(pc, 4)" : moved == 1 ? "pc" : "up(pc, 4)";
}

static void take_samples(struct survey *survey, const struct plugin *plugin,
                         const xtensa_operand_internal *operand)
{
    int64_t origin = operand->flags & XTENSA_OPERAND_IS_PCRELATIVE ? SOME_PC : 0;
    for (uint32_t i = 0; i < raw_count(survey->width); i++) {
        int32_t value;
        if (!plugin_value(plugin, operand, raw_at(survey->width, i), SOME_PC, &value))
            continue;
        struct sample sample = {raw_at(survey->width, i), value - origin};
        survey->min = sample.value < survey->min ? sample.value : survey->min;
        survey->max = sample.value > survey->max ? sample.value : survey->max;
        vec_push(survey->arena, &survey->samples, sample);
    }
}

const struct formula *formula_of(struct draft *draft, const xtensa_operand_internal *operand,
                                 unsigned width)
{
    struct arena *arena = draft->arena;
    const xtensa_regfile_internal *file = plugin_file(draft->plugin, operand);
    struct survey survey = {arena, width, .min = INT64_MAX, .max = INT64_MIN,
                            .ceiling = file ? file->count - 1 : INT64_MAX};
    take_samples(&survey, draft->plugin, operand);
    if (survey.samples.count == 0)
        return NULL;
    struct formula *formula = arena_new(arena, struct formula);
    *formula = (struct formula){"", ""};
    struct line line;
    if (width == 0)
        formula->before = arena_format(arena, "%" PRId64, survey.min);
    else if (find_line(&survey, &line))
        wrap_in_line(&survey, &line, formula);
    else if (!wrap_in_list(&survey, formula))
        return NULL;
    if (file)
        wrap(&survey, formula, arena_format(arena, "%s[", naming_find(draft, file)), "]");
    if (file && operand->register_count > 1)
        wrap(&survey, formula, "", arena_format(arena, " spans %d", operand->register_count));
    if (operand->flags & XTENSA_OPERAND_IS_PCRELATIVE)
        wrap(&survey, formula,
             arena_format(arena, "%s + ", base_text(draft->plugin, operand, survey.samples.items)),
             "  reloc R_XTENSA_SLOT0_OP");
    return formula;
}

const char *formula_text(struct arena *arena, const struct formula *formula, const char *field)
{
    return arena_format(arena, "%s%s%s", formula->before, field, formula->after);
}
