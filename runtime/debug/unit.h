/* unit.h - describe hand-written code as a compilation unit. */
#ifndef ISAGEN_DEBUG_UNIT_H
#define ISAGEN_DEBUG_UNIT_H

#include "object/assembler.h"

/* Writes .debug_info and the sections that it refers to. .debug_line must exist. */
void unit_write(struct assembler *as);

#endif
