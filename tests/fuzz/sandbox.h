/* sandbox.h - what every fuzz target shares: its entry point, and a folder that it cannot leave. */
#ifndef ISAGEN_FUZZ_SANDBOX_H
#define ISAGEN_FUZZ_SANDBOX_H

#include "base/name.h"

/* Each target defines this. It runs in the folder that FUZZ_SCRATCH names, where any path that
 * leads outside names no file. A finding is a crash. */
void fuzz_one(struct span input);

/* Writes a file there. */
void sandbox_write(const char *name, struct span bytes);

#endif
