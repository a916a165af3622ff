/* foreign.c - the directives of other assemblers and formats, which are ignored or refused. */
#include "directives/state.h"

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

const struct directive foreign_directives[] = {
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
