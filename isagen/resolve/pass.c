/* pass.c - the passes that a description switches on, and their arguments.
 *
 * isagen links the passes themselves, so each states its parameters once, in
 * its own file. Several `pass` lines may name one pass; later arguments win.
 */
#include "passes/arc/catalog.h"
#include "passes/common/catalog.h"
#include "passes/xtensa/catalog.h"
#include "resolve/rows.h"
#include "resolve/statements.h"
#include "resolve/value.h"

#define X(name) extern const struct pass pass_##name;
ARC_PASSES(X)
COMMON_PASSES(X)
XTENSA_PASSES(X)
#undef X

#define X(name) &pass_##name,
static const struct pass *const catalog[] = {ARC_PASSES(X) COMMON_PASSES(X) XTENSA_PASSES(X) NULL};
#undef X

void resolve_naming(struct resolver *r, const struct node *statement)
{
    struct declared *naming = declare(r, &r->namings, statement, "naming");
    if (!naming)
        return;
    naming->index = r->rows.namings.count;
    node_each (pattern, statement->body) {
        if (pattern->left && !node_is_name(pattern->left, "group"))
            resolver_fail(r, pattern->left->where, "expected 'in group'");
        if (resolver_expect(r, pattern->right, NODE_STRING, "a section's name in quotes"))
            rows_add(r, namings,
                     (struct isa_naming){rows_string(r, pattern->text),
                                         rows_string(r, pattern->right->text),
                                         pattern->left != NULL});
    }
}

static struct declared *switch_on(struct resolver *r, const struct node *use)
{
    struct directory known = {0};
    for (unsigned i = 0; catalog[i]; i++)
        declare(r, &known, node_new(r->arena, (struct node){.text = catalog[i]->name}), "pass");
    const struct declared *found = declared_need(r, &known, use, "pass");
    if (!found)
        return NULL;
    struct declared *pass = declared_find(&r->passes, use->text);
    if (!pass && (pass = declare(r, &r->passes, use, "pass")))
        pass->index = found->index;
    return pass;
}

static bool has_parameter(const struct pass *pass, const char *name)
{
    for (const struct pass_parameter *at = pass->parameters; at && at->name; at++)
        if (strcmp(at->name, name) == 0)
            return true;
    return false;
}

static void complain_of_parameter(struct resolver *r, const struct pass *pass, location where)
{
    struct text names = {0};
    for (const struct pass_parameter *at = pass->parameters; at && at->name; at++)
        text_format(r->arena, &names, "%s%s", names.count ? ", " : "", at->name);
    resolver_fail(r, where, "the pass '%s' takes %s%s", pass->name,
                  names.count ? "NAME = VALUE for: " : "no arguments",
                  text_string(r->arena, &names));
}

/* A lone name is short for NAME = NAME. The arguments gather in value, latest first. */
void resolve_pass(struct resolver *r, const struct node *statement)
{
    node_each (use, statement->items) {
        struct declared *pass = switch_on(r, use);
        node_each (argument, pass ? use->items : NULL) {
            const struct node *name = argument->kind == NODE_ASSIGN ? argument->left : argument;
            if (name->kind != NODE_NAME || !has_parameter(catalog[pass->index], name->text)) {
                complain_of_parameter(r, catalog[pass->index], name->where);
                continue;
            }
            pass->value = node_new(
                r->arena, (struct node){NODE_ASSIGN, name->where, .text = name->text,
                                        .right = name == argument ? node_copy(r->arena, name)
                                                                  : argument->right,
                                        .next = (struct node *)pass->value});
        }
    }
}

static void add_pass(struct resolver *r, const struct declared *declared)
{
    const struct pass *pass = catalog[declared->index];
    const char *owner = arena_format(r->arena, "the pass '%s'", pass->name);
    for (const char *const *need = pass->needs; need && *need; need++)
        if (!declared_find(&r->passes, *need))
            resolver_fail(r, declared->name->where, "%s needs the pass '%s' too", owner, *need);

    rows_add(r, passes, (struct isa_pass){pass, r->rows.arguments.count});
    for (const struct pass_parameter *at = pass->parameters; at && at->name; at++) {
        const struct node *given = declared->value;
        while (given && strcmp(given->text, at->name) != 0)
            given = given->next;
        if (!given && !at->optional)
            resolver_fail(r, declared->name->where, "%s needs a value for '%s'", owner, at->name);
        struct isa_argument argument = {0};
        if (given)
            argument = value_resolve(r, at, given->right, owner);
        rows_add(r, arguments, argument);
    }
}

void resolve_pass_arguments(struct resolver *r)
{
    _Static_assert(sizeof catalog / sizeof(void *) <= ISA_MAX_PASSES,
                   "a target may name every pass");
    if (r->cpus.all.count && !declared_find(&r->passes, "cpus"))
        resolver_fail(r, r->cpus.all.items[0]->name->where,
                      "nothing would choose a cpu; add 'pass cpus(bases = [...])' with the "
                      "features that tell kinds of cpu apart");
    vec_each (pass, &r->passes.all)
        add_pass(r, *pass);
}
