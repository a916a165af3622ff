/* standard.c - recognise the standard instructions by their encodings.
 *
 * Nothing here knows an option. Each is turned on in turn, and stays on if the
 * overlay has all that it adds, encoded alike. So cores whose instructions only
 * share their names with the standard ones keep their own.
 */
#include "import/standard.h"

#include "home.h"
#include "import/compare.h"
#include "import/naming.h"
#include "import/slots.h"
#include "import/specials.h"
#include "isa/lookup.h"
#include "load.h"
#include "process.h"

enum { USUAL_FETCH_WIDTH = 4, OPTIONAL_SIMCALL_NUMBER_FROM = 280000, OP0_VALUES = 16 };

struct recognition {
    struct draft *draft;
    const struct node *stock; /* its statements */
    struct map formulas;      /* the expression of each stock operand */
    struct text accepted;     /* a description of what has been recognised so far */
    const struct isa *isa;    /* compiled from that */
};

/* ---- Constants ---- */

static void write_lengths(struct draft *draft)
{
    const struct plugin *plugin = draft->plugin;
    unsigned shift = plugin->tables->big_endian ? 4 : 0;
    bool by_op0 = true;
    bool usual = true;
    for (unsigned byte = 0; byte <= UINT8_MAX; byte++) {
        unsigned op0 = byte >> shift & (OP0_VALUES - 1);
        by_op0 &= plugin_length(plugin, byte) == plugin_length(plugin, op0 << shift);
        usual &= plugin_length(plugin, byte) == (op0 < 8 ? 3 : op0 < 14 ? 2 : 0);
    }
    if (usual)
        return;
    draft_print(draft, "let lengths = [");
    for (unsigned i = 0; i < (by_op0 ? OP0_VALUES : UINT8_MAX + 1); i++)
        draft_print(draft, "%s%d",
                    i == 0                 ? ""
                    : i % (OP0_VALUES * 2) ? " "
                                           : "\n               ",
                    plugin_length(plugin, by_op0 ? i << shift : i));
    draft_print(draft, "]\n");
}

/* Only those that differ from the stock values. */
static void write_constants(struct draft *draft)
{
    const struct plugin *plugin = draft->plugin;
    const int *config = plugin->config;
    const struct plugin_opcode *simcall = plugin_opcode(plugin, "simcall");
    const struct {
        bool applies;
        const char *line;
    } lines[] = {
        {plugin->tables->big_endian, "set big_endian = true"},
        {config[CONFIG_XSHAL_ABI] == config[CONFIG_XTHAL_ABI_CALL0], "let call0_abi = true"},
        {config[CONFIG_XSHAL_USE_ABSOLUTE_LITERALS], "let absolute_literals = true"},
        {config[CONFIG_XCHAL_HAVE_WIDE_BRANCHES], "let wide_branches = true"},
        {config[CONFIG_XCHAL_HAVE_PREDICTED_BRANCHES], "let predicted_branches = true"},
        {!plugin_opcode(plugin, "abs"), "let has_abs = false"},
        {!plugin_opcode(plugin, "addx2"), "let has_addx = false"},
        {simcall && simcall->arguments.count && plugin->earliest >= OPTIONAL_SIMCALL_NUMBER_FROM,
         "let optional_simcall_number = true"},
    };
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++)
        if (lines[i].applies)
            draft_print(draft, "%s\n", lines[i].line);
    if (config[CONFIG_XCHAL_INST_FETCH_WIDTH] != USUAL_FETCH_WIDTH)
        draft_print(draft, "let fetch_width = %d\n", config[CONFIG_XCHAL_INST_FETCH_WIDTH]);
    write_lengths(draft);
}

/* ---- Stock operands ---- */

static void note_formulas(struct recognition *r, const struct node *statements)
{
    node_each (statement, statements) {
        const struct node *formula = statement->right;
        node_each (name, statement->kind == STATEMENT_OPERAND ? statement->items : NULL) {
            map_put(r->draft->arena, &r->formulas, name_of(name->text), formula);
            formula = formula ? formula->next : NULL;
        }
        if (statement->kind == STATEMENT_OPTION)
            note_formulas(r, statement->body);
    }
}

