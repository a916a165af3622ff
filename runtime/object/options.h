/* options.h - what the command line asks of every target. Passes keep their own options. */
#ifndef ISAGEN_OBJECT_OPTIONS_H
#define ISAGEN_OBJECT_OPTIONS_H

#include "base/vec.h"

enum debug_format { DEBUG_NONE, DEBUG_DWARF, DEBUG_STABS, DEBUG_GNU_STABS };
enum compression { COMPRESS_NONE, COMPRESS_ZLIB, COMPRESS_ZLIB_GNU, COMPRESS_ZSTD };
enum stack_note { STACK_UNSAID, STACK_EXECUTABLE, STACK_NOT_EXECUTABLE };
enum multibyte { MULTIBYTE_ALLOW, MULTIBYTE_WARN, MULTIBYTE_WARN_SYMBOLS };

struct prefix_map {
    const char *from, *to;
};

enum listing_part {
    LIST_NO_FALSE_BRANCHES = 1 << 0, /* in the order of the letters of -acdghlmns */
    LIST_NO_DEBUG = 1 << 1,
    LIST_GENERAL = 1 << 2,
    LIST_HIGH_LEVEL = 1 << 3,
    LIST_ASSEMBLY = 1 << 4,
    LIST_EXPANSIONS = 1 << 5,
    LIST_NO_PAGES = 1 << 6,
    LIST_SYMBOLS = 1 << 7,
};

struct listing_options {
    unsigned parts;                    /* 0 for no listing */
    const char *path;                  /* NULL for standard output */
    unsigned first_words, later_words; /* of data, on a statement's first and further lines; or 0 */
    unsigned later_lines;
    unsigned source_width;
};

struct assembler;
struct symbol;

/* Stands in for the linker when the result is flat bytes, which have no relocations. */
struct flat_link {
    /* Once every section has its size: the address of a label, or of a symbol that is not
     * defined here. Returns false after reporting that it has none. */
    bool (*address_of)(struct assembler *as, const struct symbol *symbol, location where,
                       uint32_t *address);
};

struct options {
    const struct flat_link *flat; /* NULL for an object; if not, only SHF_ALLOC sections matter */
    VEC(const char *) include_directories; /* -I */
    VEC(struct prefix_map) prefix_maps;    /* --debug-prefix-map, in the order given */
    enum debug_format debug_format;        /* -g, --gdwarf-N, --gstabs */
    unsigned dwarf_version;                /* 0 unless --gdwarf-N gave one */
    unsigned cie_version;                  /* 0 unless --gdwarf-cie-version gave one */
    struct listing_options listing;
    enum compression compression;
    enum stack_note stack_note;
    enum multibyte multibyte;
    bool dwarf_sections;       /* --gdwarf-sections */
    bool keep_locals;          /* -L */
    bool strip_local_absolute; /* --strip-local-absolute */
    bool fold_data;            /* -R */
    bool no_pad_sections;
    bool traditional_format;
    bool alternate_macros;
    bool section_substitution; /* --sectname-subst */
    bool stt_common;           /* --elf-stt-common=yes */
    bool size_warns;           /* --size-check=warning */
    bool build_notes;          /* --generate-missing-build-notes=yes */
    bool no_overflow_warnings; /* -J */
    bool explain_rewrites;
};

#endif
