/* rule.c - alias, choose, stretch, relax and hint rules.
 *
 * A rule is a pattern and a list of steps. A step that names an instruction
 * the core lacks is dropped, so one set of rules serves every core.
 */
#include "asm/rewrite.h"
#include "resolve/mnemonic.h"
#include "resolve/names.h"
#include "resolve/operand.h"
#include "resolve/reloc.h"
#include "resolve/rows.h"
#include "resolve/statements.h"
#include "resolve/suffix.h"
#include "resolve/term.h"

enum { MOST_STEPS = 64, DEEPEST_MACRO = 8 };

struct rule {
    struct resolver *r;
    enum isa_rule_kind kind;
    struct variables *variables;
    struct isa_rule row;
    uint32_t lacking; /* the option that would have brought a dropped step */
    unsigned tried;   /* steps, dropped ones included */
};

void resolve_macro(struct resolver *r, const struct node *statement)
{
    struct declared *macro = declare(r, &r->macros, statement->left, "macro");
    if (macro)
        macro->value = statement;
    node_each (parameter, statement->items)
        if (parameter->kind != NODE_COMMA)
            resolver_expect(r, parameter, NODE_NAME, "a parameter's name");
}

static struct node *without_commas(struct resolver *r, const struct node *items)
{
    struct node_list list = {0};
    node_each (item, items)
        if (item->kind != NODE_COMMA)
            list = node_append(list, node_copy(r->arena, item));
    return list.first;
}

/* A rule names at most one suffix, either as <.x> or after a dot in the mnemonic. */
static uint16_t written_suffix(struct resolver *r, const struct node *suffixes)
{
    if (!suffixes)
        return 0;
    if (suffixes->next || suffixes->kind != NODE_BARE_SUFFIX)
        return resolver_fail(r, suffixes->where, "a rule takes one suffix, as in <.eq>");
    return suffix_index(r, suffixes->text);
}

/* What patterns and templates have in common. */
static struct isa_source plain_source(struct rule *rule, const struct node *node)
{
    int variable = variables_find(rule->variables, node);
    const struct isa_name *fixed = names_register(rule->r, node);
    if (variable >= 0)
        return (struct isa_source){.kind = SOURCE_COPY, .number = (uint32_t)variable};
    if (fixed)
        return (struct isa_source){(uint32_t)fixed->value, 0, SOURCE_REGISTER, fixed->set};
    if (node->kind == NODE_STRING)
        return (struct isa_source){names_punctuation(rule->r, node), .kind = SOURCE_PUNCTUATION};
    return (struct isa_source){term_value(rule->r, node, rule->variables), .kind = SOURCE_COMPUTED};
}

static bool compile_pattern(struct rule *rule, const struct node *statement)
{
    struct resolver *r = rule->r;
    struct isa_source sources[ISA_MAX_ARGUMENTS];
    struct variables *variables = rule->variables;
    node_each (item, without_commas(r, statement->items)) {
        if (!resolver_room(r, variables->count, ISA_MAX_ARGUMENTS,
                           "operands and signs in one pattern"))
            return false;
        unsigned at = variables->count++;
        if (item->kind == NODE_NAME && !names_register(r, item))
            variables->names[at] = item->text;
        sources[at] = plain_source(rule, item);
    }
    rule->row.pattern = rows_share(r, sources, sources, variables->count);
    rule->row.suffix = written_suffix(r, statement->suffixes);
    rule->row.condition = term_condition(r, statement->clauses, variables);
    return true;
}

/* The instruction that a label of the step stands before, or -1. */
static int find_label(const struct node *step, const struct node *name)
{
    int before = 0;
    node_each (member, step->items) {
        if (member->kind == NODE_LABEL && node_is_name(name, member->text))
            return before;
        before += member->kind == NODE_TEMPLATE;
    }
    return -1;
}

static uint32_t need_variable(struct rule *rule, const struct node *node)
{
    int variable = variables_find(rule->variables, node);
    if (variable < 0)
        return resolver_fail(rule->r, node->where, "expected one of the pattern's names");
    return (uint32_t)variable;
}

