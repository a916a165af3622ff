/* view.c - read an object through libelf, trusting none of its indices.
 *
 * A source can give its own sections any type, flags and bytes. So a type alone does
 * not make a table: a section that is not tied in as one is shown like any other.
 */
#include "view.h"

#include "base/map.h"

#include <setjmp.h>
#include <stdlib.h>

/* A section of the file, whether or not the view shows it. */
struct entry {
    Elf_Scn *scn;
    Elf32_Shdr header;
    bool holds_symbol;
    struct view_section *shown; /* NULL for a table */
};

struct reading {
    struct arena *arena;
    Elf *elf;
    struct view *view;
    struct entry *entries;
    size_t entry_count;
    const struct entry *symbol_table, *wide_table; /* or NULL */
    const Elf32_Sym *symbol_rows;
    uint32_t *homes;             /* each symbol's section number, or 0 for a reserved one */
    struct view_symbol *symbols; /* as the file numbers them */
    size_t symbol_count;
    const char *problem;
    jmp_buf escape;
};

static _Noreturn void fail(struct reading *reading, const char *problem)
{
    reading->problem = problem;
    longjmp(reading->escape, 1);
}

/* Passes on a result of libelf's. */
static void *require(struct reading *reading, void *result)
{
    if (!result)
        fail(reading, elf_errmsg(-1));
    return result;
}

/* What sh_link names, or NULL. */
static const struct entry *linked(const struct reading *reading, const struct entry *entry)
{
    uint32_t link = entry->header.sh_link;
    return link > 0 && link < reading->entry_count ? &reading->entries[link] : NULL;
}

/* Whether it has this type, and uses the symbol table as that type must. */
static bool uses_symbols(const struct reading *reading, const struct entry *entry, uint32_t type)
{
    return entry->header.sh_type == type && reading->symbol_table &&
           linked(reading, entry) == reading->symbol_table;
}

/* GNU as ties a source's own .rela.text in like a table, but gives it a section symbol. */
static bool holds_relocations(const struct reading *reading, const struct entry *entry)
{
    return (uses_symbols(reading, entry, SHT_RELA) || uses_symbols(reading, entry, SHT_REL)) &&
           entry->header.sh_info != 0 && !entry->holds_symbol;
}

static struct view_section *shown_section(struct reading *reading, size_t index)
{
    if (index >= reading->entry_count || !reading->entries[index].shown)
        fail(reading, arena_format(reading->arena, "section number %zu has no contents", index));
    return reading->entries[index].shown;
}

static const struct view_symbol *numbered_symbol(struct reading *reading, size_t index)
{
    if (index >= reading->symbol_count)
        fail(reading, arena_format(reading->arena, "there is no symbol number %zu", index));
    return &reading->symbols[index];
}

/* The section's records in the host's byte order, and their count. */
static const void *records(struct reading *reading, const struct entry *entry, size_t size,
                           size_t *count)
{
    const Elf_Data *data = require(reading, elf_getdata(entry->scn, NULL));
    if (data->d_size % size != 0 || data->d_type == ELF_T_CHDR)
        fail(reading, "a table does not hold whole entries");
    *count = data->d_buf ? data->d_size / size : 0;
    return data->d_buf;
}

/* ---- Sections ---- */

static void read_headers(struct reading *reading)
{
    if (elf_getshdrnum(reading->elf, &reading->entry_count) != 0)
        fail(reading, elf_errmsg(-1));
    if (reading->entry_count == 0)
        fail(reading, "its section headers are missing or cut short");
    reading->entries = arena_array(reading->arena, struct entry, reading->entry_count);
    for (size_t i = 1; i < reading->entry_count; i++) {
        struct entry *entry = &reading->entries[i];
        entry->scn = require(reading, elf_getscn(reading->elf, i));
        entry->header = *(Elf32_Shdr *)require(reading, elf32_getshdr(entry->scn));
    }
}

