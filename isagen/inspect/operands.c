/* operands.c - check that a source can write each operand, and that its bits give it back.
 *
 * A list may repeat a value: the encoder takes the first, which decodes to it.
 */
#include "base/map.h"
#include "inspect/checks.h"
#include "inspect/ledger.h"
#include "inspect/phrase.h"

#include <inttypes.h>

enum { MOST_TRIED = 256 };

static const char *operand_title(const struct survey *survey, const struct encoding *encoding,
                                 const struct isa_placement *placement)
{
    const struct isa *isa = survey->isa;
    const char *mnemonic = isa_string(isa, encoding->mnemonic->name);
    uint32_t name = isa->operands[placement->operand].name;
    if (name)
        return arena_format(survey->arena, "the operand '%s' of '%s'", isa_string(isa, name),
                            mnemonic);
    unsigned position = 1;
    for (const struct isa_placement *at = encoding->placements; at < placement; at++)
        position += !at->continues && isa->operands[at->operand].kind != OPERAND_PUNCTUATION;
    return arena_format(survey->arena, "operand %u of '%s'", position, mnemonic);
}

/* Returns false after reporting a value that does not come back. */
static bool comes_back(const struct survey *survey, const struct encoding *encoding,
                       const struct isa_placement *placement, int64_t value)
{
    const struct isa *isa = survey->isa;
    struct isa_word word = {0};
    struct isa_word again = {0};
    int64_t decoded = 0;
    placement_encode(isa, placement, value, &word);
    bool decodes = !placement->run_count || placement_decode(isa, placement, &word, &decoded);
    if (decodes && isa->operands[placement->operand].truncates)
        placement_encode(isa, placement, decoded, &again);
    if (!placement->run_count ||
        (decodes && (decoded == value || (isa->operands[placement->operand].truncates &&
                                          memcmp(&word, &again, sizeof word) == 0))))
        return true;
    diag_error(survey->diag, encoding->where,
               "%s does not invert: %" PRId64 " is stored as bits that mean %s",
               operand_title(survey, encoding, placement), value,
               decodes ? arena_format(survey->arena, "%" PRId64, decoded) : "no value");
    diag_help(survey->diag, "give each value bits of its own, and name each bit once");
    return false;
}

static void check_placement(const struct survey *survey, const struct encoding *encoding,
                            const struct isa_placement *placement)
{
    const struct isa *isa = survey->isa;
    const struct isa_operand *operand = &isa->operands[placement->operand];
    if (operand->kind == OPERAND_PUNCTUATION || operand->kind == OPERAND_SAME)
        return;
    struct boundaries boundaries = values_boundaries(isa, placement);
    uint64_t count = values_count(operand);
    uint64_t tried = count < MOST_TRIED ? count : MOST_TRIED;
    bool takes_any = false;
    for (uint64_t i = 0; i < tried + boundaries.count; i++) {
        int64_t value =
            i < tried ? values_spread(isa, operand, i, tried) : boundaries.items[i - tried];
        if (!values_fit(isa, placement, value))
            continue;
        takes_any = true;
        if (!comes_back(survey, encoding, placement, value))
            return;
    }
    if (takes_any || tried < count)
        return;
    diag_error(survey->diag, encoding->where, "%s takes no value",
               operand_title(survey, encoding, placement));
    diag_help(survey->diag, "its 'in', 'except' or '&' leaves nothing of what its bits can hold");
}

/* Whether the sign at this argument parts two values as a comma does. */
static bool is_joint(const struct isa *isa, const struct encoding *encoding, unsigned sign)
{
    const struct isa_operand *operands[3];
    for (unsigned i = 0; i < 3; i++)
        operands[i] = &isa->operands[survey_placement(encoding->placements, sign - 1 + i)->operand];
    const char *text = isa_string(isa, isa->punctuation[operands[1]->min].name);
    return !text[1] &&
           (*text == '+' ? operands[0]->kind == OPERAND_REGISTER
                         : strchr("(-", *text) && operands[2]->kind == OPERAND_REGISTER);
}

/* Returns what keeps a source from writing the form, or NULL. */
static const char *unreadable(const struct isa *isa, const struct encoding *encoding)
{
    bool needs_comma = false;
    if (encoding->form->suffix_group_count && !isa->settings.suffixes)
        return "its suffixes need 'set suffixes = true'";
    for (unsigned i = 0; i < encoding->form->argument_count; i++) {
        const struct isa_placement *placement = survey_placement(encoding->placements, i);
        needs_comma &= !placement->after_comma;
        if (isa->operands[placement->operand].kind != OPERAND_PUNCTUATION) {
            if (needs_comma)
                return "two values need a comma between them, or else \"(\" or \"-\" before a "
                       "register, or \"+\" after one";
            needs_comma = true;
        } else if (needs_comma && i + 1 < encoding->form->argument_count) {
            needs_comma = !is_joint(isa, encoding, i);
        }
    }
    return NULL;
}

void check_operands(struct survey *survey)
{
    const struct isa *isa = survey->isa;
    struct map seen = {0};
    struct ledger lines = {0};
    vec_each (encoding, &survey->encodings) {
        const char *why = unreadable(isa, encoding);
        if (why)
            ledger_record(survey->arena, &lines, encoding->origin->line,
                          (struct finding){
                              .message = arena_format(survey->arena, "no source can write '%s': %s",
                                                      phrase_form(survey, encoding), why)});
        for (unsigned i = 0; i < encoding->form->argument_count; i++) {
            const struct isa_placement *placement = survey_placement(encoding->placements, i);
            const struct isa_placement *last = placement + placement->continues;
            uint32_t parts[] = {placement->operand, placement->first_run, placement->run_count,
                                last->operand,      last->first_run,      last->run_count};
            struct span key = {(const char *)parts, sizeof parts};
            if (map_find(&seen, name_from(key)))
                continue;
            key.text = arena_copy(survey->arena, key);
            map_put(survey->arena, &seen, name_from(key), isa);
            check_placement(survey, encoding, placement);
        }
    }
    ledger_report(survey->diag, &lines);
}
