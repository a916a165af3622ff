/* bytes.h - look into pieces that have ended, and add instructions to them. */
#ifndef ISAGEN_PASSES_XTENSA_BYTES_H
#define ISAGEN_PASSES_XTENSA_BYTES_H

#include "passes/xtensa/xtensa.h"

/* The first piece after this one that has fixed bytes, or NULL. */
static inline struct piece *xtensa_next_bytes(const struct piece *piece)
{
    struct piece *next = piece->next;
    while (next && next->size == 0)
        next = next->next;
    return next;
}

bool xtensa_has_code(const struct section *section);

/* Whether a piece after this one has the mark, up to the first that has fixed bytes. */
bool xtensa_leads_to(const struct piece *piece, enum piece_mark mark);

/* GNU as leaves padding alone in a section's first sweep. Returns whether this is it. */
static inline bool xtensa_defers(struct sweep *sweep)
{
    if (sweep->number > 0)
        return false;
    sweep->again = true;
    sweep_keep_awake(sweep);
    return true;
}

/* The length of what starts at bytes, were it an instruction; 0 if none starts so. */
unsigned xtensa_decode_length(const struct xtensa *x, const uint8_t *bytes);

/* The same for the start of a piece that has fixed bytes, which may be NULL. */
unsigned xtensa_first_length(const struct xtensa *x, const struct piece *piece);

/* What alignment takes that length to be, with the piece's tail as it stands. */
unsigned xtensa_grown_length(const struct xtensa *x, const struct piece *piece);

/* The same for the first piece after this one that has fixed bytes, which the sweep then heeds. */
static inline unsigned xtensa_next_length(const struct xtensa *x, const struct piece *piece,
                                          struct sweep *sweep)
{
    while (piece->next && (piece = piece->next)->size == 0)
        continue;
    sweep_heed(sweep, piece);
    return piece->size ? xtensa_grown_length(x, piece) : 0;
}

/* A piece's fixed bytes, plus what GNU as counts for its fill: copies, not bytes. */
uint32_t xtensa_least_size(const struct piece *piece);

/* The store that takes pieces into a section and lets them gain fixed bytes. */
struct subsection *xtensa_extras(struct xtensa *x, struct section *section);

/* Moves an ended piece's bytes to store, unless they are last there, and adds size zeros. */
uint8_t *xtensa_extend(struct assembler *as, struct piece *piece, struct subsection *store,
                       unsigned size);

/* A new, empty piece after an ended one. */
struct piece *xtensa_insert(struct assembler *as, struct piece *after, unsigned tail);

/* size is not 1. */
void xtensa_store_nops(const struct xtensa *x, uint8_t *bytes, unsigned size);

/* Each adds to an ended piece's fixed bytes, and returns how many. */
unsigned xtensa_add_nop(struct xtensa *x, struct piece *piece, bool narrow_if_possible);
unsigned xtensa_add_jump(struct xtensa *x, struct piece *piece, struct subsection *store,
                         const struct expression *target);

/* The size of an instruction, and its first operand, from the tables alone. */
unsigned xtensa_mnemonic_size(const struct isa *isa, const struct isa_mnemonic *mnemonic);
const struct isa_operand *xtensa_first_operand(const struct isa *isa,
                                               const struct isa_mnemonic *mnemonic);

/* The least power of two that holds size bytes, but at least 4. */
static inline unsigned xtensa_boundary(unsigned size)
{
    return size <= 4 ? 4 : 1U << (32 - __builtin_clz(size - 1));
}

/* The padding after which size bytes do not cross a boundary. */
static inline unsigned xtensa_padding(uint64_t address, unsigned size, unsigned boundary)
{
    unsigned offset = (unsigned)address & (boundary - 1);
    return offset + size <= boundary ? 0 : boundary - offset;
}

#endif
