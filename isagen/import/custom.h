/* custom.h - the instructions of a core that no stock file declares. */
#ifndef ISAGEN_IMPORT_CUSTOM_H
#define ISAGEN_IMPORT_CUSTOM_H

#include "import/draft.h"

/* Writes them, with their registers, fields and operands. Returns false after an error. */
bool custom_write(struct draft *draft);

#endif
