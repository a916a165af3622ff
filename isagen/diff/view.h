/* view.h - what a linker can see of an ELF32 object.
 *
 * A view holds names where the file holds indices, and leaves out the tables
 * of symbols, strings and relocations as sections. So two views are equal
 * however the files order their symbols, pack their strings or place their parts.
 */
#ifndef ISAGEN_DIFF_VIEW_H
#define ISAGEN_DIFF_VIEW_H

#include "base/vec.h"

#include <libelf.h>

struct view_symbol {
    const char *name;    /* empty for a section's own symbol */
    const char *section; /* its label, or UND, ABS or COMMON */
    uint32_t value, size;
    uint8_t info, other;
};

struct view_relocation {
    const struct view_symbol *symbol;
    uint32_t offset;
    int32_t addend;
    uint32_t order; /* in the file, which counts among those at one offset */
    uint8_t type;
};

struct view_section {
    const char *label; /* its name, with #2, #3... if earlier sections have that name too */
    Elf32_Shdr header;
    struct span bytes;                       /* after decompression */
    const char *link;                        /* what sh_link names */
    const char *subject;                     /* what sh_info names, with SHF_INFO_LINK */
    const char *group;                       /* a group's signature, flag and sorted members */
    const char *relocation_table;            /* its kind, if there are relocations */
    VEC(struct view_relocation) relocations; /* by offset */
};

struct view {
    const char *identity; /* the fields of the file's header */
    VEC(struct view_section *) sections;
    VEC(struct view_symbol) symbols; /* sorted; without section symbols */
};

/* Returns NULL, or what is wrong with the file. The view borrows from elf. */
const char *view_read(struct arena *arena, Elf *elf, struct view *view);

/* A total order, as qsort() takes it. */
int view_compare_symbols(const void *first, const void *second);

#endif
