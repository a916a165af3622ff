/* section.c - sections and subsections, each found in constant time.
 *
 * A section's identity is its name, followed, unless it is an ordinary one, by
 * everything else that can tell two sections of one name apart.
 */
#include "object/assembler.h"

#include <elf.h>
#include <inttypes.h>
#include <stdlib.h>

enum {
    A = SHF_ALLOC,
    AW = SHF_ALLOC | SHF_WRITE,
    AX = SHF_ALLOC | SHF_EXECINSTR,
};

/* The first row that matches holds. */
static const struct section_custom elf_customs[] = {
    {".text", MATCH_DOTTED, SHT_PROGBITS, AX},
    {".data", MATCH_DOTTED, SHT_PROGBITS, AW},
    {".bss", MATCH_DOTTED, SHT_NOBITS, AW},
    {".rodata", MATCH_DOTTED, SHT_PROGBITS, A},
    {".tdata", MATCH_DOTTED, SHT_PROGBITS, AW | SHF_TLS},
    {".tbss", MATCH_DOTTED, SHT_NOBITS, AW | SHF_TLS},
    {".data1", MATCH_WHOLE, SHT_PROGBITS, AW},
    {".rodata1", MATCH_WHOLE, SHT_PROGBITS, A},
    {".noinit", MATCH_DOTTED, SHT_NOBITS, AW},
    {".persistent.bss", MATCH_WHOLE, SHT_NOBITS, AW},
    {".persistent", MATCH_DOTTED, SHT_PROGBITS, AW},
    {".gnu.linkonce.b", MATCH_DOTTED, SHT_NOBITS, AW},
    {".gnu.linkonce.n", MATCH_DOTTED, SHT_NOBITS, AW},
    {".gnu.linkonce.p", MATCH_DOTTED, SHT_PROGBITS, AW},
    {".init", MATCH_WHOLE, SHT_PROGBITS, AX},
    {".fini", MATCH_WHOLE, SHT_PROGBITS, AX},
    {".preinit_array", MATCH_DOTTED, SHT_PREINIT_ARRAY, AW},
    {".init_array", MATCH_DOTTED, SHT_INIT_ARRAY, AW},
    {".fini_array", MATCH_DOTTED, SHT_FINI_ARRAY, AW},
    {".comment", MATCH_WHOLE, SHT_PROGBITS, 0},
    {".note.GNU-stack", MATCH_WHOLE, SHT_PROGBITS, 0},
    {".note", MATCH_PREFIX, SHT_NOTE, 0},
    {".gnu.lto_", MATCH_PREFIX, SHT_PROGBITS, SHF_EXCLUDE},

    {".ctf", MATCH_WHOLE, SHT_PROGBITS, 0},
    {".line", MATCH_WHOLE, SHT_PROGBITS, 0},
    {".debug", MATCH_WHOLE, SHT_PROGBITS, 0},
    {".debug_abbrev", MATCH_WHOLE, SHT_PROGBITS, 0},
    {".debug_aranges", MATCH_WHOLE, SHT_PROGBITS, 0},
    {".debug_info", MATCH_WHOLE, SHT_PROGBITS, 0},
    {".debug_line", MATCH_WHOLE, SHT_PROGBITS, 0},
    {".zdebug_abbrev", MATCH_WHOLE, SHT_PROGBITS, 0},
    {".zdebug_aranges", MATCH_WHOLE, SHT_PROGBITS, 0},
    {".zdebug_info", MATCH_WHOLE, SHT_PROGBITS, 0},
    {".zdebug_line", MATCH_WHOLE, SHT_PROGBITS, 0},

    {".interp", MATCH_WHOLE, SHT_PROGBITS, 0},
    {".got", MATCH_WHOLE, SHT_PROGBITS, AW},
    {".plt", MATCH_WHOLE, SHT_PROGBITS, AX},
    {".dynamic", MATCH_WHOLE, SHT_DYNAMIC, A},
    {".dynstr", MATCH_WHOLE, SHT_STRTAB, A},
    {".dynsym", MATCH_WHOLE, SHT_DYNSYM, A},
    {".hash", MATCH_WHOLE, SHT_HASH, A},
    {".gnu.hash", MATCH_WHOLE, SHT_GNU_HASH, A},
    {".gnu.conflict", MATCH_WHOLE, SHT_RELA, A},
    {".gnu.liblist", MATCH_WHOLE, SHT_GNU_LIBLIST, A},
    {".gnu.version", MATCH_WHOLE, SHT_GNU_versym, 0},
    {".gnu.version_d", MATCH_WHOLE, SHT_GNU_verdef, 0},
    {".gnu.version_r", MATCH_WHOLE, SHT_GNU_verneed, 0},
    {".relr.dyn", MATCH_WHOLE, SHT_RELR, A},
    {".rela", MATCH_PREFIX, SHT_RELA, 0},
    {".rel", MATCH_DOTTED, SHT_REL, 0},
    {".shstrtab", MATCH_WHOLE, SHT_STRTAB, 0},
    {".strtab", MATCH_WHOLE, SHT_STRTAB, 0},
    {".symtab", MATCH_WHOLE, SHT_SYMTAB, 0},
    {"", MATCH_WHOLE, 0, 0},
};

