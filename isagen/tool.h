/* tool.h - what every command of isagen works with. */
#ifndef ISAGEN_TOOL_H
#define ISAGEN_TOOL_H

#include "description.h"

#include <getopt.h>
#include <signal.h>

#define TOOL_USAGE_INCLUDE "  -I DIR    also look in DIR for included files\n"

enum { STATUS_OK, STATUS_FAILED, STATUS_USAGE };

struct tool {
    struct arena arena;
    struct sources sources;
    struct diagnostics diag;
    struct search_path search; /* the folders given with -I */
    const char *output;        /* the file given with -o, or NULL */
    const char *stale;         /* the same, once tool_load() has begun to make it anew */
    const char *scratch;       /* the folder of process_scratch(), or NULL */
    sigset_t signals;          /* the mask from before it was made */
};

/* argv[0] is the command's name. Returns the exit status. */
typedef int tool_command(struct tool *tool, int argc, char **argv);

/* Reports a mistake on the command line, with a pointer to --help. Returns STATUS_USAGE. */
int tool_usage_error(struct tool *tool, const char *command, const char *format, ...)
    DIAG_FORMAT(3);

/* getopt_long() with these short options and -h. It deals with -I and -o itself. With NULL,
 * the only long option is --help. */
int tool_next_option(struct tool *tool, int argc, char **argv, const char *letters,
                     const struct option *options);

/* Prints the usage for 'h', and refuses anything else. Returns the exit status. */
int tool_other_option(struct tool *tool, char **argv, int option, const char *usage);

/* Loads a description, whose includes may be stock ones. Returns NULL after an error. */
const struct description *tool_load_file(struct tool *tool, const char *path);

/* Loads the one description that remains on the command line after the options. Returns NULL
 * with *status set after an error. */
const struct description *tool_load(struct tool *tool, int argc, char **argv, int *status);

/* The same, but what `isagen check` finds is an error too. */
const struct description *tool_load_checked(struct tool *tool, int argc, char **argv, int *status);

/* For an output that is no description: refuses to replace one, as a slip of the hand.
 * NULL, for standard output, is allowed. */
bool tool_may_replace(struct tool *tool, const char *path);

/* After a failure: removes an older output, unless the description could not even be read. */
void tool_remove_stale(struct tool *tool);

/* Writes a file whole or not at all; NULL means standard output. Returns the exit status. */
int tool_write(struct tool *tool, const char *path, struct span text);

/* Reports why writing failed, unless that is NULL. Returns the exit status. */
int tool_written(struct tool *tool, const char *path, const char *failure);

#endif
