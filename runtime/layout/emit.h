/* emit.h - append data to as->current.
 *
 * Directives and generated sections add bytes only through these functions,
 * which cut pieces where GNU as does and tell the passes. They also serve
 * .struct, where only the position moves, and refuse non-zero bytes there and
 * in a section without contents.
 */
#ifndef ISAGEN_LAYOUT_EMIT_H
#define ISAGEN_LAYOUT_EMIT_H

#include "base/bytes.h"
#include "layout/pass.h"

/* What padding is made of: size bytes, repeated. Size 0 asks for the section's default. */
struct fill {
    uint8_t size;
    uint8_t bytes[8];
};

/* Every data, fill, alignment and section directive starts with this. */
static inline void emit_flush(struct assembler *as)
{
    if (as->current->unflushed)
        passes_flush(as);
}

/* Gives the open piece the marks that passes keep for the present state. GNU as does so before
 * each value of .word, .long, .4byte, .short and .2byte, and for no other data. */
static inline void emit_note_state(struct assembler *as)
{
    as->current->open->marks |= as->stream->state;
}

static inline bool emit_has_room(const struct assembler *as, size_t size)
{
    return as->current->used + size < as->current->limit && !as->in_struct;
}

uint8_t *emit_space_slowly(struct assembler *as, size_t size);

/* Zeroed room for one value or file, which the caller fills before emitting anything else. */
static inline uint8_t *emit_space(struct assembler *as, size_t size)
{
    if (!emit_has_room(as, size))
        return emit_space_slowly(as, size);
    as->current->used += (uint32_t)size;
    return as->current->bytes + as->current->used - size;
}

/* Returns false after reporting that only zeros may go here. */
bool emit_allows_contents(struct assembler *as);

/* The low size bytes of value, in the target's order; size is at most 8. */
static inline void emit_integer(struct assembler *as, uint64_t value, unsigned size)
{
    if (!emit_has_room(as, size) && value != 0 && !emit_allows_contents(as))
        value = 0;
    bool big_endian = as->big_endian;
    bytes_store(emit_space(as, size), value, size, big_endian);
}

void emit_bytes_slowly(struct assembler *as, const void *bytes, size_t size);

/* The bytes of a string. */
static inline void emit_bytes(struct assembler *as, const void *bytes, size_t size)
{
    if (size && emit_has_room(as, size))
        memcpy(emit_space(as, size), bytes, size);
    else
        emit_bytes_slowly(as, bytes, size);
}

/* A value that is not a constant yet: zeros now, and a fixup. */
void emit_reference(struct assembler *as, const struct expression *value, unsigned size);

void emit_leb128_slowly(struct assembler *as, const struct expression *value, bool is_signed);

/* A constant of up to 64 bits, or a value that layout works out. */
static inline void emit_leb128(struct assembler *as, const struct expression *value, bool is_signed)
{
    if (value->op == OP_CONSTANT && emit_has_room(as, LEB128_MAX)) {
        struct subsection *current = as->current;
        unsigned size = leb128_store(current->bytes + current->used, value->number, is_signed);
        current->used += size;
    } else {
        emit_leb128_slowly(as, value, is_signed);
    }
}

/* Writes at most EMIT_COMPUTED_MAX bytes, from the addresses as they stand, and counts them. */
typedef unsigned emit_encoder(struct assembler *as, const void *context, uint8_t *bytes);
enum { EMIT_COMPUTED_MAX = 8 };

/* Bytes that encode() gives in each sweep, and once more for the image. */
void emit_computed(struct assembler *as, emit_encoder *encode, const void *context);

/* After layout_relax(): the distance between two addresses of a section, as 1, 2 or 4 bytes, with
 * the relocation that a difference of labels there would get. That follows all ordinary ones. */
void emit_distance(struct assembler *as, struct section *section, uint32_t from, uint32_t to,
                   unsigned size);

/* As emit_reference(), but its relocation takes its turn among those of emit_distance(). */
void emit_last_reference(struct assembler *as, const struct expression *value, unsigned size);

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
