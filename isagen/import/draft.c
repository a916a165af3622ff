/* draft.c - lay out the text of a description, and compile it. */
#include "import/draft.h"

#include "process.h"

enum { LINE_WIDTH = 110 };

struct name draft_key(struct draft *draft, const struct plugin_opcode *opcode, ptrdiff_t index)
{
    return name_of(arena_format(draft->arena, "%td %d", index, draft_is_narrow(opcode)));
}

void draft_heading(struct draft *draft, const char *title)
{
    draft_print(draft, "\n# ---- %s ----\n", title);
}

static bool overflows(const struct listing *listing, const char *text)
{
    return listing->column && listing->column + strlen(text) + strlen(" ,") > LINE_WIDTH;
}

static void run_on(struct draft *draft, struct listing *listing)
{
    draft_print(draft, ",\n ");
    listing->column = 1;
}

void listing_add(struct draft *draft, struct listing *listing, const char *item)
{
    if (overflows(listing, item))
        (listing->runs_on ? run_on : listing_end)(draft, listing);
    size_t before = draft->text.count;
    draft_print(draft, "%s %s", listing->column ? "" : listing->head, item);
    listing->column += draft->text.count - before;
}

void listing_end(struct draft *draft, struct listing *listing)
{
    if (listing->column)
        draft_print(draft, "%s\n", listing->tail ? listing->tail : "");
    listing->column = 0;
}

void groups_add(struct draft *draft, struct groups *groups, const char *text,
                const struct plugin_opcode *opcode)
{
    struct group *group = map_find(&groups->by_text, name_of(text));
    if (!group) {
        group = arena_new(draft->arena, struct group);
        group->text = text;
        map_put(draft->arena, &groups->by_text, name_of(text), group);
        vec_push(draft->arena, &groups->all, group);
    }
    vec_push(draft->arena, &group->members, opcode);
}

static void discard(struct diagnostics *diag, const struct diagnostic *diagnostic)
{
    (void)diag, (void)diagnostic;
}

const struct description *draft_compile(struct draft *draft, struct span text, bool quiet)
{
    /* A file that has been read is never replaced, so each needs a new name. */
    struct tool *tool = draft->tool;
    const char *path = process_scratch(
        tool, arena_format(draft->arena, "draft%u.isa", (unsigned)tool->sources.files.count));
    if (tool_write(tool, path, text) != STATUS_OK)
        return NULL;
    struct diagnostics saved = tool->diag;
    if (quiet) {
        tool->diag.deliver = discard;
        tool->diag.error_limit = 0;
    }
    const struct description *description = tool_load_file(tool, path);
    if (quiet)
        tool->diag = saved;
    return description;
}
