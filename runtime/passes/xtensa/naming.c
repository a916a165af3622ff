/* naming.c - match section names against patterns, and fill in the results. */
#include "passes/xtensa/naming.h"

enum { MAX_STARS = 9 };

/* Each star takes as little as it can, and the last takes what the pattern's end leaves. */
static bool match(const char *pattern, struct span name, struct span *starred)
{
    const char *at = name.text;
    const char *end = name.text + name.length;
    for (unsigned stars = 0; stars <= MAX_STARS; stars++) {
        size_t length = strcspn(pattern, "*");
        bool is_last = pattern[length] == '\0';
        if ((size_t)(end - at) < length)
            return false;
        const char *found = stars == 0 ? at
                            : is_last  ? end - length
                                       : memmem(at, (size_t)(end - at), pattern, length);
        if (!found || memcmp(found, pattern, length) != 0)
            return false;
        starred[stars] = (struct span){at, (size_t)(found - at)};
        at = found + length;
        if (is_last)
            return at == end;
        pattern += length + 1;
    }
    return false;
}

static struct span fill_in(struct assembler *as, const char *result, const struct span *starred,
                           const char *group)
{
    struct text text = {0};
    while (*result) {
        struct span part = {result, 1 + strcspn(result + 1, "{")};
        size_t taken = part.length;
        if (span_starts(part, "{group}")) {
            part = span_of(group ? group : "");
            taken = strlen("{group}");
        } else if (result[0] == '{' && result[1] >= '1' && result[1] <= '9' && result[2] == '}') {
            part = starred[result[1] - '0'];
            taken = strlen("{1}");
        }
        if (part.length)
            text_append(&as->arena, &text, part);
        result += taken;
    }
    return text_span(&text);
}

struct span naming_apply(struct assembler *as, struct isa_rows rules, struct span name,
                         const char *group)
{
    const struct isa *isa = as->isa;
    for (uint32_t i = 0; i < rules.count; i++) {
        const struct isa_naming *rule = &isa->namings[rules.first + i];
        struct span starred[MAX_STARS + 1] = {{0}};
        if ((group || !rule->in_group) && match(isa_string(isa, rule->pattern), name, starred))
            return fill_in(as, isa_string(isa, rule->result), starred, group);
    }
    return span_of("");
}
