/* formula.h - an operand's expression, found from the values that its field stands for. */
#ifndef ISAGEN_IMPORT_FORMULA_H
#define ISAGEN_IMPORT_FORMULA_H

#include "import/draft.h"

/* What follows `operand NAME =`, in terms of the field of this name and width. Returns NULL if the
 * language cannot state it. */
const char *formula_of(struct draft *draft, const xtensa_operand_internal *operand,
                       const char *field, unsigned width);

#endif
