/* ast.c - build nodes, and substitute a family's arguments into them. */
#include "ast.h"

#include <inttypes.h>

/* Of nodes and words, in bytes, that one description's families and macros may make. */
enum { MOST_SUBSTITUTED_MIB = 512 };

struct node *node_new(struct arena *arena, struct node model)
{
    struct node *node = arena_new(arena, struct node);
    *node = model;
    return node;
}

struct node *node_copy(struct arena *arena, const struct node *node)
{
    struct node *copy = node_new(arena, *node);
    copy->next = NULL;
    return copy;
}

struct node_list node_append(struct node_list list, struct node *node)
{
    if (!node)
        return list;
    *(list.first ? &list.last->next : &list.first) = node;
    for (list.last = node; list.last->next;)
        list.last = list.last->next;
    return list;
}

unsigned node_count(const struct node *list)
{
    unsigned count = 0;
    node_each (node, list)
        count++;
    return count;
}

bool node_is_name(const struct node *node, const char *name)
{
    return node->kind == NODE_NAME && strcmp(node->text, name) == 0;
}

static const struct node *value_of(struct span name, const struct node *names,
                                   const struct node *values)
{
    for (; names && values; names = names->next, values = values->next)
        if (span_is(name, names->text))
            return values;
    return NULL;
}

static void spend(struct substitutions *spent, location where, size_t bytes)
{
    spent->bytes += bytes;
    if (spent->bytes > (size_t)MOST_SUBSTITUTED_MIB << 20)
        diag_fatal(spent->diag, where, "families and macros may expand to at most %d MiB",
                   MOST_SUBSTITUTED_MIB);
}

/* A parameter's name ends at the first character that is not a letter. */
static const char *paste(struct substitutions *spent, const struct node *word,
                         const struct node *names, const struct node *values)
{
    struct arena *arena = spent->diag->sources->arena;
    struct text text = {0};
    for (const char *at = word->text; *at;) {
        size_t length = *at == '$' ? strspn(at + 1, "abcdefghijklmnopqrstuvwxyz") : 0;
        const struct node *value = value_of((struct span){at + 1, length}, names, values);
        uint32_t before = text.count;
        if (value && value->kind == NODE_NUMBER)
            text_format(arena, &text, "%" PRId64, value->number);
        else if (value && (value->kind == NODE_NAME || value->kind == NODE_STRING))
            text_append(arena, &text, span_of(value->text));
        else
            text_append(arena, &text, (struct span){at, length + 1});
        spend(spent, word->where, 2 * (size_t)(text.count - before));
        at += length + 1;
    }
    return text_string(arena, &text);
}

/* A value is copied whole, so that what is spent bounds the work of evaluating the result. */
struct node *node_substitute(struct substitutions *spent, const struct node *list,
                             const struct node *names, const struct node *values)
{
    struct node_list result = {0};
    node_each (node, list) {
        const struct node *value =
            node->kind == NODE_NAME ? value_of(span_of(node->text), names, values) : NULL;
        struct node *copy = node_copy(spent->diag->sources->arena, value ? value : node);
        spend(spent, node->where, sizeof *copy);
        if (!value && names && node->text && strchr(node->text, '$'))
            copy->text = paste(spent, node, names, values);
        for (unsigned i = 0; i < NODE_CHILDREN; i++)
            copy->children[i] =
                node_substitute(spent, copy->children[i], value ? NULL : names, values);
        result = node_append(result, copy);
    }
    return result.first;
}
