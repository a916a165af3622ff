/* phrase.h - instructions as a source would write them, and rules as a description would. */
#ifndef ISAGEN_INSPECT_PHRASE_H
#define ISAGEN_INSPECT_PHRASE_H

#include "inspect/survey.h"

/* An address is given by its distance from the instruction, which must be aligned as the operand
 * rounds the pc. A symbolic value is the symbol `far`. Without placements, commas are guessed. */
const char *phrase_instruction(const struct survey *survey, const struct isa_placement *placements,
                               const struct instruction *instruction);

/* The mnemonic and the form's operands: "add{.f} a, b, u6". */
const char *phrase_form(const struct survey *survey, const struct encoding *encoding);

/* A rule's pattern, and one of its steps. Both come without their conditions. */
const char *phrase_pattern(const struct survey *survey, unsigned mnemonic, uint32_t rule);
const char *phrase_step(const struct survey *survey, const struct isa_step *step,
                        const char *const *names);

#endif
