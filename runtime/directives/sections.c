/* sections.c - .section and its relatives.
 *
 * What the source asks for is weighed against what the section's name implies,
 * and against what was said of the section before.
 */
#include "directives/section_syntax.h"

#include <elf.h>
#include <inttypes.h>

static void check_type(struct assembler *as, struct section_key *key,
                       const struct section_custom *custom, bool is_new)
{
    if (!key->type || key->type == custom->type)
        return;
    bool is_array = custom->type >= SHT_INIT_ARRAY && custom->type <= SHT_PREINIT_ARRAY;
    bool obeyed = is_new && !is_array;
    if (!obeyed || (custom->type != SHT_NOTE && key->type < SHT_LOPROC))
        diag_warning(&as->diag, as->statement, "section '%.*s' should have type %s, %s %s",
                     TEXT_OF(key->name), section_type_name(as, custom->type),
                     obeyed ? "not" : "and keeps it in place of", section_type_name(as, key->type));
    if (!obeyed)
        key->type = custom->type;
}

/* Flags that a name does not imply take the place of those that it does, but for the additions
 * that compilers make. */
static void check_new_flags(struct assembler *as, struct section_key *key,
                            const struct section_custom *custom)
{
    uint32_t flags = key->flags & ~(uint32_t)SHF_GNU_RETAIN;
    uint32_t extra = flags & ~custom->flags;
    if (!(extra & ~(SHF_LINK_ORDER | SHF_MASKOS | SHF_MASKPROC)) ||
        (custom->type == SHT_NOTE && (flags == SHF_ALLOC || flags == SHF_EXECINSTR)) ||
        (custom->match == MATCH_DOTTED && key->name.length > strlen(custom->name) &&
         !(extra & ~(uint32_t)(SHF_MERGE | SHF_STRINGS))))
        return;
    key->exact_flags = true;
    bool usual = flags == SHF_ALLOC
                     ? span_is(key->name, ".interp") || span_is(key->name, ".strtab") ||
                           span_is(key->name, ".symtab")
                     : flags == SHF_EXECINSTR && span_is(key->name, ".note.GNU-stack");
    if (!usual && !key->group.length)
        diag_warning(&as->diag, as->statement,
                     "section '%.*s' is given the flags \"%s\", but its name implies \"%s\"",
                     TEXT_OF(key->name), section_flag_letters(as, flags),
                     section_flag_letters(as, custom->flags));
}

/* A change is ignored if the name settles the matter, and is an error otherwise. */
static void report_change(struct assembler *as, const struct section *section, bool ignored,
                          const char *what, const char *from, const char *to)
{
    if (ignored)
        diag_warning(&as->diag, as->statement,
                     "the change of the %s of section '%s' from %s to %s is ignored", what,
                     section->name, from, to);
    else
        diag_error(&as->diag, as->statement, "the %s of section '%s' cannot change from %s to %s",
                   what, section->name, from, to);
    if (section->where != NOWHERE)
        diag_note(&as->diag, section->where, "the section is first named here");
}

static const char *describe_flags(struct assembler *as, uint32_t flags, bool comdat)
{
    return arena_format(&as->arena, "\"%s\"%s", section_flag_letters(as, flags),
                        comdat ? " comdat" : "");
}

static void check_again(struct assembler *as, struct section *section,
                        const struct section_key *key, const struct section_custom *custom)
{
    const uint32_t fixed =
        SHF_ALLOC | SHF_WRITE | SHF_EXECINSTR | SHF_EXCLUDE | SHF_MERGE | SHF_STRINGS | SHF_TLS;
    uint32_t type = key->type ? key->type : custom ? custom->type : 0;
    if (type && type != section->type)
        report_change(as, section, custom, "type", section_type_name(as, section->type),
                      section_type_name(as, type));
    if (!key->flags)
        return;
    if ((section->flags ^ key->flags) & fixed || section->comdat != key->comdat)
        report_change(as, section, custom, "flags",
                      describe_flags(as, section->flags, section->comdat),
                      describe_flags(as, key->flags, key->comdat));
    else if (!type && section->type == SHT_NOBITS && key->flags & SHF_ALLOC)
        report_change(as, section, false, "type", "nobits", "progbits, which is the default");
    else
        section->flags = key->flags | (section->flags & SHF_GROUP);
    if (key->flags & SHF_MERGE && key->entry_size != section->entry_size)
        report_change(as, section, false, "entry size",
                      arena_format(&as->arena, "%" PRIu32, section->entry_size),
                      arena_format(&as->arena, "%" PRIu32, key->entry_size));
}

