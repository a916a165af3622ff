/* bytes.c - integers as bytes. */
#include "base/bytes.h"
#include "harness/unit.h"

START_TEST(byte_orders_mirror_each_other)
{
    uint8_t bytes[3];
    bytes_store(bytes, 0xaa010203, 3, true);
    ck_assert_mem_eq(bytes, "\x01\x02\x03", 3);
    ck_assert_uint_eq(bytes_load(bytes, 3, true), 0x010203);
    ck_assert_uint_eq(bytes_load(bytes, 3, false), 0x030201);
}
END_TEST

START_TEST(leb128_matches_the_dwarf_standard)
{
    static const struct {
        int64_t value;
        bool is_signed;
        const char *bytes;
    } examples[] = {
        {127, false, "\x7f"},     {128, false, "\x80\x01"}, {12857, false, "\xb9\x64"},
        {-2, true, "\x7e"},       {128, true, "\x80\x01"},  {-127, true, "\x81\x7f"},
        {-129, true, "\xff\x7e"},
    };
    for (size_t i = 0; i < sizeof examples / sizeof examples[0]; i++) {
        uint8_t bytes[LEB128_MAX];
        unsigned size = leb128_store(bytes, examples[i].value, examples[i].is_signed);
        ck_assert_uint_eq(size, strlen(examples[i].bytes));
        ck_assert_mem_eq(bytes, examples[i].bytes, size);
    }
}
END_TEST

START_TEST(leb128_size_is_what_store_writes)
{
    uint64_t seed = 1;
    for (unsigned i = 0; i < 4096; i++) {
        uint8_t bytes[LEB128_MAX];
        int64_t value = (int64_t)unit_random(&seed) >> (i % 64);
        ck_assert_uint_eq(leb128_size(value, true), leb128_store(bytes, value, true));
        ck_assert_uint_eq(leb128_size(value, false), leb128_store(bytes, value, false));
    }
}
END_TEST

void unit_add_tests(TCase *tests)
{
    tcase_add_test(tests, byte_orders_mirror_each_other);
    tcase_add_test(tests, leb128_matches_the_dwarf_standard);
    tcase_add_test(tests, leb128_size_is_what_store_writes);
}
