/* complain.h - say why a statement is no instruction, and what to write instead.
 *
 * Everything said comes from the tables, so a ported core gets the same messages.
 */
#ifndef ISAGEN_ASM_COMPLAIN_H
#define ISAGEN_ASM_COMPLAIN_H

#include "asm/instruction.h"

void complain_of_mnemonic(struct assembler *as, struct name name);

/* The suffix is unknown, or one too many. */
void complain_of_suffix(struct assembler *as, const struct instruction *instruction,
                        struct name name, location where);

/* The register or named constant of one set that is spelt nearly like this, or NULL. */
const char *complain_nearest_name(const struct assembler *as, unsigned set, struct span written);

/* Offers that name as help with the last message. */
void complain_offer_name(struct assembler *as, unsigned set, struct span written);

/* No form or rule fits. */
void complain_of_operands(struct assembler *as, const struct instruction *written);

#endif
