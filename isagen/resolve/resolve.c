/* resolve.c - the order in which a description is resolved. */
#include "load.h"
#include "resolve/rows.h"
#include "resolve/statements.h"

static const struct stage {
    enum node_kind kind;
    bool even_if_absent; /* names in options that are off are kept for messages */
    void (*each)(struct resolver *r, const struct node *statement);
    void (*after)(struct resolver *r);
} stages[] = {
    {STATEMENT_FEATURE, false, resolve_feature, resolve_feature_relations},
    {STATEMENT_CPU, false, resolve_cpu, NULL},
    {STATEMENT_FLAG, false, resolve_flag, NULL},
    {STATEMENT_RELOC, false, resolve_reloc, NULL},
    {STATEMENT_MODIFIER, false, resolve_modifier, NULL},
    {STATEMENT_DATA, false, resolve_data, NULL},
    {STATEMENT_FORMAT, false, resolve_format, NULL},
    {STATEMENT_TRAILER, false, resolve_trailer, NULL},
    {STATEMENT_FIELD, false, resolve_field, NULL},
    {STATEMENT_REGISTERS, false, resolve_names, NULL},
    {STATEMENT_NAMES, false, resolve_names, NULL},
    {STATEMENT_PUNCTUATION, false, resolve_punctuation, NULL},
    {STATEMENT_SUFFIX, false, resolve_suffix, NULL},
    {STATEMENT_OPERAND, false, resolve_operand, NULL},
    {STATEMENT_CHOICE, false, resolve_choice, NULL},
    {STATEMENT_STATE, false, resolve_resource, NULL},
    {STATEMENT_PORT, false, resolve_resource, NULL},
    {STATEMENT_UNIT, false, resolve_resource, NULL},
    {STATEMENT_NAMING, false, resolve_naming, NULL},
    {STATEMENT_MACRO, false, resolve_macro, NULL},
    {STATEMENT_INSN, true, resolve_insn, NULL},
    {STATEMENT_BUNDLE, false, resolve_bundle, NULL},
    {STATEMENT_EFFECTS, false, resolve_effects, NULL},
    {STATEMENT_ALIAS, true, resolve_alias_names, NULL},
    {STATEMENT_ALIAS, false, resolve_rule, NULL},
    {STATEMENT_CHOOSE, false, resolve_rule, NULL},
    {STATEMENT_STRETCH, false, resolve_rule, NULL},
    {STATEMENT_RELAX, false, resolve_rule, NULL},
    {STATEMENT_HINT, false, resolve_rule, resolve_rule_registers},
    {STATEMENT_FUSE, false, resolve_fuse, resolve_mnemonics},
    {STATEMENT_PASS, false, resolve_pass, resolve_pass_arguments},
};

static void run_stage(struct resolver *r, const struct stage *stage)
{
    vec_each (item, &r->items) {
        r->item = item;
        if (item->node->kind == stage->kind && (!item->scope.absent || stage->even_if_absent))
            stage->each(r, item->node);
    }
    r->item = NULL;
    if (stage->after && !r->diag->errors)
        stage->after(r);
}

const struct description *description_load(struct diagnostics *diag, const char *path,
                                           const struct search_path *search)
{
    struct arena *arena = diag->sources->arena;
    struct resolver *r = arena_new(arena, struct resolver);
    *r = (struct resolver){arena, diag, arena_new(arena, struct description), .item = NULL};
    const struct node *statements = load_statements(diag, path, search, r->description);
    rows_start(r);
    if (!diag->errors)
        expand_statements(r, statements);

    /* Later stages would only repeat an error in other words. */
    for (size_t i = 0; i < sizeof stages / sizeof *stages && !diag->errors; i++)
        run_stage(r, &stages[i]);
    if (!diag->errors)
        resolve_settings(r);
    if (!diag->errors)
        rows_finish(r);
    return diag->errors ? NULL : r->description;
}
