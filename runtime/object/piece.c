/* piece.c - open, fill and end pieces.
 *
 * GNU as keeps each piece's header and bytes in blocks of memory, and cuts a
 * piece when its block is full. Xtensa's property tables and islands show
 * those cuts, so this file can follow how much room GNU's block has left.
 * Nothing else knows of blocks. The sizes are those of a 64-bit host.
 */
#include "object/piece.h"

#include "object/assembler.h"

#include <elf.h>

enum {
    BLOCK_SIZE = 4064,
    BLOCK_HEADER = 16,
    PIECE_HEADER = 1184,
    LARGE_REQUEST = 65536,
    FIRST_CAPACITY = 64,
    LARGEST_BATCH = 1024, /* of pieces allocated at once */
};

void piece_overflow(struct assembler *as, const struct section *section, location where)
{
    diag_fatal(&as->diag, where, "section '%s' reaches 4 GiB, more than a 32-bit object can hold",
               section->name);
}

static uint32_t block_room(const struct subsection *subsection)
{
    return subsection->block_end - subsection->used;
}

/* Sections without contents get no limit, so that every value bound for them is checked. */
static inline __attribute__((always_inline)) void update_limit(const struct assembler *as,
                                                               struct subsection *subsection)
{
    uint32_t room = subsection->capacity - subsection->used;
    if (as->stream->splits_blocks && block_room(subsection) < room)
        room = block_room(subsection);
    subsection->limit = subsection->section->type == SHT_NOBITS ? 0 : subsection->used + room;
}

/* Finds room for a piece's header, in a new block of block_size bytes if need be. */
static inline __attribute__((always_inline)) void
place_header(const struct assembler *as, struct subsection *subsection, uint32_t block_size)
{
    uint32_t room = block_room(subsection);
    uint32_t padding = (room - subsection->block_size) % 8;
    if (room < padding + PIECE_HEADER) {
        subsection->block_size = block_size;
        room = block_size - BLOCK_HEADER;
        padding = 0;
    }
    subsection->block_end = subsection->used + room - padding - PIECE_HEADER;
    update_limit(as, subsection);
}

/* Layout walks the pieces many times, and a subsection's should lie side by side for that. */
static inline __attribute__((always_inline)) struct piece *take_piece(struct assembler *as,
                                                                      struct subsection *subsection)
{
    if (subsection->spare_pieces) {
        subsection->spare_pieces--;
        return subsection->last_taken += 1;
    }
    uint32_t count = subsection->batch;
    subsection->batch += count < LARGEST_BATCH ? count / 2 + 1 : 0;
    subsection->spare_pieces = (uint16_t)count;
    return subsection->last_taken = arena_array(&as->arena, struct piece, count + 1);
}

static inline __attribute__((always_inline)) struct piece *
open_piece(struct assembler *as, struct subsection *subsection, uint32_t block_size)
{
    struct piece *piece = take_piece(as, subsection);
    prefetch(piece, PIECE_LEAD * sizeof *piece);
    piece->home = subsection;
    piece->start = subsection->used;
    subsection->open = piece;
    as->stream->opened++;
    if (as->stream->splits_blocks)
        place_header(as, subsection, block_size);
    return piece;
}

static inline __attribute__((always_inline)) void
follow_open_piece(struct assembler *as, struct subsection *subsection, uint32_t block_size)
{
    struct piece *ended = subsection->open;
    ended->size = subsection_offset(subsection);
    uint64_t end = (uint64_t)ended->address + ended->size + ended->growth;
    if (end > UINT32_MAX)
        piece_overflow(as, subsection->section, as->statement);
    struct piece *piece = open_piece(as, subsection, block_size);
    piece->address = (uint32_t)end;
    piece->order = ended->order + (ended->tail > TAIL_FILL);
    ended->next = piece;
}

struct subsection *subsection_create(struct assembler *as, struct section *section, int32_t number)
{
    struct subsection *subsection = arena_new(&as->arena, struct subsection);
    subsection->section = section;
    subsection->number = number;
    subsection->first = open_piece(as, subsection, BLOCK_SIZE);
    return subsection;
}

void piece_cut(struct assembler *as, struct subsection *subsection)
{
    follow_open_piece(as, subsection, BLOCK_SIZE);
}

static __attribute__((noinline)) void make_block_room(struct assembler *as,
                                                      struct subsection *subsection, size_t size)
{
    while (block_room(subsection) < size) {
        size_t wanted = PIECE_HEADER + size + (size < LARGE_REQUEST ? size : LARGE_REQUEST);
        follow_open_piece(as, subsection, wanted > BLOCK_SIZE ? (uint32_t)wanted : BLOCK_SIZE);
    }
}

static void make_buffer_room(struct assembler *as, struct subsection *subsection, size_t size)
{
    uint64_t wanted = (uint64_t)subsection->used + size;
    if (wanted > UINT32_MAX - 2 * LARGE_REQUEST)
        piece_overflow(as, subsection->section, as->statement);
    if (wanted <= subsection->capacity && subsection->bytes)
        return;
    uint64_t capacity = subsection->capacity ? 2 * (uint64_t)subsection->capacity : FIRST_CAPACITY;
    if (capacity < wanted || capacity > UINT32_MAX)
        capacity = wanted + FIRST_CAPACITY;
    subsection->bytes = arena_grow(&as->arena, subsection->bytes, subsection->capacity, capacity);
    subsection->capacity = (uint32_t)capacity;
}

void subsection_make_room(struct assembler *as, struct subsection *subsection, size_t size)
{
    make_buffer_room(as, subsection, size);
    if (as->stream->splits_blocks)
        make_block_room(as, subsection, size);
    update_limit(as, subsection);
}

void subsection_append_text(struct assembler *as, struct subsection *subsection,
                            const uint8_t *text, size_t size)
{
    make_buffer_room(as, subsection, size);
    memcpy(subsection->bytes + subsection->used, text, size);

    /* Text never takes a block's last byte. */
    while (as->stream->splits_blocks && size > 0 && size >= block_room(subsection)) {
        uint32_t part = block_room(subsection) ? block_room(subsection) - 1 : 0;
        subsection->used += part;
        size -= part;
        piece_cut(as, subsection);
    }
    subsection->used += (uint32_t)size;
    update_limit(as, subsection);
}

struct piece *piece_end(struct assembler *as, struct subsection *subsection, unsigned tail,
                        uint32_t growth, unsigned spare)
{
    if (as->stream->splits_blocks) {
        if (block_room(subsection) < spare)
            make_block_room(as, subsection, spare);
        subsection->block_end -= spare;
    }
    struct piece *piece = subsection->open;
    piece->tail = (uint8_t)tail;
    piece->growth = growth;
    piece->marks |= as->stream->state;
    follow_open_piece(as, subsection, BLOCK_SIZE);
    return piece;
}

bool piece_distance(const struct piece *from, const struct piece *to, int64_t *distance)
{
    if (from->home != to->home || from->order != to->order)
        return false;
    *distance = (int64_t)to->address - from->address;
    return true;
}

bool piece_surely_before(const struct piece *a, uint32_t a_offset, const struct piece *b,
                         uint32_t b_offset)
{
    return a->home == b->home && (uint64_t)a->start + a_offset < (uint64_t)b->start + b_offset;
}
