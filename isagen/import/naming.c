/* naming.c - one space of names for fields, operands, files, slots and families.
 *
 * Names that sources use (mnemonics, registers and bundles) are never changed.
 */
#include "import/naming.h"

#include "keywords.h"

#include <ctype.h>

void naming_reserve(struct draft *draft, const char *name)
{
    map_put(draft->arena, &draft->taken, name_of(name), name);
}

static void reserve_words(struct draft *draft, const struct node *list, const struct map *options)
{
    node_each (node, list) {
        if (node->text)
            naming_reserve(draft, node->text);
        if (node->text && node->kind == STATEMENT_OPTION && !map_find(options, name_of(node->text)))
            continue;
        for (unsigned i = 0; i < NODE_CHILDREN; i++)
            reserve_words(draft, node->children[i], options);
    }
}

void naming_reserve_stock(struct draft *draft, const struct node *statements,
                          const struct map *options)
{
    reserve_words(draft, statements, options);
    for (unsigned kind = 0; kind < NODE_KINDS; kind++)
        naming_reserve(draft, keyword_of((enum node_kind)kind));
}

const char *naming_new(struct draft *draft, const char *wish)
{
    char *word = arena_format(draft->arena, "%s%s", isalpha((unsigned char)*wish) ? "" : "_", wish);
    for (char *at = word; *at; at++)
        *at = isalnum((unsigned char)*at) ? *at : '_';
    const char *name = word;
    for (unsigned number = 2; map_find(&draft->taken, name_of(name)); number++)
        name = arena_format(draft->arena, "%s_%u", word, number);
    naming_reserve(draft, name);
    return name;
}

const char *naming_find(const struct draft *draft, const void *row)
{
    return map_find(&draft->names, name_from((struct span){(const char *)&row, sizeof row}));
}

void naming_adopt(struct draft *draft, const void *row, const char *name)
{
    struct span key = {(const char *)&row, sizeof row};
    key.text = arena_copy(draft->arena, key);
    map_put(draft->arena, &draft->names, name_from(key), name);
}

const char *naming_of(struct draft *draft, const void *row, const char *wish)
{
    if (!naming_find(draft, row))
        naming_adopt(draft, row, naming_new(draft, wish));
    return naming_find(draft, row);
}

const char *naming_register(struct draft *draft, const xtensa_regfile_internal *file, int number)
{
    return description_word(draft->arena, arena_format(draft->arena, "%s%d", file->prefix, number));
}