/* An assembler puts its own table after the sections of the source. */
static void find_symbol_tables(struct reading *reading)
{
    for (size_t i = 1; i < reading->entry_count; i++) {
        const struct entry *entry = &reading->entries[i];
        const struct entry *strings = linked(reading, entry);
        if (entry->header.sh_type == SHT_SYMTAB && strings && strings->header.sh_type == SHT_STRTAB)
            reading->symbol_table = entry;
    }
    for (size_t i = 1; i < reading->entry_count; i++)
        if (uses_symbols(reading, &reading->entries[i], SHT_SYMTAB_SHNDX))
            reading->wide_table = &reading->entries[i];
}

static void label_sections(struct reading *reading)
{
    struct arena *arena = reading->arena;
    const struct entry *symbols = reading->symbol_table;
    struct map uses = {0};
    size_t names;
    if (elf_getshdrstrndx(reading->elf, &names) != 0)
        fail(reading, elf_errmsg(-1));

    for (size_t i = 1; i < reading->entry_count; i++) {
        struct entry *entry = &reading->entries[i];
        if (i == names || (symbols && (entry == symbols || entry == linked(reading, symbols))) ||
            entry == reading->wide_table || holds_relocations(reading, entry))
            continue;
        const char *name = require(reading, elf_strptr(reading->elf, names, entry->header.sh_name));
        void **slot = map_entry(arena, &uses, name_of(name));
        if (!*slot)
            *slot = arena_new(arena, unsigned);
        unsigned use = ++*(unsigned *)*slot;

        entry->shown = arena_new(arena, struct view_section);
        bool is_unique = use == 1 && !strchr(name, '#'); /* and unlike any numbered label */
        entry->shown->label = is_unique ? name : arena_format(arena, "%s#%u", name, use);
        entry->shown->header = entry->header;
        vec_push(arena, &reading->view->sections, entry->shown);
    }
}

static struct span read_contents(struct reading *reading, const struct entry *entry)
{
    const Elf32_Shdr *header = &entry->header;
    if (header->sh_type == SHT_NOBITS || header->sh_size == 0)
        return span_of("");
    const Elf32_Chdr *compression =
        header->sh_flags & SHF_COMPRESSED ? elf32_getchdr(entry->scn) : NULL;
    if (compression && compression->ch_type == ELFCOMPRESS_ZLIB &&
        elf_compress(entry->scn, 0, 0) >= 0) {
        const Elf_Data *data = require(reading, elf_rawdata(entry->scn, NULL));
        return data->d_buf ? (struct span){data->d_buf, data->d_size} : span_of("");
    }
    /* elf_rawdata() would refuse an .init_array that ends with part of an entry. */
    size_t size;
    const char *file = require(reading, elf_rawfile(reading->elf, &size));
    if ((uint64_t)header->sh_offset + header->sh_size > size)
        fail(reading, "a section runs past the end of the file");
    return (struct span){file + header->sh_offset, header->sh_size};
}

static int compare_strings(const void *first, const void *second)
{
    return strcmp(*(const char *const *)first, *(const char *const *)second);
}

static const char *member_name(struct reading *reading, uint32_t index)
{
    if (index < reading->entry_count && holds_relocations(reading, &reading->entries[index]))
        return arena_format(reading->arena, "relocations of %s",
                            shown_section(reading, reading->entries[index].header.sh_info)->label);
    return shown_section(reading, index)->label;
}

static const char *describe_group(struct reading *reading, const struct entry *entry)
{
    struct arena *arena = reading->arena;
    size_t count;
    const Elf32_Word *words = records(reading, entry, sizeof *words, &count);
    if (count == 0)
        fail(reading, "a group is empty");
    const char **members = arena_array(arena, const char *, count);
    for (size_t i = 1; i < count; i++)
        members[i] = member_name(reading, words[i]);
    qsort(members + 1, count - 1, sizeof *members, compare_strings);

    const struct view_symbol *signature = numbered_symbol(reading, entry->header.sh_info);
    struct text text = {0};
    text_format(arena, &text, "'%s' with flags %#x, holding",
                *signature->name ? signature->name : signature->section, words[0]);
    for (size_t i = 1; i < count; i++)
        text_format(arena, &text, " '%s'", members[i]);
    return text_string(arena, &text);
}

