/* emit.h - append data to as->current.
 *
 * Directives and generated sections add bytes only through these functions,
 * which cut pieces where GNU as does and tell the passes. They also serve
 * .struct, where only the position moves, and refuse non-zero bytes there and
 * in a section without contents.
 */
#ifndef ISAGEN_LAYOUT_EMIT_H
#define ISAGEN_LAYOUT_EMIT_H

#include "object/assembler.h"

/* What padding is made of: size bytes, repeated. Size 0 asks for the section's default. */
struct fill {
    uint8_t size;
    uint8_t bytes[8];
};

/* Every data, fill, alignment and section directive starts with this. */
void emit_flush(struct assembler *as);

/* Room for one value of size bytes, which the caller fills before emitting anything else. */
uint8_t *emit_space(struct assembler *as, size_t size);

/* The low size bytes of value, in the target's order; size is at most 8. */
void emit_integer(struct assembler *as, uint64_t value, unsigned size);

/* The bytes of a string, or of a file. */
void emit_bytes(struct assembler *as, const void *bytes, size_t size);

/* A value that is not a constant yet: zeros now, and a fixup. */
void emit_reference(struct assembler *as, const struct expression *value, unsigned size);

/* A constant of up to 64 bits, or a value that layout works out. */
void emit_leb128(struct assembler *as, const struct expression *value, bool is_signed);

/* count copies of the fill; layout works the count out if it is not a constant. */
void emit_fill(struct assembler *as, const struct expression *count, const struct fill *fill);

/* Pads to a multiple of 2^log2 unless that takes over max_skip bytes (0 for no limit), and
 * raises the section's alignment. */
void emit_align(struct assembler *as, unsigned log2, const struct fill *fill, uint32_t max_skip);

void emit_org(struct assembler *as, const struct expression *target, uint8_t fill);

/* Defines symbol as size zero bytes in subsection 1 of .bss; as->current stays. */
void emit_local_common(struct assembler *as, struct symbol *symbol, uint64_t size, unsigned log2);

/* A relocation that changes no bytes, at a position that layout works out, as .reloc asks.
 * target may be OP_ABSENT. */
void emit_relocation(struct assembler *as, const struct expression *position, unsigned reloc,
                     const struct expression *target);

#endif
