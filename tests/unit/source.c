/* source.c - locations, lines and markers. */
#include "base/source.h"
#include "harness/unit.h"

START_TEST(lines_agree_with_counting_in_any_order)
{
    enum { SIZE = 20000 };
    uint64_t seed = 1;
    char *text = arena_alloc(unit_arena(), SIZE);
    uint32_t *lines = arena_array(unit_arena(), uint32_t, SIZE);
    for (uint32_t i = 0, line = 1; i < SIZE; line += text[i++] == '\n') {
        text[i] = (char)(unit_random(&seed) % 8 ? unit_random(&seed) : '\n');
        lines[i] = line;
    }
    struct sources sources;
    sources_init(&sources, unit_arena());
    location start = source_add(&sources, "a", (struct span){text, SIZE}, NOWHERE, NOWHERE)->start;
    source_add(&sources, "b", span_of("other"), NOWHERE, NOWHERE);

    for (uint32_t i = 0; i < 2000; i++) {
        uint32_t offset = i < 1000 ? (uint32_t)(unit_random(&seed) % SIZE) : (i - 1000) * 19;
        ck_assert_uint_eq(source_line(&sources, start + offset).line, lines[offset]);
    }
}
END_TEST

START_TEST(an_expansion_has_the_lines_of_its_body)
{
    struct sources sources;
    sources_init(&sources, unit_arena());
    location file = source_add(&sources, "a", span_of("1\n#\nx\ny\n"), NOWHERE, NOWHERE)->start;
    source_mark(&sources, file + 2, span_of("b"), 70);
    location expansion = source_add(&sources, "m", span_of("p\n q\r\n"), file, file + 4)->start;

    struct position position = source_position(&sources, expansion + 3);
    ck_assert_str_eq(position.file, "b");
    ck_assert_uint_eq(position.line, 71);
    ck_assert_uint_eq(position.column, 2);
    ck_assert(span_is(position.text, " q"));
    ck_assert_str_eq(source_line(&sources, file + 2).file, "a");
}
END_TEST

void unit_add_tests(TCase *tests)
{
    tcase_add_test(tests, lines_agree_with_counting_in_any_order);
    tcase_add_test(tests, an_expansion_has_the_lines_of_its_body);
}
