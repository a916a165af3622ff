/* layout.h - from pieces to addresses, bytes and relocations. */
#ifndef ISAGEN_LAYOUT_LAYOUT_H
#define ISAGEN_LAYOUT_LAYOUT_H

#include "object/assembler.h"

/* Comes before passes_start() and sections_start(). */
void layout_start(struct assembler *as);

/* Joins each section's subsections and sizes every tail. Addresses are then final. */
void layout_relax(struct assembler *as);

/* Has layout_relax() call update() whenever all sections are still, and go on if it returns true,
 * as it should after changing the value of a symbol. */
void layout_follow(struct assembler *as, bool (*update)(struct assembler *as));

/* After layout_relax(): the size that a section will have in the object. */
uint32_t layout_padded_size(struct assembler *as, const struct section *section);

/* Lays out what has been emitted since layout_relax(), which may have extended sections or
 * added some; builds every section's image; and patches each fixup or makes it a relocation.
 * Symbols must be settled. */
void layout_finish(struct assembler *as);

/* Whether the linker may move code, so that distances between labels need relocations. */
bool layout_linker_relaxes(const struct assembler *as);

/* Ends the assembly if an object of this size is too large. */
void layout_check_size(struct assembler *as, uint64_t size);

#endif
