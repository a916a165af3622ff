/* suffix.c - suffix groups, and mnemonics that have a suffix fused on. */
#include "resolve/suffix.h"

#include "resolve/feature.h"
#include "resolve/mnemonic.h"
#include "resolve/rows.h"
#include "resolve/statements.h"

/* Each `suffix` statement of one name adds choices to the same group. */
struct suffix_group {
    const struct node *field; /* NULL if the suffixes set no bits */
    VEC(struct isa_suffix_choice) choices;
    VEC(const struct node *) values; /* as written, for each choice that has one */
    bool extensible;
};

uint16_t suffix_index(struct resolver *r, const char *spelling)
{
    uint32_t name = rows_string(r, spelling);
    vec_each (row, &r->rows.suffixes)
        if (row->name == name)
            return (uint16_t)row->value;
    resolver_room(r, r->rows.suffixes.count, 1024, "suffixes");
    struct isa_name row = {.name = name,
                           .value = r->rows.suffixes.count,
                           .is_extension = r->item && r->item->scope.in_extension};
    return (uint16_t)rows_add(r, suffixes, row);
}

void resolve_suffix(struct resolver *r, const struct node *statement)
{
    void **entry = map_entry(r->arena, &r->suffix_groups, name_of(statement->text));
    if (!*entry)
        *entry = arena_new(r->arena, struct suffix_group);
    struct suffix_group *group = *entry;
    if (statement->right && group->field)
        resolver_fail(r, statement->right->where,
                      "'%s' already has a field; to add suffixes, write 'suffix %s { ... }'",
                      statement->text, statement->text);
    if (statement->right)
        group->field = statement->right;

    static const char *const others[] = {"extensible", NULL};
    uint32_t words = resolver_traits(r, statement->clauses, others);
    struct isa_suffix_choice choice = {.traits = words & ALL_TRAITS, .gate = gate_of_item(r)};
    group->extensible |= words >> TRAIT_COUNT;
    node_each (spelling, statement->items) {
        int64_t value = 0;
        if (spelling->right && !constant_within(r, spelling->right, 0, UINT32_MAX, &value))
            return;
        if (spelling->right)
            vec_push(r->arena, &group->values, spelling->right);
        choice.value = (uint32_t)value;
        node_each (name, spelling->left) {
            gate_claim_word(r, arena_format(r->arena, ".%s", statement->text), name, choice.gate,
                            value);
            choice.suffix = suffix_index(r, name->text);
            vec_push(r->arena, &group->choices, choice);
        }
    }
}

static const struct suffix_group *find_group(struct resolver *r, const struct node *name)
{
    const struct suffix_group *group =
        name->text ? map_find(&r->suffix_groups, name_of(name->text)) : NULL;
    if (!group)
        resolver_fail(r, name->where, "unknown group of suffixes '%s'",
                      name->text ? name->text : "");
    return group;
}

bool suffix_group_resolve(struct attempt *attempt, const struct node *entry,
                          struct isa_suffix_group *row, struct bits *bits)
{
    struct resolver *r = attempt->r;
    *bits = (struct bits){0};
    *row = (struct isa_suffix_group){.required = entry->kind != NODE_NAME};
    if (entry->kind == NODE_BARE_SUFFIX) {
        struct isa_suffix_choice only = {.suffix = suffix_index(r, entry->text)};
        row->name = rows_string(r, entry->text);
        row->choices = rows_share(r, suffix_choices, &only, 1);
        return true;
    }

    const struct node *name = entry->kind == NODE_NOT ? entry->left : entry;
    const struct suffix_group *group = find_group(r, name);
    if (!group || (group->field && !field_bits(attempt, group->field, bits)))
        return false;
    uint64_t number;
    vec_each (value, &group->values)
        if (!bits_hold(r, bits, *value, &number))
            return false;
    struct isa_rows runs = bits_runs(r, bits);
    row->name = rows_string(r, name->text);
    row->choices = rows_share(r, suffix_choices, group->choices.items, group->choices.count);
    row->first_run = runs.first;
    row->run_count = (uint8_t)runs.count;
    row->extensible = group->extensible;
    return true;
}

/* A word that is a mnemonic already keeps its meaning. Suffixes of extensions never fuse. */
void resolve_fuse(struct resolver *r, const struct node *statement)
{
    const struct suffix_group *group = find_group(r, statement);
    node_each (name, group ? statement->items : NULL) {
        struct mnemonic *stem = mnemonic_need(r, name);
        if (!stem)
            return;
        vec_each (choice, &group->choices) {
            const struct isa_name *suffix = &r->rows.suffixes.items[choice->suffix];
            const char *word =
                arena_format(r->arena, "%s%s", name->text, r->strings.items + suffix->name);
            if (suffix->is_extension || mnemonic_find(r, word))
                continue;
            struct mnemonic *fused = mnemonic_obtain(r, word);
            fused->stem = stem;
            fused->row.suffix = choice->suffix;
        }
    }
}
