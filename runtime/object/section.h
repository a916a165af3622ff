/* section.h - the object's sections, and which of them is being assembled into. */
#ifndef ISAGEN_OBJECT_SECTION_H
#define ISAGEN_OBJECT_SECTION_H

#include "object/piece.h"

struct relocation {
    struct symbol *symbol; /* NULL for an absolute target */
    uint32_t offset;
    int32_t addend;
    uint8_t type; /* the ELF number */
};

/* What tells sections of one name apart, and what a new one starts with. */
struct section_key {
    struct span name;
    struct span group; /* empty if it is in none */
    bool comdat;
    uint32_t type;  /* SHT_; 0 leaves it to the name */
    uint32_t flags; /* SHF_; added to those that ELF gives the name */
    uint32_t entry_size;
};

struct section {
    const char *name;
    const char *group; /* the group's signature, or NULL */
    bool comdat;
    bool generated;    /* the assembler made it, and the source never named it */
    uint8_t alignment; /* log2 */
    uint32_t type, flags, entry_size;
    uint32_t number;                      /* counts sections in order of creation, from 0 */
    location where;                       /* its first mention */
    struct symbol *symbol;                /* a SYMBOL_SECTION label at its start */
    VEC(struct subsection *) subsections; /* in order of number once sections_close() has run */

    /* Layout's results. */
    struct piece *first; /* the subsections' pieces, joined */
    uint32_t size;
    uint8_t *image; /* NULL for SHT_NOBITS */
    VEC(struct relocation) relocations;
};

struct sections {
    VEC(struct section *) all; /* in the object's order, which passes may change */
    struct section *text, *data, *bss;
};

/* Creates .text, .data and .bss, and enters .text. */
void sections_start(struct assembler *as);

/* The first section of this name, or NULL. */
struct section *section_find(struct assembler *as, struct span name);

/* The section with key's name and group, which is added after all others if it is new. */
struct section *section_obtain(struct assembler *as, const struct section_key *key);

struct subsection *section_subsection(struct assembler *as, struct section *section,
                                      int32_t number);

/* Sorts every section's subsections. */
void sections_close(struct assembler *as);

static inline void section_raise_alignment(struct section *section, unsigned log2)
{
    if (section->alignment < log2)
        section->alignment = (uint8_t)log2;
}

#endif
