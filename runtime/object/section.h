/* section.h - the object's sections, and which of them is being assembled into. */
#ifndef ISAGEN_OBJECT_SECTION_H
#define ISAGEN_OBJECT_SECTION_H

#include "base/map.h"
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
    bool exact_flags;      /* the name adds no flags */
    struct span linked_to; /* the symbol whose section SHF_LINK_ORDER names, or empty */
    uint32_t info;         /* sh_info */
    uint64_t unique;       /* one more than the number after `unique`, or 0 */
};

enum name_match {
    MATCH_WHOLE,
    MATCH_DOTTED, /* the name, alone or followed by a dot and anything */
    MATCH_PREFIX,
};

/* The type and flags that go with a name. An array of these ends with a zeroed row. */
struct section_custom {
    char name[20];
    enum name_match match;
    uint32_t type, flags;
};

struct section {
    const char *name;
    const char *group; /* the group's signature, or NULL */
    bool comdat;
    bool generated;      /* the assembler made it, and the source never named it */
    bool holds_frames;   /* its name is that of an unwind table */
    bool has_leb128;     /* as a tail */
    bool has_rare_tails; /* any but a plain alignment, a known fill, a LEB128 or one of a pass */
    bool consulted;      /* an expression has asked for an address in it */
    uint8_t alignment;   /* log2 */
    uint32_t type, flags, entry_size;
    uint32_t number;                      /* counts sections in order of creation, from 0 */
    location where;                       /* its first mention */
    struct symbol *symbol;                /* a SYMBOL_SECTION label at its start */
    VEC(struct subsection *) subsections; /* in order of number once sections_close() has run */
    struct subsection *zero;              /* subsection 0, which every section has */
    struct name identity;                 /* its key, as one string */
    const char *linked_to;                /* as in its key, or NULL */
    uint32_t info;                        /* sh_info */
    uint32_t index, symbol_index;         /* in the object; the writer's */

    /* Layout's results. */
    struct piece *first; /* the subsections' pieces, joined */
    uint32_t size;
    uint8_t *image; /* NULL for SHT_NOBITS */
    VEC(struct relocation) relocations;
};

struct sections {
    VEC(struct section *) all; /* in the object's order, which passes may change */
    struct section *text, *data, *bss;
    const struct section_custom *customs; /* a pass may set this to its target's own names */
    bool uses_gnu_abi;                    /* a section or a symbol needs EI_OSABI to say GNU */
    struct map by_name, by_identity, subsections;
    struct text scratch;
};

/* Creates .text, .data and .bss, and enters .text. */
void sections_start(struct assembler *as);

/* The first section of this name, or NULL. */
struct section *section_find(struct assembler *as, struct span name);

/* What ELF or the target lays down for a section of this name, or NULL. */
const struct section_custom *section_custom(const struct assembler *as, struct span name);

/* The section that key identifies, or NULL. */
struct section *section_match(struct assembler *as, const struct section_key *key);

/* The same, but a new one is added after all others, and counts as generated. */
struct section *section_obtain(struct assembler *as, const struct section_key *key);

/* Changes the name, or the group, under which a section is found and written. */
void section_rename(struct assembler *as, struct section *section, struct span name);
void section_join_group(struct assembler *as, struct section *section, struct span group);

/* Lets a symbol, unless it is defined, stand for a section that was renamed from its name. */
void section_add_alias(struct assembler *as, struct section *section, struct symbol *alias);

struct subsection *section_subsection(struct assembler *as, struct section *section,
                                      int32_t number);

/* Sorts every section's subsections, and gives code the alignment that the target asks for. */
void sections_close(struct assembler *as);

/* Fetches what a walk over sections, now at `at`, is about to need. */
void sections_look_ahead(struct section *const *at, struct section *const *end);

/* As vec_each() over all sections, for a walk that looks into each. */
#define sections_each(item, as)                                     \
    for (struct section **item = (as)->sections.all.items,          \
                        **end_ = (item) + (as)->sections.all.count; \
         (item) < end_ && (sections_look_ahead(item, end_), true); (item)++)

static inline void section_raise_alignment(struct section *section, unsigned log2)
{
    if (section->alignment < log2)
        section->alignment = (uint8_t)log2;
}

#endif
