/* spelling.c - edit distance, where swapping two neighbours counts as one edit. */
#include "base/spelling.h"

static bool alike(char a, char b)
{
    return ascii_lower(a) == ascii_lower(b);
}

/* Whether so many edits turn the text from a to end into the NUL-terminated b. They are few, so
 * trying each kind at the first difference is quicker than a table of costs. */
static bool within(const char *a, const char *end, const char *b, unsigned edits)
{
    for (; a < end && *b && alike(*a, *b); a++)
        b++;
    if (a == end || !*b)
        return (size_t)(end - a) + strnlen(b, edits + 1) <= edits;
    if (edits-- == 0)
        return false;
    return within(a + 1, end, b + 1, edits) || within(a + 1, end, b, edits) ||
           within(a, end, b + 1, edits) ||
           (a + 1 < end && b[1] && alike(a[0], b[1]) && alike(a[1], b[0]) &&
            within(a + 2, end, b + 2, edits));
}

struct spelling spelling_start(struct span written)
{
    return (struct spelling){written, NULL, written.length < 2 ? 1 : written.length < 6 ? 2 : 3};
}

void spelling_offer(struct spelling *spelling, const char *candidate)
{
    const char *a = spelling->written.text;
    size_t length = spelling->written.length;
    /* One edit leaves one of the first two letters among the first two. */
    if (spelling->distance <= 2 && length > 1 && candidate[0] && candidate[1] &&
        !alike(a[0], candidate[0]) && !alike(a[1], candidate[0]) && !alike(a[0], candidate[1]) &&
        !alike(a[1], candidate[1]))
        return;
    while (spelling->distance && within(a, a + length, candidate, spelling->distance - 1)) {
        spelling->distance--;
        spelling->nearest = candidate;
    }
}
