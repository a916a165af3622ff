/* links.c - the sections that the header of a source's own section names.
 *
 * A source may write any of ELF's tables by hand. GNU as then finds the related
 * sections by their customary names.
 */
#include "elf/plan.h"

enum { STAB_SIZE = 12 };

/* 0 if there is no such section. */
static uint32_t index_of(struct assembler *as, const char *name)
{
    const struct section *section = section_find(as, span_of(name));
    return section ? section->index : 0;
}

/* For SHF_LINK_ORDER. */
static uint32_t ordering_section(struct assembler *as, const struct section *section)
{
    const struct symbol *symbol = symbol_find(as, name_of(section->linked_to));
    if (symbol && symbol->kind == SYMBOL_LABEL)
        return symbol_section(symbol)->index;
    if (symbol && symbol->kind == SYMBOL_CONSTANT)
        return 0;
    diag_error(&as->diag, section->where,
               "section '%s' is linked to '%s', which is not a label or a section in this file",
               section->name, section->linked_to);
    return 0;
}

/* .stabstr holds the strings of .stab, and so on for any name that starts like them. */
static void link_stabs(struct assembler *as, struct elf_plan *plan, const struct section *strings)
{
    struct span name = span_of(strings->name);
    if (!span_starts(name, ".stab") || strcmp(name.text + name.length - 3, "str") != 0)
        return;
    const struct section *stabs = section_find(as, (struct span){name.text, name.length - 3});
    if (stabs) {
        plan->parts.items[stabs->index].header.sh_link = strings->index;
        plan->parts.items[stabs->index].header.sh_entsize = STAB_SIZE;
    }
}

static void link_relocations(struct assembler *as, const struct section *section, uint32_t symtab,
                             Elf32_Shdr *header)
{
    if (!header->sh_link && section->flags & SHF_ALLOC)
        header->sh_link = index_of(as, ".dynsym");
    if (!header->sh_link)
        header->sh_link = symtab;
    const char *prefix = section->type == SHT_RELA ? ".rela" : ".rel";
    if (!span_starts(span_of(section->name), prefix))
        return;
    const char *name = section->name + strlen(prefix);
    uint32_t target = index_of(as, name);
    if (strcmp(name, ".plt") == 0)
        target = index_of(as, index_of(as, ".got.plt") ? ".got.plt" : ".got");
    if (target) {
        header->sh_info = target;
        header->sh_flags |= SHF_INFO_LINK;
    }
}

/* The table that a section of this type draws its names or symbols from, or NULL. */
static const char *companion_of(const struct section *section)
{
    switch (section->type) {
    case SHT_GNU_LIBLIST:
        return section->flags & SHF_ALLOC ? ".dynstr" : ".gnu.libstr";
    case SHT_DYNAMIC:
    case SHT_DYNSYM:
    case SHT_GNU_verdef:
    case SHT_GNU_verneed:
        return ".dynstr";
    case SHT_HASH:
    case SHT_GNU_HASH:
    case SHT_GNU_versym:
        return ".dynsym";
    default:
        return NULL;
    }
}

void link_section(struct assembler *as, struct elf_plan *plan, const struct section *section,
                  uint32_t symtab)
{
    Elf32_Shdr *header = &plan->parts.items[section->index].header;
    const char *companion = companion_of(section);
    if (section->linked_to)
        header->sh_link = ordering_section(as, section);
    if (companion && index_of(as, companion))
        header->sh_link = index_of(as, companion);
    else if (section->type == SHT_REL || section->type == SHT_RELA)
        link_relocations(as, section, symtab, header);
    else if (section->type == SHT_STRTAB)
        link_stabs(as, plan, section);
}
