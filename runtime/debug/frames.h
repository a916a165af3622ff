/* frames.h - call frame information: how to find the caller from each address of a function. */
#ifndef ISAGEN_DEBUG_FRAMES_H
#define ISAGEN_DEBUG_FRAMES_H

#include "debug/debug.h"

enum frame_table { FRAMES_EH = 1 << 0, FRAMES_DEBUG = 1 << 1 };

/* Steps that are not one DWARF instruction. The others go by its opcode. */
enum { STEP_ESCAPE = 0x100, STEP_LABEL };

/* An address in one of the DW_EH_PE_ encodings. */
struct frame_pointer {
    struct expression value;
    uint8_t encoding;
};

struct frame_step {
    struct frame_step *next;
    uint32_t kind;
    uint32_t number; /* a register; for DW_CFA_advance_loc, an offset into piece */
    union {
        int64_t operand;
        struct piece *piece;
        struct expression *byte;       /* STEP_ESCAPE */
        struct frame_pointer *pointer; /* DW_CFA_val_expression */
        const char *name;              /* STEP_LABEL, whose number is its location */
    };
};

/* A value of cfa_offset that .cfi_remember_state has put by. */
struct remembered_offset {
    struct remembered_offset *below;
    int64_t offset;
};

struct frame {
    struct frame *next;
    struct symbol *start, *end; /* end is NULL until .cfi_endproc */
    struct frame_step *first, **last;
    struct frame_pointer *personality, *language_data; /* each may be NULL */
    uint32_t return_column;
    location where;
    uint8_t tables;
    bool is_signal;

    /* While it is open. */
    uint32_t reached_offset;
    const struct piece *reached_piece; /* the position that the steps so far lead to */
    int64_t cfa_offset;
    struct remembered_offset *remembered;
};

struct frames {
    register_finder *find_register;
    struct frame *first, *last;
    uint8_t chosen; /* the tables that the last .cfi_sections named */
    uint8_t tables; /* those chosen at any .cfi_startproc so far */
};

/* How far into its record a hand-written table has got. */
struct frame_watch {
    uint8_t stage;
    uint8_t shift;
    bool knows_header, has_augmentation;
    uint8_t code_alignment;
    int64_t augmentation_left;
    const struct symbol *end; /* becomes defined where the record ends */
};

enum { FRAME_ADVANCE_MAX = 5 };

extern const struct directive frames_directives[];

/* Reports the frames that are still open. */
void frames_prepare(struct assembler *as);

/* Writes .eh_frame and .debug_frame. */
void frames_write(struct assembler *as);

/* The shortest instruction that advances this far. Returns its size, 0 for no distance. */
unsigned frames_encode_advance(const struct assembler *as, uint32_t distance, uint8_t *bytes);

/* In bytes; 0 if the encoding is not one that we can write. */
unsigned frames_pointer_size(int64_t encoding);

#endif
