/* expand.c - flatten options, conditions, blocks and families into items. */
#include "keywords.h"
#include "resolve/resolver.h"

enum { MOST_ITEMS = 1 << 20 };

struct expansion {
    struct resolver *r;
    uint32_t groups;
    size_t visited;
};

#define C(name) (1U << (CLAUSE_##name - CLAUSE_ON))
#define GATE (C(ON) | C(NEEDS))
#define EFFECTS (C(READS) | C(WRITES) | C(USES))
#define INSTRUCTION (GATE | EFFECTS | C(RECORDS) | C(IS) | C(IF))

/* The clauses that each statement may have. */
static const uint32_t allowed_clauses[NODE_KINDS] = {
    [STATEMENT_BLOCK] = INSTRUCTION,
    [STATEMENT_EXTENSION] = GATE,
    [STATEMENT_APPLY] = INSTRUCTION,
    [STATEMENT_FORM] = INSTRUCTION,
    [STATEMENT_INSN] = INSTRUCTION,
    [NODE_ALTERNATIVE] = GATE,
    [STATEMENT_FEATURE] = C(ON) | C(CONFLICTS) | C(ATTRIBUTE),
    [STATEMENT_FLAG] = C(SELECTS),
    [STATEMENT_RELOC] = C(IS),
    [STATEMENT_MODIFIER] = C(IS) | C(RECORDS) | C(DECLARES),
    [STATEMENT_DATA] = C(RELOC),
    [STATEMENT_REGISTERS] = GATE | C(IS),
    [STATEMENT_NAMES] = GATE | C(IS),
    [STATEMENT_SUFFIX] = GATE | C(IS),
    [STATEMENT_OPERAND] = C(RELOC) | C(NAMED) | C(IS),
    [STATEMENT_STATE] = C(IS),
    [STATEMENT_PORT] = C(IS),
    [STATEMENT_EFFECTS] = EFFECTS | C(IS),
    [STATEMENT_ALIAS] = C(IF) | C(NAMED),
    [STATEMENT_CHOOSE] = C(IF),
    [STATEMENT_STRETCH] = C(IF),
    [STATEMENT_RELAX] = C(IF),
    [STATEMENT_HINT] = C(IF),
    [NODE_STEP] = C(IF) | C(MARKS),
};

/* Checks clauses, and declares the families and options, wherever they stand. */
static void survey(struct resolver *r, const struct node *list, const struct node *parent)
{
    node_each (node, list) {
        node_each (clause, node->clauses)
            if (!(allowed_clauses[node->kind] >> (clause->kind - CLAUSE_ON) & 1))
                resolver_fail(r, clause->where, "'%s' does not apply here",
                              keyword_of(clause->kind));

        bool top_only = node->kind <= STATEMENT_OPTION && node->kind >= STATEMENT_VERSION;
        if (node->kind == STATEMENT_VERSION || (top_only && parent)) {
            resolver_fail(r, node->where, "'%s' may stand only %s", keyword_of(node->kind),
                          node->kind == STATEMENT_VERSION ? "first in a file" : "outside blocks");
        } else if (node->kind == STATEMENT_OPTION) {
            struct declared *option = declare(r, &r->options, node, "option");
            if (option)
                option->index = false;
        } else if (node->kind == STATEMENT_FAMILY) {
            declare(r, &r->families, node, "family");
            node_each (parameter, node->items)
                resolver_expect(r, parameter, NODE_NAME, "a parameter's name");
        }
        if (node->kind != NODE_SLICE)
            survey(r, node->body, node);
    }
}

/* The last `set` or `let` of a name wins, so that a core can change a default. */
static void define_constant(struct resolver *r, const struct node *statement,
                            const struct node *entry)
{
    if (!resolver_expect(r, entry, NODE_ASSIGN, "NAME = VALUE") ||
        !resolver_expect(r, entry->left, NODE_NAME, "a name"))
        return;
    struct declared *constant = declared_find(&r->constants, entry->left->text);
    if (!constant)
        constant = declare(r, &r->constants, entry->left, "constant");
    constant->value = entry->right;
    constant->index = statement->kind;
}

/* In a condition an option's name is true if the option is on. */
static void choose_options(struct resolver *r, const struct node *statements)
{
    node_each (statement, statements) {
        node_each (entry, statement->kind <= STATEMENT_WITH ? statement->items : NULL) {
            if (statement->kind != STATEMENT_WITH) {
                define_constant(r, statement, entry);
                continue;
            }
            struct declared *option = declared_need(r, &r->options, entry, "option");
            if (option)
                option->index = true;
        }
    }
    vec_each (option, &r->options.all) {
        struct declared *constant =
            declare(r, &r->constants, (*option)->name, "option or constant");
        if (!constant)
            continue;
        constant->value =
            node_new(r->arena, (struct node){.kind = NODE_NUMBER, .number = (*option)->index});
        constant->index = STATEMENT_LET;
    }
}

static void expand_list(struct expansion *e, const struct node *list, struct scope scope,
                        const struct node *name);

static struct scope with_clauses(struct resolver *r, struct scope scope, const struct node *clauses)
{
    struct node_list own = {0};
    node_each (clause, clauses)
        own = node_append(own, node_copy(r->arena, clause));
    if (own.first) {
        own.last->next = (struct node *)scope.clauses;
        scope.clauses = own.first;
    }
    return scope;
}

