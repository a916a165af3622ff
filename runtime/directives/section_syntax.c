/* section_syntax.c - how a section's name and attributes are written.
 *
 *   .section name[, "flags"[, @type][, entry size][, linked-to][, group[, comdat]][, info]
 *                          [, unique, number]]
 *
 * Each operand after the type is there only if a flag calls for it.
 */
#include "directives/section_syntax.h"

#include <elf.h>
#include <inttypes.h>
#include <stdlib.h>

static const struct section_word {
    char word[14];
    uint32_t type, flag;
} section_words[] = {
    {"progbits", SHT_PROGBITS, 0},
    {"nobits", SHT_NOBITS, 0},
    {"note", SHT_NOTE, 0},
    {"init_array", SHT_INIT_ARRAY, 0},
    {"fini_array", SHT_FINI_ARRAY, 0},
    {"preinit_array", SHT_PREINIT_ARRAY, 0},
    {"alloc", 0, SHF_ALLOC},
    {"write", 0, SHF_WRITE},
    {"execinstr", 0, SHF_EXECINSTR},
    {"exclude", 0, SHF_EXCLUDE},
    {"tls", 0, SHF_TLS},
};

static const struct section_word *find_word(struct span word)
{
    for (size_t i = 0; i < sizeof section_words / sizeof section_words[0]; i++)
        if (span_is(word, section_words[i].word))
            return &section_words[i];
    return NULL;
}

/* ---- Reading ---- */

static struct span substitute_current(struct assembler *as, struct span name)
{
    struct text text = {0};
    for (size_t i = 0; i < name.length; i++) {
        bool marked = name.text[i] == '%' && i + 1 < name.length && name.text[i + 1] == 'S';
        text_append(&as->arena, &text,
                    marked ? span_of(as->current->section->name) : (struct span){name.text + i, 1});
        i += marked;
    }
    return text_span(&text);
}

static bool at_name_end(const struct assembler *as)
{
    const char *at = as->in.at;
    if (*at == '/')
        return at[1] == '*' || (at[1] == '/' && as->isa->settings.slash_comments);
    return scan_is(as, *at, CHARACTER_BLANK | CHARACTER_END) || *at == ',' ||
           (scan_is(as, *at, CHARACTER_DOUBTFUL) && scan_at_typographic(as));
}

bool section_read_name(struct assembler *as, struct span *name, const char *what)
{
    location where = operand_location(as);
    if (*as->in.at == '"') {
        if (!scan_string(as, name, what))
            return false;
        if (!memchr(name->text, '\0', name->length))
            return true;
        diag_error(&as->diag, where, "%s cannot hold a NUL character", what);
        return false;
    }
    const char *start = as->in.at;
    while (!at_name_end(as))
        as->in.at++;
    *name = (struct span){start, (size_t)(as->in.at - start)};
    if (!name->length) {
        scan_unexpected(as, what);
        return false;
    }
    if (as->options->section_substitution)
        *name = substitute_current(as, *name);
    return true;
}

static uint32_t flag_of(char letter)
{
    static const char letters[] = "awxMSGToeRd";
    static const uint32_t flags[] = {SHF_ALLOC,   SHF_WRITE,      SHF_EXECINSTR,    SHF_MERGE,
                                     SHF_STRINGS, SHF_GROUP,      SHF_TLS,          SHF_LINK_ORDER,
                                     SHF_EXCLUDE, SHF_GNU_RETAIN, SECTION_GNU_MBIND};
    const char *found = memchr(letters, letter, sizeof letters - 1);
    return found ? flags[found - letters] : 0;
}

