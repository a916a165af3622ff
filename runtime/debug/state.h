/* state.h - what the files of this folder share. */
#ifndef ISAGEN_DEBUG_STATE_H
#define ISAGEN_DEBUG_STATE_H

#include "debug/files.h"
#include "debug/frames.h"
#include "debug/rows.h"
#include "debug/stabs.h"

/* What has been recorded about one subsection. */
struct debug_subsection {
    const struct subsection *subsection;
    struct row_list lines;
    struct frame *frame; /* the one that .cfi_startproc has opened here, or NULL */
};

/* What debug_take_place() has yet to give. */
struct debug_place {
    enum { PLACE_NONE, PLACE_LOC, PLACE_STAB } named_by;
    const char *stab_file; /* NULL until a stab names one */
    uint32_t stab_line;
};

struct debug {
    struct debug_subsection *recent;
    struct map subsections;
    enum debug_format format; /* what we generate; a numbered .file ends that */
    unsigned version;         /* of DWARF; file number 0 raises it to 5 */
    struct rows rows;
    struct files files;
    struct frames frames;
    struct frame_watch watches[2]; /* of .eh_frame and .debug_frame */
    struct stabs stabs;
    struct debug_place place;
};

/* A key for a map, made of bytes that hold no padding. */
struct name debug_key(const void *bytes, size_t size);

/* NULL if nothing has been recorded. */
struct debug_subsection *debug_find(const struct assembler *as,
                                    const struct subsection *subsection);

struct debug_subsection *debug_enter_subsection(struct assembler *as);

/* The record of as->current. */
static inline struct debug_subsection *debug_here(struct assembler *as)
{
    struct debug_subsection *recent = as->debug->recent;
    return recent && recent->subsection == as->current ? recent : debug_enter_subsection(as);
}

/* Reads a constant operand. As in GNU as, one that is left out counts as zero. */
bool debug_read_constant(struct assembler *as, int64_t *value, const char *what);

#endif
