/* issue.h - append instructions, alone or in bundles. */
#ifndef ISAGEN_PASSES_XTENSA_ISSUE_H
#define ISAGEN_PASSES_XTENSA_ISSUE_H

#include "passes/xtensa/xtensa.h"

/* What is fetched as one: a lone instruction, or a bundle. */
struct packet {
    unsigned count; /* of slots */
    unsigned size;
    const struct isa_format *format; /* for a bundle */
    uint32_t traits;                 /* of all operations */
    bool exact;                      /* one of them is */
    const struct line_row *row;      /* or NULL */
    const struct sequence *marked;   /* the sequence whose marker goes here, or NULL */
    struct {
        const struct instruction *instruction; /* NULL for padding */
        const struct isa_encoding *encoding;   /* NULL if there is one slot */
    } slots[ISA_MAX_SLOTS];
};

/* The instruction hook; its state is the struct xtensa. */
bool xtensa_take_instruction(struct assembler *as, void *state, struct instruction *written);

/* Makes the literals that a sequence promises. */
void xtensa_make_literals(struct xtensa *x, struct sequence *sequence);

/* Makes its literals, and issues each instruction alone. */
void xtensa_issue_sequence(struct xtensa *x, struct sequence *sequence, const struct line_row *row);

/* In its shortest format. marked is as in a packet. */
void xtensa_issue_lone(struct xtensa *x, const struct instruction *instruction,
                       const struct line_row *row, const struct sequence *marked);

void xtensa_issue(struct xtensa *x, const struct packet *packet);

/* As instruction_fixups(), heeding the piece's mark for absolute literals. */
void xtensa_fixups(struct xtensa *x, const struct instruction *instruction,
                   const struct isa_encoding *encoding, struct piece *piece, uint32_t offset);

/* The argument that holds the target of a matched instruction with an unknown one. */
static inline unsigned xtensa_target_argument(const struct instruction *instruction)
{
    return (unsigned)__builtin_ctz(instruction->unknown);
}

/* For remarks on the statement at where: "'beqz' became 'bnez.n; j'". former is what it was
 * assembled as before, or NULL. */
const char *xtensa_describe(struct assembler *as, location where, const struct isa_mnemonic *former,
                            const struct sequence *sequence);

#endif
