/* columns.h - the members of every table row, so that rows can be compared and printed alike. */
#ifndef ISAGEN_COLUMNS_H
#define ISAGEN_COLUMNS_H

#include <stddef.h>
#include <stdint.h>

enum column_style {
    STYLE_UNSIGNED,
    STYLE_SIGNED,
    STYLE_HEX,
    STYLE_STRING,
    STYLE_TRAITS,
    STYLE_PASS
};

/* One integer member. A list of them ends with one of size 0. */
struct column {
    const char *name; /* as a designator spells it; NULL if the row is the integer itself */
    uint16_t offset;
    uint8_t size;
    uint8_t style;
};

struct table_shape {
    const char *name;
    const char *type;
    size_t row_size;
    const struct column *columns;
};

/* In the order of ISA_ARRAYS. */
extern const struct table_shape table_shapes[];
extern const struct column settings_columns[];

/* The member's value, sign-extended if it is signed. */
uint64_t column_bits(const struct column *column, const void *row);

#endif
