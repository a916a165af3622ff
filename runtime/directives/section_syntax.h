/* section_syntax.h - the operands of .section, as they are written. */
#ifndef ISAGEN_DIRECTIVES_SECTION_SYNTAX_H
#define ISAGEN_DIRECTIVES_SECTION_SYNTAX_H

#include "directives/state.h"

enum { SECTION_GNU_MBIND = 0x01000000 };

struct section_request {
    struct section_key key;
    int64_t subsection;

    bool joins;       /* ?: the group of the current section */
    bool has_entries; /* E */
};

/* Unless it is quoted, a name runs up to a blank or a comma. False after an error. */
bool section_read_name(struct assembler *as, struct span *name, const char *what);

/* All that follows the name; if push, a subsection may come first. False after an error. */
bool section_read_request(struct assembler *as, struct section_request *request, bool push);

const char *section_type_name(struct assembler *as, uint32_t type);
const char *section_flag_letters(struct assembler *as, uint32_t flags);

#endif
