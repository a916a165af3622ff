/* library.c - the public interface. */
#include "harness/unit.h"
#include "isagen.h"

#include <pthread.h>
#include <stdio.h>

extern const struct isa isa_arc, isa_xtensa_lx106;

struct heard {
    unsigned errors;
    uint32_t line, column;
    char text[200];
};

static void hear(void *user, const struct isagen_message *message)
{
    struct heard *heard = user;
    if (message->severity == ISAGEN_ERROR && heard->errors++ == 0) {
        heard->line = message->line;
        heard->column = message->column;
        (void)snprintf(heard->text, sizeof heard->text, "%s", message->text);
    }
}

static bool resolve(void *user, const char *name, uint32_t *address)
{
    (void)user;
    *address = 0x2000;
    return strcmp(name, "outside") == 0;
}

static struct isagen *open_with(const struct isa *target, const char *option, struct heard *heard)
{
    return isagen_open(target, (const char *[]){option, NULL},
                       &(struct isagen_callbacks){hear, resolve, heard});
}

static bool flat(struct isagen *context, const char *text, uint32_t address,
                 struct isagen_result *result)
{
    return isagen_assemble_flat(context, text, strlen(text), address, result);
}

#define assert_bytes(result, wanted)                                  \
    do {                                                              \
        ck_assert_uint_eq((result).size, sizeof(wanted) - 1);         \
        ck_assert_mem_eq((result).bytes, wanted, sizeof(wanted) - 1); \
    } while (0)

START_TEST(literals_precede_the_code_and_data_follows_it)
{
    struct heard heard = {0};
    struct isagen *context = open_with(&isa_xtensa_lx106, NULL, &heard);
    struct isagen_result result;
    ck_assert(flat(context,
                   "movi a2, value\ncall0 outside\n.data\n.align 4\nvalue: .word outside+1", 0x1000,
                   &result));
    assert_bytes(result, "\x0c\x10\0\0"
                         "\x21\xff\xff"
                         "\x85\xff\0"
                         "\0\0"
                         "\x01\x20\0\0");
    ck_assert_uint_eq(result.entry, 0x1004);

    uint32_t value = 0;
    ck_assert(isagen_find_symbol(context, "value", &value));
    ck_assert_uint_eq(value, 0x100c);
    ck_assert(!isagen_find_symbol(context, "outside", &value));
    isagen_close(context);
}
END_TEST

START_TEST(branches_and_long_immediates_are_resolved)
{
    struct heard heard = {0};
    struct isagen *context = open_with(&isa_arc, "-mcpu=archs", &heard);
    struct isagen_result result;
    ck_assert(
        flat(context, "bl outside\nmov r0, outside\nadd r1, pcl, outside@pcl", 0x1000, &result));
    assert_bytes(result, "\x02\x08\x80\x00"
                         "\x0a\x20\x80\x0f\0\0\0\x20"
                         "\x00\x27\x81\x7f\0\0\xf4\x0f");
    isagen_close(context);
}
END_TEST

START_TEST(errors_reach_the_callback_and_leave_the_context_usable)
{
    static const char *const mistakes[] = {"\n .wrod 1", "\n .abort", "\n /* open", "\n j absent",
                                           "\n beqz a2, outside"};
    struct heard heard;
    struct isagen *context = open_with(&isa_xtensa_lx106, "--no-transform", &heard);
    struct isagen_result result;
    for (size_t i = 0; i < sizeof mistakes / sizeof mistakes[0]; i++) {
        heard = (struct heard){0};
        ck_assert(!flat(context, mistakes[i], 0x100000, &result));
        ck_assert_uint_eq(heard.errors, 1);
        ck_assert_uint_eq(heard.line, 2);
        ck_assert_uint_eq(result.size, 0);
        ck_assert(flat(context, "again: .byte 5", 0, &result));
        assert_bytes(result, "\5");
    }
    isagen_close(context);
}
END_TEST

START_TEST(options_are_checked_on_opening)
{
    static const char *const refused[] = {"--nonsense", "-mcpu=z80", "-ofile", "--help", "file.s"};
    for (size_t i = 0; i < sizeof refused / sizeof refused[0]; i++) {
        struct heard heard = {0};
        ck_assert_ptr_null(open_with(&isa_arc, refused[i], &heard));
        ck_assert_uint_eq(heard.errors, 1);
    }
}
END_TEST

START_TEST(an_object_owes_nothing_to_the_call_before)
{
    struct isagen *context = isagen_open(&isa_arc, NULL, NULL);
    struct isagen_result result;
    ck_assert(isagen_assemble_object(context, "bl far", 6, &result));
    ck_assert_mem_eq(result.bytes, "\177ELF", 4);
    size_t size = result.size;
    const char *first = arena_copy(unit_arena(), (struct span){(const char *)result.bytes, size});

    ck_assert(isagen_assemble_object(context, "far: .fill 900000,1,1", 21, &result));
    ck_assert_uint_gt(result.size, 900000);
    ck_assert(isagen_assemble_object(context, "bl far", 6, &result));
    ck_assert_uint_eq(result.size, size);
    ck_assert_mem_eq(result.bytes, first, size);
    isagen_close(context);
}
END_TEST

/* Counts the right results in *argument, which starts as the thread's number. */
static void *work(void *argument)
{
    unsigned *count = argument;
    unsigned number = *count;
    struct isagen *context = isagen_open(number % 2 ? &isa_arc : &isa_xtensa_lx106, NULL, NULL);
    *count = 0;
    for (unsigned i = 0; i < 200; i++) {
        char text[80];
        size_t length = (size_t)snprintf(text, sizeof text,
                                         ".macro m x\n.byte \\x, %u\n.endm\nm %u\nnop", number, i);
        struct isagen_result result;
        *count += isagen_assemble_object(context, text, length, &result) &&
                  flat(context, text, 0, &result) && result.bytes[0] == i &&
                  result.bytes[1] == number;
    }
    isagen_close(context);
    return NULL;
}

START_TEST(contexts_work_side_by_side)
{
    enum { THREADS = 4 };
    pthread_t threads[THREADS];
    unsigned counts[THREADS];
    for (unsigned i = 0; i < THREADS; i++) {
        counts[i] = i;
        ck_assert_int_eq(pthread_create(&threads[i], NULL, work, &counts[i]), 0);
    }
    for (unsigned i = 0; i < THREADS; i++) {
        ck_assert_int_eq(pthread_join(threads[i], NULL), 0);
        ck_assert_uint_eq(counts[i], 200);
    }
}
END_TEST

void unit_add_tests(TCase *tests)
{
    tcase_add_test(tests, literals_precede_the_code_and_data_follows_it);
    tcase_add_test(tests, branches_and_long_immediates_are_resolved);
    tcase_add_test(tests, errors_reach_the_callback_and_leave_the_context_usable);
    tcase_add_test(tests, options_are_checked_on_opening);
    tcase_add_test(tests, an_object_owes_nothing_to_the_call_before);
    tcase_add_test(tests, contexts_work_side_by_side);
}
