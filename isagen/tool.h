/* tool.h - what every command of isagen works with. */
#ifndef ISAGEN_TOOL_H
#define ISAGEN_TOOL_H

#include "description.h"

enum { STATUS_OK, STATUS_FAILED, STATUS_USAGE };

struct tool {
    struct arena arena;
    struct sources sources;
    struct diagnostics diag;
    struct search_path search; /* the folders given with -I */
};

/* argv[0] is the command's name. Returns the exit status. */
typedef int tool_command(struct tool *tool, int argc, char **argv);

/* Reports a mistake on the command line, with a pointer to --help. Returns STATUS_USAGE. */
int tool_usage_error(struct tool *tool, const char *command, const char *format, ...)
    DIAG_FORMAT(3);

/* The same for what getopt_long() just refused, given an option string that starts with ':'. */
int tool_option_error(struct tool *tool, char **argv, int refusal);

/* Loads the one description that remains on the command line after the options. Returns NULL
 * with *status set after an error. */
const struct description *tool_load(struct tool *tool, int argc, char **argv, int *status);

/* Writes a file whole or not at all; NULL means standard output. Returns the exit status. */
int tool_write(struct tool *tool, const char *path, struct span text);

#endif
