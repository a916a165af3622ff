/* standard.h - what a core shares with the stock description: constants, options and registers. */
#ifndef ISAGEN_IMPORT_STANDARD_H
#define ISAGEN_IMPORT_STANDARD_H

#include "import/draft.h"

/* Writes those, and marks the opcodes that they declare. Returns false after an error. */
bool standard_write(struct draft *draft);

#endif