static struct isa_source template_source(struct rule *rule, const struct node *step,
                                         const struct node *node)
{
    struct resolver *r = rule->r;
    bool is_modified = node->kind == NODE_MODIFIED;
    int label = find_label(step, is_modified ? node->left : node);
    bool wraps = node->kind == NODE_CALL && node_count(node->items) == 1;
    if (label >= 0)
        return (struct isa_source){(uint32_t)label, 0, SOURCE_LABEL,
                                   is_modified ? modifier_index(r, node) : 0};
    if (is_modified)
        return (struct isa_source){need_variable(rule, node->left), 0, SOURCE_COPY,
                                   modifier_index(r, node)};
    if (wraps && strcmp(node->text, "literal") == 0)
        return (struct isa_source){need_variable(rule, node->items), .kind = SOURCE_LITERAL};
    if (wraps && declared_find(&r->operands, node->text)) {
        struct node name = {NODE_NAME, node->where, .text = node->text};
        return (struct isa_source){need_variable(rule, node->items), operand_index(r, &name),
                                   SOURCE_COPY, 0};
    }
    return plain_source(rule, node);
}

/* Returns false if the core lacks the instruction, or after an error. */
static bool compile_template(struct rule *rule, const struct node *step, const struct node *member,
                             struct isa_template *template)
{
    struct resolver *r = rule->r;
    const struct mnemonic *mnemonic = mnemonic_need(r, member);
    if (!mnemonic || !mnemonic_present(mnemonic)) {
        rule->lacking = mnemonic ? mnemonic->row.option : 0;
        return false;
    }
    struct isa_source sources[ISA_MAX_ARGUMENTS];
    uint32_t count = 0;
    node_each (item, without_commas(r, member->items)) {
        if (!resolver_room(r, count, ISA_MAX_ARGUMENTS, "operands and signs in one instruction"))
            return false;
        sources[count++] = template_source(rule, step, item);
    }
    bool takes_count = mnemonic->row.rule[RULE_ALIAS] || mnemonic->aliases_ahead;
    vec_each (form, &mnemonic->forms)
        takes_count |= (*form)->word_count == count;
    if (!takes_count)
        return resolver_fail(r, member->where, "no form of '%s' has %u operands", member->text,
                             count);
    *template = (struct isa_template){rows_share(r, sources, sources, count), mnemonic->index,
                                      written_suffix(r, member->suffixes)};
    return true;
}

static void compile_step(struct rule *rule, const struct node *step)
{
    struct resolver *r = rule->r;
    struct isa_template templates[ISA_MAX_SEQUENCE];
    uint32_t count = 0;
    uint32_t labels = 0;
    node_each (member, step->items) {
        if (member->kind == NODE_LABEL)
            labels |= 1U << count;
        else if (!resolver_room(r, count, ISA_MAX_SEQUENCE, "instructions in one step") ||
                 !compile_template(rule, step, member, &templates[count++]))
            return;
    }
    if (count == 0 && !(step->text && rule->kind == RULE_HINT))
        resolver_fail(r, step->where, "a step needs an instruction; only a hint may be text");

    struct isa_step row = {
        .templates = rows_share(r, templates, templates, count),
        .condition = term_condition(r, step->clauses, rule->variables),
        .text = rows_string(r, step->text),
        .labels = labels,
    };
    clause_each (marker, step->clauses, CLAUSE_MARKS) {
        if (node_count(marker->items) != 1) {
            resolver_fail(r, marker->where, "expected RELOCATION(OPERAND)");
            return;
        }
        row.marker = reloc_index(r, marker);
        row.marker_argument = (uint8_t)need_variable(rule, marker->items);
    }
    rows_add(r, steps, row);
    vec_push(r->arena, &r->description->steps, step->where);
    rule->row.steps.count++;
}

/* The step, with the members of one step of a macro in the place of its use. */
static struct node *splice(struct resolver *r, const struct node *step, const struct node *use,
                           const struct node *expanded)
{
    struct node_list members = {0};
    node_each (member, step->items)
        members =
            node_append(members, member == use ? expanded->items : node_copy(r->arena, member));
    struct node_list clauses = node_append((struct node_list){0}, expanded->clauses);
    node_each (clause, step->clauses)
        clauses = node_append(clauses, node_copy(r->arena, clause));
    return node_new(r->arena, (struct node){NODE_STEP, step->where, .items = members.first,
                                            .clauses = clauses.first});
}

