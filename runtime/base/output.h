/* output.h - files that appear whole or not at all.
 *
 * A regular file is written under a temporary name beside it and then renamed.
 * A device or a pipe is written in place. A file that `inputs` has read is
 * never replaced or removed. This is for programs, one output at a time.
 * Signals wait while one is open, so open it only when its contents are ready.
 */
#ifndef ISAGEN_BASE_OUTPUT_H
#define ISAGEN_BASE_OUTPUT_H

#include "base/source.h"

#include <signal.h>

struct output {
    int fd;                /* an empty file that can seek; write here */
    int device;            /* where fd's bytes go in the end, or -1 for a regular file */
    const char *path;      /* with symbolic links followed */
    const char *temporary; /* NULL for a device */
    bool replaces;         /* a regular file has the name already */
    sigset_t signals;      /* the mask to restore */
};

/* Each of these returns NULL, or why it failed: "No space left on device". */
const char *output_open(struct output *output, struct sources *inputs, const char *path);
const char *output_append(struct output *output, struct span bytes);

/* Each closes the output, whatever the result. */
const char *output_commit(struct output *output);
void output_abandon(struct output *output);

/* Opens, appends and commits. */
const char *output_write_file(struct sources *inputs, const char *path, struct span bytes);

bool output_is_input(struct sources *inputs, const char *path);

/* After a failure: removes an older regular file of this name, so that nobody uses it. */
void output_remove_stale(struct sources *inputs, const char *path);

#endif
