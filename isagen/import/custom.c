/* custom.c - declare a vendor's instructions, in families where they share a shape.
 *
 * An operand or field that standard instructions use too keeps its stock name.
 */
#include "import/custom.h"

#include "import/effects.h"
#include "import/formula.h"
#include "import/naming.h"
#include "import/slots.h"

#include <ctype.h>

/* The parameter of a family. */
#define SHAPE_BITS "bits"

struct custom {
    struct draft *draft;
    struct map fields;   /* our name for one of the plugin's, by draft_key() */
    struct map placed;   /* the names of those that are defined in a stock format */
    struct map operands; /* by operand and field, and by formula */
    struct text field_lines, operand_lines;
};

static void write_file(struct draft *draft, const xtensa_regfile_internal *file)
{
    struct arena *arena = draft->arena;
    for (int i = 0; i < file->count; i++)
        naming_reserve(draft, arena_format(arena, "%s%d", file->prefix, i));
    draft_print(draft, "registers %s = %s", naming_of(draft, file, file->name),
                naming_register(draft, file, 0));

    /* A range would take the digit that ends a prefix for part of the number. */
    size_t length = strlen(file->prefix);
    bool as_range = length && !isdigit((unsigned char)file->prefix[length - 1]);
    for (int i = 1; i < file->count; i++)
        if (!as_range || i == file->count - 1)
            draft_print(draft, "%s%s", as_range ? ".." : ", ", naming_register(draft, file, i));
    draft_print(draft, "\n");
}

/* Generators mark their names with these; a description says what a name is. */
static const char *without_mark(const char *name)
{
    static const char *const marks[] = {"opnd_", "fld_", "*"};
    for (size_t i = 0; i < sizeof marks / sizeof *marks; i++)
        if (span_starts(span_of(name), marks[i]))
            return name + strlen(marks[i]);
    return name;
}

/* Fields have no names in the tables, so one is called after the first operand that uses it. */
static const char *own_field(struct custom *custom, const struct plugin_opcode *opcode,
                             const xtensa_operand_internal *operand)
{
    struct draft *draft = custom->draft;
    void **entry =
        map_entry(draft->arena, &custom->fields, draft_key(draft, opcode, operand->field));
    if (!*entry)
        *entry = (void *)naming_new(
            draft, arena_format(draft->arena, "%s_bits", without_mark(operand->name)));
    const char *name = *entry;
    (void)slots_claim(draft, opcode, operand, name);

    const struct plugin_slot *first = opcode->slots.items[0];
    if (first->stock && !map_find(&custom->placed, name_of(name))) {
        struct bits bits = plugin_field(draft->plugin, first, operand);
        map_put(draft->arena, &custom->placed, name_of(name), name);
        text_format(draft->arena, &custom->field_lines, "field %s = %s\n", name,
                    slots_slices(draft, first->stock, NULL, &bits));
    }
    return name;
}

static const char *own_operand(struct custom *custom, const xtensa_operand_internal *operand,
                               const char *field, unsigned width)
{
    struct draft *draft = custom->draft;
    struct name key = name_of(
        arena_format(draft->arena, "%td:%s", operand - draft->plugin->tables->operands, field));
    const char *name = map_find(&custom->operands, key);
    const char *formula = name ? NULL : formula_of(draft, operand, field, width);
    if (!formula)
        return name;
    name = map_find(&custom->operands, name_of(formula));
    if (!name) {
        name = naming_new(draft, without_mark(operand->name));
        text_format(draft->arena, &custom->operand_lines, "operand %s = %s\n", name, formula);
    }
    map_put(draft->arena, &custom->operands, key, name);
    if (width)
        map_put(draft->arena, &custom->operands, name_of(formula), name);
    return name;
}

static const char *operand_name(struct custom *custom, const struct plugin_opcode *opcode,
                                const xtensa_operand_internal *operand)
{
    struct draft *draft = custom->draft;
    const struct stock_operand *stock =
        map_find(&draft->stock_operands,
                 draft_key(draft, opcode, operand - draft->plugin->tables->operands));
    if (stock && slots_claim(draft, opcode, operand, stock->field))
        return stock->name;

    unsigned width = plugin_field(draft->plugin, opcode->slots.items[0], operand).width;
    const char *field = map_find(&draft->stock_fields, draft_key(draft, opcode, operand->field));
    if (width == 0)
        field = "";
    else if (!field || !slots_claim(draft, opcode, operand, field))
        field = own_field(custom, opcode, operand);
    return own_operand(custom, operand, field, width);
}

