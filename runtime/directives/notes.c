/* notes.c - sections that describe the object: .comment, notes and GNU attributes. */
#include "directives/state.h"
#include "layout/layout.h"

#include <elf.h>
#include <stdlib.h>

enum { TAG_FILE = 1, TAG_COMPATIBILITY = 32 };
enum { BUILD_NOTE_OPEN = 0x100 };

static struct section *own_section(struct assembler *as, const char *name, uint32_t type)
{
    struct section *section = section_find(as, span_of(name));
    return section ? section
                   : section_obtain(as, &(struct section_key){.name = span_of(name), .type = type});
}

/* Goes to a section for a moment, unknown to .previous. */
static struct whereabouts visit(struct assembler *as, struct section *section)
{
    struct whereabouts from = {as->current, as->in_struct};
    as->current = section->zero;
    as->in_struct = false;
    return from;
}

static void come_back(struct assembler *as, struct whereabouts from)
{
    as->current = from.subsection;
    as->in_struct = from.in_struct;
}

static void read_ident(struct assembler *as, int variant)
{
    (void)variant;
    struct directives *state = as->directives;
    bool first = !state->comment;
    emit_flush(as);
    if (first) {
        state->comment = own_section(as, ".comment", 0);
        state->comment->flags |= SHF_MERGE | SHF_STRINGS;
        state->comment->entry_size = 1;
        state->comment->generated = false;
    }
    struct whereabouts from = visit(as, state->comment);
    if (first) {
        passes_section(as);
        emit_integer(as, 0, 1);
    }
    strings_store(as, 1, true);
    come_back(as, from);
}

static void start_note(struct assembler *as, struct span name, uint32_t description_size,
                       uint32_t type)
{
    section_raise_alignment(as->current->section, 2);
    emit_integer(as, name.length + 1, 4);
    emit_integer(as, description_size, 4);
    emit_integer(as, type, 4);
    memcpy(emit_space(as, name.length + 1), name.text, name.length);
}

static void read_version(struct assembler *as, int variant)
{
    (void)variant;
    struct span text;
    if (!scan_string(as, &text, "the version in double quotes"))
        return;
    struct section *section = own_section(as, ".note", 0);
    struct whereabouts from = visit(as, section);
    section->generated = false;
    start_note(as, text, 0, NT_VERSION);
    emit_align(as, 2, &(struct fill){0}, 0);
    come_back(as, from);
}

void notes_add_stack_note(struct assembler *as)
{
    if (as->options->stack_note == STACK_UNSAID)
        return;
    struct section *section = own_section(as, ".note.GNU-stack", 0);
    if (as->options->stack_note == STACK_EXECUTABLE)
        section->flags |= SHF_EXECINSTR;
}

/* The bounds of a section of code, and the version of the notes' format. */
static void add_build_note(struct assembler *as, const struct section *code)
{
    if (!(code->flags & SHF_EXECINSTR) || code->comdat ||
        span_starts(span_of(code->name), ".gnu.linkonce"))
        return;
    start_note(as, span_of("GA$\0013a1"), 8, BUILD_NOTE_OPEN);
    const uint32_t bounds[] = {0, layout_padded_size(as, code)};
    for (size_t i = 0; i < 2; i++) {
        struct expression position = expression_symbol(symbol_here(as), 0);
        struct expression bound = expression_symbol(code->symbol, bounds[i]);
        emit_relocation(as, &position, relocations_for_data(as, 4), &bound);
        emit_integer(as, 0, 4);
    }
}

void notes_add_build_notes(struct assembler *as)
{
    static const char name[] = ".gnu.build.attributes";
    if (!as->options->build_notes || section_find(as, span_of(name)))
        return;
    struct whereabouts from = visit(as, own_section(as, name, SHT_NOTE));
    section_raise_alignment(as->current->section, 2);
    vec_each (section, &as->sections.all)
        if (!(*section)->generated)
            add_build_note(as, *section);
    vec_each (section, &as->sections.all) /* literal pools come last in GNU as */
        if ((*section)->generated && (*section)->size)
            add_build_note(as, *section);
    come_back(as, from);
}

/* ---- GNU attributes: odd tags take a string, even ones a number, and one takes both ---- */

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

void notes_add_attributes(struct assembler *as)
{
    struct span block = directives_take_gnu_attributes(as);
    if (!block.length)
        return;
    struct whereabouts from = visit(as, own_section(as, ".gnu.attributes", 0));
    as->current->section->type = SHT_GNU_ATTRIBUTES;
    emit_integer(as, 'A', 1); /* the format's version */
    emit_bytes(as, block.text, block.length);
    come_back(as, from);
}

const struct directive note_directives[] = {
    {"ident", read_ident, 0},
    {"version", read_version, 0},
    {"gnu_attribute", read_gnu_attribute, 0},
    {0},
};
