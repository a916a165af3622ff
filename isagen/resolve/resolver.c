/* resolver.c - errors, declared names and clauses, for every kind of statement. */
#include "resolve/resolver.h"

enum { DEEPEST_DEFINITION = 50 };

bool resolver_fail(struct resolver *r, location where, const char *format, ...)
{
    struct span key = {(const char *)&where, sizeof where};
    if (map_find(&r->reported, name_from(key)))
        return false;
    key.text = arena_copy(r->arena, key);
    map_put(r->arena, &r->reported, name_from(key), r);

    va_list arguments;
    va_start(arguments, format);
    diag_error(r->diag, where, "%s", arena_vformat(r->arena, format, arguments));
    va_end(arguments);
    const struct node *instance = r->item ? r->item->scope.instance : NULL;
    if (instance && instance->where != where)
        diag_note(r->diag, instance->where, "in the family '%s', as applied here",
                  r->item->scope.family);
    return false;
}

bool resolver_clash(struct resolver *r, location where, location other, const char *note,
                    const char *format, ...)
{
    uint32_t errors = r->diag->errors;
    va_list arguments;
    va_start(arguments, format);
    resolver_fail(r, where, "%s", arena_vformat(r->arena, format, arguments));
    va_end(arguments);
    if (r->diag->errors != errors)
        diag_note(r->diag, other, "%s", note);
    return false;
}

bool resolver_unknown(struct resolver *r, const struct node *name, const char *what,
                      const struct spelling *spelling)
{
    return resolver_fail(
        r, name->where, "unknown %s '%.*s'%s", what, TEXT_OF(spelling->written),
        spelling->nearest ? arena_format(r->arena, "; did you mean '%s'?", spelling->nearest) : "");
}

bool resolver_expect(struct resolver *r, const struct node *node, enum node_kind kind,
                     const char *what)
{
    return node->kind == kind || resolver_fail(r, node->where, "expected %s", what);
}

bool resolver_room(struct resolver *r, size_t count, size_t limit, const char *what)
{
    return count < limit || resolver_fail(r, r->item ? r->item->node->where : NOWHERE,
                                          "too many %s; the limit is %zu", what, limit);
}

struct declared *declared_find(const struct directory *directory, const char *name)
{
    return map_find(&directory->map, name_of(name));
}

struct declared *declare(struct resolver *r, struct directory *directory, const struct node *name,
                         const char *what)
{
    if (!name->text) {
        resolver_fail(r, name->where, "expected the name of the %s", what);
        return NULL;
    }
    const struct declared *earlier = declared_find(directory, name->text);
    if (earlier) {
        resolver_clash(r, name->where, earlier->name->where, "it is declared here",
                       "the %s '%s' is already declared", what, name->text);
        return NULL;
    }
    struct declared *declared = arena_new(r->arena, struct declared);
    *declared = (struct declared){.name = name, .index = directory->all.count};
    map_put(r->arena, &directory->map, name_of(name->text), declared);
    vec_push(r->arena, &directory->all, declared);
    return declared;
}

void declare_each(struct resolver *r, struct directory *directory, const struct node *statement,
                  const char *what)
{
    if (node_count(statement->items) != node_count(statement->right)) {
        resolver_fail(r, statement->where, "there are %u names before '=' and %u values after it",
                      node_count(statement->items), node_count(statement->right));
        return;
    }
    const struct node *value = statement->right;
    node_each (name, statement->items) {
        struct declared *declared = declare(r, directory, name, what);
        if (declared) {
            declared->value = value;
            declared->clauses = statement->clauses;
        }
        value = value->next;
    }
}

void declared_offer(struct spelling *spelling, const struct directory *directory)
{
    vec_each (known, &directory->all)
        spelling_offer(spelling, (*known)->name->text);
}

struct declared *declared_need(struct resolver *r, const struct directory *directory,
                               const struct node *name, const char *what)
{
    if (!name->text) {
        resolver_fail(r, name->where, "expected the name of some %s", what);
        return NULL;
    }
    struct declared *declared = declared_find(directory, name->text);
    if (declared)
        return declared;
    struct spelling spelling = spelling_start(span_of(name->text));
    declared_offer(&spelling, directory);
    resolver_unknown(r, name, what, &spelling);
    return NULL;
}

bool declared_enter(struct resolver *r, struct declared *declared)
{
    if (declared->busy)
        return resolver_fail(r, declared->name->where, "'%s' is defined in terms of itself",
                             declared->name->text);
    if (!resolver_room(r, r->depth, DEEPEST_DEFINITION, "definitions that rest on one another"))
        return false;
    declared->busy = true;
    r->depth++;
    return true;
}

void declared_leave(struct resolver *r, struct declared *declared)
{
    declared->busy = false;
    r->depth--;
}

uint32_t resolver_words(struct resolver *r, const struct node *clauses, const char *const *words)
{
    uint32_t mask = 0;
    clause_each (word, clauses, CLAUSE_IS) {
        unsigned i = 0;
        while (words[i] && !node_is_name(word, words[i]))
            i++;
        if (words[i]) {
            mask |= 1U << i;
            continue;
        }
        struct text known = {0};
        for (i = 0; words[i]; i++)
            text_format(r->arena, &known, "%s%s", i ? ", " : "", words[i]);
        resolver_fail(r, word->where, "here 'is' takes only: %s", text_string(r->arena, &known));
    }
    return mask;
}

uint32_t resolver_traits(struct resolver *r, const struct node *clauses, const char *const *others)
{
#define X(upper, lower) #lower,
    const char *words[33] = {ISA_TRAITS(X)};
#undef X
    for (unsigned i = 0; others[i]; i++)
        words[TRAIT_COUNT + i] = others[i];
    return resolver_words(r, clauses, words);
}
