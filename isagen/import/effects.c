/* effects.c - carry over the flags of opcodes, and what the checks on bundles need.
 *
 * States, ports, units and implied registers matter only to an opcode that can
 * have partners in a bundle, and a state only if some such opcode writes it.
 */
#include "import/effects.h"

#include "import/naming.h"
#include "isa/lookup.h"

static const struct flag {
    unsigned flag;
    uint32_t trait;
    const char *words;
} flags[] = {
    {XTENSA_OPCODE_IS_BRANCH, TRAIT_BRANCH, "branch"},
    {XTENSA_OPCODE_IS_JUMP, TRAIT_JUMP, "jump"},
    {XTENSA_OPCODE_IS_LOOP, TRAIT_LOOP, "loop"},
    {XTENSA_OPCODE_IS_CALL, TRAIT_CALL, "call not_last"},
};

enum { FLAGS = sizeof flags / sizeof *flags };

/* Something that an opcode reads or writes; with neither, a unit and its stage. */
struct effect {
    const char *subject;
    bool reads, writes;
};

struct effects {
    struct effect *items;
    uint32_t count, capacity;
};

static void add_effect(struct draft *draft, struct effects *effects, const char *subject,
                       char direction)
{
    struct effect *effect = NULL;
    vec_each (known, effects)
        if (direction && strcmp(known->subject, subject) == 0)
            effect = known;
    if (!effect)
        effect = vec_add(draft->arena, effects);
    effect->subject = subject;
    effect->reads |= direction == 'i' || direction == 'm';
    effect->writes |= direction && direction != 'i';
}

static const char *use_text(struct draft *draft, const char *unit, int stage)
{
    return arena_format(draft->arena, "%s(%d)", unit, stage);
}

static void add_implied_registers(struct draft *draft, struct effects *effects,
                                  const struct plugin_opcode *opcode,
                                  const xtensa_arg_internal *argument)
{
    const struct plugin *plugin = draft->plugin;
    const xtensa_operand_internal *operand = &plugin->tables->operands[argument->subject.index];
    const xtensa_regfile_internal *file = plugin_file(plugin, operand);
    unsigned first = 0;
    if (!file || !plugin_is_hidden(plugin, argument) ||
        !plugin_implied(plugin, opcode, operand, &first))
        return;
    for (int i = 0; i < operand->register_count; i++)
        add_effect(draft, effects, naming_register(draft, file, (int)first + i),
                   argument->direction);
}

/* Those on anything but its written operands. A state without a name does not matter. */
static struct effects hidden_effects(struct draft *draft, const struct plugin_opcode *opcode)
{
    const xtensa_isa_internal *tables = draft->plugin->tables;
    const xtensa_iclass_internal *signature = opcode->signature;
    struct effects effects = {0};
    for (int i = 0; i < signature->operand_count; i++)
        add_implied_registers(draft, &effects, opcode, &signature->operands[i]);
    for (int i = 0; i < signature->state_count; i++) {
        const char *name = naming_find(draft, &tables->states[signature->states[i].subject.index]);
        if (name)
            add_effect(draft, &effects, name, signature->states[i].direction);
    }
    for (int i = 0; i < signature->port_count; i++) {
        const xtensa_interface_internal *port = &tables->ports[signature->ports[i]];
        add_effect(draft, &effects, naming_of(draft, port, port->name), port->direction);
    }
    for (int i = 0; i < opcode->row->use_count; i++) {
        const xtensa_funcUnit_use *use = &opcode->row->uses[i];
        const xtensa_funcUnit_internal *unit = &tables->units[use->unit];
        add_effect(draft, &effects, use_text(draft, naming_of(draft, unit, unit->name), use->stage),
                   0);
    }
    return effects;
}

/* ---- Writing ---- */

static const char *clauses_of(struct draft *draft, const struct effects *effects)
{
    static const char *const verbs[] = {"writes", "reads", "uses"};
    struct text text = {0};
    for (unsigned verb = 0; verb < sizeof verbs / sizeof *verbs; verb++) {
        size_t start = text.count;
        vec_each (effect, effects) {
            bool applies[] = {effect->writes, effect->reads, !effect->writes && !effect->reads};
            if (applies[verb] && text.count == start)
                text_format(draft->arena, &text, "  %s", verbs[verb]);
            if (applies[verb])
                text_format(draft->arena, &text, " %s", effect->subject);
        }
    }
    return text_string(draft->arena, &text);
}

const char *effects_clauses(struct draft *draft, const struct plugin_opcode *opcode)
{
    struct effects effects = {0};
    for (uint32_t i = 0; i < opcode->arguments.count; i++) {
        const struct plugin_argument *argument = &opcode->arguments.items[i];
        if (argument->writes)
            add_effect(draft, &effects, draft_opcode(draft, opcode)->operands[i],
                       argument->reads ? 'm' : 'o');
    }
    const char *clauses = clauses_of(draft, &effects);
    for (unsigned i = 0; i < FLAGS; i++)
        if (opcode->row->flags & flags[i].flag)
            clauses = arena_format(draft->arena, "%s  is %s", clauses, flags[i].words);
    return clauses;
}

