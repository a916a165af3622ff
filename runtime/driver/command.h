/* command.h - a command line, parsed. Nothing in it belongs to one assembly. */
#ifndef ISAGEN_DRIVER_COMMAND_H
#define ISAGEN_DRIVER_COMMAND_H

#include "layout/pass.h"

/* An option of a pass, or else a flag of the description. */
struct target_option {
    const struct isa_flag *flag;
    const struct pass *pass;
    int id;
    const char *value;
};

struct definition {
    struct name name;
    int64_t value;
};

/* What to do in place of assembling. */
enum inquiry { INQUIRY_NONE, INQUIRY_VERSION, INQUIRY_HELP, INQUIRY_TARGET_HELP, INQUIRY_CONFIG };

struct command {
    struct options options;
    VEC(struct target_option) target_options;
    VEC(struct definition) definitions;
    VEC(const char *) inputs;
    VEC(const char *) words;  /* as given, with each @FILE expanded */
    const char *output;       /* NULL unless -o gave one */
    const char *dependencies; /* --MD */
    enum inquiry inquiry;
    uint32_t error_limit;
    bool no_warnings, fatal_warnings;
    bool keep_going; /* -Z */
    bool json;
    bool verbose;
    bool statistics;
};

/* One long option, whoever declares it. */
struct long_option {
    struct span name;
    struct pass_option row;  /* for a flag, only `value` is set */
    const struct pass *pass; /* NULL if it is common, or a flag */
    const struct isa_flag *flag;
};

/* Calls visit() for each of the common options, then of the passes, then of the flags. */
void command_each_option(const struct isa *isa,
                         void (*visit)(const struct long_option *option, void *context),
                         void *context);

/* words does not hold the program's name, and must outlive the command. Stops at an inquiry,
 * and returns false at the first error. */
bool command_parse(struct command *command, const struct isa *isa, struct diagnostics *diag,
                   const char *const *words, size_t count);

/* Whether it names files or asks for something to be printed. */
bool command_is_for_program(const struct command *command);

/* ---- common.c: the options of every target ---- */

extern const struct pass_option common_options[];

/* The letters that may follow one dash in a run, and those of them that take a value. */
#define COMMON_LETTERS "DJKLMRWXZfgvwIo"
#define COMMON_LETTERS_WITH_VALUE "Io"

/* Whether an option is isagen's own. Those take no abbreviation, and so spoil none of GNU's. */
bool common_is_extension(int id);

void common_defaults(struct command *command);

/* id is a letter, or that of a row. Returns false after an error. */
bool common_apply(struct command *command, struct diagnostics *diag, int id, const char *value);

/* If word is -a[cdghlmns][=FILE], applies it and returns true. */
bool common_listing(struct command *command, const char *word);

#endif
