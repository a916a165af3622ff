/* symtab.c - which symbols the object holds, and under what names.
 *
 * The order is: files, sections, other local symbols, then the rest.
 */
#include "elf/plan.h"

/* What stands in a symbol's index from when it is chosen until it is entered. */
enum { CHOSEN = UINT32_MAX };

enum { LOOK_AHEAD = 48 };

struct choice {
    struct symbol *symbol;
    const char *name;
    uint32_t group_index; /* for a signature that only its group defines */
};

struct chooser {
    struct assembler *as;
    VEC(struct choice) chosen;
};

static bool is_chosen(const struct symbol *symbol)
{
    return symbol->flags & SYMBOL_SECTION || (symbol->details && symbol->details->index);
}

static void choose(struct chooser *chooser, struct symbol *symbol, const char *name)
{
    symbol_details(chooser->as, symbol)->index = CHOSEN;
    vec_push(&chooser->as->arena, &chooser->chosen, (struct choice){symbol, name, 0});
}

static bool is_wanted(const struct assembler *as, const struct symbol *symbol)
{
    if (symbol->flags & SYMBOL_RELOCATED)
        return true;
    bool is_temporary = !as->options->keep_locals && symbol_has_local_name(symbol);
    /* A weak or versioned import that nothing uses is dropped. GNU as counts any temporary as used.
     */
    if (symbol->kind == SYMBOL_UNDEFINED &&
        (symbol->flags & SYMBOL_WEAK || (symbol->details && symbol->details->versions)))
        return is_temporary || symbol->flags & SYMBOL_USED;
    if (symbol->flags & SYMBOL_GLOBAL)
        return true;
    if (symbol->kind == SYMBOL_CONSTANT && as->options->strip_local_absolute)
        return false;
    return symbol->flags & SYMBOL_WEAK || !is_temporary;
}

static uint32_t size_of(struct assembler *as, const struct symbol *symbol)
{
    const struct expression *size = symbol_size(symbol);
    struct value value;
    if (!size)
        return 0;
    if (expression_evaluate(as, size, false, &value) && !value.section && !value.base)
        return (uint32_t)value.number;
    const struct symbol *start = size->op == OP_SUBTRACT ? size->right : NULL;
    (as->options->size_warns ? diag_warning : diag_error)(
        &as->diag, size->where, "the .size of '%s' does not come to a constant", symbol->name);
    if (start && start->kind == SYMBOL_UNDEFINED)
        diag_help(&as->diag, "no label '%s' is defined", symbol_display_name(as, start));
    else
        diag_help(&as->diag, "both ends must be labels in one section");
    return 0;
}

/* ---- Versions ---- */

static const char *version_part(const struct symbol_version *version)
{
    return strchr(version->name, '@');
}

/* `@@@` means the default version of a symbol defined here, and any version of another. */
static const char *final_name(struct assembler *as, const struct symbol *symbol,
                              const struct symbol_version *version)
{
    const char *signs = version_part(version);
    if (strncmp(signs, "@@@", 3) != 0)
        return version->name;
    return arena_format(&as->arena, "%.*s%s", (int)(signs - version->name), version->name,
                        signs + (symbol->kind == SYMBOL_UNDEFINED ? 2 : 1));
}

static bool check_versions(struct assembler *as, const struct symbol *symbol)
{
    const struct symbol_version *version = symbol->details->versions;
    const char *problem = NULL;
    if (symbol->kind == SYMBOL_COMMON)
        problem = "a common symbol cannot have one";
    else if (symbol->kind == SYMBOL_UNDEFINED && strspn(version_part(version), "@") == 2)
        problem = "only a symbol defined here has a default version; write one '@'";
    else if (symbol->kind == SYMBOL_UNDEFINED && version->earlier)
        problem = "an undefined symbol can have only one";
    else if (symbol->details->version_effect == VERSION_REMOVES && version->earlier &&
             symbol->flags & SYMBOL_RELOCATED)
        problem = "a relocation needs the symbol, and could take any of its versions";
    if (problem)
        diag_error(&as->diag, version->where, "'%s' cannot be given the version '%s': %s",
                   symbol->name, version->name, problem);
    return !problem;
}

static struct symbol *add_alias(struct chooser *chooser, const struct symbol *symbol,
                                const struct symbol_version *version)
{
    struct assembler *as = chooser->as;
    struct symbol *alias = symbol_intern(as, name_of(version->name), version->where);
    alias->kind = symbol->kind;
    alias->piece = symbol->piece;
    alias->value = symbol->value;
    alias->flags |= symbol->flags & (SYMBOL_GLOBAL | SYMBOL_WEAK);
    symbol_inherit(as, alias, symbol);
    symbol_details(as, alias)->visibility = symbol->details->visibility;
    return alias;
}

