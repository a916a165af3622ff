/* operands.c - declare the fields and operands that a vendor's instructions need.
 *
 * Overlays repeat one field under a new name for each group of instructions.
 * Fields that are called alike and never disagree about their bits share a name
 * here, and so do operands with the same formula. What standard instructions
 * use too keeps its stock name.
 */
#include "import/operands.h"

#include "import/formula.h"
#include "import/naming.h"
#include "import/slots.h"

#include <ctype.h>

/* A field of the description. */
struct field {
    const char *name;
    const char *wish; /* NULL for a stock one */
    unsigned width;
    bool is_placed;                               /* it is defined in a stock format */
    VEC(const xtensa_operand_internal *) members; /* an operand for each of the plugin's fields */
};

struct operands {
    struct draft *draft;
    VEC(struct field *) shared; /* those that more of the plugin's fields may join */
    struct map fields;          /* ours for one of the plugin's, by draft_key() */
    struct map formulas;        /* of the plugin's operands, by draft_key() */
    struct map by_formula;      /* our operands' names */
    struct text field_lines, operand_lines;
};

/* What an operand is called without the marks of its generator, as in opnd_ae_sem_shift_d, and
 * without the instruction or group that owns it, as in EE_VZIP_16_qs0. */
static const char *short_name(const char *name)
{
    static const char *const marks[] = {"*", "opnd_", "fld_", "semantic.", "_sem_"};
    for (size_t i = 0; i < sizeof marks / sizeof *marks; i++) {
        const char *mark = strstr(name, marks[i]);
        if (mark && (mark == name || *mark == '_'))
            name = mark + strlen(marks[i]);
    }
    const char *last = name + strlen(name);
    while (last > name && isalnum((unsigned char)last[-1]))
        last--;
    return isupper((unsigned char)*name) && isalpha((unsigned char)*last) ? last : name;
}

/* ---- Fields ---- */

static bool may_join(const struct plugin *plugin, const struct field *field,
                     const xtensa_operand_internal *operand)
{
    vec_each (slot, &plugin->slots) {
        struct bits bits = plugin_field(plugin, slot, operand);
        for (uint32_t i = 0; bits.width && i < field->members.count; i++) {
            struct bits known = plugin_field(plugin, slot, field->members.items[i]);
            if (known.width && memcmp(&known, &bits, sizeof bits) != 0)
                return false;
        }
    }
    return true;
}

/* A register that lies where standard instructions have one takes the stock field. */
static struct field *shared_field(struct operands *o, const struct plugin_opcode *opcode,
                                  const xtensa_operand_internal *operand, unsigned width)
{
    const struct plugin *plugin = o->draft->plugin;
    const xtensa_regfile_internal *file = plugin_file(plugin, operand);
    for (uint32_t i = 0; i < o->shared.count; i++) {
        struct field *field = o->shared.items[i];
        bool is_alike = field->wish ? strcmp(field->wish, short_name(operand->name)) == 0
                                    : opcode->slots.items[0]->stock &&
                                          file == plugin_file(plugin, field->members.items[0]);
        if (is_alike && field->width == width && may_join(plugin, field, operand) &&
            slots_claim(o->draft, opcode, operand, field->name))
            return field;
    }
    return NULL;
}

static struct field *new_field(struct operands *o, const struct plugin_opcode *opcode,
                               struct field value)
{
    struct field *field = arena_new(o->draft->arena, struct field);
    *field = value;
    if (!draft_is_narrow(opcode))
        vec_push(o->draft->arena, &o->shared, field);
    return field;
}

/* Fields have no names in the tables, so one is called after the first operand that uses it. */
static const char *own_field(struct operands *o, const struct plugin_opcode *opcode,
                             const xtensa_operand_internal *operand, unsigned width, bool is_plain)
{
    struct draft *draft = o->draft;
    struct name key = draft_key(draft, opcode, operand->field);
    struct field *field = map_find(&o->fields, key);
    if (!field || !slots_claim(draft, opcode, operand, field->name)) {
        const char *wish = short_name(operand->name);
        field = draft_is_narrow(opcode) ? NULL : shared_field(o, opcode, operand, width);
        if (!field) {
            const char *name =
                naming_new(draft, is_plain ? wish : arena_format(draft->arena, "%s_bits", wish));
            field = new_field(o, opcode, (struct field){name, wish, .width = width});
            (void)slots_claim(draft, opcode, operand, name);
        }
        vec_push(draft->arena, &field->members, operand);
        map_put(draft->arena, &o->fields, key, field);
    }

    const struct plugin_slot *first = opcode->slots.items[0];
    if (first->stock && !field->is_placed) {
        struct bits bits = plugin_field(draft->plugin, first, operand);
        field->is_placed = true;
        text_format(draft->arena, &o->field_lines, "field %s = %s\n", field->name,
                    slots_slices(draft, first->stock, NULL, &bits));
    }
    return field->name;
}

