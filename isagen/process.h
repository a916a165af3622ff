/* process.h - child processes, and a folder for their files. No shell ever sees a word.
 *
 * While the folder exists, the signals that would end isagen wait. One that
 * arrives is passed on to the running child and then leaves the command by
 * the diagnostics' escape, so the folder is always removed.
 */
#ifndef ISAGEN_PROCESS_H
#define ISAGEN_PROCESS_H

#include "tool.h"

/* A command line, the program first. */
struct words {
    const char **items;
    uint32_t count, capacity;
};

#define words_add(arena, words, ...) words_append(arena, words, (const char *[]){__VA_ARGS__, NULL})
void words_append(struct arena *arena, struct words *words, const char *const *more);

/* Adds the words of text, which blanks part and quotes or a backslash join. NULL has none. */
void words_split(struct arena *arena, struct words *words, const char *text);

/* The words of $CC, or else the compiler that built isagen. */
struct words process_compiler(struct tool *tool);

/* The path of this name in a private folder, which lasts until the command ends. */
const char *process_scratch(struct tool *tool, const char *name);
void process_remove_scratch(struct tool *tool);

/* The next two wait for the child. They return NULL if it exits with 0, or else what happened,
 * to follow its name: "exited with status 1". It reads no input. Its output and messages go to
 * the file `log`, or with NULL to isagen's standard error. It is stopped after so many seconds,
 * unless they are 0. */

/* Runs a program, which is sought on PATH. */
const char *process_run(struct tool *tool, const struct words *words, const char *log,
                        unsigned seconds);

/* Runs a function in a copy of this process. Its result is the exit status. */
const char *process_call(struct tool *tool, int (*function)(struct tool *tool, void *context),
                         void *context, const char *log, unsigned seconds);

#endif
