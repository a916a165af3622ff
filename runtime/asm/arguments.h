/* arguments.h - read an instruction's operands into a flat list. */
#ifndef ISAGEN_ASM_ARGUMENTS_H
#define ISAGEN_ASM_ARGUMENTS_H

#include "asm/instruction.h"

/* Reads to the end of the statement, or to a closing brace that is no punctuation of the
 * target. Returns false after an error. */
bool arguments_read(struct assembler *as, struct instruction *instruction);

#endif