/* A stock formula names one field. Only a register file or a list stands before brackets. */
static const char *field_in(const struct node *formula)
{
    if (!formula || formula->kind == NODE_NAME)
        return formula && !node_is_name(formula, "pc") ? formula->text : NULL;
    const char *field = field_in(formula->right);
    if (!field)
        field = field_in(formula->kind == NODE_CALL ? formula->items : formula->left);
    return field;
}

static struct stock_operand stock_operand(const struct recognition *r, const struct isa *isa,
                                          const struct plugin_opcode *opcode, uint32_t argument)
{
    const struct isa_mnemonic *mnemonic = isa_find_mnemonic(isa, name_of(opcode->name));
    const struct isa_form *form = &isa->forms[isa->variants[mnemonic->first_variant].forms.first];
    const struct isa_placement *placement = &isa->placements[form->first_placement + argument];
    const char *name = isa_string(isa, isa->operands[placement->operand].name);
    const char *field = field_in(map_find(&r->formulas, name_of(name)));
    return (struct stock_operand){name, field ? field : name};
}

/* Lets the vendor's instructions use the names of this one's operands and fields. */
static void adopt(struct recognition *r, const struct plugin_opcode *opcode)
{
    struct draft *draft = r->draft;
    draft_opcode(draft, opcode)->is_standard = true;
    for (uint32_t i = 0; i < opcode->arguments.count; i++) {
        const xtensa_operand_internal *theirs = opcode->arguments.items[i].operand;
        struct stock_operand *ours = arena_new(draft->arena, struct stock_operand);
        *ours = stock_operand(r, r->isa, opcode, i);
        struct name key = draft_key(draft, opcode, theirs - draft->plugin->tables->operands);
        if (!map_find(&draft->stock_operands, key))
            map_put(draft->arena, &draft->stock_operands, key, ours);
        key = draft_key(draft, opcode, theirs->field);
        if (!map_find(&draft->stock_fields, key))
            map_put(draft->arena, &draft->stock_fields, key, ours->field);
    }
}

/* ---- Trials ---- */

/* The outcome of adding some statements to what has been accepted. */
struct trial {
    VEC(const struct plugin_opcode *) added;
    const char *mnemonic, *difference; /* the first that stands in the way */
};

static const char *try_opcode(struct recognition *r, struct comparison *comparison,
                              const struct plugin_opcode *opcode)
{
    const char *difference = compare_opcode(comparison, opcode);
    for (uint32_t i = 0; i < opcode->arguments.count && !difference; i++)
        if (!slots_claim(r->draft, opcode, opcode->arguments.items[i].operand,
                         stock_operand(r, comparison->isa, opcode, i).field))
            difference = "has a field that some slot keeps apart from the standard one";
    return difference;
}

static void try_forms(struct recognition *r, const struct description *description,
                      struct trial *trial)
{
    struct draft *draft = r->draft;
    const struct isa *isa = &description->isa;
    struct comparison comparison = {.draft = draft, .isa = isa};
    vec_each (form, &description->forms) {
        trial->mnemonic = isa_string(isa, isa->mnemonics[form->mnemonic].name);
        const struct plugin_opcode *opcode = plugin_opcode(draft->plugin, trial->mnemonic);
        if (opcode ? draft_opcode(draft, opcode)->is_standard : form->is_synonym)
            continue;
        trial->difference = opcode ? try_opcode(r, &comparison, opcode) : "is missing";
        if (trial->difference)
            return;
        vec_push(draft->arena, &trial->added, opcode);
    }
}

static bool try_statements(struct recognition *r, const char *statements, bool quiet,
                           struct trial *trial)
{
    struct draft *draft = r->draft;
    uint32_t slot_count = draft->plugin->slots.count;
    uint32_t *claimed = arena_array(draft->arena, uint32_t, slot_count);
    for (uint32_t i = 0; i < slot_count; i++)
        claimed[i] = draft->slots[i].count;
    uint32_t length = r->accepted.count;
    text_format(draft->arena, &r->accepted, "%s\n", statements);

