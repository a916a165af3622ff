/* draft.c - lay out the text of a description, and compile it. */
#include "import/draft.h"

#include "process.h"

enum { LINE_WIDTH = 110 };

/* Fields are defined within one stock format, so the 16-bit one has names of its own. */
struct name draft_key(struct draft *draft, const struct plugin_opcode *opcode, ptrdiff_t index)
{
    const struct plugin_slot *first = opcode->slots.items[0];
    return name_of(
        arena_format(draft->arena, "%td %d", index, first->stock && first->format->size == 2));
}

void draft_heading(struct draft *draft, const char *title)
{
    draft_print(draft, "\n# ---- %s ----\n", title);
}

void listing_add(struct draft *draft, struct listing *listing, const char *item)
{
    const char *joint = listing->joint ? listing->joint : " ";
    size_t tail = listing->tail ? strlen(listing->tail) : 0;
    if (listing->column + strlen(joint) + strlen(item) + (tail < LINE_WIDTH / 2 ? tail : 0) >
        LINE_WIDTH)
        listing_end(draft, listing);
    size_t before = draft->text.count;
    draft_print(draft, "%s%s%s", listing->column ? "" : listing->head,
                listing->column ? joint : " ", item);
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

static void discard(const struct diagnostics *diag, const struct diagnostic *diagnostic)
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
