/* map.c - open addressing with linear probing, never more than half full. */
#include "base/map.h"

enum { QUICK_GROWTH_BITS = 12 }; /* a smaller table grows fourfold */

static bool same_key(const struct map *map, struct name a, struct name b)
{
    if (a.hash != b.hash || a.length != b.length)
        return false;
    if (letters_equal(a.text, b.text, a.length))
        return true;
    if (!map->ignore_case)
        return false;
    for (uint32_t i = 0; i < a.length; i++)
        if (a.text[i] != b.text[i] && ascii_lower(a.text[i]) != ascii_lower(b.text[i]))
            return false;
    return true;
}

static struct map_slot *probe(const struct map *map, struct name key)
{
    uint32_t mask = (1U << map->bits) - 1;
    uint32_t at = name_slot(key.hash, map->bits);
    while (map->slots[at].key.text && !same_key(map, map->slots[at].key, key))
        at = (at + 1) & mask;
    return &map->slots[at];
}

static void grow(struct arena *arena, struct map *map)
{
    struct map_slot *old = map->slots;
    size_t old_count = old ? (size_t)1 << map->bits : 0;
    unsigned bits = old ? map->bits + (map->bits < QUICK_GROWTH_BITS ? 2U : 1U) : 4;
    map->slots = arena_grow(arena, NULL, 0, sizeof *old << bits);
    map->bits = (uint8_t)bits;
    for (size_t i = 0; i < old_count; i++)
        if (old[i].key.text)
            *probe(map, old[i].key) = old[i];
    arena_drop(arena, old, old_count * sizeof *old);
}

void *map_find(const struct map *map, struct name key)
{
    return map->slots ? probe(map, key)->value : NULL;
}

void **map_entry(struct arena *arena, struct map *map, struct name key)
{
    if (!map->slots || map->count >= 1U << (map->bits - 1))
        grow(arena, map);
    struct map_slot *slot = probe(map, key);
    if (!slot->key.text) {
        slot->key = key;
        map->count++;
    }
    return &slot->value;
}