/* ---- Operands ---- */

static struct name operand_key(struct draft *draft, const struct plugin_opcode *opcode,
                               const xtensa_operand_internal *operand)
{
    return draft_key(draft, opcode, operand - draft->plugin->tables->operands);
}

static const struct formula *formula_for(struct operands *o, const struct plugin_opcode *opcode,
                                         const xtensa_operand_internal *operand, unsigned width)
{
    void **entry = map_entry(o->draft->arena, &o->formulas, operand_key(o->draft, opcode, operand));
    if (!*entry)
        *entry = (void *)formula_of(o->draft, operand, width);
    return *entry;
}

static const char *operand_name(struct operands *o, const struct plugin_opcode *opcode,
                                const xtensa_operand_internal *operand)
{
    struct draft *draft = o->draft;
    const struct stock_operand *stock =
        map_find(&draft->stock_operands, operand_key(draft, opcode, operand));
    if (stock && slots_claim(draft, opcode, operand, stock->field))
        return stock->name;

    unsigned width = plugin_field(draft->plugin, opcode->slots.items[0], operand).width;
    const struct formula *formula = formula_for(o, opcode, operand, width);
    if (!formula)
        return NULL;
    bool is_plain = width && !*formula->before && !*formula->after;
    const char *field = map_find(&draft->stock_fields, draft_key(draft, opcode, operand->field));
    if (width == 0)
        field = "";
    else if (!field || !slots_claim(draft, opcode, operand, field))
        field = own_field(o, opcode, operand, width, is_plain);
    if (is_plain)
        return field;

    const char *text = formula_text(draft->arena, formula, field);
    void **entry = map_entry(draft->arena, &o->by_formula, name_of(text));
    if (!*entry) {
        *entry = (void *)naming_new(draft, short_name(operand->name));
        text_format(draft->arena, &o->operand_lines, "operand %s = %s\n", (char *)*entry, text);
    }
    return *entry;
}

static bool name_arguments(struct operands *o, const struct plugin_opcode *opcode)
{
    const char **names = draft_opcode(o->draft, opcode)->operands;
    for (uint32_t i = 0; i < opcode->arguments.count; i++) {
        const xtensa_operand_internal *operand = opcode->arguments.items[i].operand;
        const char *name = operand_name(o, opcode, operand);
        if (!name) {
            diag_error(&o->draft->tool->diag, NOWHERE,
                       "cannot describe the operand '%s' of '%s': its values form neither a line "
                       "nor a list",
                       operand->name, opcode->name);
            return false;
        }
        names[i] = name;
    }
    return true;
}

static void offer_stock_registers(struct operands *o, const struct plugin_opcode *opcode)
{
    struct draft *draft = o->draft;
    vec_each (argument, &opcode->arguments) {
        const xtensa_operand_internal *operand = argument->operand;
        struct name key = operand_key(draft, opcode, operand);
        if (!plugin_file(draft->plugin, operand) || map_find(&o->formulas, key))
            continue;
        const struct stock_operand *stock = map_find(&draft->stock_operands, key);
        unsigned width = plugin_field(draft->plugin, opcode->slots.items[0], operand).width;
        const struct formula *formula = formula_for(o, opcode, operand, width);
        map_put(draft->arena, &o->by_formula,
                name_of(formula_text(draft->arena, formula, stock->field)), stock->name);
        struct field *field =
            new_field(o, opcode, (struct field){stock->field, .width = width, .is_placed = true});
        vec_push(draft->arena, &field->members, operand);
    }
}

static void write_lines(struct draft *draft, const struct text *lines)
{
    if (lines->count)
        draft_print(draft, "\n%.*s", TEXT_OF(text_span(lines)));
}

bool operands_write(struct draft *draft)
{
    struct operands o = {.draft = draft};
    vec_each (opcode, &draft->plugin->opcodes)
        if (draft_opcode(draft, opcode)->is_standard && opcode->slots.items[0]->stock)
            offer_stock_registers(&o, opcode);
    vec_each (opcode, &draft->plugin->opcodes)
        if (!draft_opcode(draft, opcode)->is_standard && !name_arguments(&o, opcode))
            return false;
    if (o.field_lines.count || o.operand_lines.count)
        draft_heading(draft, "Its own operands");
    write_lines(draft, &o.field_lines);
    write_lines(draft, &o.operand_lines);
    return true;
}
