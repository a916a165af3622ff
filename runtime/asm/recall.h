/* recall.h - what the short words of instructions meant when they were last looked up.
 *
 * A file uses few mnemonics and registers, over and over. Each word has one
 * place, which a later word may take. An entry is valid only for the edition
 * of the machine that it was made in.
 */
#ifndef ISAGEN_ASM_RECALL_H
#define ISAGEN_ASM_RECALL_H

#include "asm/instruction.h"
#include "asm/machine.h"

enum { RECALL_BITS = 8 };

struct recall_key {
    uint64_t letters; /* 0 for a word that is too long to be recalled */
    uint32_t edition;
};

struct recall {
    struct recalled_register {
        struct recall_key key;
        const struct isa_name *row; /* NULL if the word is no register */
    } registers[1 << RECALL_BITS];
    struct recalled_head {
        struct recall_key key;
        uint8_t bytes[INSTRUCTION_HEAD_SIZE];
    } heads[1 << RECALL_BITS];
};

/* 0 for a word that is too long. */
static inline uint64_t recall_letters(struct span word)
{
    return word.length <= LETTERS_IN_WORD ? letters_load(word.text, word.length, true) : 0;
}

/* Whether key is that of these letters; if not, makes it so. */
static inline bool recall_claim(const struct machine *machine, struct recall_key *key,
                                uint64_t letters)
{
    if (key->letters == letters && key->edition == machine->edition && letters)
        return true;
    *key = (struct recall_key){letters, machine->edition};
    return false;
}

static inline const struct isa_name *recall_register(const struct assembler *as, struct span word)
{
    uint64_t letters = recall_letters(word);
    struct recalled_register *entry =
        &as->machine->recall->registers[letters_slot(letters, RECALL_BITS)];
    if (!recall_claim(as->machine, &entry->key, letters))
        entry->row = machine_find_register(as, name_from(word));
    return entry->row;
}

#endif
