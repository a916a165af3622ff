/* state.h - what the files of this folder share. */
#ifndef ISAGEN_DIRECTIVES_STATE_H
#define ISAGEN_DIRECTIVES_STATE_H

#include "directives/directives.h"
#include "layout/emit.h"
#include "syntax/parse.h"

/* Somewhere that assembly has been, and may return to. */
struct whereabouts {
    struct subsection *subsection; /* NULL for nowhere */
    bool in_struct;
};

struct pushed_section {
    struct whereabouts current, previous;
};

enum check_kind { CHECK_ERRIF, CHECK_WARNIF, CHECK_NOPS };

struct late_check {
    struct expression condition; /* for .nops, its size */
    enum check_kind kind;
};

struct gnu_attribute {
    uint32_t tag, order;
    uint32_t number;
    const char *text;
};

struct directives {
    struct whereabouts previous;
    VEC(struct pushed_section) pushed;
    VEC(struct late_check) checks;
    VEC(struct gnu_attribute) attributes; /* as written; the last for a tag holds */
    struct section *comment;              /* once .ident has begun it */
};

extern const struct directive attribute_directives[], check_directives[],
    common_symbol_directives[], data_directives[], definition_directives[], foreign_directives[],
    note_directives[], padding_directives[], property_directives[], relocation_directives[],
    section_directives[], string_directives[], switch_directives[], version_directives[];

/* Reads a name and gives its symbol; NULL after an error. */
struct symbol *definitions_read_symbol(struct assembler *as, const char *what);

/* The name in an assignment, a common or .global. GNU as decodes all of a string's escapes in a
 * quoted one, as it does nowhere else. */
bool definitions_read_name(struct assembler *as, struct name *name);

/* One value of a data directive, of 1 to 16 bytes. */
void data_store(struct assembler *as, struct expression *value, unsigned size);

/* The operands of .4byte, as a directive reads them. */
void data_read_words(struct assembler *as, int variant);

/* The operands of .ascii, or of .asciz if terminated, with characters of `width` bytes. */
void strings_store(struct assembler *as, unsigned width, bool terminated);

/* Reads the target of .org or of `. = `, and the fill value that may follow for the first. */
void padding_org(struct assembler *as, bool takes_fill);

/* log2 of an alignment in bytes, of which 0 means none. False after an error. */
bool padding_log2(struct assembler *as, int64_t bytes, location where, unsigned *log2);

/* Remembers the present place for .previous, and for .popsection if push, then moves. */
void switch_to(struct assembler *as, struct section *section, int64_t number, bool push);

/* Goes to a section for a moment, unknown to .previous; the result is for switch_back(). */
struct whereabouts switch_visit(struct assembler *as, struct section *section);
void switch_back(struct assembler *as, struct whereabouts from);

/* The first section of this name, or else a new one of this type. */
struct section *sections_own(struct assembler *as, const char *name, uint32_t type);

/* The relocation for an address in size bytes of data, or 0. */
unsigned relocations_for_data(const struct assembler *as, unsigned size);

void attributes_add_section(struct assembler *as);
void notes_add_stack_note(struct assembler *as);
void notes_add_build_notes(struct assembler *as);

/* Skips blanks, and says where the next operand starts. */
static inline location operand_location(struct assembler *as)
{
    (void)scan_peek(as);
    return scan_location(as);
}

#endif
