/* symbol_table.c - from a name to its symbol.
 *
 * A large file has half a million labels such as .LVL123, and the cost of
 * finding one is the cache misses on the way. So ten names that differ only in
 * a final digit share one slot of the index, and their symbols lie side by side
 * in a run. The index is then small, and labels of one kind stay together.
 *
 * The index is open-addressed and at most half full; a quarter once it has
 * outgrown the cache, where each probe is a miss. It always leads to a
 * name's first symbol, which points to the latest if it has been replaced.
 */
#include "object/assembler.h"

struct symbol_slot {
    char *run; /* one symbol, or room for ten; NULL while the slot is free */
    uint32_t hash;
    uint8_t stride;  /* from one symbol to the next in a run of ten; 0 for a single symbol */
    uint8_t founder; /* a place in the run that is sure to be taken */
};

/* A name as the index sees it. */
struct key {
    uint32_t hash;   /* without the digit */
    unsigned stride; /* as in a slot */
    unsigned digit;  /* its place in the run */
};

enum {
    RUN_SIZE = 10,
    LONGEST_IN_RUN = 24, /* which bounds the room that a run's empty places waste */
    USUAL_RUN_BYTES = 512,
    FIRST_SLOT_BITS = 5,
    CACHED_SLOT_BITS = 12, /* a larger index leads to more than the cache holds */
    NEIGHBOUR_BITS = NAME_UNMIXED_BITS,
};

static bool is_digit(char c)
{
    return (unsigned char)(c - '0') < RUN_SIZE;
}

static size_t symbol_bytes(size_t length)
{
    return (offsetof(struct symbol, name) + length + 1 + 7) & ~(size_t)7;
}

/* A name that ends in only one digit is seldom part of a series. */
static inline struct key key_of(struct name name)
{
    const char *end = name.text + name.length;
    if (name.length - 2 > LONGEST_IN_RUN - 2 || !is_digit(end[-1]) || !is_digit(end[-2]))
        return (struct key){.hash = name.hash};
    return (struct key){name.hash - ((uint32_t)end[-1] << NAME_LAST_SHIFT),
                        (unsigned)symbol_bytes(name.length), (unsigned)(end[-1] - '0')};
}

static struct symbol *member(const struct symbol_slot *slot, unsigned digit)
{
    return (struct symbol *)(slot->run + (size_t)digit * slot->stride);
}

/* The hash's low bits follow its last character. Leaving them unmixed keeps the runs from .L100
 * to .L199 in neighbouring slots. */
static uint32_t first_slot(uint32_t hash, unsigned bits)
{
    return name_slot(hash >> NEIGHBOUR_BITS, bits) ^ (hash & ((1U << NEIGHBOUR_BITS) - 1));
}

/* Probes step over all of those neighbours, which would otherwise pile up. */
static uint32_t next_slot(uint32_t at, unsigned bits)
{
    return (at + (1U << NEIGHBOUR_BITS) + 1) & ((1U << bits) - 1);
}

/* The labels of a series are mostly named in order, so the next few are needed soon. */
PREFETCHER fetch_neighbours(const struct symbols *symbols, const struct symbol_slot *slot,
                            struct key key)
{
    enum { NEIGHBOURS = 1 << NEIGHBOUR_BITS };
    uint32_t next = first_slot(key.hash + 1, symbols->slot_bits);
    prefetch_range(slot->run, 0, USUAL_RUN_BYTES);
    prefetch_range(&symbols->slots[next & -NEIGHBOURS], 0, NEIGHBOURS * sizeof *slot + CACHE_LINE);
    prefetch_range(symbols->slots[next].run, 0, USUAL_RUN_BYTES);
    if (member(slot, key.digit)->kind == SYMBOL_LABEL)
        prefetch_range(member(slot, key.digit)->piece, 0, 8 * sizeof(struct piece));
}

/* The slot of the name's run, or a free one. */
static inline __attribute__((always_inline)) struct symbol_slot *
probe(const struct symbols *symbols, struct name name, struct key key)
{
    unsigned bits = symbols->slot_bits;
    for (uint32_t at = first_slot(key.hash, bits);; at = next_slot(at, bits)) {
        struct symbol_slot *slot = &symbols->slots[at];
        if (!slot->run)
            return slot;
        if (slot->hash != key.hash || slot->stride != key.stride)
            continue;
        if (key.stride && bits > CACHED_SLOT_BITS)
            fetch_neighbours(symbols, slot, key);
        const struct symbol *witness = member(slot, key.digit);
        if (!witness->length)
            witness = member(slot, slot->founder);
        if (witness->length == name.length &&
            letters_equal(witness->name, name.text, name.length - (key.stride != 0)))
            return slot;
    }
}

static void grow_index(struct assembler *as, unsigned bits)
{
    struct symbols *symbols = &as->symbols;
    struct symbol_slot *old = symbols->slots;
    size_t old_count = old ? (size_t)1 << symbols->slot_bits : 0;
    struct symbol_slot *slots = arena_grow(&as->arena, NULL, 0, sizeof *slots << bits);
    for (size_t i = 0; i < old_count; i++) {
        if (!old[i].run)
            continue;
        uint32_t at = first_slot(old[i].hash, bits);
        while (slots[at].run)
            at = next_slot(at, bits);
        slots[at] = old[i];
    }
    arena_drop(&as->arena, old, old_count * sizeof *old);
    symbols->slots = slots;
    symbols->slot_bits = bits;
}

