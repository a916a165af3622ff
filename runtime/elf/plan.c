/* plan.c - number the object's sections, and give each its header and its place in the file.
 *
 * The order is: groups; each section, followed by its relocations; the tables.
 */
#include "elf/plan.h"

#include "base/map.h"
#include "layout/layout.h"

/* ELF asks for no more of a relocatable file than its own structures need. */
enum { FILE_ALIGNMENT = 4 };

static void gather_groups(struct assembler *as, struct elf_plan *plan)
{
    struct map by_name = {0};
    vec_each (entry, &as->sections.all) {
        struct section *section = *entry;
        if (!section->group)
            continue;
        void **slot = map_entry(&as->arena, &by_name, name_of(section->group));
        struct group *group = *slot;
        if (!group) {
            *slot = group = arena_new(&as->arena, struct group);
            group->name = section->group;
            vec_push(&as->arena, &plan->groups, group);
            group->index = plan->groups.count;
        } else if (group->comdat != section->comdat) {
            diag_warning(&as->diag, section->where,
                         "only some sections of group '%s' are marked comdat; all are taken to be",
                         group->name);
        }
        group->comdat |= section->comdat;
        vec_push(&as->arena, &group->members, section);
    }
}

/* Returns the index that comes next. */
static uint32_t number_sections(struct assembler *as, uint32_t index)
{
    vec_each (section, &as->sections.all) {
        (*section)->index = index;
        index += (*section)->relocations.count ? 2 : 1;
    }
    return index;
}

static uint32_t add_name(struct assembler *as, struct elf_plan *plan, const char *prefix,
                         const char *name)
{
    uint32_t offset = plan->section_names.count;
    text_append(&as->arena, &plan->section_names, span_of(prefix));
    text_append(&as->arena, &plan->section_names, (struct span){name, strlen(name) + 1});
    return offset;
}

/* A part made of count records, of a type that libelf puts in the target's byte order. */
static Elf32_Shdr *add_table(struct assembler *as, struct elf_plan *plan, uint32_t name,
                             uint32_t section_type, Elf_Type type, void *records, size_t count)
{
    size_t record_size = type == ELF_T_SYM    ? sizeof(Elf32_Sym)
                         : type == ELF_T_RELA ? sizeof(Elf32_Rela)
                         : type == ELF_T_WORD ? sizeof(Elf32_Word)
                                              : 1;
    struct part *part = vec_add(&as->arena, &plan->parts);
    *part = (struct part){{.sh_name = name,
                           .sh_type = section_type,
                           .sh_size = (uint32_t)(count * record_size),
                           .sh_addralign = type == ELF_T_BYTE ? 1 : 4,
                           .sh_entsize = type == ELF_T_BYTE ? 0 : (uint32_t)record_size},
                          records,
                          type};
    return &part->header;
}

static void add_group(struct assembler *as, struct elf_plan *plan, struct group *group,
                      uint32_t name, uint32_t symtab)
{
    Elf32_Word *words = arena_array(&as->arena, Elf32_Word, 1 + 2 * (size_t)group->members.count);
    size_t count = 0;
    words[count++] = group->comdat ? GRP_COMDAT : 0;
    vec_each (member, &group->members) {
        words[count++] = (*member)->index;
        if ((*member)->relocations.count)
            words[count++] = (*member)->index + 1;
    }
    Elf32_Shdr *header = add_table(as, plan, name, SHT_GROUP, ELF_T_WORD, words, count);
    header->sh_link = symtab;
    header->sh_info = symtab_index(group->signature);
}

static uint32_t entry_size_of(const struct section *section)
{
    if (section->entry_size || section->flags & SHF_MERGE)
        return section->entry_size;
    switch (section->type) {
    case SHT_GNU_versym:
        return sizeof(Elf32_Versym);
    case SHT_PREINIT_ARRAY:
    case SHT_INIT_ARRAY:
    case SHT_FINI_ARRAY:
    case SHT_HASH:
    case SHT_GNU_HASH:
    case SHT_GROUP:
        return sizeof(Elf32_Word);
    case SHT_DYNAMIC:
        return sizeof(Elf32_Dyn);
    case SHT_RELA:
        return sizeof(Elf32_Rela);
    case SHT_DYNSYM:
        return sizeof(Elf32_Sym);
    default:
        return 0;
    }
}

