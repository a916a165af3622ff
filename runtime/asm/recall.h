/* recall.h - what the short words of instructions meant when they were last looked up.
 *
 * A file uses few mnemonics and registers, over and over. Each word has one
 * place, which a later word may take. The machine forgets them all whenever a
 * word changes its meaning.
 */
#ifndef ISAGEN_ASM_RECALL_H
#define ISAGEN_ASM_RECALL_H

#include "asm/instruction.h"
#include "asm/machine.h"

enum { RECALL_BITS = 8 };

struct recalled_head {
    uint64_t letters;
    uint8_t bytes[INSTRUCTION_HEAD_SIZE];
};

struct recall {
    struct recalled_register {
        uint64_t letters;
        const struct isa_name *row; /* NULL if the word is no register */
    } registers[1 << RECALL_BITS];
    struct recalled_head *heads[1 << RECALL_BITS];
};

/* 0 for a word that is too long to be recalled. */
static inline uint64_t recall_letters(struct span word)
{
    return word.length <= LETTERS_IN_WORD ? letters_load(word.text, word.length, true) : 0;
}

static inline const struct isa_name *recall_register(const struct assembler *as, struct span word)
{
    uint64_t letters = recall_letters(word);
    struct recalled_register *entry =
        &as->machine->recall->registers[letters_slot(letters, RECALL_BITS)];
    if (entry->letters != letters || !letters)
        *entry = (struct recalled_register){letters, machine_find_register(as, name_from(word))};
    return entry->row;
}

#endif
