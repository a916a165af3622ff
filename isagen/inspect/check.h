/* check.h - what only a whole description can show to be wrong. */
#ifndef ISAGEN_INSPECT_CHECK_H
#define ISAGEN_INSPECT_CHECK_H

#include "description.h"

/* Returns false after reporting errors. */
bool check_description(struct diagnostics *diag, const struct description *description);

#endif