/* Names what a header's field refers to, since its number depends on the file's layout. */
static const char *referred_to(const struct reading *reading, uint32_t index)
{
    if (index < reading->entry_count && reading->entries[index].shown)
        return reading->entries[index].shown->label;
    return index != 0 ? "a table" : NULL;
}

static void read_section(struct reading *reading, const struct entry *entry)
{
    struct view_section *section = entry->shown;
    if (uses_symbols(reading, entry, SHT_GROUP) && entry->header.sh_info != 0) {
        section->group = describe_group(reading, entry);
        section->bytes = span_of("");
        section->header.sh_info = 0;
        return;
    }
    section->bytes = read_contents(reading, entry);
    section->link = referred_to(reading, entry->header.sh_link);
    if (entry->header.sh_flags & SHF_INFO_LINK) {
        section->subject = referred_to(reading, entry->header.sh_info);
        section->header.sh_info = 0;
    }
}

/* ---- Symbols ---- */

static int compare_numbers(uint32_t first, uint32_t second)
{
    return (first > second) - (first < second);
}

int view_compare_symbols(const void *first, const void *second)
{
    const struct view_symbol *a = first;
    const struct view_symbol *b = second;
    int order = strcmp(a->name, b->name);
    order = order ? order : strcmp(a->section, b->section);
    order = order ? order : compare_numbers(a->value, b->value);
    order = order ? order : compare_numbers(a->size, b->size);
    order = order ? order : compare_numbers(a->info, b->info);
    return order ? order : compare_numbers(a->other, b->other);
}

static void place_symbols(struct reading *reading)
{
    size_t wide_count = 0;
    const Elf32_Word *wide = reading->wide_table
                                 ? records(reading, reading->wide_table, sizeof *wide, &wide_count)
                                 : NULL;
    reading->symbol_rows =
        records(reading, reading->symbol_table, sizeof(Elf32_Sym), &reading->symbol_count);
    reading->homes = arena_array(reading->arena, uint32_t, reading->symbol_count);
    for (size_t i = 0; i < reading->symbol_count; i++) {
        unsigned index = reading->symbol_rows[i].st_shndx;
        if (index == SHN_XINDEX && i >= wide_count)
            fail(reading, "a symbol's extended section number is missing");
        reading->homes[i] = index == SHN_XINDEX ? wide[i] : index < SHN_LORESERVE ? index : 0;
        if (reading->homes[i] < reading->entry_count)
            reading->entries[reading->homes[i]].holds_symbol = true;
    }
}

static const char *reserved_home(struct reading *reading, unsigned index)
{
    if (index == SHN_UNDEF)
        return "UND";
    if (index == SHN_ABS)
        return "ABS";
    return index == SHN_COMMON ? "COMMON" : arena_format(reading->arena, "%#x", index);
}

static void read_symbols(struct reading *reading)
{
    struct view *view = reading->view;
    const struct entry *table = reading->symbol_table;
    reading->symbols = arena_array(reading->arena, struct view_symbol, reading->symbol_count);

    for (size_t i = 0; i < reading->symbol_count; i++) {
        const Elf32_Sym *row = &reading->symbol_rows[i];
        if ((ELF32_ST_BIND(row->st_info) == STB_LOCAL) != (i < table->header.sh_info))
            fail(reading, "its symbol table does not divide local symbols from global ones");

        struct view_symbol *symbol = &reading->symbols[i];
        *symbol = (struct view_symbol){"",           NULL,         row->st_value,
                                       row->st_size, row->st_info, row->st_other};
        symbol->section = reading->homes[i] ? shown_section(reading, reading->homes[i])->label
                                            : reserved_home(reading, row->st_shndx);
        if (ELF32_ST_TYPE(row->st_info) == STT_SECTION)
            continue;
        symbol->name =
            require(reading, elf_strptr(reading->elf, table->header.sh_link, row->st_name));
        if (i > 0)
            vec_push(reading->arena, &view->symbols, *symbol);
    }
    if (view->symbols.count > 0)
        qsort(view->symbols.items, view->symbols.count, sizeof *view->symbols.items,
              view_compare_symbols);
}

