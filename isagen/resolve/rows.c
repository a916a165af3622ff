/* rows.c - sharing of equal rows, and the last steps from rows to a struct isa. */
#include "resolve/rows.h"

#include "columns.h"

/* Returns where the index stored under key lives; it holds 0 if key is new. */
static uint32_t *remembered(struct resolver *r, struct span key)
{
    uint32_t *index = map_find(&r->shared, name_from(key));
    if (!index) {
        index = arena_new(r->arena, uint32_t);
        key.text = arena_copy(r->arena, key);
        map_put(r->arena, &r->shared, name_from(key), index);
    }
    return index;
}

static uint32_t append(struct resolver *r, enum row_array array, const void *items, uint32_t count)
{
    switch (array) {
#define X(type, array)                                                                  \
    case ROWS_##array:                                                                  \
        vec_reserve(r->arena, &r->rows.array, count);                                   \
        memcpy(r->rows.array.items + r->rows.array.count, items, count * sizeof(type)); \
        return (r->rows.array.count += count) - count;
        ISA_ARRAYS(X)
#undef X
    }
    return 0;
}

/* Rows are compared by their columns, because their padding may hold anything. */
struct isa_rows rows_share_in(struct resolver *r, enum row_array array, const void *items,
                              uint32_t count)
{
    if (count == 0)
        return (struct isa_rows){0};
    const struct table_shape *shape = &table_shapes[array];
    r->key.count = 0;
    vec_push(r->arena, &r->key, '\0');
    vec_push(r->arena, &r->key, (char)array);
    for (uint32_t i = 0; i < count; i++)
        for (const struct column *column = shape->columns; column->size; column++)
            for (uint64_t bits = column_bits(column, (const char *)items + i * shape->row_size);;) {
                /* Four bits a character, which the hash of names tells apart. */
                vec_push(r->arena, &r->key, (char)((bits & 15) | (bits > 15 ? 0x40 : 0)));
                if (!(bits >>= 4))
                    break;
            }
    uint32_t *first = remembered(r, text_span(&r->key));
    if (!*first)
        *first = append(r, array, items, count) + 1;
    return (struct isa_rows){*first - 1, count};
}

uint32_t rows_string(struct resolver *r, const char *text)
{
    if (!text || !*text)
        return 0;
    uint32_t *offset = remembered(r, span_of(text));
    if (!*offset) {
        *offset = r->strings.count;
        text_append(r->arena, &r->strings, (struct span){text, strlen(text) + 1});
    }
    return *offset;
}

void rows_start(struct resolver *r)
{
    vec_push(r->arena, &r->strings, '\0');
    rows_share(r, gates, &(struct isa_gate){0}, 1);
    rows_add(r, relocs, (struct isa_reloc){0});
    rows_add(r, modifiers, (struct isa_modifier){0});
    rows_add(r, operands, (struct isa_operand){0});
    rows_add(r, name_sets, (struct isa_name_set){0});
    rows_add(r, suffixes, (struct isa_name){0});
    rows_add(r, mnemonics, (struct isa_mnemonic){0});
    rows_add(r, terms, (struct isa_term){0});
    rows_add(r, rules, (struct isa_rule){0});
    rows_add(r, extensions, (struct isa_extension){0});
    vec_push(r->arena, &r->mnemonics, NULL);
    vec_push(r->arena, &r->highest_register, 0);
    vec_push(r->arena, &r->description->rules, (struct rule_origin){NOWHERE, NULL});
}

/* Each row starts with, or has at name_at, the offset of its name. */
static struct isa_index build_index(struct resolver *r, const void *rows, uint32_t count,
                                    size_t size, size_t name_at)
{
    struct isa_index index = {r->rows.index_slots.count, 1};
    while (1U << index.bits <= count * 2)
        index.bits++;
    uint32_t mask = (1U << index.bits) - 1;
    vec_reserve(r->arena, &r->rows.index_slots, mask + 1);
    r->rows.index_slots.count += mask + 1;
    uint16_t *slots = r->rows.index_slots.items + index.first;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t name;
        memcpy(&name, (const char *)rows + i * size + name_at, sizeof name);
        if (!name)
            continue;
        uint32_t at = name_slot(name_of(r->strings.items + name).hash, index.bits);
        while (slots[at])
            at = (at + 1) & mask;
        slots[at] = (uint16_t)(i + 1);
    }
    return index;
}

#define INDEX(array, type) \
    build_index(r, r->rows.array.items, r->rows.array.count, sizeof(type), offsetof(type, name))

void rows_finish(struct resolver *r)
{
#define NARROW(array) resolver_room(r, r->rows.array.count, UINT16_MAX, #array " in all")
    if (!(NARROW(mnemonics) && NARROW(names) && NARROW(suffixes) && NARROW(operands) &&
          NARROW(gates) && NARROW(suffix_groups) && NARROW(rules) && NARROW(extensions) &&
          NARROW(resources)))
        return;

    struct isa *isa = &r->description->isa;
    isa->settings = r->settings;
    isa->mnemonic_index = INDEX(mnemonics, struct isa_mnemonic);
    isa->name_index = INDEX(names, struct isa_name);
    isa->suffix_index = INDEX(suffixes, struct isa_name);
    isa->strings = r->strings.items;
    r->description->string_bytes = r->strings.count;
#define X(type, array)                \
    isa->array = r->rows.array.items; \
    isa->count.array = r->rows.array.count;
    ISA_ARRAYS(X)
#undef X
}
