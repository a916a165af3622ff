/* rows.h - add rows and strings to the tables, sharing what is already there. */
#ifndef ISAGEN_RESOLVE_ROWS_H
#define ISAGEN_RESOLVE_ROWS_H

#include "resolve/resolver.h"

enum row_array {
#define X(type, array) ROWS_##array,
    ISA_ARRAYS(X)
#undef X
};

/* Appends a row and returns its index. */
#define rows_add(r, array, ...)                              \
    ({                                                       \
        vec_push((r)->arena, &(r)->rows.array, __VA_ARGS__); \
        (r)->rows.array.count - 1;                           \
    })

/* The rows of an array that equal these, which are appended if there are none. */
#define rows_share(r, array, rows_, count) \
    rows_share_in(r, ROWS_##array, 1 ? (rows_) : (r)->rows.array.items, count)
struct isa_rows rows_share_in(struct resolver *r, enum row_array array, const void *items,
                              uint32_t count);

uint32_t rows_string(struct resolver *r, const char *text);

/* Adds the placeholders that index 0 stands for. */
void rows_start(struct resolver *r);

/* Builds the hashed indexes, checks the tables' limits and fills r->description->isa. */
void rows_finish(struct resolver *r);

#endif
