/* instruction.h - an instruction as written, and the form that encodes it.
 *
 *   arguments_read -> rewrite_select -> instruction_match -> instruction_emit
 */
#ifndef ISAGEN_ASM_INSTRUCTION_H
#define ISAGEN_ASM_INSTRUCTION_H

#include "isa/encode.h"
#include "object/assembler.h"

/* What a rule left for its caller to make: the argument counts as symbolic until then. */
enum argument_promise {
    PROMISE_NONE,
    PROMISE_LITERAL, /* the address of a literal that holds value */
    PROMISE_LABEL,   /* the start of instruction value.number of the sequence, or its end */
};

struct argument {
    struct expression value; /* value.number holds a register's number or punctuation's index */
    uint8_t class;           /* enum isa_argument_class */
    uint8_t file;
    uint8_t promise;
    uint8_t group;    /* how many registers were written as in b0:b1, or 0 */
    uint8_t barred;   /* as in the name that was written */
    bool forced;      /* written with the symbol prefix */
    uint16_t operand; /* a rule wants this symbolic value in that operand, or 0 */
};

struct instruction {
    const struct isa_mnemonic *mnemonic;
    const struct addition *additions; /* forms that the source gave the mnemonic */
    uint16_t suffixes[ISA_MAX_SUFFIXES];
    uint8_t suffix_count;
    bool exact; /* only aliases may rewrite it */
    uint8_t count;
    location where;

    /* The results of instruction_match(). */
    const struct isa_variant *variant;
    const struct isa_form *form;
    struct isa_word word; /* alone in its shortest format; zero where a value is not known yet */
    uint64_t registers;   /* a bit for the number, modulo 64, of each that it names */
    uint32_t traits;
    uint16_t unknown; /* a bit for each argument that needs a fixup */
    uint8_t size;     /* in bytes, with any trailer */

    struct argument arguments[ISA_MAX_ARGUMENTS]; /* only the first count exist in a kept copy */
};

/* The part that the first word of a statement decides. */
enum { INSTRUCTION_HEAD_SIZE = offsetof(struct instruction, where) };

/* Sets the target's byte order and ELF identity. Comes before passes_start(). */
void machine_start(struct assembler *as);

/* Reads and assembles the statement whose first word the reader has taken. The word must be
 * padded like a source. */
void instruction_statement(struct assembler *as, struct span word);

/* An instruction of this mnemonic with no arguments yet. */
static inline void instruction_init(struct instruction *instruction,
                                    const struct isa_mnemonic *mnemonic, location where)
{
    instruction->mnemonic = mnemonic;
    instruction->additions = NULL;
    instruction->where = where;
    instruction->exact = false;
    instruction->count = 0;
    instruction->suffix_count = mnemonic->suffix != 0;
    instruction->suffixes[0] = mnemonic->suffix;
}

void instruction_add_value(struct instruction *instruction, const struct expression *value);

/* Picks the first form that fits and encodes what is known. Prints nothing, and leaves the
 * results undefined if none does. */
bool instruction_match(const struct assembler *as, struct instruction *instruction);

/* The inverse, for the stored bytes of a mnemonic that has one form and no unknown argument. */
bool instruction_unpack(const struct assembler *as, const struct isa_mnemonic *mnemonic,
                        const uint8_t *bytes, struct instruction *instruction);

/* How much of the struct a copy needs. */
static inline size_t instruction_bytes_used(const struct instruction *instruction)
{
    return offsetof(struct instruction, arguments) + instruction->count * sizeof(struct argument);
}

/* A copy in the arena, no larger than it need be. */
struct instruction *instruction_keep(struct assembler *as, const struct instruction *instruction);

/* The rest take a matched instruction. */

/* Its encoding in a slot, or NULL if the slot does not hold it. */
const struct isa_encoding *
instruction_encoding(const struct isa *isa, const struct instruction *instruction, unsigned slot);

/* Adds its bits in that slot to a bundle. */
void instruction_place(const struct isa *isa, const struct instruction *instruction,
                       const struct isa_encoding *encoding, struct isa_word *bundle);

/* Where an argument goes in an encoding; NULL for encoding means the instruction alone. */
const struct isa_placement *instruction_placement(const struct isa *isa,
                                                  const struct instruction *instruction,
                                                  const struct isa_encoding *encoding,
                                                  unsigned argument);

/* Writes its size bytes. */
void instruction_store(const struct assembler *as, const struct instruction *instruction,
                       uint8_t *bytes);

/* Makes a fixup for each unknown argument, whose promises must have been kept by now. */
void instruction_fixups(struct assembler *as, const struct instruction *instruction,
                        const struct isa_encoding *encoding, struct piece *piece, uint32_t offset);

/* Records its features, tells the passes and gives it its line row, at the current position. */
void instruction_announce(struct assembler *as, const struct instruction *instruction);

/* Announces it, and appends it to the open piece with its fixups. */
void instruction_emit(struct assembler *as, const struct instruction *instruction);

#endif
