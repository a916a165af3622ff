/* formula.h - an operand's expression, found from the values that its field stands for. */
#ifndef ISAGEN_IMPORT_FORMULA_H
#define ISAGEN_IMPORT_FORMULA_H

#include "import/draft.h"

/* The text around the name of the field. */
struct formula {
    const char *before, *after;
};

/* For a field of this width. Returns NULL if the language cannot state the operand's values. */
const struct formula *formula_of(struct draft *draft, const xtensa_operand_internal *operand,
                                 unsigned width);

/* What follows `operand NAME =`. */
const char *formula_text(struct arena *arena, const struct formula *formula, const char *field);

#endif
