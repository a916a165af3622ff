/* map.h - a hash table from names to pointers. A zeroed one is empty.
 *
 * The table borrows each key's text, which must outlive it. Entries are never
 * removed: store NULL instead. Iteration order is not offered, so no output
 * can come to depend on it.
 */
#ifndef ISAGEN_BASE_MAP_H
#define ISAGEN_BASE_MAP_H

#include "base/arena.h"

struct map_slot {
    struct name key; /* text is NULL while the slot is free */
    void *value;
};

struct map {
    struct map_slot *slots;
    uint32_t count;
    uint8_t bits;     /* log2 of the number of slots */
    bool ignore_case; /* set before the first entry */
};

/* The value stored under key, or NULL. */
void *map_find(const struct map *map, struct name key);

/* Where key's value is stored, which holds NULL if key is new. Valid until the next call. */
void **map_entry(struct arena *arena, struct map *map, struct name key);

static inline void map_put(struct arena *arena, struct map *map, struct name key, const void *value)
{
    *map_entry(arena, map, key) = (void *)value;
}

#endif
