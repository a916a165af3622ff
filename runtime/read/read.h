/* read.h - read sources, statement by statement. */
#ifndef ISAGEN_READ_READ_H
#define ISAGEN_READ_READ_H

#include "object/assembler.h"

/* Comes after the first sections exist. print() receives each line of .print, and may be NULL. */
void read_start(struct assembler *as, void (*print)(struct span line));

/* Reads a file or text to its end, with all that it includes and expands. */
void read_source(struct assembler *as, const struct source *source);

/* Reports what is still open after the last source. */
void read_finish(struct assembler *as);

/* After errors: points out if the source was meant for the C preprocessor. */
void read_explain_failure(struct assembler *as, const struct source *source);

/* Opens a file of source text. Returns NULL after reporting why it cannot be read. */
const struct source *read_open(struct assembler *as, const char *path, location parent);

#endif
