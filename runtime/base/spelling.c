/* spelling.c - edit distance, where swapping two neighbours counts as one edit. */
#include "base/spelling.h"

enum { LONGEST = 48 };

static unsigned least(unsigned a, unsigned b)
{
    return a < b ? a : b;
}

static bool alike(char a, char b)
{
    return ascii_lower(a) == ascii_lower(b);
}

/* Gives up, with a result of at least `bound`, once no path can come in under it. */
static unsigned edit_distance(struct span a, struct span b, unsigned bound)
{
    uint8_t cost[LONGEST + 1][LONGEST + 1];
    for (size_t i = 0; i <= a.length; i++) {
        unsigned cheapest = bound;
        for (size_t j = 0; j <= b.length; j++) {
            unsigned best = (unsigned)(i + j);
            if (i > 0 && j > 0) {
                best = least(cost[i - 1][j], cost[i][j - 1]) + 1;
                best = least(best, cost[i - 1][j - 1] + !alike(a.text[i - 1], b.text[j - 1]));
            }
            if (i > 1 && j > 1 && alike(a.text[i - 1], b.text[j - 2]) &&
                alike(a.text[i - 2], b.text[j - 1]))
                best = least(best, cost[i - 2][j - 2] + 1U);
            cost[i][j] = (uint8_t)best;
            cheapest = least(cheapest, best);
        }
        if (cheapest == bound)
            return bound;
    }
    return cost[a.length][b.length];
}

struct spelling spelling_start(struct span written)
{
    return (struct spelling){written, NULL, written.length < 2 ? 1 : written.length < 6 ? 2 : 3};
}

void spelling_offer(struct spelling *spelling, const char *candidate)
{
    struct span a = spelling->written;
    struct span b = span_of(candidate);
    size_t apart = a.length > b.length ? a.length - b.length : b.length - a.length;
    if (a.length > LONGEST || b.length > LONGEST || apart >= spelling->distance)
        return;
    unsigned distance = edit_distance(a, b, spelling->distance);
    if (distance < spelling->distance) {
        spelling->distance = distance;
        spelling->nearest = candidate;
    }
}
