/* text.h - arguments and instructions as they could be written, for messages. */
#ifndef ISAGEN_ASM_TEXT_H
#define ISAGEN_ASM_TEXT_H

#include "asm/instruction.h"

const char *argument_text(struct assembler *as, const struct argument *argument);

/* The first name in the argument as it was written. */
struct span argument_word(struct assembler *as, const struct argument *argument);

/* For a matched instruction. */
const char *instruction_text(struct assembler *as, const struct instruction *instruction);

#endif
