/* numbered.c - for each number, the instance that was defined last and the one to come. */
#include "object/numbered.h"

#include "object/assembler.h"

#include <inttypes.h>

struct numbered_key {
    uint64_t number;
    uint64_t mark;
};

struct numbered_label {
    struct numbered_key key;
    struct symbol *last, *next;
    uint64_t instances;
    uint64_t scope; /* in which last was defined */
};

static struct numbered_label *find_label(struct assembler *as, uint64_t number, bool dollar)
{
    struct numbered_key key = {number, dollar ? DOLLAR_MARK : NUMBERED_MARK};
    struct name name = {(const char *)&key, sizeof key, (uint32_t)(number ^ number >> 32)};
    struct numbered_label *label = map_find(&as->symbols.numbered, name);
    if (label)
        return label;
    label = arena_new(&as->arena, struct numbered_label);
    label->key = key;
    name.text = (const char *)&label->key;
    map_put(&as->arena, &as->symbols.numbered, name, label);
    vec_push(&as->arena, &as->symbols.numbers, label);
    return label;
}

static char *prepend_decimal(char *end, uint64_t number)
{
    do
        *--end = (char)('0' + number % 10);
    while (number /= 10);
    return end;
}

static struct symbol *next_instance(struct assembler *as, struct numbered_label *label,
                                    location where)
{
    if (label->next)
        return label->next;
    char text[48];
    char *end = text + sizeof text;
    char *start = prepend_decimal(end, ++label->instances);
    *--start = (char)label->key.mark;
    start = prepend_decimal(start, label->key.number);
    *--start = 'L';
    *--start = '.';
    label->next = symbol_create(as, (struct span){start, (size_t)(end - start)}, where);
    label->next->flags = SYMBOL_NUMBERED;
    return label->next;
}

static bool in_scope(const struct assembler *as, const struct numbered_label *label)
{
    return label->last && label->scope == as->symbols.scope;
}

struct symbol *numbered_find(struct assembler *as, uint64_t number, enum numbered_use use,
                             location where)
{
    struct numbered_label *label = find_label(as, number, use == NUMBERED_DOLLAR);
    if (use == NUMBERED_FORWARD || (use == NUMBERED_DOLLAR && !in_scope(as, label))) {
        next_instance(as, label, where)->flags |= SYMBOL_AWAITED;
        return label->next;
    }
    if (!label->last) {
        diag_error(&as->diag, where,
                   "'%" PRIu64 "b' refers backwards, but no label '%" PRIu64 ":' comes before it",
                   number, number);
        diag_help(&as->diag, "write '%" PRIu64 "f' for a label further on", number);
    }
    return label->last;
}

struct symbol *numbered_define(struct assembler *as, uint64_t number, bool dollar, location where)
{
    struct numbered_label *label = find_label(as, number, dollar);
    if (dollar && in_scope(as, label)) {
        diag_error(&as->diag, where,
                   "label '%" PRIu64 "$' is already defined since the last ordinary label", number);
        diag_note(&as->diag, label->last->where, "it is first defined here");
        return NULL;
    }
    label->last = next_instance(as, label, where);
    label->next = NULL;
    label->scope = as->symbols.scope;
    label->last->where = where;
    symbol_place(as, label->last);
    return label->last;
}

void numbered_check(struct assembler *as)
{
    vec_each (entry, &as->symbols.numbers) {
        const struct numbered_label *label = *entry;
        if (!label->next)
            continue;
        bool dollar = label->key.mark == DOLLAR_MARK;
        diag_error(&as->diag, label->next->where,
                   "local label '%s' is not defined: no '%" PRIu64 "%s:' follows",
                   symbol_display_name(as, label->next), label->key.number, dollar ? "$" : "");
        if (label->last && !dollar)
            diag_help(&as->diag, "write '%" PRIu64 "b' for the one before", label->key.number);
    }
}
