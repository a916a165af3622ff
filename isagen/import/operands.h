/* operands.h - the fields and operands of a vendor's instructions. */
#ifndef ISAGEN_IMPORT_OPERANDS_H
#define ISAGEN_IMPORT_OPERANDS_H

#include "import/draft.h"

/* Names every operand of the opcodes that are not standard, and declares those that are new.
 * Returns false after an error. */
bool operands_write(struct draft *draft);

#endif
