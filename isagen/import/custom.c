/* custom.c - declare a vendor's instructions, in families where they share a shape. */
#include "import/custom.h"

#include "import/effects.h"
#include "import/naming.h"
#include "import/operands.h"
#include "import/slots.h"

#include <ctype.h>

/* The parameter of a family. */
#define SHAPE_BITS "bits"

static void write_file(struct draft *draft, const xtensa_regfile_internal *file)
{
    struct arena *arena = draft->arena;
    for (int i = 0; i < file->count; i++)
        naming_reserve(draft, arena_format(arena, "%s%d", file->prefix, i));
    draft_print(draft, "registers %s = %s", naming_of(draft, file, file->name),
                naming_register(draft, file, 0));

    /* A range would take the digit that ends a prefix for part of the number. */
    size_t length = strlen(file->prefix);
    bool as_range = length && !isdigit((unsigned char)file->prefix[length - 1]);
    for (int i = 1; i < file->count; i++)
        if (!as_range || i == file->count - 1)
            draft_print(draft, "%s%s", as_range ? ".." : ", ", naming_register(draft, file, i));
    draft_print(draft, "\n");
}

/* Its operands, the stock format that it has if any, and its clauses: what follows `form`. */
static const char *shape_of(struct draft *draft, const struct plugin_opcode *opcode)
{
    struct text text = {0};
    for (uint32_t i = 0; i < opcode->arguments.count; i++)
        text_format(draft->arena, &text, "%s%s", i ? ", " : " ",
                    draft_opcode(draft, opcode)->operands[i]);
    if (opcode->slots.items[0]->stock)
        text_format(draft->arena, &text, " : %s=" SHAPE_BITS, opcode->slots.items[0]->stock);
    text_format(draft->arena, &text, "%s", effects_clauses(draft, opcode));
    return text_string(draft->arena, &text);
}

static void write_single(struct draft *draft, const char *shape, const struct plugin_opcode *opcode)
{
    const char *bits = strstr(shape, "=" SHAPE_BITS);
    draft_print(draft, "insn %s", description_word(draft->arena, opcode->name));
    if (bits) {
        draft_print(draft, "%.*s=%s", (int)(bits - shape), shape,
                    slots_opcode_bits(draft, opcode, opcode->slots.items[0]));
        shape = bits + strlen("=" SHAPE_BITS);
    }
    draft_print(draft, "%s\n", shape);
}

static void write_family(struct draft *draft, const struct group *group)
{
    struct arena *arena = draft->arena;
    const struct plugin_opcode *first = group->members.items[0];
    bool has_bits = first->slots.items[0]->stock;
    struct listing listing = {naming_new(draft, arena_format(arena, "like_%s", first->name)),
                              .runs_on = true};
    draft_print(draft, "\nfamily %s(%s) { form%s }\n", listing.head, has_bits ? SHAPE_BITS : "",
                group->text);
    vec_each (member, &group->members) {
        const char *name = description_word(arena, (*member)->name);
        listing_add(draft, &listing,
                    has_bits
                        ? arena_format(arena, "%s(%s)", name,
                                       slots_opcode_bits(draft, *member, (*member)->slots.items[0]))
                        : name);
    }
    listing_end(draft, &listing);
}

static void write_shapes(struct draft *draft, const struct groups *shapes)
{
    draft_heading(draft, "Its own instructions");
    bool any = false;
    vec_each (group, &shapes->all) {
        if ((*group)->members.count > 1)
            continue;
        draft_print(draft, "%s", any ? "" : "\n");
        any = true;
        write_single(draft, (*group)->text, (*group)->members.items[0]);
    }
    vec_each (group, &shapes->all)
        if ((*group)->members.count > 1)
            write_family(draft, *group);
}

bool custom_write(struct draft *draft)
{
    const xtensa_isa_internal *tables = draft->plugin->tables;
    naming_reserve(draft, SHAPE_BITS);
    size_t start = draft->text.count;
    for (int i = 0; i < tables->file_count; i++) {
        if (tables->files[i].parent != i || naming_find(draft, &tables->files[i]))
            continue;
        draft_print(draft, "%s", draft->text.count == start ? "\n" : "");
        write_file(draft, &tables->files[i]);
    }

    if (!operands_write(draft))
        return false;
    struct groups shapes = {0};
    vec_each (opcode, &draft->plugin->opcodes)
        if (!draft_opcode(draft, opcode)->is_standard)
            groups_add(draft, &shapes, shape_of(draft, opcode), opcode);
    if (shapes.all.count)
        write_shapes(draft, &shapes);
    return true;
}