static const struct section_custom stab_strings = {".stabstr", MATCH_WHOLE, SHT_STRTAB, 0};

static const struct section_custom *find_custom(const struct section_custom *row, struct span name)
{
    for (; row && row->name[0]; row++) {
        if (row->name[1] != name.text[1] || !span_starts(name, row->name))
            continue;
        size_t length = strlen(row->name);
        if (name.length == length || row->match == MATCH_PREFIX ||
            (row->match == MATCH_DOTTED && name.text[length] == '.'))
            return row;
    }
    return NULL;
}

const struct section_custom *section_custom(const struct assembler *as, struct span name)
{
    if (name.length < 2)
        return NULL;
    if (span_starts(name, ".stab") && name.length >= strlen(stab_strings.name) &&
        memcmp(name.text + name.length - 3, "str", 3) == 0)
        return &stab_strings;
    const struct section_custom *own = find_custom(as->sections.customs, name);
    return own ? own : find_custom(elf_customs, name);
}

/* Valid until the next call. rest is what follows the group. */
static struct name spell_identity(struct assembler *as, struct span name, struct span group,
                                  struct span rest)
{
    if (!group.length && !rest.length)
        return name_from(name);
    struct text *text = &as->sections.scratch;
    const struct span parts[] = {name, {"", 1}, group, {"", 1}, rest};
    text->count = 0;
    for (size_t i = 0; i < sizeof parts / sizeof parts[0]; i++)
        text_append(&as->arena, text, parts[i]);
    return name_from(text_span(text));
}

static struct name identity_of(struct assembler *as, const struct section_key *key)
{
    bool retained = key->flags & SHF_GNU_RETAIN;
    struct span rest = {"", 0};
    if (key->linked_to.length || key->info || key->unique || retained)
        rest = span_of(arena_format(&as->arena, "%d %" PRIu32 " %" PRIu64 " %.*s", retained,
                                    key->info, key->unique, (int)key->linked_to.length,
                                    key->linked_to.length ? key->linked_to.text : ""));
    return spell_identity(as, key->name, key->group, rest);
}

static void register_identity(struct assembler *as, struct section *section, struct name identity)
{
    identity.text = arena_copy(&as->arena, name_span(identity));
    section->identity = identity;
    section->name = identity.text;
    void **entry = map_entry(&as->arena, &as->sections.by_identity, identity);
    if (!*entry)
        *entry = section;
    entry = map_entry(&as->arena, &as->sections.by_name, name_of(section->name));
    if (!*entry)
        *entry = section;
}

/* The section's name stands for its start, unless the name is taken. That start is a piece
 * outside every subsection, so it stays at address 0 whatever comes to lie first. */
static void give_symbol(struct assembler *as, struct section *section)
{
    struct name name = name_of(section->name);
    struct symbol *symbol = name.length ? symbol_intern(as, name, section->where)
                                        : symbol_create(as, name_span(name), section->where);
    if (symbol->flags & SYMBOL_VARIABLE)
        symbol = symbol_claim(as, name, section->where);
    else if (symbol->kind != SYMBOL_UNDEFINED)
        symbol = symbol_create(as, name_span(name), section->where);
    struct piece *start = arena_new(&as->arena, struct piece);
    start->home = arena_new(&as->arena, struct subsection);
    start->home->section = section;
    symbol->kind = SYMBOL_LABEL;
    symbol->piece = start;
    symbol->flags = SYMBOL_SECTION | (symbol->flags & SYMBOL_USED);
    symbol->where = section->where;
    section->symbol = symbol;
}

static struct subsection *add_subsection(struct assembler *as, struct section *section,
                                         int32_t number)
{
    struct subsection *subsection = subsection_create(as, section, number);
    vec_push(&as->arena, &section->subsections, subsection);
    return subsection;
}

/* Each step follows pointers that the one before has fetched. */
void sections_look_ahead(struct section *const *at, struct section *const *end)
{
    enum { LEAD = 4, FEW_PIECES = 6 * CACHE_LINE };
    if (end - at <= 4 * LEAD)
        return;
    prefetch_range(at[4 * LEAD], 0, sizeof(struct section) + CACHE_LINE);
    const struct section *section = at[3 * LEAD];
    prefetch_range(section->zero, 0, sizeof(struct subsection) + 3 * CACHE_LINE);
    prefetch(section->symbol, offsetof(struct symbol, flags));
    prefetch(section->name, 0);
    prefetch_range(section->relocations.items, 0, 2 * CACHE_LINE);
    const struct subsection *subsection = at[2 * LEAD]->zero;
    prefetch_range(subsection->open, -(size_t)FEW_PIECES, FEW_PIECES + CACHE_LINE);
    prefetch_range(subsection->first->next, 0, FEW_PIECES);
    prefetch_range(subsection->fixups.items, 0, 3 * CACHE_LINE);
    prefetch(subsection->bytes, 0);
    __asm__ volatile(""); /* or GCC would drop the calls */
}

