/* files.h - the line table's files and directories. */
#ifndef ISAGEN_DEBUG_FILES_H
#define ISAGEN_DEBUG_FILES_H

#include "base/map.h"
#include "debug/debug.h"

enum { FILE_NUMBER_MAX = 1000000, MD5_SIZE = 16 };

struct file {
    const char *name; /* NULL while the number is free */
    uint32_t directory;
    location where;
    uint8_t md5[MD5_SIZE]; /* in the target's order */
};

struct directory {
    const char *name;
    uint32_t number;
};

/* A file that has rows under -g. They hold its index in files.sources, plus one. */
struct source_file {
    const char *path;
    uint32_t index;
    uint32_t number; /* in the table; 0 until files_number_sources() */
};

struct files {
    VEC(struct file) numbered;
    struct directory home; /* number 0, the compiler's working directory; it may have no name */
    bool home_listed;      /* whether other files can find it by name */
    VEC(struct directory *) directories; /* from number 1 */
    struct map directory_names;

    VEC(struct source_file *) sources;
    struct map source_paths;
    const struct source_file *recent_source;
    const char *recent_path;
};

extern const struct directive files_directives[];

/* Reports an error unless .file has given this number a name. */
bool files_require(struct assembler *as, int64_t number, location where);

/* What a row that -g makes holds as its file, until files_number_sources(). */
uint32_t files_source(struct assembler *as, const char *path);

/* Enters the files of such rows in the table, and gives the rows their numbers. */
void files_number_sources(struct assembler *as);

/* The part of the line table's header that lists directories and files. */
void files_write(struct assembler *as);

/* The path of a numbered file, without the working directory. */
const char *files_path(struct assembler *as, uint32_t number);

/* The path of the main source file. */
const char *files_main_path(struct assembler *as);

#endif