static void instantiate(struct expansion *e, struct declared *family, const struct node *instance,
                        const char *name, struct scope scope)
{
    struct resolver *r = e->r;
    unsigned wanted = node_count(family->name->items);
    if (node_count(instance->items) != wanted) {
        resolver_fail(r, instance->where, "the family '%s' takes %u argument%s, not %u",
                      family->name->text, wanted, wanted == 1 ? "" : "s",
                      node_count(instance->items));
        return;
    }
    if (!scope.instance) {
        scope.instance = instance;
        scope.family = family->name->text;
        scope.group = ++e->groups;
    }
    struct node names = {.kind = NODE_NAME, .text = "name", .next = family->name->items};
    struct node values = {NODE_NAME, instance->where, .text = name, .next = instance->items};
    if (!declared_enter(r, family))
        return;
    expand_list(e, node_substitute(&r->substitutions, family->name->body, &names, &values), scope,
                &values);
    declared_leave(r, family);
}

static void apply_family(struct expansion *e, const struct node *statement, struct scope scope)
{
    struct declared *family =
        declared_need(e->r, &e->r->families, statement, "statement or family");
    node_each (instance, family ? statement->items : NULL)
        if (instance->kind == NODE_NAME ||
            resolver_expect(e->r, instance, NODE_CALL, "NAME(ARGUMENTS)"))
            instantiate(e, family, instance, instance->text, scope);
}

const char *expand_family_mnemonic(struct resolver *r, const char *family)
{
    return arena_format(r->arena, "(%s)", family);
}

/* A pass is handed a family as a mnemonic that no source can spell. */
static void expand_pass_families(struct expansion *e, const struct node *statement,
                                 struct scope scope)
{
    node_each (pass, statement->items) {
        node_each (argument, pass->items) {
            const struct node *call = argument->kind == NODE_ASSIGN ? argument->right : argument;
            struct declared *family =
                call->kind == NODE_CALL ? declared_find(&e->r->families, call->text) : NULL;
            if (family)
                instantiate(e, family, call, expand_family_mnemonic(e->r, call->text), scope);
        }
    }
}

static void add_item(struct expansion *e, const struct node *node, struct scope scope)
{
    if (!scope.instance)
        scope.group = ++e->groups;
    vec_push(e->r->arena, &e->r->items, (struct item){node, scope});
}

/* Of nested options, messages name the first that is off, or else the outermost. */
static struct scope within_option(struct resolver *r, struct scope scope, const char *option)
{
    bool is_off = !declared_find(&r->options, option)->index;
    if (!scope.option || (is_off && !scope.absent))
        scope.option = option;
    scope.absent |= is_off;
    return scope;
}

/* name is that of the family instance being expanded, or NULL. */
static void expand_statement(struct expansion *e, const struct node *node, struct scope scope,
                             const struct node *name)
{
    struct resolver *r = e->r;
    int64_t holds;
    scope = with_clauses(r, scope, node->clauses);
    switch (node->kind) {
    case STATEMENT_OPTION:
        expand_list(e, node->body, within_option(r, scope, node->text), name);
        break;
    case STATEMENT_WHEN:
        if (node->left->kind == NODE_NAME && declared_find(&r->options, node->left->text))
            expand_list(e, node->body, within_option(r, scope, node->left->text), name);
        else if (constant_value(r, node->left, &holds) && holds)
            expand_list(e, node->body, scope, name);
        break;
    case STATEMENT_EXTENSION:
    case STATEMENT_BLOCK:
        scope.in_extension |= node->kind == STATEMENT_EXTENSION;
        expand_list(e, node->body, scope, name);
        break;
    case STATEMENT_APPLY:
        apply_family(e, node, scope);
        break;
    case STATEMENT_FORM:
        if (name) {
            struct node *insn = node_copy(r->arena, node);
            insn->kind = STATEMENT_INSN;
            insn->left = node_copy(r->arena, name);
            add_item(e, insn, scope);
        } else {
            resolver_fail(r, node->where, "'form' belongs in a family; here write 'insn NAME'");
        }
        break;
    default:
        if (node->kind == STATEMENT_PASS && !scope.absent)
            expand_pass_families(e, node, scope);
        if (node->kind > STATEMENT_PASS)
            resolver_fail(r, node->where, "'%s' belongs in a bundle", keyword_of(node->kind));
        else if (node->kind >= STATEMENT_FEATURE)
            add_item(e, node, scope);
    }
}

static void expand_list(struct expansion *e, const struct node *list, struct scope scope,
                        const struct node *name)
{
    node_each (node, list) {
        if (++e->visited > MOST_ITEMS)
            diag_fatal(e->r->diag, node->where, "families may expand to at most %d statements",
                       MOST_ITEMS);
        expand_statement(e, node, scope, name);
    }
}

void expand_statements(struct resolver *r, const struct node *statements)
{
    r->substitutions.diag = r->diag;
    survey(r, statements, NULL);
    choose_options(r, statements);
    if (!r->diag->errors)
        expand_list(&(struct expansion){.r = r}, statements, (struct scope){0}, NULL);
}