struct section *section_find(struct assembler *as, struct span name)
{
    return map_find(&as->sections.by_name, name_from(name));
}

struct section *section_match(struct assembler *as, const struct section_key *key)
{
    return map_find(&as->sections.by_identity, identity_of(as, key));
}

struct section *section_obtain(struct assembler *as, const struct section_key *key)
{
    struct name identity = identity_of(as, key);
    struct section *section = map_find(&as->sections.by_identity, identity);
    if (section)
        return section;

    const struct section_custom *custom = section_custom(as, key->name);
    section = arena_new(&as->arena, struct section);
    register_identity(as, section, identity);
    section->type = key->type ? key->type : custom ? custom->type : SHT_PROGBITS;
    section->flags = key->flags | (custom && !key->exact_flags ? custom->flags : 0);
    if (key->group.length) {
        section->group = section->name + key->name.length + 1;
        section->flags |= SHF_GROUP;
    }
    if (key->linked_to.length)
        section->linked_to = arena_copy(&as->arena, key->linked_to);
    section->comdat = key->comdat;
    section->generated = true;
    section->holds_frames =
        span_starts(key->name, ".debug_frame") ||
        (span_starts(key->name, ".eh_frame") && !span_starts(key->name, ".eh_frame_"));
    section->entry_size = key->entry_size;
    section->info = key->info;
    section->number = as->sections.all.count;
    section->where = as->statement;
    vec_push(&as->arena, &as->sections.all, section);
    give_symbol(as, section);
    section->zero = add_subsection(as, section, 0);
    return section;
}

static void reidentify(struct assembler *as, struct section *section, struct span name,
                       struct span group)
{
    struct name old = section->identity;
    struct span rest = {"", 0};
    size_t skipped = strlen(old.text) + 1;
    if (skipped < old.length) {
        skipped += strlen(old.text + skipped) + 1;
        rest = (struct span){old.text + skipped, old.length - skipped};
    }
    map_put(&as->arena, &as->sections.by_identity, old, NULL);
    register_identity(as, section, spell_identity(as, name, group, rest));
}

void section_rename(struct assembler *as, struct section *section, struct span name)
{
    map_put(&as->arena, &as->sections.by_name, name_of(section->name), NULL);
    reidentify(as, section, name, span_of(section->group ? section->group : ""));
    struct symbol *old = section->symbol;
    old->kind = SYMBOL_UNDEFINED;
    give_symbol(as, section);
    section_add_alias(as, section, old);
}

void section_add_alias(struct assembler *as, struct section *section, struct symbol *alias)
{
    if (alias->kind != SYMBOL_UNDEFINED)
        return;
    struct expression start = expression_symbol(section->symbol, 0);
    alias->flags = SYMBOL_WEAKREF; /* which leads relocations on, and is not in the object */
    symbol_equate(as, alias, &start);
}

void section_join_group(struct assembler *as, struct section *section, struct span group)
{
    section->group = arena_copy(&as->arena, group);
    section->flags |= SHF_GROUP;
    reidentify(as, section, span_of(section->name), group);
}

struct subsection *section_subsection(struct assembler *as, struct section *section, int32_t number)
{
    if (number == 0)
        return section->zero;
    uint32_t words[] = {section->number, (uint32_t)number};
    struct name key = {(const char *)words, sizeof words, words[0] * 0x10001U + words[1]};
    struct subsection *subsection = map_find(&as->sections.subsections, key);
    if (!subsection) {
        subsection = add_subsection(as, section, number);
        key.text = arena_copy(&as->arena, name_span(key));
        map_put(&as->arena, &as->sections.subsections, key, subsection);
    }
    return subsection;
}

static struct section *start_section(struct assembler *as, const char *name)
{
    struct section *section = section_obtain(as, &(struct section_key){.name = span_of(name)});
    section->generated = false;
    return section;
}

void sections_start(struct assembler *as)
{
    as->sections.text = start_section(as, ".text");
    as->sections.data = start_section(as, ".data");
    as->sections.bss = start_section(as, ".bss");
    as->current = as->sections.text->zero;
}

static int by_number(const void *a, const void *b)
{
    int32_t first = (*(struct subsection *const *)a)->number;
    int32_t second = (*(struct subsection *const *)b)->number;
    return (first > second) - (first < second);
}

void sections_close(struct assembler *as)
{
    uint32_t code_alignment = as->isa->settings.code_alignment;
    vec_each (section, &as->sections.all) {
        if ((*section)->subsections.count > 1)
            qsort((*section)->subsections.items, (*section)->subsections.count,
                  sizeof(struct subsection *), by_number);
        if (code_alignment && (*section)->flags & SHF_EXECINSTR)
            section_raise_alignment(*section, (unsigned)__builtin_ctz(code_alignment));
    }
}
