/* load.h - a description's statements, with those of the files that it includes. */
#ifndef ISAGEN_LOAD_H
#define ISAGEN_LOAD_H

#include "ast.h"
#include "description.h"

/* Each file is read once, at its first `include`, and is added to description->files. */
struct node *load_statements(struct diagnostics *diag, const char *path,
                             const struct search_path *search, struct description *description);

/* NULL if the text opens as a description must; else the first word that stands in the way. */
const char *load_wrong_start(struct span text);

#endif
