/* stabs.h - the stabs debugging format. */
#ifndef ISAGEN_DEBUG_STABS_H
#define ISAGEN_DEBUG_STABS_H

#include "base/map.h"
#include "debug/debug.h"

struct stabs {
    VEC(struct stab_table *) tables;
    struct map table_names;
    const char *declared_file; /* by the last `.file "name"`, or NULL */

    /* The open .func. */
    struct name function; /* its entry point; text is NULL if there is none */
    location function_where;

    /* For --gstabs. */
    const char *file;      /* the last one announced */
    const char *line_file; /* with line, the last position announced */
    uint32_t line;
    bool in_bundle;
    bool declared_void;
};

extern const struct directive stabs_directives[];

/* Completes the first entry of each table, which gives its size. */
void stabs_finish(struct assembler *as);

#endif