/* ---- Relocations ---- */

static int compare_relocations(const void *first, const void *second)
{
    const struct view_relocation *a = first;
    const struct view_relocation *b = second;
    int order = compare_numbers(a->offset, b->offset);
    return order ? order : compare_numbers(a->order, b->order);
}

static void read_relocations(struct reading *reading, const struct entry *table)
{
    struct view_section *section = shown_section(reading, table->header.sh_info);
    bool has_addends = table->header.sh_type == SHT_RELA;
    size_t size = has_addends ? sizeof(Elf32_Rela) : sizeof(Elf32_Rel);
    size_t count;
    const char *rows = records(reading, table, size, &count);
    for (size_t i = 0; i < count; i++) {
        Elf32_Rela row = {0};
        memcpy(&row, rows + i * size, size);
        vec_push(reading->arena, &section->relocations,
                 (struct view_relocation){numbered_symbol(reading, ELF32_R_SYM(row.r_info)),
                                          row.r_offset, row.r_addend, section->relocations.count,
                                          ELF32_R_TYPE(row.r_info)});
    }
    if (section->relocations.count > 0)
        section->relocation_table =
            arena_format(reading->arena, "%s%s", has_addends ? "RELA" : "REL",
                         table->header.sh_flags & SHF_GROUP ? " in a group" : "");
}

/* ---- The whole ---- */

static void read_identity(struct reading *reading)
{
    const char *ident = elf_kind(reading->elf) == ELF_K_ELF ? elf_getident(reading->elf, NULL) : 0;
    if (!ident || ident[EI_CLASS] != ELFCLASS32)
        fail(reading, "it does not start like one");
    const Elf32_Ehdr *header = require(reading, elf32_getehdr(reading->elf));
    reading->view->identity = arena_format(
        reading->arena, "%s-endian, type %u, machine %u, flags %#x, version %u.%u, ABI %u.%u",
        ident[EI_DATA] == ELFDATA2LSB ? "little" : "big", header->e_type, header->e_machine,
        header->e_flags, header->e_ident[EI_VERSION], header->e_version, header->e_ident[EI_OSABI],
        header->e_ident[EI_ABIVERSION]);
}

static void read_all(struct reading *reading)
{
    read_identity(reading);
    read_headers(reading);
    find_symbol_tables(reading);
    if (reading->symbol_table)
        place_symbols(reading);
    label_sections(reading);
    if (reading->symbol_table)
        read_symbols(reading);
    for (size_t i = 1; i < reading->entry_count; i++) {
        const struct entry *entry = &reading->entries[i];
        if (entry->shown)
            read_section(reading, entry);
        else if (holds_relocations(reading, entry))
            read_relocations(reading, entry);
    }
    vec_each (each, &reading->view->sections)
        if ((*each)->relocations.count > 0)
            qsort((*each)->relocations.items, (*each)->relocations.count,
                  sizeof(struct view_relocation), compare_relocations);
}

const char *view_read(struct arena *arena, Elf *elf, struct view *view)
{
    struct reading *reading = arena_new(arena, struct reading);
    *view = (struct view){0};
    reading->arena = arena;
    reading->elf = elf;
    reading->view = view;
    if (setjmp(reading->escape) == 0)
        read_all(reading);
    return reading->problem;
}
