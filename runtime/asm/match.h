/* match.h - the parts of matching one form, which explaining a failure runs again. */
#ifndef ISAGEN_ASM_MATCH_H
#define ISAGEN_ASM_MATCH_H

#include "asm/instruction.h"

/* Whether the instruction's argument suits a placement. If so its bits are added to word, or, if
 * they are not known yet, its bit to unknown. */
bool match_argument(const struct isa *isa, const struct instruction *instruction,
                    const struct isa_placement *placement, struct isa_word *word,
                    uint16_t *unknown);

/* The same for all its suffixes. addition is NULL for a built-in form. */
bool match_suffixes(const struct assembler *as, const struct instruction *instruction,
                    const struct isa_form *form, const struct addition *addition,
                    struct isa_word *word, uint32_t *traits);

/* Whether some group of the form has the suffix. */
bool match_takes_suffix(const struct assembler *as, const struct isa_form *form, unsigned suffix);

#endif
