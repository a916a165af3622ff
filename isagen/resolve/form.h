/* form.h - give a form its encoding in one format or slot. */
#ifndef ISAGEN_RESOLVE_FORM_H
#define ISAGEN_RESOLVE_FORM_H

#include "resolve/field.h"
#include "resolve/mnemonic.h"

/* Adds to form->encodings, with fields as the fixed bits. Every bit of the frame must be set
 * exactly once. Returns false after an error, or with attempt->missing set. */
bool form_encode(struct attempt *attempt, struct mnemonic *mnemonic, struct form *form,
                 const struct node *fields);

/* Applies the `is`, `reads`, `writes` and `uses` clauses to a form. */
void form_add_effects(struct resolver *r, struct form *form, const struct node *clauses);

#endif
