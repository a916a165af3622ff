/* letters.c - reading by words and vectors agrees with reading a character at a time. */
#include "base/name.h"
#include "harness/unit.h"

#include <ctype.h>

enum { ROUNDS = 20000, LONGEST = 40 };

static void fill(char *text, size_t size, uint64_t *seed)
{
    static const char usual[] = "azAZ09._mQ5";
    for (size_t i = 0; i < size; i++)
        text[i] = (char)(unit_random(seed) % 12 ? usual[unit_random(seed) % (sizeof usual - 1)]
                                                : (char)unit_random(seed));
}

START_TEST(both_paths_find_the_end_of_a_name)
{
    uint64_t seed = 1;
    for (int round = 0; round < ROUNDS; round++) {
        char text[LETTERS_IN_VECTOR];
        fill(text, sizeof text, &seed);
        unsigned length = 0;
        while (length < sizeof text &&
               (isalnum((unsigned char)text[length]) || text[length] == '.' || text[length] == '_'))
            length++;
        ck_assert_uint_eq(letters_leading(letters_of_names(text)), length);
        ck_assert_uint_eq(letters_leading_portably(letters_of_names(text)), length);
    }
}
END_TEST

START_TEST(a_hash_heeds_neither_case_nor_padding)
{
    uint64_t seed = 2;
    for (int round = 0; round < ROUNDS; round++) {
        char text[LONGEST + LETTERS_IN_VECTOR];
        char lower[LONGEST];
        size_t length = unit_random(&seed) % LONGEST;
        fill(text, sizeof text, &seed);
        for (size_t i = 0; i < length; i++)
            lower[i] = ascii_lower(text[i]);
        ck_assert_uint_eq(name_hashed((struct span){text, length}, true).hash,
                          name_from((struct span){lower, length}).hash);
    }
}
END_TEST

START_TEST(a_difference_counts_only_within_the_length)
{
    for (size_t length = 0; length < LONGEST; length++) {
        for (size_t changed = 0; changed < LONGEST; changed++) {
            char a[LONGEST] = {0};
            char b[LONGEST] = {0};
            b[changed] = (char)0x80;
            ck_assert_int_eq(letters_equal(a, b, length), changed >= length);
        }
    }
}
END_TEST

void unit_add_tests(TCase *tests)
{
    tcase_add_test(tests, both_paths_find_the_end_of_a_name);
    tcase_add_test(tests, a_hash_heeds_neither_case_nor_padding);
    tcase_add_test(tests, a_difference_counts_only_within_the_length);
}
