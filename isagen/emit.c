/* emit.c - print tables as const C data, each row with its index and what it stands for.
 *
 * Text from the description is escaped, so it can only ever be data or comment.
 */
#include "emit.h"

#include "columns.h"
#include "layout/pass.h"

#include <inttypes.h>

enum { NUMBERS_PER_LINE = 16 };

struct printer {
    struct arena *arena;
    struct sources *sources;
    const struct description *description;
    struct text text;
    const char **remarks; /* for the rows of the table being printed */
};

#define PUT(printer, ...) text_format((printer)->arena, &(printer)->text, __VA_ARGS__)

const char *emit_symbol(struct arena *arena, const struct isa *isa)
{
    char *symbol = arena_format(arena, "isa_%s", isa_string(isa, isa->settings.target));
    for (char *dash = symbol; (dash = strchr(dash, '-'));)
        *dash = '_';
    return symbol;
}

/* Safe inside a string and inside a comment alike. */
static void put_escaped(struct printer *p, const char *text)
{
    for (; *text; text++) {
        unsigned char c = (unsigned char)*text;
        if (c < ' ' || c > '~' || strchr("\"\\?*", c))
            PUT(p, "\\%03o", c);
        else
            vec_push(p->arena, &p->text, *text);
    }
}

static const char *base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static void put_traits(struct printer *p, uint64_t traits)
{
#define X(upper, lower) "TRAIT_" #upper,
    static const char *const names[] = {ISA_TRAITS(X)};
#undef X
    for (; traits; traits &= traits - 1)
        PUT(p, "%s%s", names[__builtin_ctzll(traits)], traits & (traits - 1) ? " | " : "");
}

static void put_value(struct printer *p, const struct column *column, const void *row)
{
    uint64_t bits = column_bits(column, row);
    switch ((enum column_style)column->style) {
    case STYLE_UNSIGNED:
        PUT(p, "%" PRIu64, bits);
        break;
    case STYLE_SIGNED:
        PUT(p, "%" PRId64, (int64_t)bits);
        break;
    case STYLE_HEX:
        PUT(p, "0x%" PRIx64, bits);
        break;
    case STYLE_STRING:
        PUT(p, "%" PRIu64 " /* ", bits);
        put_escaped(p, isa_string(&p->description->isa, (uint32_t)bits));
        PUT(p, " */");
        break;
    case STYLE_TRAITS:
        put_traits(p, bits);
        break;
    case STYLE_PASS:
        PUT(p, "&pass_%s", ((const struct isa_pass *)row)->pass->name);
        break;
    }
}

/* Members that are zero are left out. */
static void put_row(struct printer *p, const struct column *columns, const void *row,
                    const char *between)
{
    bool first = true;
    for (const struct column *column = columns; column->size; column++) {
        if (!column_bits(column, row))
            continue;
        PUT(p, "%s.%s = ", first ? "" : between, column->name);
        put_value(p, column, row);
        first = false;
    }
    if (first)
        PUT(p, ".%s = 0", columns->name);
}

static void remark(struct printer *p, uint32_t row, const char *name, location where)
{
    if (p->remarks[row] || where == NOWHERE)
        return;
    struct position position = source_line(p->sources, where);
    p->remarks[row] = arena_format(p->arena, "%s%s%s:%" PRIu32, name, *name ? ", " : "",
                                   base_name(position.file), position.line);
}

static void gather_remarks(struct printer *p, const void *rows, uint32_t count)
{
    const struct description *description = p->description;
    const struct isa *isa = &description->isa;
    p->remarks = arena_array(p->arena, const char *, count);
    vec_each (origin, &description->forms) {
        const char *name = isa_string(isa, isa->mnemonics[origin->mnemonic].name);
        if (rows == isa->variants)
            remark(p, origin->variant, name, origin->instance);
        else if (rows == isa->forms)
            remark(p, origin->form, "", origin->line);
    }
    for (uint32_t i = 0; i < count && (rows == isa->rules || rows == isa->steps); i++)
        remark(p, i, "",
               rows == isa->rules ? description->rules.items[i].where
                                  : description->steps.items[i]);
}

static void put_table(struct printer *p, const struct table_shape *shape, const void *rows,
                      uint32_t count)
{
    if (count == 0)
        return;
    gather_remarks(p, rows, count);
    PUT(p, "\nstatic const %s %s[] = {", shape->type, shape->name);
    for (uint32_t i = 0; i < count; i++) {
        const void *row = (const char *)rows + i * shape->row_size;
        if (!shape->columns->name) {
            PUT(p, i % NUMBERS_PER_LINE ? " " : "\n    ");
            put_value(p, shape->columns, row);
            PUT(p, ",");
            continue;
        }
        PUT(p, "\n    [%" PRIu32 "] = {", i);
        put_row(p, shape->columns, row, ", ");
        PUT(p, "},");
        if (p->remarks[i]) {
            PUT(p, " /* ");
            put_escaped(p, p->remarks[i]);
            PUT(p, " */");
        }
    }
    PUT(p, "\n};\n");
}

static void put_preamble(struct printer *p)
{
    const struct isa *isa = &p->description->isa;
    PUT(p, "/* Generated by isagen from ");
    put_escaped(p, base_name(p->description->files.items[0]));
    PUT(p,
        ". Do not edit: change the description and compile it again. */\n"
        "#include \"isa/tables.h\"\n\n"
        "_Static_assert(ISA_TABLES_VERSION == %d, \"these tables are for another isagen; "
        "regenerate them\");\n\n",
        ISA_TABLES_VERSION);
    for (uint32_t i = 0; i < isa->count.passes; i++)
        PUT(p, "extern const struct pass pass_%s;\n", isa->passes[i].pass->name);
    PUT(p, "\nstatic const char strings[] =");
    for (size_t at = 0; at < p->description->string_bytes; at += strlen(isa->strings + at) + 1) {
        PUT(p, "\n    /* %zu */ \"", at);
        put_escaped(p, isa->strings + at);
        PUT(p, "\\0\"");
    }
    PUT(p, ";\n");
}

static void put_index(struct printer *p, const char *name, struct isa_index index)
{
    PUT(p, "    .%s = {%" PRIu32 ", %u},\n", name, index.first, index.bits);
}

static void put_member(struct printer *p, const char *array, uint32_t count)
{
    if (count)
        PUT(p, "    .%s = %s, .count.%s = %" PRIu32 ",\n", array, array, array, count);
}

struct span emit_tables(struct sources *sources, const struct description *description)
{
    const struct isa *isa = &description->isa;
    struct printer p = {sources->arena, sources, description, {0}, NULL};
    const struct table_shape *shape = table_shapes;
    put_preamble(&p);
#define X(type, array) put_table(&p, shape++, isa->array, isa->count.array);
    ISA_ARRAYS(X)
#undef X

    PUT(&p, "\nconst struct isa %s = {\n    .settings = {\n        ", emit_symbol(p.arena, isa));
    put_row(&p, settings_columns, &isa->settings, ",\n        ");
    PUT(&p, ",\n    },\n    .strings = strings,\n");
    put_index(&p, "mnemonic_index", isa->mnemonic_index);
    put_index(&p, "name_index", isa->name_index);
    put_index(&p, "suffix_index", isa->suffix_index);
#define X(type, array) put_member(&p, #array, isa->count.array);
    ISA_ARRAYS(X)
#undef X
    PUT(&p, "};\n");
    return text_span(&p.text);
}
