/* spelling.c - the word that a misspelt one was meant to be. */
#include "base/spelling.h"
#include "harness/unit.h"

static const char *nearest(const char *written)
{
    static const char *const words[] = {"section", "subsection", "movi", "mova", "j"};
    struct spelling spelling = spelling_start(span_of(written));
    for (size_t i = 0; i < sizeof words / sizeof words[0]; i++)
        spelling_offer(&spelling, words[i]);
    return spelling.nearest;
}

START_TEST(one_slip_is_recognised)
{
    ck_assert_pstr_eq(nearest("sectoin"), "section");
    ck_assert_pstr_eq(nearest("SECTON"), "section");
    ck_assert_pstr_eq(nearest("subsecttion"), "subsection");
}
END_TEST

START_TEST(the_first_of_equals_stays)
{
    ck_assert_pstr_eq(nearest("movx"), "movi");
}
END_TEST

START_TEST(an_unrelated_word_has_no_suggestion)
{
    ck_assert_ptr_null(nearest("frobnicate"));
    ck_assert_ptr_null(nearest(arena_format(unit_arena(), "%01000d", 0)));
}
END_TEST

enum { LONGEST = 8 };

static unsigned least(unsigned a, unsigned b)
{
    return a < b ? a : b;
}

/* The textbook's table of costs. */
static unsigned edits_between(const char *a, const char *b)
{
    unsigned cost[LONGEST + 1][LONGEST + 1] = {0};
    for (unsigned i = 0; i <= strlen(a); i++) {
        for (unsigned j = 0; j <= strlen(b); j++) {
            cost[i][j] = i + j;
            if (i > 0 && j > 0)
                cost[i][j] = least(least(cost[i - 1][j], cost[i][j - 1]) + 1,
                                   cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = least(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[strlen(a)][strlen(b)];
}

START_TEST(the_distance_is_the_least_number_of_edits)
{
    uint64_t seed = 1;
    for (int round = 0; round < 20000; round++) {
        char words[2][LONGEST + 1] = {0};
        for (unsigned i = 0; i < 2; i++)
            for (uint64_t left = unit_random(&seed) % (LONGEST + 1); left > 0; left--)
                words[i][left - 1] = (char)('a' + unit_random(&seed) % 3);
        struct spelling spelling = spelling_start(span_of(words[0]));
        unsigned expected = least(spelling.distance, edits_between(words[0], words[1]));
        spelling_offer(&spelling, words[1]);
        ck_assert_uint_eq(spelling.distance, expected);
    }
}
END_TEST

void unit_add_tests(TCase *tests)
{
    tcase_add_test(tests, the_distance_is_the_least_number_of_edits);
    tcase_add_test(tests, one_slip_is_recognised);
    tcase_add_test(tests, the_first_of_equals_stays);
    tcase_add_test(tests, an_unrelated_word_has_no_suggestion);
}