static void name_written_states(struct draft *draft, const xtensa_iclass_internal *signature)
{
    for (int i = 0; i < signature->state_count; i++) {
        const xtensa_state_internal *state =
            &draft->plugin->tables->states[signature->states[i].subject.index];
        if (signature->states[i].direction != 'i')
            naming_of(draft, state, state->name);
    }
}

static void declare_states(struct draft *draft, bool shared)
{
    const xtensa_isa_internal *tables = draft->plugin->tables;
    struct listing listing = {.head = "state", .tail = shared ? "  is shared" : NULL};
    for (int i = 0; i < tables->state_count; i++) {
        const char *name = naming_find(draft, &tables->states[i]);
        if (name && shared == ((tables->states[i].flags & XTENSA_STATE_IS_SHARED_OR) != 0))
            listing_add(draft, &listing, name);
    }
    listing_end(draft, &listing);
}

static void declare_resources(struct draft *draft)
{
    const xtensa_isa_internal *tables = draft->plugin->tables;
    declare_states(draft, false);
    declare_states(draft, true);
    for (int i = 0; i < tables->port_count; i++) {
        const xtensa_interface_internal *port = &tables->ports[i];
        if (naming_find(draft, port))
            draft_print(draft, "port %s = %d%s\n", naming_find(draft, port), port->group,
                        port->flags & XTENSA_INTERFACE_HAS_SIDE_EFFECT ? "  is volatile" : "");
    }
    for (int i = 0; i < tables->unit_count; i++)
        if (naming_find(draft, &tables->units[i]))
            draft_print(draft, "unit %s = %d\n", naming_find(draft, &tables->units[i]),
                        tables->units[i].copies);
}

void effects_write(struct draft *draft)
{
    vec_each (opcode, &draft->plugin->opcodes)
        if (opcode->has_partners)
            name_written_states(draft, opcode->signature);
    struct groups groups = {0};
    vec_each (opcode, &draft->plugin->opcodes) {
        struct effects effects =
            opcode->has_partners ? hidden_effects(draft, opcode) : (struct effects){0};
        if (effects.count)
            groups_add(draft, &groups, clauses_of(draft, &effects), opcode);
    }
    if (groups.all.count == 0)
        return;
    draft_heading(draft, "What the operations of a bundle can conflict over");
    draft_print(draft, "\n");
    declare_resources(draft);
    draft_print(draft, "\n");
    vec_each (group, &groups.all) {
        struct listing listing = {"effects", (*group)->text, .runs_on = true};
        vec_each (member, &(*group)->members)
            listing_add(draft, &listing, description_word(draft->arena, (*member)->name));
        listing_end(draft, &listing);
    }
}

/* ---- Comparing ---- */

static struct effect our_effect(struct draft *draft, const struct isa *isa,
                                const struct isa_effect *row)
{
    struct effect effect = {NULL, row->reads, row->writes};
    if (row->kind == EFFECT_REGISTER) {
        effect.subject =
            description_word(draft->arena, isa_register_name(isa, row->resource, row->number));
        return effect;
    }
    effect.subject = isa_string(isa, isa->resources[row->resource].name);
    if (isa->resources[row->resource].kind == RESOURCE_UNIT)
        effect.subject = use_text(draft, effect.subject, row->number);
    return effect;
}

static bool cross_off(struct effects *effects, struct effect found)
{
    vec_each (effect, effects) {
        if (strcmp(effect->subject, found.subject) == 0 && effect->reads == found.reads &&
            effect->writes == found.writes) {
            *effect = effects->items[--effects->count];
            return true;
        }
    }
    return false;
}

static bool same_hidden(struct draft *draft, const struct isa *isa, struct isa_rows rows,
                        const struct plugin_opcode *opcode)
{
    struct effects expected = hidden_effects(draft, opcode);
    for (uint32_t i = rows.first; i < rows.first + rows.count; i++)
        if (isa->effects[i].kind != EFFECT_ARGUMENT &&
            !cross_off(&expected, our_effect(draft, isa, &isa->effects[i])))
            return false;
    return expected.count == 0;
}

static bool same_access(const struct isa *isa, struct isa_rows rows, uint32_t number,
                        const struct plugin_argument *argument)
{
    for (uint32_t i = rows.first; i < rows.first + rows.count; i++) {
        const struct isa_effect *effect = &isa->effects[i];
        if (effect->kind == EFFECT_ARGUMENT && effect->number == number)
            return effect->reads == argument->reads && effect->writes == argument->writes;
    }
    return !argument->writes;
}

const char *effects_compare(struct draft *draft, const struct isa *isa,
                            const struct isa_variant *variant, const struct plugin_opcode *opcode,
                            bool whole)
{
    uint32_t traits = isa->forms[variant->forms.first].traits;
    for (unsigned i = 0; i < FLAGS; i++)
        if (!(opcode->row->flags & flags[i].flag) != !(traits & flags[i].trait))
            return "passes control in another way";
    for (uint32_t i = 0; i < opcode->arguments.count; i++)
        if (!same_access(isa, variant->effects, i, &opcode->arguments.items[i]))
            return "reads or writes other operands";
    if (whole && opcode->has_partners && !same_hidden(draft, isa, variant->effects, opcode))
        return "touches other registers, states, ports or units";
    return NULL;
}
