/* fixup.h - places whose value is not known when they are assembled. */
#ifndef ISAGEN_LAYOUT_FIXUP_H
#define ISAGEN_LAYOUT_FIXUP_H

#include "object/assembler.h"

/* An operand of the instruction that starts offset bytes into piece. */
void fixup_operand(struct assembler *as, struct piece *piece, uint32_t offset,
                   const struct isa_placement *placement, const struct isa_reference *reference,
                   const struct expression *value);

/* A relocation there that changes no bytes. */
void fixup_marker(struct assembler *as, struct piece *piece, uint32_t offset, unsigned reloc,
                  const struct expression *target);

#endif
