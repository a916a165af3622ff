/* output.h - write the generated sections.
 *
 * Everything goes to as->current as fixed bytes, so a length is a difference
 * of two byte counts and can be filled in afterwards.
 */
#ifndef ISAGEN_DEBUG_OUTPUT_H
#define ISAGEN_DEBUG_OUTPUT_H

#include "layout/emit.h"

/* Makes subsection 0 of this section current, and returns it. flags are SHF_ bits. */
struct subsection *output_enter(struct assembler *as, const char *name, uint32_t flags);

/* The same for a section of strings that the linker may merge. */
struct subsection *output_enter_strings(struct assembler *as, const char *name);

void output_byte(struct assembler *as, unsigned value);
void output_unsigned(struct assembler *as, uint64_t value); /* as LEB128 */
void output_signed(struct assembler *as, int64_t value);
void output_string(struct assembler *as, const char *text);

/* Any value of up to 8 bytes, known or not. */
void output_value(struct assembler *as, const struct expression *value, unsigned size);

/* Four bytes that the linker makes the address of symbol + addend. */
void output_address(struct assembler *as, struct symbol *symbol, int64_t addend);

/* Adds text to a section of strings and returns a label for it. as->current stays. */
struct symbol *output_pooled_string(struct assembler *as, struct subsection *pool,
                                    const char *text);

/* Leaves four bytes, which output_end_length() fills with the count of those that follow. */
uint32_t output_begin_length(struct assembler *as);
void output_end_length(struct assembler *as, uint32_t begun);

/* A path as --debug-prefix-map wants it recorded. */
const char *output_path(struct assembler *as, const char *path);

/* Not yet passed through output_path(). */
const char *output_working_directory(struct assembler *as);

#endif
