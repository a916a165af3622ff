/* switch.c - moving between sections that exist, and remembering the way back. */
#include "directives/state.h"

enum standard_section { STANDARD_TEXT, STANDARD_DATA, STANDARD_BSS, STANDARD_CURRENT };

/* Under -R, `.data N` is subsection N of .text plus this. */
enum { FOLDED_DATA_SUBSECTION = 1000 };

static struct whereabouts here(const struct assembler *as)
{
    return (struct whereabouts){as->current, as->in_struct};
}

static void move(struct assembler *as, struct whereabouts to, struct whereabouts previous)
{
    emit_flush(as);
    as->directives->previous = previous;
    as->current = to.subsection;
    as->in_struct = to.in_struct;
    passes_section(as);
}

static struct subsection *find_subsection(struct assembler *as, struct section *section,
                                          int64_t number)
{
    if (section == as->sections.data && as->options->fold_data)
        return section_subsection(as, as->sections.text,
                                  (int32_t)((uint32_t)number + FOLDED_DATA_SUBSECTION));
    return section_subsection(as, section, (int32_t)number);
}

void switch_to(struct assembler *as, struct section *section, int64_t number, bool push)
{
    struct directives *state = as->directives;
    if (push)
        vec_push(&as->arena, &state->pushed, (struct pushed_section){here(as), state->previous});
    move(as, (struct whereabouts){find_subsection(as, section, number), false}, here(as));
}

struct whereabouts switch_visit(struct assembler *as, struct section *section)
{
    struct whereabouts from = here(as);
    as->current = section->zero;
    as->in_struct = false;
    return from;
}

void switch_back(struct assembler *as, struct whereabouts from)
{
    as->current = from.subsection;
    as->in_struct = from.in_struct;
}

static void read_standard(struct assembler *as, int which)
{
    struct section *const sections[] = {as->sections.text, as->sections.data, as->sections.bss,
                                        as->current->section};
    int64_t number = 0;
    if (!parse_optional_constant(as, &number, "the subsection number"))
        return;
    struct whereabouts to = {find_subsection(as, sections[which], number),
                             which == STANDARD_CURRENT && as->in_struct};
    move(as, to, here(as));
}

static void read_struct(struct assembler *as, int variant)
{
    (void)variant;
    int64_t offset = 0;
    (void)parse_optional_constant(as, &offset, "the offset");
    move(as, (struct whereabouts){as->current, true}, here(as));
    as->struct_offset = offset;
}

static void read_previous(struct assembler *as, int variant)
{
    (void)variant;
    directive_leave_open(as);
    if (as->directives->previous.subsection)
        move(as, as->directives->previous, here(as));
    else
        diag_warning(&as->diag, as->statement,
                     "'.previous' is ignored, as no section has been left yet");
}

static void read_popsection(struct assembler *as, int variant)
{
    (void)variant;
    struct directives *state = as->directives;
    directive_leave_open(as);
    if (state->pushed.count) {
        struct pushed_section top = state->pushed.items[--state->pushed.count];
        move(as, top.current, top.previous);
    } else {
        diag_warning(&as->diag, as->statement,
                     "'.popsection' is ignored, as it has no matching '.pushsection'");
    }
}

const struct directive switch_directives[] = {
    {"text", read_standard, STANDARD_TEXT},
    {"data", read_standard, STANDARD_DATA},
    {"bss", read_standard, STANDARD_BSS},
    {"subsection", read_standard, STANDARD_CURRENT},
    {"struct", read_struct, 0},
    {"offset", read_struct, 0},
    {"previous", read_previous, 0},
    {"popsection", read_popsection, 0},
    {0},
};
