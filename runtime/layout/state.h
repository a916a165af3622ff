/* state.h - what the files of this folder share, and what passes may adjust. */
#ifndef ISAGEN_LAYOUT_STATE_H
#define ISAGEN_LAYOUT_STATE_H

#include "layout/emit.h"
#include "layout/tail.h"

struct computed_tail {
    emit_encoder *encode;
    const void *context;
};

/* The detail of the tails from TAIL_ORG to TAIL_COMPUTED, and of a TAIL_ALIGN that is not plain.
 * That of a TAIL_LEB128 is only the value. */
struct tail_detail {
    struct expression value; /* for an alignment, the most that it may skip */
    union {
        struct fill fill;
        struct computed_tail *computed;
    };
};

struct claimed_tail {
    const struct tail_type *type;
    void *state;
};

/* What .reloc asked for. */
struct requested_relocation {
    struct expression position, target;
    location where;
    uint8_t reloc;
};

struct layout {
    struct passes passes;
    struct claimed_tail tails[TAIL_LIMIT];
    uint32_t growing_tails;                 /* a bit for each kind that sweeps must visit */
    struct course **courses;                /* by section number; each may be NULL */
    VEC(const struct expression *) leb128s; /* the values of those tails, in the order read */
    bool (*update)(struct assembler *as);   /* from layout_follow() */
    VEC(struct requested_relocation) requested;
    uint8_t *scratch; /* takes the bytes that .struct discards */
    size_t scratch_size;
    bool joined; /* layout has begun */

    bool linker_relaxes;
    bool globals_are_preemptible; /* a branch to one is left to the linker */
    uint8_t differences[2][3];    /* relocations for a - b: positive, negative; 1, 2, 4 bytes */
};

/* Larger gaps in a section with contents are taken for mistakes. */
enum { LAYOUT_LARGE_GAP = 128 << 20 };

void layout_warn_of_gap(struct assembler *as, const struct section *section, location where,
                        uint64_t size);

/* Whether the linker may change the distances between a section's labels. */
bool layout_is_relaxed(const struct assembler *as, const struct section *section);

/* Lays out the sections that have changed since they were last laid out. */
void layout_sweep_sections(struct assembler *as);

void layout_build_image(struct assembler *as, struct section *section);

/* Patches each fixup or makes it a relocation. */
void layout_resolve_fixups(struct assembler *as);

#endif
