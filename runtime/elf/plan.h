/* plan.h - the object as a list of section headers with their bytes. Private to elf/.
 *
 * The plan is complete before libelf is first called, so nothing can fail or
 * allocate from the arena while libelf holds memory of its own.
 */
#ifndef ISAGEN_ELF_PLAN_H
#define ISAGEN_ELF_PLAN_H

#include "elf/write.h"

#include <libelf.h>

struct part {
    Elf32_Shdr header;
    void *bytes;   /* in the host's order, unless type is ELF_T_BYTE */
    Elf_Type type; /* of what bytes holds */
};

struct group {
    const char *name;
    struct symbol *signature;
    VEC(struct section *) members;
    uint32_t index; /* of its own section */
    bool comdat;
};

struct symbol_table {
    VEC(Elf32_Sym) entries;
    VEC(Elf32_Word) wide_indices; /* one for each entry, if the object has that many sections */
    struct text names;
    uint32_t first_global;
};

struct elf_plan {
    VEC(struct part) parts; /* by index */
    VEC(struct group *) groups;
    struct symbol_table symbols;
    struct text section_names;
    uint32_t table_offset; /* of the section headers */
    bool wide;             /* symbols may lie in sections from SHN_LORESERVE up */
};

/* Sections and groups have their indices. Gives each symbol that the object holds its own. */
void symtab_build(struct assembler *as, struct elf_plan *plan);

/* After that; symbol is one that a relocation or a group names, or NULL. */
uint32_t symtab_index(const struct symbol *symbol);

/* Replaces a debug section's image as options ask, if that makes it smaller. */
void compress_section(struct assembler *as, struct section *section);

/* Fills in sh_link and sh_info, once every section has its part. */
void link_section(struct assembler *as, struct elf_plan *plan, const struct section *section,
                  uint32_t symtab);

#endif