static bool read_flags(struct assembler *as, struct section_request *request)
{
    location where = operand_location(as);
    struct span text;
    if (!scan_string(as, &text, "the section's flags in double quotes, such as \"ax\""))
        return false;
    for (char *at = arena_copy(&as->arena, text); *at;) {
        if (scan_is(as, *at, CHARACTER_DIGIT)) {
            request->key.flags |= (uint32_t)strtoull(at, &at, 0);
        } else if (at[0] == 'a' && at[1] == 'm') { /* the old spellings "am" and "ams" */
            request->key.flags |= SHF_ALLOC | SHF_MERGE | (at[2] == 's' ? SHF_STRINGS : 0);
            at += at[2] == 's' ? 3 : 2;
        } else if (flag_of(*at) || *at == '?' || *at == 'E') {
            request->joins |= *at == '?';
            request->has_entries |= *at == 'E';
            request->key.flags |= flag_of(*at++);
        } else {
            diag_error(&as->diag, where, "unknown section flag '%c'%s", *at,
                       strchr("bnrsy", *at) ? ", which belongs to COFF" : "");
            diag_help(&as->diag, "the flags are a (alloc), w (write), x (execute), M, S, G, T, E, "
                                 "R, d, e, o, ? or a number");
            return false;
        }
    }
    return true;
}

/* Takes the comma that comes next if one of these characters follows it. */
static bool accept_comma_before(struct assembler *as, const char *characters)
{
    const char *start = as->in.at;
    if (scan_accept(as, ',') && !scan_at_end(as) && strchr(characters, *as->in.at))
        return true;
    as->in.at = start;
    return false;
}

static bool read_type(struct assembler *as, struct section_request *request)
{
    if (!accept_comma_before(as, "@%\""))
        return true;
    location where = scan_location(as);
    struct span word;
    if (*as->in.at != '"') {
        as->in.at++;
        (void)scan_peek(as);
        word = scan_span(as);
    } else if (!scan_string(as, &word, "a section type")) {
        return false;
    }
    const struct section_word *row = find_word(word);
    if (word.length && scan_is(as, word.text[0], CHARACTER_DIGIT)) {
        request->key.type = (uint32_t)strtoull(arena_copy(&as->arena, word), NULL, 0);
    } else if (row && row->type) {
        request->key.type = row->type;
    } else {
        diag_warning(&as->diag, where, "unknown section type '%.*s' is ignored", TEXT_OF(word));
        diag_help(&as->diag, "the types are progbits, nobits, note, init_array, fini_array, "
                             "preinit_array or a number");
    }
    return true;
}

static bool read_entry_size(struct assembler *as, struct section_request *request)
{
    if (!(request->key.flags & SHF_MERGE) && !request->has_entries)
        return true;
    int64_t size = -1;
    if (scan_accept(as, ',')) {
        size = 0;
        if (!parse_optional_constant(as, &size, "the entry size"))
            return false;
    }
    if (size < 0) {
        diag_warning(&as->diag, as->statement,
                     "flag %c is ignored without an entry size of 0 or more after the type",
                     request->has_entries ? 'E' : 'M');
        request->key.flags &= ~(uint32_t)SHF_MERGE;
    } else {
        request->key.entry_size = (uint32_t)size;
    }
    return true;
}

static bool read_word_number(struct assembler *as, int64_t *number, const char *what)
{
    location where = operand_location(as);
    if (!parse_constant(as, number, what))
        return false;
    if (*number >= 0 && *number <= UINT32_MAX)
        return true;
    diag_error(&as->diag, where, "%s %" PRIu64 " is not between 0 and 4294967295", what,
               (uint64_t)*number);
    return false;
}

static bool read_linked_to(struct assembler *as, struct section_request *request)
{
    if (!(request->key.flags & SHF_LINK_ORDER) || !scan_accept(as, ',') || scan_at_end(as) ||
        *as->in.at == ',')
        return true;
    int64_t index; /* GNU as writes 0, whichever is given */
    if (scan_is(as, *as->in.at, CHARACTER_DIGIT))
        return read_word_number(as, &index, "the linked-to index");
    struct name name;
    if (!scan_symbol_name(as, &name, "the linked-to symbol"))
        return false;
    request->key.linked_to = name_span(name);
    return true;
}