/* A step that uses a macro stands for one step with each of the macro's own. */
static void expand_step(struct rule *rule, const struct node *step, unsigned depth)
{
    struct resolver *r = rule->r;
    if (!resolver_room(r, rule->tried++, MOST_STEPS, "steps in one rule"))
        return;
    node_each (member, step->items) {
        const struct declared *macro =
            member->kind == NODE_TEMPLATE ? declared_find(&r->macros, member->text) : NULL;
        if (!macro)
            continue;
        const struct node *names = without_commas(r, macro->value->items);
        const struct node *values = without_commas(r, member->items);
        if (node_count(names) != node_count(values))
            resolver_fail(r, member->where, "the macro '%s' takes %u operands", member->text,
                          node_count(names));
        else if (resolver_room(r, depth, DEEPEST_MACRO, "macros within macros"))
            node_each (expanded,
                       node_substitute(&r->substitutions, macro->value->body, names, values))
                expand_step(rule, splice(r, step, member, expanded), depth + 1);
        return;
    }
    compile_step(rule, step);
}

static void attach(struct rule *rule, struct mnemonic *mnemonic, location where)
{
    struct resolver *r = rule->r;
    if (!resolver_room(r, r->rows.rules.count, UINT16_MAX, "rules"))
        return;
    uint16_t index = (uint16_t)rows_add(r, rules, rule->row);
    vec_push(r->arena, &r->description->rules, (struct rule_origin){where, rule->variables->names});
    uint16_t *link = &mnemonic->row.rule[rule->kind];
    while (*link)
        link = &r->rows.rules.items[*link].next;
    *link = index;
    clause_each (set, r->item->node->clauses, CLAUSE_NAMED)
        mnemonic->row.names = names_set(r, set);
}

void resolve_alias_names(struct resolver *r, const struct node *statement)
{
    node_each (name, statement->left) {
        struct mnemonic *mnemonic = mnemonic_define(r, name);
        if (mnemonic && !r->item->scope.absent)
            mnemonic->aliases_ahead++;
    }
}

void resolve_rule(struct resolver *r, const struct node *statement)
{
    _Static_assert(STATEMENT_HINT - STATEMENT_ALIAS == RULE_HINT, "rules stand in one order");
    struct rule rule = {.r = r,
                        .kind = (enum isa_rule_kind)(statement->kind - STATEMENT_ALIAS),
                        .variables = arena_new(r->arena, struct variables)};
    rule.row.steps.first = r->rows.steps.count;
    if (compile_pattern(&rule, statement))
        node_each (step, statement->body)
            expand_step(&rule, step, 0);

    node_each (name, statement->left) {
        bool defines = rule.kind == RULE_ALIAS;
        struct mnemonic *mnemonic = mnemonic_need(r, name);
        if (mnemonic)
            mnemonic->aliases_ahead -= defines;
        if (mnemonic && rule.row.steps.count && (defines || mnemonic_present(mnemonic)))
            attach(&rule, mnemonic, statement->where);
        else if (mnemonic && rule.lacking && !mnemonic_present(mnemonic) && defines)
            mnemonic->row.option = rule.lacking;
    }
}

/* A bit for each argument that the pattern fixes as a register, or that a step uses as one. */
static unsigned registers_of(const struct resolver *r, const struct isa_rule *rule)
{
    const struct isa_source *sources = r->rows.sources.items;
    unsigned registers = 0;
    for (uint32_t i = 0; i < rule->pattern.count; i++)
        registers |= (unsigned)(sources[rule->pattern.first + i].kind == SOURCE_REGISTER) << i;
    for (uint32_t step = rule->steps.first; step < rule->steps.first + rule->steps.count; step++) {
        struct isa_rows members = r->rows.steps.items[step].templates;
        for (uint32_t i = 0; i < members.count; i++) {
            const struct isa_template *member = &r->rows.templates.items[members.first + i];
            unsigned wanted = r->mnemonics.items[member->mnemonic]->row.register_arguments;
            for (uint32_t at = 0; at < member->sources.count; at++)
                if (wanted >> at & 1 && sources[member->sources.first + at].kind == SOURCE_COPY)
                    registers |= 1U << sources[member->sources.first + at].number;
        }
    }
    return registers;
}

/* Each round carries the knowledge one rule further. Hints must not change how operands are read.
 */
void resolve_rule_registers(struct resolver *r)
{
    const struct isa_rule *rules = r->rows.rules.items;
    for (unsigned round = 0; round <= DEEPEST_REWRITE; round++) {
        for (uint32_t i = 1; i < r->mnemonics.count; i++) {
            struct isa_mnemonic *row = &r->mnemonics.items[i]->row;
            for (unsigned kind = 0; kind < RULE_HINT; kind++)
                for (unsigned rule = row->rule[kind]; rule; rule = rules[rule].next)
                    row->register_arguments |= (uint16_t)registers_of(r, &rules[rule]);
        }
    }
}
