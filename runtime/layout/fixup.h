/* fixup.h - places whose value is not known when they are assembled.
 *
 * Fixups become relocations in order of subsection, then in the order made;
 * those made during layout come last. Each takes as->statement as the place
 * of its instruction or directive.
 */
#ifndef ISAGEN_LAYOUT_FIXUP_H
#define ISAGEN_LAYOUT_FIXUP_H

#include "isa/encode.h"
#include "object/assembler.h"

enum fixup_kind { FIXUP_DATA, FIXUP_OPERAND, FIXUP_MARKER };

struct fixup {
    struct piece *piece;
    union {
        struct symbol *symbol;         /* NULL for a constant */
        struct expression *expression; /* if is_complex */
    };
    union {
        struct symbol *subtracted;             /* in data; may be NULL */
        const struct isa_placement *placement; /* in an operand */
    };
    int32_t addend;
    uint32_t offset;
    location where;
    uint8_t reloc; /* 0 if it has none */
    uint8_t modifier;
    uint8_t size; /* of data */
    uint8_t kind : 2;
    bool is_complex : 1;
    bool subtracts_later : 1; /* what is subtracted was not yet a label of this section */
};

/* An operand that cannot hold the distance to its target, as the out_of_reach hook sees it. */
struct reach {
    struct span written; /* the mnemonic in the source */
    const struct isa_operand *operand;
    const struct symbol *target; /* NULL for a constant */
    int64_t distance;
    enum fit fit;
};

/* size bytes of data, offset bytes into piece. */
void fixup_data(struct assembler *as, struct piece *piece, uint32_t offset, unsigned size,
                const struct expression *value);

/* An operand of the instruction that starts there. */
void fixup_operand(struct assembler *as, struct piece *piece, uint32_t offset,
                   const struct isa_placement *placement, const struct isa_reference *reference,
                   const struct expression *value);

/* A relocation there that changes no bytes. */
void fixup_marker(struct assembler *as, struct piece *piece, uint32_t offset, unsigned reloc,
                  const struct expression *target);

/* The subsection whose list takes the next fixup in piece. */
struct subsection *fixup_keeper(const struct assembler *as, const struct piece *piece);

struct expression fixup_value(const struct fixup *fixup);

/* The mnemonic or directive that is written at a statement's location. */
struct span fixup_written(struct assembler *as, location statement);

#endif
