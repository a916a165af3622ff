/* view.c - read an object through libelf, trusting none of its indices. */
#include "view.h"

#include "base/map.h"

#include <setjmp.h>
#include <stdlib.h>

/* A section of the file, whether or not the view shows it. */
struct entry {
    Elf_Scn *scn;
    Elf32_Shdr header;
    struct view_section *shown; /* NULL for a table */
};

struct reading {
    struct arena *arena;
    Elf *elf;
    struct view *view;
    struct entry *entries;
    size_t entry_count;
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

static bool holds_relocations(const struct entry *entry)
{
    return entry->header.sh_type == SHT_RELA || entry->header.sh_type == SHT_REL;
}

static const struct entry *find_entry(const struct reading *reading, uint32_t type)
{
    for (size_t i = 1; i < reading->entry_count; i++)
        if (reading->entries[i].header.sh_type == type)
            return &reading->entries[i];
    return NULL;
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

static void label_sections(struct reading *reading)
{
    struct arena *arena = reading->arena;
    const struct entry *symbols = find_entry(reading, SHT_SYMTAB);
    struct map uses = {0};
    size_t names;
    if (elf_getshdrstrndx(reading->elf, &names) != 0)
        fail(reading, elf_errmsg(-1));

    for (size_t i = 1; i < reading->entry_count; i++) {
        struct entry *entry = &reading->entries[i];
        uint32_t type = entry->header.sh_type;
        if (i == names || (symbols && i == symbols->header.sh_link) || type == SHT_SYMTAB ||
            type == SHT_SYMTAB_SHNDX || holds_relocations(entry))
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
    const Elf32_Chdr *compression = NULL;
    if (header->sh_flags & SHF_COMPRESSED)
        compression = require(reading, elf32_getchdr(entry->scn));
    if (compression && compression->ch_type == ELFCOMPRESS_ZLIB) {
        if (elf_compress(entry->scn, 0, 0) < 0)
            fail(reading, elf_errmsg(-1));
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
    if (index < reading->entry_count && holds_relocations(&reading->entries[index]))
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

static void read_section(struct reading *reading, const struct entry *entry)
{
    struct view_section *section = entry->shown;
    uint32_t link = entry->header.sh_link;
    if (entry->header.sh_type == SHT_GROUP) {
        section->group = describe_group(reading, entry);
        section->bytes = span_of("");
        section->header.sh_info = 0;
        return;
    }
    section->bytes = read_contents(reading, entry);
    if (link < reading->entry_count && reading->entries[link].shown)
        section->link = reading->entries[link].shown->label;
    else if (link != 0)
        section->link = "a table";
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

static const char *symbol_home(struct reading *reading, unsigned index)
{
    if (index == SHN_UNDEF)
        return "UND";
    if (index == SHN_ABS)
        return "ABS";
    if (index == SHN_COMMON)
        return "COMMON";
    if (index >= SHN_LORESERVE)
        return arena_format(reading->arena, "%#x", index);
    return shown_section(reading, index)->label;
}

static void read_symbols(struct reading *reading, const struct entry *table)
{
    struct view *view = reading->view;
    const struct entry *wide_table = find_entry(reading, SHT_SYMTAB_SHNDX);
    size_t wide_count = 0;
    const Elf32_Word *wide =
        wide_table ? records(reading, wide_table, sizeof *wide, &wide_count) : NULL;
    const Elf32_Sym *rows = records(reading, table, sizeof *rows, &reading->symbol_count);
    reading->symbols = arena_array(reading->arena, struct view_symbol, reading->symbol_count);

    for (size_t i = 0; i < reading->symbol_count; i++) {
        const Elf32_Sym *row = &rows[i];
        if ((ELF32_ST_BIND(row->st_info) == STB_LOCAL) != (i < table->header.sh_info))
            fail(reading, "its symbol table does not divide local symbols from global ones");
        if (row->st_shndx == SHN_XINDEX && i >= wide_count)
            fail(reading, "a symbol's extended section number is missing");

        struct view_symbol *symbol = &reading->symbols[i];
        *symbol = (struct view_symbol){"",           NULL,         row->st_value,
                                       row->st_size, row->st_info, row->st_other};
        symbol->section = row->st_shndx == SHN_XINDEX ? shown_section(reading, wide[i])->label
                                                      : symbol_home(reading, row->st_shndx);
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
    label_sections(reading);
    const struct entry *symbols = find_entry(reading, SHT_SYMTAB);
    if (symbols)
        read_symbols(reading, symbols);
    for (size_t i = 1; i < reading->entry_count; i++) {
        const struct entry *entry = &reading->entries[i];
        if (entry->shown)
            read_section(reading, entry);
        else if (holds_relocations(entry))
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