void symbols_start(struct assembler *as)
{
    enum { GNU_VERSION = 24000 }; /* 2.40 */
    grow_index(as, FIRST_SLOT_BITS);
    struct symbol *version = symbol_intern(as, name_of(".gasversion."), NOWHERE);
    version->kind = SYMBOL_CONSTANT;
    version->value = GNU_VERSION;
    version->flags = SYMBOL_VARIABLE;
    as->symbols.named.count = 0; /* which keeps it out of the object */
}

static struct symbol *fill_in(struct symbol *symbol, struct span name, location where)
{
    symbol->where = where;
    symbol->length = (uint32_t)name.length;
    memcpy(symbol->name, name.text, name.length);
    return symbol;
}

struct symbol *symbol_create(struct assembler *as, struct span name, location where)
{
    return fill_in(arena_alloc(&as->arena, symbol_bytes(name.length)), name, where);
}

static void warn_of_multibyte(struct assembler *as, const struct symbol *symbol)
{
    for (uint32_t i = 0; i < symbol->length; i++) {
        if ((unsigned char)symbol->name[i] >= 0x80) {
            diag_warning(&as->diag, symbol->where, "symbol '%s' contains multibyte characters",
                         symbol->name);
            return;
        }
    }
}

static __attribute__((noinline)) struct symbol *
enter(struct assembler *as, struct symbol_slot *slot, struct name name, location where)
{
    struct symbols *symbols = &as->symbols;
    struct key key = key_of(name);
    if (!slot->run) {
        char *run =
            arena_alloc(&as->arena, symbol_bytes(name.length) * (key.stride ? RUN_SIZE : 1));
        *slot = (struct symbol_slot){run, key.hash, (uint8_t)key.stride, (uint8_t)key.digit};
        symbols->slots_taken++;
        prefetch_range(run, 4 * USUAL_RUN_BYTES, USUAL_RUN_BYTES);
    }
    struct symbol *symbol = fill_in(member(slot, key.digit), name_span(name), where);
    vec_push(&as->arena, &symbols->named, symbol);
    if (symbols->slots_taken >> (symbols->slot_bits - 1 - (symbols->slot_bits > CACHED_SLOT_BITS)))
        grow_index(as, symbols->slot_bits + 1);
    if (as->options->multibyte == MULTIBYTE_WARN_SYMBOLS)
        warn_of_multibyte(as, symbol);
    return symbol;
}

/* The name's first symbol, or NULL. */
static inline struct symbol *first_symbol(const struct symbol_slot *slot, struct key key)
{
    return slot->run && member(slot, key.digit)->length ? member(slot, key.digit) : NULL;
}

static struct symbol *latest(struct symbol *first)
{
    return first->flags & SYMBOL_REPLACED ? first->details->latest : first;
}

static inline struct symbol *mention(struct symbol *symbol)
{
    if (symbol->flags & (SYMBOL_REPLACED | SYMBOL_WEAKREF_TARGET)) {
        symbol = latest(symbol);
        if (symbol->flags & SYMBOL_WEAKREF_TARGET)
            symbol->flags &= (uint16_t) ~(SYMBOL_WEAKREF_TARGET | SYMBOL_WEAK);
    }
    return symbol;
}

static struct symbol *find_first(const struct assembler *as, struct name name)
{
    struct key key = key_of(name);
    return first_symbol(probe(&as->symbols, name, key), key);
}

struct symbol *symbol_find(struct assembler *as, struct name name)
{
    struct symbol *first = find_first(as, name);
    return first ? mention(first) : NULL;
}

struct symbol *symbol_intern(struct assembler *as, struct name name, location where)
{
    struct key key = key_of(name);
    struct symbol_slot *slot = probe(&as->symbols, name, key);
    struct symbol *first = first_symbol(slot, key);
    return first ? mention(first) : enter(as, slot, name, where);
}

struct symbol *symbol_intern_weakly(struct assembler *as, struct name name, location where)
{
    struct symbol *symbol = find_first(as, name);
    if (symbol)
        return latest(symbol);
    symbol = symbol_intern(as, name, where);
    symbol->flags = SYMBOL_WEAKREF_TARGET | SYMBOL_WEAK;
    return symbol;
}

struct symbol *symbol_replace(struct assembler *as, struct symbol *old, struct name name)
{
    struct symbol *symbol = symbol_create(as, name_span(name), old->where);
    symbol->flags = old->flags;
    symbol->type = old->type;
    if (old->details)
        *symbol_details(as, symbol) = *old->details;
    old->flags = (old->flags & (uint16_t)~SYMBOL_GLOBAL) | SYMBOL_REPLACED;
    symbol_details(as, find_first(as, name))->latest = symbol;
    as->symbols.any_replaced = true;
    return symbol;
}

void symbols_close(struct assembler *as)
{
    if (as->symbols.dot)
        symbol_place(as, as->symbols.dot);
    as->symbols.dot = NULL;
    if (!as->symbols.any_replaced)
        return;
    vec_each (entry, &as->symbols.named)
        if ((*entry)->flags & SYMBOL_REPLACED)
            *entry = latest(find_first(as, name_from(symbol_name(*entry))));
}
