/* layout.c - the steps from pieces to finished sections. */
#include "layout/layout.h"

#include "layout/state.h"

#include <elf.h>
#include <inttypes.h>

void layout_start(struct assembler *as)
{
    as->stream = arena_new(&as->arena, struct stream);
    as->layout = arena_new(&as->arena, struct layout);
}

bool layout_linker_relaxes(const struct assembler *as)
{
    return as->layout->linker_relaxes;
}

bool layout_is_relaxed(const struct assembler *as, const struct section *section)
{
    if (!as->layout->linker_relaxes)
        return false;
    return section->flags & SHF_EXECINSTR ||
           (!section->generated && strcmp(section->name, ".eh_frame") != 0);
}

void layout_follow(struct assembler *as, bool (*update)(struct assembler *as))
{
    as->layout->update = update;
}

void tail_claim(struct assembler *as, unsigned tail, const struct tail_type *type, void *state)
{
    as->layout->tails[tail] = (struct claimed_tail){type, state};
    as->layout->growing_tails |= type->grow ? 1U << tail : 0;
}

/* Each subsection of a merge section ends on an entry's boundary. */
static void complete_entries(struct assembler *as, struct section *section)
{
    if (!(section->flags & SHF_MERGE) || section->entry_size == 0 || section->entry_size % 2)
        return;
    vec_each (subsection, &section->subsections)
        piece_end(as, *subsection, TAIL_ALIGN, 0, 0)->unit =
            (uint8_t)__builtin_ctz(section->entry_size);
}

void layout_relax(struct assembler *as)
{
    as->stream->splits_blocks = false;
    sections_each (section, as)
        complete_entries(as, *section);
    as->layout->joined = true;
    layout_sweep_sections(as);
    as->layout->joined = false;
    as->layout->update = NULL;
}

void layout_check_size(struct assembler *as, uint64_t size)
{
    if (size > UINT32_MAX)
        diag_fatal(&as->diag, NOWHERE,
                   "the object would take %" PRIu64 " bytes or more, and ELF32 ends at 4 GiB",
                   size);
}

void layout_finish(struct assembler *as)
{
    as->layout->joined = true;
    layout_sweep_sections(as);
    uint64_t contents = 0;
    sections_each (section, as)
        contents += (*section)->type == SHT_NOBITS ? 0 : (*section)->size;
    layout_check_size(as, contents);
    sections_each (section, as)
        layout_build_image(as, *section);
    layout_resolve_fixups(as);
}
