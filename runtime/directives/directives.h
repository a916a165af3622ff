/* directives.h - the directives for data, symbols and sections that every target has. */
#ifndef ISAGEN_DIRECTIVES_DIRECTIVES_H
#define ISAGEN_DIRECTIVES_DIRECTIVES_H

#include "object/assembler.h"
#include "syntax/directive.h"

/* Arrays of directives; NULL ends the list. */
extern const struct directive *const common_directives[];

void directives_start(struct assembler *as);

/* Reading is over and the passes have prepared: adds the stack note that options ask for. */
void directives_prepare(struct assembler *as);

/* Addresses are final: checks .errif and .warnif. */
void directives_finish(struct assembler *as);

/* Every other section exists: adds .gnu.attributes, and the build notes that options ask for. */
void directives_close(struct assembler *as);

/* For a pass's table: `.lcomm name, size[, alignment]`. Without the last operand the alignment
 * follows the size, up to 2^largest_log2. */
void directives_aligned_lcomm(struct assembler *as, int largest_log2);

/* `name = value`, or `name == value` if lazy; the cursor is after the sign. name may be ".". */
void directives_assign(struct assembler *as, struct name name, location where, bool lazy);

/* The vendor block that .gnu_attribute has built, for a pass that owns the attributes section;
 * no .gnu.attributes is then made. Empty if there is none. Call it from the prepare hook. */
struct span directives_take_gnu_attributes(struct assembler *as);

#endif
