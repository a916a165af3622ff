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

void unit_add_tests(TCase *tests)
{
    tcase_add_test(tests, one_slip_is_recognised);
    tcase_add_test(tests, the_first_of_equals_stays);
    tcase_add_test(tests, an_unrelated_word_has_no_suggestion);
}
