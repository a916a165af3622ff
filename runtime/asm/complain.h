/* complain.h - say why a statement is no instruction, and what to write instead.
 *
 * Everything said comes from the tables, so a ported core gets the same messages.
 */
#ifndef ISAGEN_ASM_COMPLAIN_H
#define ISAGEN_ASM_COMPLAIN_H

#include "asm/instruction.h"
#include "base/spelling.h"

/* ---- unknown.c ---- */

/* name is the word without its prefix and suffixes. */
void complain_of_mnemonic(struct assembler *as, struct name word, struct name name);

/* If an option that the core lacks has this mnemonic, reports that the core has no `what`. */
bool complain_of_absence(struct assembler *as, const struct isa_mnemonic *mnemonic, location where,
                         const char *what);

/* Whether the word, with any suffixes, names an instruction of this target. */
bool complain_knows(const struct assembler *as, struct name word);

/* Offers the mnemonics that could take the rest of the statement. */
void complain_offer_mnemonics(struct assembler *as, struct spelling *spelling);

/* If the word of the source at `where` looks like C, says so as help with the last message. */
bool complain_of_c(struct assembler *as, location where);

/* The suffix is unknown, or one too many. */
void complain_of_suffix(struct assembler *as, const struct instruction *instruction,
                        struct name name, location where);

/* The register or named constant of one set that is spelt nearly like this, or NULL. */
const char *complain_nearest_name(const struct assembler *as, unsigned set, struct span written);

/* Offers that name as help with the last message. */
void complain_offer_name(struct assembler *as, unsigned set, struct span written);

/* The mnemonic as written, without its suffixes. */
struct span complain_stem(struct assembler *as, const struct instruction *written);

/* ---- mismatch.c ---- */

/* No form or rule fits. */
void complain_of_operands(struct assembler *as, const struct instruction *written);

/* ---- usage.c and advice.c: each adds notes or help to the last message ---- */

/* How the mnemonic is written. */
void complain_show_usage(struct assembler *as, const struct instruction *written);

/* The cpus, or the flag, that have the instruction. */
void advise_of_cpus(struct assembler *as, const struct instruction *written, uint64_t missing);

/* Its last argument is this name, which it cannot reach: the mnemonics that can. */
void advise_of_other_readers(struct assembler *as, const struct instruction *written,
                             struct span name);

/* Small changes that would make it fit, and the description's hints. */
void advise_of_operands(struct assembler *as, const struct instruction *written);

/* The cpus that have this named constant, as a list; NULL if none has. */
const char *advice_cpus_with_name(struct assembler *as, unsigned set, struct span name);

/* The hint that applies after another; the first if that is NULL. NULL after the last. */
const struct isa_step *advice_next_hint(const struct assembler *as,
                                        const struct instruction *written,
                                        const struct isa_step *after);

#endif
