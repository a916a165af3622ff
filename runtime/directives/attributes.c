/* attributes.c - .gnu_attribute, and the block of bytes that holds its values.
 *
 * Odd tags take a string, even ones a number, and one takes both.
 */
#include "directives/state.h"

#include <elf.h>
#include <stdlib.h>

enum { TAG_FILE = 1, TAG_COMPATIBILITY = 32 };

static bool takes_number(uint32_t tag)
{
    return tag % 2 == 0;
}

static bool takes_text(uint32_t tag)
{
    return tag % 2 == 1 || tag == TAG_COMPATIBILITY;
}

static void read_gnu_attribute(struct assembler *as, int variant)
{
    (void)variant;
    int64_t tag;
    int64_t number = 0;
    struct span text = {"", 0};
    if (!parse_constant(as, &tag, "the tag"))
        return;
    if (takes_number((uint32_t)tag) &&
        !(scan_expect(as, ',', "',' and a number") && parse_constant(as, &number, "the value")))
        return;
    if (takes_text((uint32_t)tag) && !(scan_expect(as, ',', "',' and a string") &&
                                       scan_string(as, &text, "a string, which this tag takes")))
        return;
    struct directives *state = as->directives;
    vec_push(&as->arena, &state->attributes,
             (struct gnu_attribute){(uint32_t)tag, state->attributes.count, (uint32_t)number,
                                    arena_copy(&as->arena, text)});
}

static int by_tag(const void *left, const void *right)
{
    const struct gnu_attribute *a = left;
    const struct gnu_attribute *b = right;
    return (a->tag != b->tag ? a->tag < b->tag : a->order < b->order) ? -1 : 1;
}

static void append_leb128(struct assembler *as, struct text *block, uint32_t value)
{
    uint8_t bytes[LEB128_MAX];
    text_append(&as->arena, block,
                (struct span){(const char *)bytes, leb128_store(bytes, value, false)});
}

struct span directives_take_gnu_attributes(struct assembler *as)
{
    /* The block's size, the vendor, and a subsection for the whole file with its own size. */
    static const char header[] = {0, 0, 0, 0, 'g', 'n', 'u', 0, TAG_FILE, 0, 0, 0, 0};
    enum { SUBSECTION_START = 8 };
    struct gnu_attribute *items = as->directives->attributes.items;
    uint32_t count = as->directives->attributes.count;
    if (!count)
        return span_of("");
    as->directives->attributes.count = 0;
    qsort(items, count, sizeof *items, by_tag);

    struct text block = {0};
    text_append(&as->arena, &block, (struct span){header, sizeof header});
    for (uint32_t i = 0; i < count; i++) {
        const struct gnu_attribute *item = &items[i];
        bool overridden = i + 1 < count && items[i + 1].tag == item->tag;
        if (overridden || item->tag <= TAG_FILE || (!item->number && !item->text[0]))
            continue;
        append_leb128(as, &block, item->tag);
        if (takes_number(item->tag))
            append_leb128(as, &block, item->number);
        if (takes_text(item->tag))
            text_append(&as->arena, &block, (struct span){item->text, strlen(item->text) + 1});
    }
    if (block.count == sizeof header)
        return span_of("");
    uint8_t *bytes = (uint8_t *)block.items;
    bytes_store(bytes, block.count, 4, as->big_endian);
    bytes_store(bytes + SUBSECTION_START + 1, block.count - SUBSECTION_START, 4, as->big_endian);
    return text_span(&block);
}

void attributes_add_section(struct assembler *as)
{
    struct span block = directives_take_gnu_attributes(as);
    if (!block.length)
        return;
    struct whereabouts from = switch_visit(as, sections_own(as, ".gnu.attributes", 0));
    as->current->section->type = SHT_GNU_ATTRIBUTES;
    emit_integer(as, 'A', 1); /* the format's version */
    emit_bytes(as, block.text, block.length);
    switch_back(as, from);
}

const struct directive attribute_directives[] = {
    {"gnu_attribute", read_gnu_attribute, 0},
    {0},
};
