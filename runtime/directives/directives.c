/* directives.c - the list of all tables, the phases, and the directives that store nothing. */
#include "directives/state.h"

static void read_check(struct assembler *as, int is_error)
{
    struct expression condition;
    parse_expression(as, &condition);
    if (condition.op == OP_ABSENT || condition.op == OP_BIG)
        (void)parse_require_constant(as, &condition, "the condition");
    else if (condition.op != OP_INVALID)
        vec_push(&as->arena, &as->directives->checks, (struct late_check){condition, is_error});
}

static void run_check(struct assembler *as, const struct late_check *check)
{
    const char *name = check->is_error ? ".errif" : ".warnif";
    location where = check->condition.where;
    struct value value;
    if (!expression_evaluate(as, &check->condition, true, &value))
        return;
    if (value.section || value.base)
        diag_error(&as->diag, where, "the condition of '%s' is an address, not a constant", name);
    else if (value.number && check->is_error)
        diag_error(&as->diag, where, "the condition of '%s' is true", name);
    else if (value.number)
        diag_warning(&as->diag, where, "the condition of '%s' is true", name);
}

static void ignore(struct assembler *as, int variant)
{
    (void)variant;
    scan_skip_statement(as);
}

static void refuse_coff(struct assembler *as, int variant)
{
    (void)variant;
    const char *name = as->in.at;
    while (*name != '.')
        name--;
    diag_error(&as->diag, as->statement, "'%.*s' belongs to the COFF object format, not to ELF",
               (int)strcspn(name, " \t\r\n"), name);
    diag_help(&as->diag, "describe a symbol with '.type' and '.size'");
}

static void read_mri(struct assembler *as, int variant)
{
    (void)variant;
    int64_t on = 0;
    if (parse_optional_constant(as, &on, "the mode") && on) {
        diag_error(&as->diag, as->statement, "MRI compatibility mode is not supported");
        diag_help(&as->diag, "write the source in GNU syntax");
    }
}

static const struct directive plain_directives[] = {
    {"errif", read_check, true},
    {"warnif", read_check, false},
    {"extern", ignore, 0},
    {"xref", ignore, 0},
    {"debug", ignore, 0},
    {"name", ignore, 0},
    {"format", ignore, 0},
    {"noformat", ignore, 0},
    {"lflags", ignore, 0},
    {"spc", ignore, 0},
    {"this_gcc_requires_the_gnu_assembler", ignore, 0},
    {"mri", read_mri, 0},
    {"def", refuse_coff, 0},
    {"endef", refuse_coff, 0},
    {"scl", refuse_coff, 0},
    {"tag", refuse_coff, 0},
    {"dim", refuse_coff, 0},
    {"val", refuse_coff, 0},
    {"ln", refuse_coff, 0},
    {"rva", refuse_coff, 0},
    {"secrel32", refuse_coff, 0},
    {0},
};

const struct directive *const common_directives[] = {
    data_directives,
    string_directives,
    padding_directives,
    definition_directives,
    property_directives,
    switch_directives,
    section_directives,
    note_directives,
    relocation_directives,
    plain_directives,
    NULL,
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

void directives_finish(struct assembler *as)
{
    vec_each (check, &as->directives->checks)
        run_check(as, check);
}

void directives_close(struct assembler *as)
{
    notes_add_attributes(as);
    notes_add_build_notes(as);
}