/* An undefined symbol, or one with `@@@`, is renamed; any other gains an alias per version. */
static void choose_versioned(struct chooser *chooser, struct symbol *symbol)
{
    struct assembler *as = chooser->as;
    struct symbol_details *details = symbol->details;
    bool renamed = symbol->kind == SYMBOL_UNDEFINED;
    if (!check_versions(as, symbol))
        return;
    for (const struct symbol_version *at = details->versions; at; at = at->earlier)
        renamed |= strspn(version_part(at), "@") == 3;
    if (renamed) {
        if (is_wanted(as, symbol) || symbol->kind != SYMBOL_UNDEFINED)
            choose(chooser, symbol, final_name(as, symbol, details->versions));
        return;
    }

    for (const struct symbol_version *at = details->versions; at; at = at->earlier)
        (void)add_alias(chooser, symbol, at);
    if (details->version_effect == VERSION_HIDES)
        details->visibility = STV_HIDDEN;
    if (details->version_effect == VERSION_LOCALISES)
        symbol->flags &= (uint16_t)~SYMBOL_GLOBAL;
    if (details->version_effect != VERSION_REMOVES && is_wanted(as, symbol))
        choose(chooser, symbol, symbol->name);
}

/* The symbol that relocations name in place of one that .symver removed. */
static struct symbol *stand_in(struct assembler *as, struct symbol *symbol)
{
    const struct symbol_details *details = symbol->details;
    struct symbol *alias = details && details->version_effect == VERSION_REMOVES
                               ? symbol_find(as, name_of(details->versions->name))
                               : NULL;
    return alias ? alias : symbol;
}

/* ---- Choosing ---- */

static void choose_named(struct chooser *chooser, struct symbol *symbol)
{
    struct assembler *as = chooser->as;
    if (symbol->flags & (SYMBOL_SECTION | SYMBOL_WEAKREF))
        return;
    if (symbol->kind == SYMBOL_EXPRESSION) {
        const struct symbol *base = symbol->expression->left;
        if (base->kind == SYMBOL_COMMON)
            diag_error(&as->diag, symbol->where,
                       "'%s' cannot be set to the common symbol '%s', which has no address yet",
                       symbol->name, base->name);
        return;
    }
    if (symbol->kind == SYMBOL_COMMON && symbol->flags & SYMBOL_WEAK)
        diag_error(&as->diag, symbol->where, "symbol '%s' cannot be both weak and common",
                   symbol->name);
    if (symbol->details && symbol->details->versions)
        choose_versioned(chooser, symbol);
    else if (is_wanted(as, symbol))
        choose(chooser, symbol, symbol->name);
    else if (symbol->details && symbol->kind != SYMBOL_UNDEFINED)
        (void)size_of(as, symbol); /* which may have an error to report */
}

static void choose_relocated(struct chooser *chooser, struct section *section)
{
    vec_each (relocation, &section->relocations) {
        if (!relocation->symbol || is_chosen(relocation->symbol))
            continue;
        struct symbol *symbol = relocation->symbol = stand_in(chooser->as, relocation->symbol);
        if (!is_chosen(symbol))
            choose(chooser, symbol, symbol->length ? symbol->name : "L0\001");
    }
}

static void choose_signature(struct chooser *chooser, struct group *group)
{
    struct assembler *as = chooser->as;
    group->signature = symbol_find(as, name_of(group->name));
    if (group->signature && is_chosen(group->signature))
        return;
    group->signature = symbol_create(as, span_of(group->name), NOWHERE);
    group->signature->kind = SYMBOL_CONSTANT;
    choose(chooser, group->signature, group->name);
    vec_last(&chooser->chosen)->group_index = group->index;
}

/* ---- Entering ---- */

static unsigned binding_of(const struct symbol *symbol)
{
    if (symbol->flags & SYMBOL_UNIQUE && symbol->kind != SYMBOL_UNDEFINED &&
        symbol->kind != SYMBOL_COMMON &&
        (symbol->flags & (SYMBOL_GLOBAL | SYMBOL_WEAK | SYMBOL_LOCAL)) != SYMBOL_LOCAL)
        return STB_GNU_UNIQUE;
    if (symbol->flags & SYMBOL_WEAK)
        return STB_WEAK;
    return symbol->flags & SYMBOL_GLOBAL || symbol->kind == SYMBOL_UNDEFINED ||
                   symbol->kind == SYMBOL_COMMON
               ? STB_GLOBAL
               : STB_LOCAL;
}

