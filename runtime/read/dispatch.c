/* dispatch.c - find a directive by its name.
 *
 * No table is built beforehand. A directive is searched for in the lists when
 * it is first met, and then remembered in a hash table, so start-up costs
 * nothing. Those of passes come first, and so hide the common ones.
 */
#include "read/reader.h"

#include "base/spelling.h"
#include "debug/debug.h"
#include "directives/directives.h"
#include "layout/pass.h"
#include "read/listing.h"

enum { KNOWN_SLOTS = 1 << KNOWN_BITS };

static const struct directive *const reader_directives[] = {
    condition_directives,
    control_directives,
    listing_directives,
    loop_directives,
    macro_directives,
    marker_directives,
    NULL,
};

typedef bool directive_test(const struct directive *directive, void *context);

static inline const struct directive *first_in(const struct directive *list, directive_test *test,
                                               void *context)
{
    for (; list && list->name; list++)
        if (test(list, context))
            return list;
    return NULL;
}

static inline __attribute__((always_inline)) const struct directive *
first_directive(const struct isa *isa, directive_test *test, void *context)
{
    static const struct directive *const *const groups[] = {reader_directives, debug_directives,
                                                            common_directives};
    const struct directive *found = NULL;
    for (uint32_t i = 0; !found && i < isa->count.passes; i++)
        found = first_in(isa->passes[i].pass->directives, test, context);
    for (size_t i = 0; i < sizeof groups / sizeof groups[0]; i++)
        for (const struct directive *const *list = groups[i]; !found && *list; list++)
            found = first_in(*list, test, context);
    return found;
}

static inline bool is_named(const struct directive *directive, void *context)
{
    const struct span *name = context;
    return ascii_lower(name->text[0]) == directive->name[0] && span_spells(*name, directive->name);
}

const struct directive *dispatch_search(struct assembler *as, struct span word)
{
    struct reader *reader = as->reader;
    struct span name = {word.text + 1, word.length - 1};
    if (name.length == 0)
        return NULL;
    struct known_directive key = dispatch_key(word, false);
    uint32_t slot = dispatch_slot(key);
    for (; reader->known[slot].directive; slot = (slot + 1) % KNOWN_SLOTS)
        if (reader->known[slot].letters == key.letters &&
            is_named(reader->known[slot].directive, &name))
            return reader->known[slot].directive;

    key.directive = first_directive(as->isa, is_named, &name);
    if (key.directive && reader->known_count < KNOWN_SLOTS - 1) {
        reader->known[slot] = key;
        reader->known_count++;
    }
    return key.directive;
}

static bool offer(const struct directive *directive, void *spelling)
{
    spelling_offer(spelling, directive->name);
    return false;
}

const char *dispatch_nearest(const struct assembler *as, struct name word, unsigned *distance)
{
    bool has_dot = word.text[0] == '.';
    struct spelling spelling =
        spelling_start((struct span){word.text + has_dot, word.length - has_dot});
    if (!has_dot)
        spelling.distance = 1;
    (void)first_directive(as->isa, offer, &spelling);
    if (spelling.nearest)
        *distance = spelling.distance;
    return spelling.nearest;
}

void dispatch_complain(struct assembler *as, struct span word)
{
    diag_error(&as->diag, as->statement, "unknown directive '%.*s'", TEXT_OF(word));
    guess_word(as, name_from(word));
}
