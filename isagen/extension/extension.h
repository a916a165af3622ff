/* extension.h - between ARC's extension directives and extension sets. */
#ifndef ISAGEN_EXTENSION_EXTENSION_H
#define ISAGEN_EXTENSION_EXTENSION_H

#include "tool.h"

/* Writes the set that a file of directives declares. Returns the exit status. */
int import_extensions(struct tool *tool, const char *source, const char *name, const char *output);

#endif
