/* relocations.c - the directives that ask for a relocation outright. */
#include "base/spelling.h"
#include "directives/state.h"
#include "isa/lookup.h"
#include "layout/fixup.h"

unsigned relocations_for_data(const struct assembler *as, unsigned size)
{
    const struct isa_reference *reference = isa_data_reference(as->isa, size, 0);
    return reference ? reference->reloc : 0;
}

/* The relocations that every target has are known by how their names end. */
static unsigned find_by_ending(const struct isa *isa, const char *ending)
{
    for (unsigned i = 1; i < isa->count.relocs; i++) {
        const char *found = strstr(isa_string(isa, isa->relocs[i].name), ending);
        if (found && !found[strlen(ending)])
            return i;
    }
    return 0;
}

static unsigned find_reloc(struct assembler *as, struct name written)
{
    static const char *const sized[] = {"bfd_reloc_8", "bfd_reloc_16", "bfd_reloc_32",
                                        "bfd_reloc_64"};
    for (unsigned i = 0; i < sizeof sized / sizeof sized[0]; i++)
        if (name_spells(written, sized[i]))
            return relocations_for_data(as, 1U << i);
    if (name_spells(written, "bfd_reloc_none"))
        return find_by_ending(as->isa, "_NONE");

    char *capitals = arena_copy(&as->arena, name_span(written));
    for (char *at = capitals; *at; at++)
        if (*at >= 'a' && *at <= 'z')
            *at = (char)(*at - 'a' + 'A');
    return isa_find_reloc(as->isa, span_of(capitals));
}

static unsigned read_reloc_name(struct assembler *as)
{
    const struct isa *isa = as->isa;
    location where = operand_location(as);
    struct name name;
    if (!scan_symbol_name(as, &name, "a relocation type"))
        return 0;
    unsigned reloc = find_reloc(as, name);
    if (reloc)
        return reloc;
    struct spelling spelling = spelling_start(name_span(name));
    for (unsigned i = 1; i < isa->count.relocs; i++)
        spelling_offer(&spelling, isa_string(isa, isa->relocs[i].name));
    diag_error(&as->diag, where, "unknown relocation type '%.*s'", TEXT_OF(name));
    if (spelling.nearest)
        diag_help(&as->diag, "did you mean '%s'?", spelling.nearest);
    return 0;
}

/* .reloc position, type[, target] */
static void read_reloc(struct assembler *as, int variant)
{
    (void)variant;
    struct expression position;
    struct expression target = {0};
    parse_expression(as, &position);
    if (position.op < OP_SYMBOL) {
        if (!parse_require_constant(as, &position, "the position"))
            return;
        position = expression_symbol(as->current->section->symbol, position.number);
    }
    unsigned reloc = scan_expect(as, ',', "',' and a relocation type") ? read_reloc_name(as) : 0;
    if (!reloc)
        return;
    if (scan_accept(as, ','))
        parse_expression(as, &target);
    if (target.op == OP_ABSENT || target.op >= OP_SYMBOL ||
        parse_require_constant(as, &target, "the target"))
        emit_relocation(as, &position, reloc, &target);
}

static void mark_vtable(struct assembler *as, const struct symbol *position, const char *ending,
                        const struct expression *target)
{
    unsigned reloc = find_by_ending(as->isa, ending);
    if (!reloc)
        diag_error(&as->diag, as->statement, "this target has no relocations for virtual tables");
    else if (position->kind != SYMBOL_LABEL)
        diag_error(&as->diag, as->statement, "'%s' must be a label that is already defined",
                   symbol_display_name(as, position));
    else
        fixup_marker(as, position->piece, (uint32_t)position->value, reloc, target);
}

static struct symbol *read_table_name(struct assembler *as)
{
    struct symbol *table = definitions_read_symbol(as, "the name of a virtual table");
    return table && scan_expect(as, ',', "',' after the table's name") ? table : NULL;
}

/* .vtable_inherit child, parent; the parent may be 0 */
static void read_vtable_inherit(struct assembler *as, int variant)
{
    (void)variant;
    const struct symbol *child = read_table_name(as);
    struct expression parent;
    if (!child)
        return;
    parse_operand(as, &parent);
    if (parent.op >= OP_SYMBOL || parse_require_constant(as, &parent, "the parent table"))
        mark_vtable(as, child, "_GNU_VTINHERIT", &parent);
}

/* .vtable_entry table, offset */
static void read_vtable_entry(struct assembler *as, int variant)
{
    (void)variant;
    struct expression entry = expression_symbol(read_table_name(as), 0);
    if (!entry.left || !parse_constant(as, &entry.number, "the offset"))
        return;
    entry.left->flags |= SYMBOL_USED;
    mark_vtable(as, symbol_here(as), "_GNU_VTENTRY", &entry);
}

const struct directive relocation_directives[] = {
    {"reloc", read_reloc, 0},
    {"vtable_inherit", read_vtable_inherit, 0},
    {"vtable_entry", read_vtable_entry, 0},
    {0},
};
