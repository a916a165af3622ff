/* names.c - the words and signs that a source may write in operands. */
#include "resolve/names.h"

#include "resolve/feature.h"
#include "resolve/rows.h"
#include "resolve/statements.h"

#include <inttypes.h>
#include <stdlib.h>

enum { MOST_REGISTERS = 4096 };

const struct isa_name *names_register(const struct resolver *r, const struct node *node)
{
    return node->kind == NODE_NAME ? map_find(&r->registers, name_of(node->text)) : NULL;
}

uint8_t names_file(const struct resolver *r, const struct node *node)
{
    const struct declared *set =
        node->kind == NODE_NAME ? declared_find(&r->name_sets, node->text) : NULL;
    return set && r->rows.name_sets.items[set->index + 1].holds_registers
               ? (uint8_t)(set->index + 1)
               : 0;
}

uint8_t names_set(struct resolver *r, const struct node *name)
{
    const struct declared *set = declared_need(r, &r->name_sets, name, "set of names");
    return set ? (uint8_t)(set->index + 1) : 0;
}

uint32_t names_punctuation(struct resolver *r, const struct node *string)
{
    if (!*string->text || strpbrk(string->text, ", \t"))
        resolver_fail(r, string->where,
                      "punctuation is a sign such as \"[\", or a word and a colon");
    uint32_t name = rows_string(r, string->text);
    vec_each (row, &r->rows.punctuation)
        if (row->name == name)
            return (uint32_t)row->value;
    resolver_room(r, r->rows.punctuation.count, UINT8_MAX, "kinds of punctuation");
    struct isa_name row = {.name = name, .value = r->rows.punctuation.count};
    return rows_add(r, punctuation, row);
}

void resolve_punctuation(struct resolver *r, const struct node *statement)
{
    node_each (entry, statement->items) {
        if (entry->kind != NODE_ASSIGN || entry->left->kind != NODE_STRING ||
            entry->right->kind != NODE_STRING) {
            resolver_fail(r, entry->where, "expected two strings, as in \"{\" = \"[\"");
            return;
        }
        uint32_t meaning = names_punctuation(r, entry->right);
        uint32_t spelling = names_punctuation(r, entry->left);
        r->rows.punctuation.items[spelling].value = meaning;
    }
}

/* Adds row under one more name, and counts its value on for the next. */
static void add_name(struct resolver *r, struct isa_name *row, const char *text, location where)
{
    row->name = rows_string(r, text);
    if (r->rows.name_sets.items[row->set].holds_registers) {
        void **entry = map_entry(r->arena, &r->registers, name_of(text));
        if (*entry)
            resolver_fail(r, where, "the register '%s' is already declared", text);
        if (row->value < 0 || row->value >= MOST_REGISTERS)
            resolver_fail(r, where, "a register's number is 0 to %d", MOST_REGISTERS - 1);
        *entry = memcpy(arena_new(r->arena, struct isa_name), row, sizeof *row);
        if (r->highest_register.items[row->set] < row->value)
            r->highest_register.items[row->set] = row->value;
    }
    rows_add(r, names, *row);
    row->value++;
}

static size_t stem_length(const char *name)
{
    size_t length = strlen(name);
    while (length > 0 && name[length - 1] >= '0' && name[length - 1] <= '9')
        length--;
    return length;
}

static void add_range(struct resolver *r, struct isa_name *row, const struct node *range)
{
    if (!resolver_expect(r, range->left, NODE_NAME, "a register's name") ||
        !resolver_expect(r, range->right, NODE_NAME, "a register's name"))
        return;
    const char *first = range->left->text;
    const char *last = range->right->text;
    size_t stem = stem_length(first);
    bool alike = first[stem] && stem_length(last) == stem && strncmp(first, last, stem) == 0;
    int64_t from = alike ? strtoll(first + stem, NULL, 10) : 1;
    int64_t to = alike ? strtoll(last + stem, NULL, 10) : 0;
    if (from > to || to >= MOST_REGISTERS) {
        resolver_fail(r, range->where, "expected a range such as r0..r31, of numbers below %d",
                      MOST_REGISTERS);
        return;
    }
    for (int64_t i = from; i <= to && resolver_room(r, r->rows.names.count, UINT16_MAX, "names");
         i++)
        add_name(r, row, arena_format(r->arena, "%.*s%" PRId64, (int)stem, first, i), range->where);
}

static uint8_t obtain_set(struct resolver *r, const struct node *statement)
{
    bool registers = statement->kind == STATEMENT_REGISTERS;
    const struct declared *set = declared_find(&r->name_sets, statement->text);
    if (set && r->rows.name_sets.items[set->index + 1].holds_registers == registers)
        return (uint8_t)(set->index + 1);
    if (!resolver_room(r, r->rows.name_sets.count, UINT8_MAX, "register files and sets of names") ||
        !declare(r, &r->name_sets, statement, "register file"))
        return 0;
    vec_push(r->arena, &r->highest_register, 0);
    return (uint8_t)rows_add(r, name_sets,
                             (struct isa_name_set){rows_string(r, statement->text), registers});
}

void resolve_names(struct resolver *r, const struct node *statement)
{
    /* Each bars the access of the same bit. */
    static const char *const modes[] = {"write_only", "read_only", NULL};
    struct isa_name row = {
        .barred = (uint8_t)resolver_words(r, statement->clauses, modes),
        .gate = gate_of_item(r),
        .set = obtain_set(r, statement),
        .is_extension = r->item->scope.in_extension,
    };
    node_each (entry, row.set ? statement->items : NULL) {
        const struct node *name = entry->kind == NODE_ASSIGN ? entry->left : entry;
        if (name != entry) {
            const struct isa_name *same = names_register(r, entry->right);
            if (same)
                row.value = same->value;
            else if (!constant_within(r, entry->right, INT32_MIN, UINT32_MAX, &row.value))
                return;
        }
        if (name->kind == NODE_NAME && statement->kind == STATEMENT_NAMES)
            gate_claim_word(r, statement->text, name, row.gate, row.value);
        if (name->kind == NODE_RANGE)
            add_range(r, &row, name);
        else if (resolver_expect(r, name, NODE_NAME, "a name"))
            add_name(r, &row, name->text, name->where);
    }
}
