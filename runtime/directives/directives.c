/* directives.c - the list of all tables, and what each phase does with them. */
#include "directives/state.h"

const struct directive *const common_directives[] = {
    data_directives,       string_directives,        padding_directives,
    definition_directives, common_symbol_directives, property_directives,
    version_directives,    switch_directives,        section_directives,
    note_directives,       relocation_directives,    attribute_directives,
    check_directives,      foreign_directives,       NULL,
};

void directives_start(struct assembler *as)
{
    as->directives = arena_new(&as->arena, struct directives);
    vec_each (section, &as->sections.all) {
        struct span name = span_of((*section)->name);
        struct span wanted = passes_section_name(as, name);
        if (!span_equals(name, wanted))
            section_rename(as, *section, wanted);
    }
}

void directives_prepare(struct assembler *as)
{
    as->in_struct = false;
    notes_add_stack_note(as);
    symbols_close(as);
}

void directives_close(struct assembler *as)
{
    attributes_add_section(as);
    notes_add_build_notes(as);
}
