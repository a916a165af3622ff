/* probe.h - learn what an instruction would take by trying it, rules and all.
 *
 * A form's operand tells only part of the truth: other forms and rules take
 * further values, and a rule may pass on a value other than the one written.
 */
#ifndef ISAGEN_ASM_PROBE_H
#define ISAGEN_ASM_PROBE_H

#include "asm/instruction.h"

/* Whether it would assemble. Prints nothing. */
bool probe_fits(const struct assembler *as, const struct instruction *instruction);

/* The same as if these features were in force. */
bool probe_fits_with(struct assembler *as, const struct instruction *instruction,
                     uint64_t features);

/* All that would fit in place of one argument, in words: "r0 to r63 or 0 to 63". `nearest` is the
 * operand that came nearest to taking it. NULL if nothing would, since more is wrong. */
const char *probe_argument(struct assembler *as, const struct instruction *instruction,
                           unsigned index, const struct isa_operand *nearest);

#endif