/* Its operands, the stock format that it has if any, and its clauses: what follows `form`. */
static const char *shape_of(struct custom *custom, const struct plugin_opcode *opcode)
{
    struct draft *draft = custom->draft;
    struct text text = {0};
    for (uint32_t i = 0; i < opcode->arguments.count; i++) {
        const xtensa_operand_internal *operand = opcode->arguments.items[i].operand;
        const char *name = operand_name(custom, opcode, operand);
        if (!name) {
            diag_error(&draft->tool->diag, NOWHERE,
                       "cannot describe the operand '%s' of '%s': its values form neither a line "
                       "nor a list",
                       operand->name, opcode->name);
            return NULL;
        }
        draft_opcode(draft, opcode)->operands[i] = name;
        text_format(draft->arena, &text, "%s%s", i ? ", " : " ", name);
    }
    if (opcode->slots.items[0]->stock)
        text_format(draft->arena, &text, " : %s=" SHAPE_BITS, opcode->slots.items[0]->stock);
    text_format(draft->arena, &text, "%s", effects_clauses(draft, opcode));
    return text_string(draft->arena, &text);
}

static void write_single(struct draft *draft, const char *shape, const struct plugin_opcode *opcode)
{
    const char *bits = strstr(shape, "=" SHAPE_BITS);
    draft_print(draft, "insn %s", description_word(draft->arena, opcode->name));
    if (bits) {
        draft_print(draft, "%.*s=%s", (int)(bits - shape), shape,
                    slots_opcode_bits(draft, opcode, opcode->slots.items[0]));
        shape = bits + strlen("=" SHAPE_BITS);
    }
    draft_print(draft, "%s\n", shape);
}

static void write_family(struct draft *draft, const struct group *group)
{
    struct arena *arena = draft->arena;
    const struct plugin_opcode *first = group->members.items[0];
    bool has_bits = first->slots.items[0]->stock;
    struct listing listing = {.head =
                                  naming_new(draft, arena_format(arena, "like_%s", first->name))};
    draft_print(draft, "\nfamily %s(%s) { form%s }\n", listing.head, has_bits ? SHAPE_BITS : "",
                group->text);
    vec_each (member, &group->members) {
        const char *name = description_word(arena, (*member)->name);
        listing_add(draft, &listing,
                    has_bits
                        ? arena_format(arena, "%s(%s)", name,
                                       slots_opcode_bits(draft, *member, (*member)->slots.items[0]))
                        : name);
    }
    listing_end(draft, &listing);
}

static void write_shapes(struct draft *draft, const struct groups *shapes)
{
    draft_heading(draft, "Its own instructions");
    bool any = false;
    vec_each (group, &shapes->all) {
        if ((*group)->members.count > 1)
            continue;
        draft_print(draft, "%s", any ? "" : "\n");
        any = true;
        write_single(draft, (*group)->text, (*group)->members.items[0]);
    }
    vec_each (group, &shapes->all)
        if ((*group)->members.count > 1)
            write_family(draft, *group);
}

static void write_lines(struct draft *draft, const struct text *lines)
{
    if (lines->count)
        draft_print(draft, "\n%.*s", TEXT_OF(text_span(lines)));
}

bool custom_write(struct draft *draft)
{
    const xtensa_isa_internal *tables = draft->plugin->tables;
    naming_reserve(draft, SHAPE_BITS);
    size_t start = draft->text.count;
    for (int i = 0; i < tables->file_count; i++) {
        if (tables->files[i].parent != i || naming_find(draft, &tables->files[i]))
            continue;
        draft_print(draft, "%s", draft->text.count == start ? "\n" : "");
        write_file(draft, &tables->files[i]);
    }

    struct custom custom = {.draft = draft};
    struct groups shapes = {0};
    vec_each (opcode, &draft->plugin->opcodes) {
        if (draft_opcode(draft, opcode)->is_standard)
            continue;
        const char *shape = shape_of(&custom, opcode);
        if (!shape)
            return false;
        groups_add(draft, &shapes, shape, opcode);
    }
    if (custom.operand_lines.count)
        draft_heading(draft, "Its own operands");
    write_lines(draft, &custom.field_lines);
    write_lines(draft, &custom.operand_lines);
    if (shapes.all.count)
        write_shapes(draft, &shapes);
    return true;
}