    *trial = (struct trial){0};
    const struct description *description = draft_compile(draft, text_span(&r->accepted), quiet);
    if (description)
        try_forms(r, description, trial);
    if (description && !trial->difference && trial->added.count) {
        r->isa = &description->isa;
        vec_each (opcode, &trial->added)
            adopt(r, *opcode);
        return true;
    }
    r->accepted.count = length;
    for (uint32_t i = 0; i < slot_count; i++)
        draft->slots[i].count = claimed[i];
    return false;
}

static bool recognise_base(struct recognition *r, const char *constants)
{
    struct draft *draft = r->draft;
    struct trial trial;
    if (try_statements(r,
                       arena_format(draft->arena,
                                    "isagen %d\ninclude \"xtensa/instructions.isa\"\n"
                                    "set target = \"trial\"\n%s",
                                    LANGUAGE_VERSION, constants),
                       false, &trial))
        return true;
    if (trial.difference)
        diag_error(&draft->tool->diag, NOWHERE,
                   "'%s' does not describe an Xtensa core: '%s', which every core has, %s",
                   draft->plugin->source, trial.mnemonic, trial.difference);
    return false;
}

static void recognise_options(struct recognition *r)
{
    struct draft *draft = r->draft;
    struct map chosen = {0};
    struct listing listing = {.head = "with"};
    node_each (option, r->stock) {
        struct trial trial;
        if (option->kind != STATEMENT_OPTION ||
            !try_statements(r, arena_format(draft->arena, "with %s", option->text), true, &trial))
            continue;
        listing_add(draft, &listing, option->text);
        map_put(draft->arena, &chosen, name_of(option->text), option);
    }
    listing_end(draft, &listing);
    naming_reserve_stock(draft, r->stock, &chosen);
}

/* Nearly always they all fit, and one trial is enough. */
static void recognise_specials(struct recognition *r)
{
    struct draft *draft = r->draft;
    struct specials specials = specials_find(draft);
    struct text all = {0};
    struct trial trial;
    vec_each (special, &specials)
        text_format(draft->arena, &all, "%s %s\n", special->family, special->instance);
    bool all_fit = try_statements(r, text_string(draft->arena, &all), true, &trial);
    vec_each (special, &specials)
        special->is_standard =
            all_fit ||
            try_statements(r,
                           arena_format(draft->arena, "%s %s", special->family, special->instance),
                           true, &trial);
    specials_write(draft, &specials);
}

static void adopt_files(struct recognition *r)
{
    struct draft *draft = r->draft;
    const xtensa_isa_internal *tables = draft->plugin->tables;
    for (int i = 0; i < tables->file_count; i++) {
        const struct isa_name *first = isa_find_register(
            r->isa, name_of(arena_format(draft->arena, "%s0", tables->files[i].prefix)));
        if (first)
            naming_adopt(draft, &tables->files[i],
                         isa_string(r->isa, r->isa->name_sets[first->set].name));
    }
    for (uint32_t i = 0; i < r->isa->count.names; i++)
        if (r->isa->name_sets[r->isa->names[i].set].holds_registers)
            naming_reserve(draft, isa_string(r->isa, r->isa->names[i].name));
}

/* The same file that `include` will find. */
static const struct node *load_stock(struct tool *tool)
{
    static const char name[] = "xtensa/xtensa.isa";
    vec_push(&tool->arena, &tool->search, home_find(&tool->arena).descriptions);
    const char *path = process_scratch(tool, "stock.isa");
    const char *text =
        arena_format(&tool->arena, "isagen %d\ninclude \"%s\"\n", LANGUAGE_VERSION, name);
    const struct node *statements =
        tool_write(tool, path, span_of(text)) == STATUS_OK
            ? load_statements(&tool->diag, path, &tool->search, &(struct description){0})
            : NULL;
    tool->search.count--;
    return tool->diag.errors ? NULL : statements;
}

bool standard_write(struct draft *draft)
{
    struct recognition r = {.draft = draft, .stock = load_stock(draft->tool)};
    if (!r.stock)
        return false;
    note_formulas(&r, r.stock);
    uint32_t start = draft->text.count;
    write_constants(draft);
    if (!recognise_base(&r, text_string(draft->arena, &draft->text) + start))
        return false;
    draft_print(draft, "\n");
    recognise_options(&r);
    draft_print(draft, "\n");
    recognise_specials(&r);
    adopt_files(&r);
    return true;
}
