/* load.h - a description's statements, with those of the files that it includes. */
#ifndef ISAGEN_LOAD_H
#define ISAGEN_LOAD_H

#include "ast.h"
#include "description.h"

/* Each file is read once, at its first `include`, and is added to description->files. */
struct node *load_statements(struct diagnostics *diag, const char *path,
                             const struct search_path *search, struct description *description);

#endif
