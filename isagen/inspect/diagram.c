/* diagram.c - find what sets each bit, and join neighbours into fields. */
#include "inspect/diagram.h"

enum { WORD_BITS = ISA_MAX_BYTES * 8 };

struct bit {
    const char *owner; /* NULL if it is fixed */
    uint8_t from;      /* its place in the owner's value */
    bool is_scattered; /* the owner has several runs */
};

static void claim(struct bit *bits, const struct isa *isa, uint32_t first_run, unsigned run_count,
                  const char *owner)
{
    for (unsigned i = 0; i < run_count; i++) {
        const struct isa_run *run = &isa->runs[first_run + i];
        for (unsigned at = 0; at < run->width; at++)
            bits[run->to + at] = (struct bit){owner, (uint8_t)(run->from + at), run_count > 1};
    }
}

static bool is_set(struct isa_word word, unsigned bit)
{
    return word.half[bit / 64] >> bit % 64 & 1;
}

static const char *label_of(struct arena *arena, const struct encoding *encoding,
                            const struct bit *bits, unsigned high, unsigned low)
{
    struct text text = {0};
    if (bits[low].owner)
        text_format(arena, &text, "%s", bits[low].owner);
    if (bits[low].is_scattered && high > low)
        text_format(arena, &text, "[%u:%u]", bits[high].from, bits[low].from);
    else if (bits[low].is_scattered)
        text_format(arena, &text, "[%u]", bits[low].from);
    for (unsigned bit = high + 1; bit-- > low && !bits[low].owner;)
        text_format(arena, &text, "%d", is_set(encoding->bits, bit));
    return text_string(arena, &text);
}

struct diagram diagram_of(const struct survey *survey, const struct encoding *encoding,
                          const char *const *names)
{
    const struct isa *isa = survey->isa;
    const struct isa_form *form = encoding->form;
    struct bit bits[WORD_BITS] = {0};
    for (unsigned i = 0; i < form->placement_count; i++) {
        const struct isa_placement *placement = &encoding->placements[i];
        claim(bits, isa, placement->first_run, placement->run_count, names[placement->argument]);
    }
    for (unsigned i = 0; i < form->suffix_group_count; i++) {
        const struct isa_suffix_group *group = &isa->suffix_groups[form->first_suffix_group + i];
        claim(bits, isa, group->first_run, group->run_count,
              arena_format(survey->arena, ".%s", isa_string(isa, group->name)));
    }

    struct isa_word own = survey->description->slots.items[encoding->slot - isa->slots].bits;
    struct diagram diagram = {0};
    for (unsigned low = WORD_BITS; low-- > 0;) {
        unsigned high = low;
        if (!is_set(own, high))
            continue;
        while (low > 0 && is_set(own, low - 1) && bits[low - 1].owner == bits[low].owner &&
               (!bits[low].owner || bits[low - 1].from + 1 == bits[low].from))
            low--;
        vec_push(survey->arena, &diagram,
                 (struct diagram_field){high, low, bits[low].owner,
                                        label_of(survey->arena, encoding, bits, high, low)});
    }
    return diagram;
}

void diagram_draw(struct arena *arena, struct text *text, const struct diagram *diagram,
                  unsigned indent)
{
    struct text labels = {0};
    text_format(arena, text, "%*s", (int)indent, "");
    vec_each (field, diagram) {
        const char *high = arena_format(arena, "%u", field->high);
        const char *low = field->high > field->low ? arena_format(arena, " %u", field->low) : "";
        int numbers = (int)(strlen(high) + strlen(low));
        int label = (int)strlen(field->label);
        int width = label > numbers ? label : numbers;
        text_format(arena, text, "%s%s%*s", field == diagram->items ? "  " : "   ", high,
                    width - (int)strlen(high), low);
        text_format(arena, &labels, "| %-*s ", width, field->label);
    }
    while (text->items[text->count - 1] == ' ')
        text->count--;
    text_format(arena, text, "\n%*s%s|\n", (int)indent, "", text_string(arena, &labels));
}
