/* specials.c - find the registers that instructions such as rsr.sar and wur.fcr reach.
 *
 * Special registers are found from their instructions, since the overlay's list
 * omits some. Only that list tells a user register from a part of one.
 */
#include "import/specials.h"

enum { NUMBER_SHIFT = 8, NUMBERS = 256 };

static const char user_family[] = "user";

static bool has(struct draft *draft, const char *prefix, const char *name)
{
    return plugin_opcode(draft->plugin, arena_format(draft->arena, "%s%s", prefix, name));
}

static void propose(struct draft *draft, struct specials *specials, const char *family,
                    const char *name, unsigned number)
{
    char *lower = arena_copy(draft->arena, span_of(name));
    for (char *at = lower; *at; at++)
        *at = ascii_lower(*at);
    const char *instance =
        arena_format(draft->arena, "%s(%u)", description_word(draft->arena, lower), number);
    struct special *at = vec_add(draft->arena, specials);
    for (; at > specials->items && at[-1].number > number; at--)
        at[0] = at[-1];
    *at = (struct special){family, instance, .number = number};
}

/* The number lies in the middle byte of the instruction, in either byte order. */
static void propose_special(struct draft *draft, struct specials *specials,
                            const struct plugin_opcode *opcode)
{
    bool reads = span_starts(span_of(opcode->name), "rsr.");
    if (!reads && !span_starts(span_of(opcode->name), "wsr."))
        return;
    const char *name = opcode->name + strlen("rsr.");
    struct isa_word word = plugin_encode(draft->plugin, opcode, opcode->slots.items[0], NULL);
    unsigned number = (word.half[0] >> NUMBER_SHIFT) % NUMBERS;
    if (!has(draft, "rsr.", name) || !has(draft, "wsr.", name) || !has(draft, "xsr.", name))
        propose(draft, specials, reads ? "readable" : "writable", name, number);
    else if (reads)
        propose(draft, specials, "special", name, number);
}

/* The family would add mnemonics such as rfcr, which must not hide an instruction. */
static void propose_user(struct draft *draft, struct specials *specials,
                         const xtensa_sysreg_internal *row)
{
    if (row->is_user && row->number >= 0 && row->number < NUMBERS &&
        has(draft, "rur.", row->name) && has(draft, "wur.", row->name))
        propose(draft, specials,
                has(draft, "r", row->name) || has(draft, "w", row->name) ? "user_named"
                                                                         : user_family,
                row->name, (unsigned)row->number);
}

struct specials specials_find(struct draft *draft)
{
    struct specials specials = {0};
    vec_each (opcode, &draft->plugin->opcodes)
        propose_special(draft, &specials, opcode);
    for (int i = 0; i < draft->plugin->tables->special_count; i++)
        propose_user(draft, &specials, &draft->plugin->tables->specials[i]);
    return specials;
}

/* A user register whose instructions are the core's own still has a name and a number. */
static const char *family_of(const struct special *special)
{
    if (special->is_standard)
        return special->family;
    return span_starts(span_of(special->family), user_family) ? "user_named" : "";
}

void specials_write(struct draft *draft, const struct specials *specials)
{
    static const char *const families[] = {"special", "readable", "writable", "user", "user_named"};
    for (size_t i = 0; i < sizeof families / sizeof *families; i++) {
        struct listing listing = {.head = arena_format(draft->arena, "%-8s", families[i])};
        vec_each (special, specials)
            if (strcmp(family_of(special), families[i]) == 0)
                listing_add(draft, &listing, special->instance);
        listing_end(draft, &listing);
    }
}