static void add_relocations(struct assembler *as, struct elf_plan *plan,
                            const struct section *section, uint32_t name, uint32_t symtab)
{
    size_t count = section->relocations.count;
    Elf32_Rela *records = arena_array(&as->arena, Elf32_Rela, count);
    for (size_t i = 0; i < count; i++) {
        const struct relocation *relocation = &section->relocations.items[i];
        records[i] = (Elf32_Rela){relocation->offset,
                                  ELF32_R_INFO(symtab_index(relocation->symbol), relocation->type),
                                  relocation->addend};
    }
    Elf32_Shdr *header = add_table(as, plan, name, SHT_RELA, ELF_T_RELA, records, count);
    header->sh_flags = SHF_INFO_LINK | (section->flags & SHF_GROUP);
    header->sh_link = symtab;
    header->sh_info = section->index;
}

static void add_section(struct assembler *as, struct elf_plan *plan, struct section *section,
                        uint32_t symtab)
{
    struct section packed; /* a copy, since a listing shows the bytes as they were */
    if (as->options->compression != COMPRESS_NONE) {
        packed = *section;
        section = &packed;
        compress_section(as, section);
    }
    const char *prefix = section->relocations.count ? ".rela" : "";
    uint32_t name = add_name(as, plan, prefix, section->name);
    Elf32_Shdr *header = add_table(as, plan, name + (uint32_t)strlen(prefix), section->type,
                                   ELF_T_BYTE, section->image, section->size);
    header->sh_flags = section->flags;
    header->sh_info = section->info;
    header->sh_addralign = 1U << section->alignment;
    header->sh_entsize = entry_size_of(section);
    if (section->relocations.count)
        add_relocations(as, plan, section, name, symtab);
}

static void add_tables(struct assembler *as, struct elf_plan *plan)
{
    const struct symbol_table *symbols = &plan->symbols;
    uint32_t symtab = plan->parts.count;
    Elf32_Shdr *header = add_table(as, plan, add_name(as, plan, "", ".symtab"), SHT_SYMTAB,
                                   ELF_T_SYM, symbols->entries.items, symbols->entries.count);
    header->sh_link = symtab + 1 + plan->wide;
    header->sh_info = symbols->first_global;
    if (plan->wide)
        add_table(as, plan, add_name(as, plan, "", ".symtab_shndx"), SHT_SYMTAB_SHNDX, ELF_T_WORD,
                  symbols->wide_indices.items, symbols->wide_indices.count)
            ->sh_link = symtab;
    add_table(as, plan, add_name(as, plan, "", ".strtab"), SHT_STRTAB, ELF_T_BYTE,
              symbols->names.items, symbols->names.count);
    uint32_t name = add_name(as, plan, "", ".shstrtab");
    add_table(as, plan, name, SHT_STRTAB, ELF_T_BYTE, plan->section_names.items,
              plan->section_names.count);
}

static uint64_t align_up(uint64_t offset, uint32_t alignment)
{
    uint64_t unit = alignment < FILE_ALIGNMENT ? alignment : FILE_ALIGNMENT;
    return (offset + unit - 1) & ~(unit - 1);
}

static void place_parts(struct assembler *as, struct elf_plan *plan)
{
    uint64_t offset = sizeof(Elf32_Ehdr);
    for (uint32_t i = 1; i < plan->parts.count; i++) {
        Elf32_Shdr *header = &plan->parts.items[i].header;
        offset = align_up(offset, header->sh_addralign);
        header->sh_offset = (uint32_t)offset;
        offset += header->sh_type == SHT_NOBITS ? 0 : header->sh_size;
    }
    offset = align_up(offset, FILE_ALIGNMENT);
    plan->table_offset = (uint32_t)offset;
    offset += plan->parts.count * sizeof(Elf32_Shdr);
    layout_check_size(as, offset);
}

struct elf_plan *elf_plan(struct assembler *as)
{
    struct elf_plan *plan = arena_new(&as->arena, struct elf_plan);
    gather_groups(as, plan);
    uint32_t symtab = number_sections(as, 1 + plan->groups.count);
    plan->wide = symtab >= SHN_LORESERVE;
    symtab_build(as, plan);

    vec_reserve(&as->arena, &plan->parts, (size_t)symtab + 4);
    add_table(as, plan, add_name(as, plan, "", ""), SHT_NULL, ELF_T_BYTE, NULL, 0);
    uint32_t group_name = plan->groups.count ? add_name(as, plan, "", ".group") : 0;
    vec_each (group, &plan->groups)
        add_group(as, plan, *group, group_name, symtab);
    sections_each (section, as)
        add_section(as, plan, *section, symtab);
    vec_each (section, &as->sections.all)
        if ((*section)->type != SHT_PROGBITS || (*section)->linked_to)
            link_section(as, plan, *section, symtab);
    add_tables(as, plan);
    place_parts(as, plan);
    return plan;
}
