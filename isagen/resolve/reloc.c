/* reloc.c - relocations, the modifiers that ask for them, and those that data takes. */
#include "resolve/reloc.h"

#include "resolve/feature.h"
#include "resolve/rows.h"
#include "resolve/statements.h"

uint8_t reloc_index(struct resolver *r, const struct node *name)
{
    const struct declared *reloc = declared_need(r, &r->relocs, name, "relocation");
    return reloc ? (uint8_t)(reloc->index + 1) : 0;
}

uint8_t modifier_index(struct resolver *r, const struct node *name)
{
    const struct declared *modifier = declared_need(r, &r->modifiers, name, "modifier");
    return modifier ? (uint8_t)(modifier->index + 1) : 0;
}

struct isa_reference reloc_reference(struct resolver *r, const struct node *item)
{
    struct isa_reference reference = {0};
    if (item->kind == NODE_MODIFIED) {
        reference.modifier = modifier_index(r, item);
        item = item->left;
    }
    if (!node_is_name(item, "local"))
        reference.reloc = reloc_index(r, item);
    return reference;
}

void resolve_reloc(struct resolver *r, const struct node *statement)
{
    /* In the order of enum isa_reloc_flag. */
    static const char *const words[] = {"pc_relative", "keeps_symbol", "always",       "tls",
                                        "in_place",    "per_slot",     "for_declared", NULL};
    uint8_t flags = (uint8_t)resolver_words(r, statement->clauses, words);
    node_each (entry, statement->items) {
        int64_t number;
        if (resolver_expect(r, entry, NODE_ASSIGN, "NAME = NUMBER") &&
            constant_within(r, entry->right, 0, UINT8_MAX, &number) &&
            resolver_room(r, r->rows.relocs.count, UINT8_MAX, "relocations") &&
            declare(r, &r->relocs, entry->left, "relocation"))
            rows_add(r, relocs,
                     (struct isa_reloc){rows_string(r, entry->left->text), (uint8_t)number, flags});
    }
}

static bool read_selected_bits(struct resolver *r, const struct node *slice,
                               struct isa_modifier *row)
{
    int64_t high;
    int64_t low;
    int64_t bias = 0;
    row->is_signed = slice->kind == NODE_CALL && strcmp(slice->text, "signed") == 0 && slice->items;
    if (row->is_signed)
        slice = slice->items;
    const struct node *value = slice->kind == NODE_SLICE ? slice->left : slice;
    bool has_bias = value->kind == NODE_ADD;
    if (slice->kind != NODE_SLICE || !node_is_name(has_bias ? value->left : value, "value"))
        return resolver_fail(
            r, slice->where,
            "expected value[HIGH:LOW] or (value + NUMBER)[HIGH:LOW], perhaps within signed()");
    if (!constant_within(r, slice->right, 0, 31, &high) ||
        !constant_within(r, slice->body, 0, high, &low) ||
        (has_bias && !constant_within(r, value->right, INT32_MIN, INT32_MAX, &bias)))
        return false;
    row->bias = (int32_t)bias;
    row->shift = (uint8_t)low;
    row->width = (uint8_t)(high - low + 1);
    return true;
}

void resolve_modifier(struct resolver *r, const struct node *statement)
{
    static const char *const words[] = {"without_addend", NULL};
    node_each (entry, statement->items) {
        struct isa_modifier row = {
            .records = feature_mask(r, statement->clauses, CLAUSE_RECORDS),
            .no_addend = resolver_words(r, statement->clauses, words),
        };
        clause_each (symbol, statement->clauses, CLAUSE_DECLARES)
            if (resolver_expect(r, symbol, NODE_STRING, "a symbol's name in quotes"))
                row.declares = rows_string(r, symbol->text);
        const struct node *name = entry->kind == NODE_ASSIGN ? entry->left : entry;
        if ((name == entry || read_selected_bits(r, entry->right, &row)) &&
            resolver_room(r, r->rows.modifiers.count, UINT8_MAX, "modifiers") &&
            declare(r, &r->modifiers, name, "modifier")) {
            row.name = rows_string(r, name->text);
            rows_add(r, modifiers, row);
        }
    }
}

void resolve_data(struct resolver *r, const struct node *statement)
{
    node_each (size, statement->items) {
        int64_t bytes = 0;
        if (!node_is_name(size, "literal") && !constant_within(r, size, 1, 8, &bytes))
            return;
        clause_each (item, statement->clauses, CLAUSE_RELOC)
            rows_add(r, data_references,
                     (struct isa_data_reference){(uint8_t)bytes, reloc_reference(r, item)});
    }
}
