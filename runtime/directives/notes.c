/* notes.c - sections that describe the object: .comment and the notes. */
#include "directives/state.h"
#include "layout/layout.h"

#include <elf.h>

enum { BUILD_NOTE_OPEN = 0x100 };

static void read_ident(struct assembler *as, int variant)
{
    (void)variant;
    struct directives *state = as->directives;
    bool first = !state->comment;
    emit_flush(as);
    if (first) {
        state->comment = sections_own(as, ".comment", 0);
        state->comment->flags |= SHF_MERGE | SHF_STRINGS;
        state->comment->entry_size = 1;
        state->comment->generated = false;
    }
    struct whereabouts from = switch_visit(as, state->comment);
    if (first) {
        passes_section(as);
        emit_integer(as, 0, 1);
    }
    strings_store(as, 1, true);
    switch_back(as, from);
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
    struct section *section = sections_own(as, ".note", 0);
    struct whereabouts from = switch_visit(as, section);
    section->generated = false;
    start_note(as, text, 0, NT_VERSION);
    emit_align(as, 2, &(struct fill){0}, 0);
    switch_back(as, from);
}

void notes_add_stack_note(struct assembler *as)
{
    if (as->options->stack_note == STACK_UNSAID)
        return;
    struct section *section = sections_own(as, ".note.GNU-stack", 0);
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
    struct whereabouts from = switch_visit(as, sections_own(as, name, SHT_NOTE));
    section_raise_alignment(as->current->section, 2);
    vec_each (section, &as->sections.all)
        if (!(*section)->generated)
            add_build_note(as, *section);
    vec_each (section, &as->sections.all) /* literal pools come last in GNU as */
        if ((*section)->generated && (*section)->size)
            add_build_note(as, *section);
    switch_back(as, from);
}

const struct directive note_directives[] = {
    {"ident", read_ident, 0},
    {"version", read_version, 0},
    {0},
};
