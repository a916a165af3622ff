/* lines.h - write .debug_line. */
#ifndef ISAGEN_DEBUG_LINES_H
#define ISAGEN_DEBUG_LINES_H

#include "object/assembler.h"

void lines_write(struct assembler *as);

#endif