static struct section *obtain_checked(struct assembler *as, struct section_key *key)
{
    struct section *section = section_match(as, key);
    if (section && !key->type && !key->flags)
        return section;
    const struct section_custom *custom = section_custom(as, key->name);
    if (custom)
        check_type(as, key, custom, !section);
    if (section) {
        check_again(as, section, key, custom);
        return section;
    }
    if (custom)
        check_new_flags(as, key, custom);
    return section_obtain(as, key);
}

struct section *sections_own(struct assembler *as, const char *name, uint32_t type)
{
    struct section *section = section_find(as, span_of(name));
    return section ? section
                   : section_obtain(as, &(struct section_key){.name = span_of(name), .type = type});
}

static void read_section(struct assembler *as, int push)
{
    struct section_request request = {0};
    struct section_key *key = &request.key;
    location where = operand_location(as);
    struct span written;
    if (!section_read_name(as, &written, "a section name"))
        return;
    key->name = passes_section_name(as, written);
    const struct symbol *namesake = symbol_find(as, name_from(key->name));
    if (namesake && namesake->kind != SYMBOL_UNDEFINED &&
        !(namesake->flags & (SYMBOL_SECTION | SYMBOL_VARIABLE))) {
        diag_error(&as->diag, where, "section name '%s' is already defined as another symbol",
                   namesake->name);
        diag_note(&as->diag, namesake->where, "the symbol is defined here");
        return;
    }
    if (!section_read_request(as, &request, push))
        return;
    if (key->flags & SECTION_GNU_MBIND && !(key->flags & SHF_ALLOC))
        diag_error(&as->diag, where, "flag d (GNU_MBIND) needs flag a (alloc) too");
    as->sections.uses_gnu_abi |= (key->flags & (SECTION_GNU_MBIND | SHF_GNU_RETAIN)) != 0;

    emit_flush(as);
    struct section *section = obtain_checked(as, key);
    section->generated = false;
    if (written.length && !span_equals(written, key->name))
        section_add_alias(as, section, symbol_intern(as, name_from(written), where));

    switch_to(as, section, request.subsection, push);
}

static void read_attach_to_group(struct assembler *as, int variant)
{
    (void)variant;
    struct section *section = as->current->section;
    struct span group;
    if (!section_read_name(as, &group, "a group name"))
        return;
    directive_leave_open(as);
    if (section->group)
        diag_warning(&as->diag, as->statement, "section '%s' stays in its group '%s'",
                     section->name, section->group);
    else if (group.length)
        section_join_group(as, section, group);
}

/* ELF has no such mark on a section, but it makes the section's group a COMDAT one. */
static void read_linkonce(struct assembler *as, int variant)
{
    (void)variant;
    (void)scan_peek(as);
    (void)scan_span(as);
    as->current->section->comdat = true;
    diag_warning(&as->diag, as->statement, "'.linkonce' is not supported for ELF");
    diag_help(&as->diag, "put the section in a group, with flag G and 'comdat'");
}

const struct directive section_directives[] = {
    {"section", read_section, false},    {"section.s", read_section, false},
    {"sect", read_section, false},       {"sect.s", read_section, false},
    {"pushsection", read_section, true}, {"attach_to_group", read_attach_to_group, 0},
    {"linkonce", read_linkonce, 0},      {0},
};
