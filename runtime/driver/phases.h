/* phases.h - the phases of an assembly. */
#ifndef ISAGEN_DRIVER_PHASES_H
#define ISAGEN_DRIVER_PHASES_H

#include "object/assembler.h"

/* The target's options are applied after this ... */
void phases_start(struct assembler *as);

/* ... the sources are read after this ... */
void phases_begin(struct assembler *as);

/* ... and after this every section has its bytes and relocations. */
void phases_finish(struct assembler *as);

#endif
