/* renaming.c - --rename-section, which also reaches the default and literal sections. */
#include "passes/xtensa/xtensa.h"

#include "base/map.h"

struct renaming {
    struct map new_names, old_names; /* each leads to the other */
};

static void add_pair(struct assembler *as, struct renaming *renaming, struct span pair)
{
    char *old_name = arena_copy(&as->arena, pair);
    char *sign = strchr(old_name, '=');
    if (!sign || sign == old_name || sign[1] == '\0') {
        diag_warning(&as->diag, NOWHERE, "'--rename-section' needs OLD=NEW, so '%s' is ignored",
                     old_name);
        return;
    }
    *sign = '\0';
    const char *new_name = sign + 1;
    const char *rival = map_find(&renaming->old_names, name_of(new_name));
    if (map_find(&renaming->new_names, name_of(old_name)))
        diag_error(&as->diag, NOWHERE, "section '%s' is renamed twice", old_name);
    else if (rival)
        diag_error(&as->diag, NOWHERE, "sections '%s' and '%s' are both renamed to '%s'", rival,
                   old_name, new_name);
    map_put(&as->arena, &renaming->new_names, name_of(old_name), new_name);
    map_put(&as->arena, &renaming->old_names, name_of(new_name), old_name);
}

static void take_option(struct assembler *as, void *state, int id, const char *value)
{
    (void)id;
    for (const char *end; value; value = *end ? end + 1 : NULL) {
        end = strchrnul(value, ':');
        add_pair(as, state, (struct span){value, (size_t)(end - value)});
    }
}

static struct span rename_section(struct assembler *as, void *state, struct span name)
{
    (void)as;
    const struct map *new_names = &((struct renaming *)state)->new_names;
    const char *renamed = new_names->count ? map_find(new_names, name_from(name)) : NULL;
    return renamed ? span_of(renamed) : name;
}

static const struct pass_option options[] = {
    {"rename-section", 0, VALUE_REQUIRED, "OLD=NEW", "give section OLD the name NEW"},
    {0},
};

const struct pass pass_section_renaming = {
    .name = "section_renaming",
    .rank = RANK_section_renaming,
    .state_size = sizeof(struct renaming),
    .options = options,
    .option = take_option,
    .section_name = rename_section,
};