/* Takes `, word` if that comes next. */
static bool accept_keyword(struct assembler *as, const char *word)
{
    const char *start = as->in.at;
    if (scan_accept(as, ',') && !scan_at_end(as) && span_is(scan_span(as), word))
        return true;
    as->in.at = start;
    return false;
}

static bool read_group(struct assembler *as, struct section_request *request)
{
    struct section_key *key = &request->key;
    const struct section *current = as->current->section;
    if (!(key->flags & SHF_GROUP)) {
        if (request->joins && current->group && !as->in_struct) {
            key->group = span_of(current->group);
            key->comdat = current->comdat;
        }
        return true;
    }
    if (request->joins)
        diag_warning(&as->diag, as->statement, "flag ? is ignored, as flag G is given too");
    if (!scan_accept(as, ',')) {
        diag_warning(&as->diag, as->statement, "flag G is ignored without a group name");
        key->flags &= ~(uint32_t)SHF_GROUP;
        return true;
    }
    if (!section_read_name(as, &key->group, "a group name"))
        return false;
    key->group = passes_section_name(as, key->group);
    if (!key->group.length) {
        diag_error(&as->diag, as->statement, "a group's name cannot be empty");
        return false;
    }
    key->comdat = scan_peek(as) == ',' ? accept_keyword(as, "comdat")
                                       : span_starts(key->name, ".gnu.linkonce");
    return true;
}

static bool read_numbers(struct assembler *as, struct section_key *key)
{
    int64_t number;
    if (key->flags & SECTION_GNU_MBIND && accept_comma_before(as, "0123456789")) {
        if (!read_word_number(as, &number, "the memory type"))
            return false;
        key->info = (uint32_t)number;
    }
    if (accept_keyword(as, "unique") && scan_accept(as, ',')) {
        if (!read_word_number(as, &number, "the section number"))
            return false;
        key->unique = (uint64_t)number + 1;
    }
    return true;
}

/* Sun's form: #alloc, #write. Anything else after a # is a comment. */
static bool read_sun_flags(struct assembler *as, struct section_key *key)
{
    do {
        const char *start = as->in.at;
        const struct section_word *row = NULL;
        if (scan_accept(as, '#'))
            row = find_word(scan_span(as));
        if (!row) {
            as->in.at = start;
            scan_unexpected(as, "the section's flags, such as \"aw\" or #alloc, #write");
            return false;
        }
        key->flags |= row->flag;
        key->type = row->type ? row->type : key->type;
    } while (scan_accept(as, ','));
    return true;
}

bool section_read_request(struct assembler *as, struct section_request *request, bool push)
{
    if (!scan_accept(as, ','))
        return true;
    if (push && scan_is(as, scan_peek(as), CHARACTER_DIGIT)) {
        if (!parse_constant(as, &request->subsection, "the subsection number"))
            return false;
        if (!scan_accept(as, ','))
            return true;
    }
    if (scan_peek(as) != '"')
        return read_sun_flags(as, &request->key);
    return read_flags(as, request) && read_type(as, request) && read_entry_size(as, request) &&
           read_linked_to(as, request) && read_group(as, request) &&
           read_numbers(as, &request->key);
}

/* ---- Spelling, for messages ---- */

const char *section_type_name(struct assembler *as, uint32_t type)
{
    for (const struct section_word *row = section_words; row->type; row++)
        if (row->type == type)
            return row->word;
    return arena_format(&as->arena, "%#" PRIx32, type);
}

const char *section_flag_letters(struct assembler *as, uint32_t flags)
{
    struct text text = {0};
    for (const char *letter = "awxMSGTe"; *letter; letter++)
        if (flags & flag_of(*letter))
            vec_push(&as->arena, &text, *letter);
    return text_string(&as->arena, &text);
}