/* section is an index in the object, or 0 to leave entry's own. */
static void append(struct assembler *as, struct elf_plan *plan, Elf32_Sym entry, uint32_t section)
{
    struct symbol_table *table = &plan->symbols;
    bool wide = section >= SHN_LORESERVE;
    if (section)
        entry.st_shndx = wide ? SHN_XINDEX : (Elf32_Section)section;
    vec_push(&as->arena, &table->entries, entry);
    if (plan->wide)
        vec_push(&as->arena, &table->wide_indices, wide ? section : 0);
}

/* Unless it is given, a common symbol's alignment is its size, rounded up, and at most 16. */
static uint32_t common_alignment(const struct symbol *symbol)
{
    uint32_t alignment = 1;
    while (alignment < 16 && alignment < symbol->value)
        alignment *= 2;
    return symbol->details->alignment ? symbol->details->alignment : alignment;
}

static void enter(struct assembler *as, struct elf_plan *plan, struct choice choice)
{
    struct symbol *symbol = choice.symbol;
    struct symbol_table *table = &plan->symbols;
    const struct section *section = symbol_section(symbol);
    unsigned type = section && section->flags & SHF_TLS ? STT_TLS : symbol->type;
    Elf32_Sym entry = {.st_name = table->names.count,
                       .st_size = size_of(as, symbol),
                       .st_other = symbol_details(as, symbol)->visibility};
    if (section) {
        entry.st_value = symbol_address(symbol);
    } else if (symbol->kind == SYMBOL_CONSTANT) {
        entry.st_value = (uint32_t)symbol->value;
        entry.st_shndx = SHN_ABS;
    } else if (symbol->kind == SYMBOL_COMMON) {
        entry.st_value = common_alignment(symbol);
        entry.st_size = (uint32_t)symbol->value;
        entry.st_shndx = SHN_COMMON;
        type = type == STT_TLS ? STT_TLS : as->options->stt_common ? STT_COMMON : STT_OBJECT;
    }
    entry.st_info = (unsigned char)ELF32_ST_INFO(binding_of(symbol), type);
    symbol->details->index = table->entries.count;
    text_append(&as->arena, &table->names, (struct span){choice.name, strlen(choice.name) + 1});
    append(as, plan, entry, section ? section->index : choice.group_index);
}

void symtab_build(struct assembler *as, struct elf_plan *plan)
{
    struct chooser chooser = {.as = as};
    for (uint32_t i = 0; i < as->symbols.named.count; i++) { /* aliases join it on the way */
        if (i + LOOK_AHEAD < as->symbols.named.count)
            prefetch(as->symbols.named.items[i + LOOK_AHEAD], offsetof(struct symbol, flags));
        choose_named(&chooser, as->symbols.named.items[i]);
    }
    sections_each (section, as)
        choose_relocated(&chooser, *section);
    vec_each (group, &plan->groups)
        choose_signature(&chooser, *group);

    struct symbol_table *table = &plan->symbols;
    vec_reserve(&as->arena, &table->entries,
                1 + (size_t)as->symbols.files.count + as->sections.all.count +
                    chooser.chosen.count);
    text_append(&as->arena, &table->names, (struct span){"", 1});
    append(as, plan, (Elf32_Sym){0}, 0);
    vec_each (file, &as->symbols.files)
        enter(as, plan, (struct choice){*file, (*file)->name, 0});
    vec_each (section, &as->sections.all) {
        (*section)->symbol_index = table->entries.count;
        append(as, plan, (Elf32_Sym){.st_info = ELF32_ST_INFO(STB_LOCAL, STT_SECTION)},
               (*section)->index);
    }
    vec_each (choice, &chooser.chosen)
        if (binding_of(choice->symbol) == STB_LOCAL)
            enter(as, plan, *choice);
    table->first_global = table->entries.count;
    vec_each (choice, &chooser.chosen)
        if (binding_of(choice->symbol) != STB_LOCAL)
            enter(as, plan, *choice);
}

uint32_t symtab_index(const struct symbol *symbol)
{
    if (!symbol)
        return STN_UNDEF;
    return symbol->flags & SYMBOL_SECTION ? symbol_section(symbol)->symbol_index
                                          : symbol->details->index;
}
