/* inquiry.c - --version, --help and their like.
 *
 * Build systems parse the first line of --version and of -v: it must start
 * with "GNU assembler", and in --version its last word must be the release of
 * GNU as whose objects we make.
 */
#include "driver/inquiry.h"

#include <stdio.h>
#include <time.h>

#define GNU_RELEASE "2.40"

enum { HELP_COLUMN = 30, PAGE_WIDTH = 79 };

struct help {
    const struct isa *isa;
    bool for_target;
    int column; /* in the list of flags */
};

static void show_row(int width, const char *help)
{
    if (width >= HELP_COLUMN) {
        printf("\n");
        width = 0;
    }
    printf("%*s%s\n", HELP_COLUMN - width, "", help);
}

static void show_option(const struct long_option *option, void *context)
{
    struct help *help = context;
    const struct pass_option *row = &option->row;
    if (option->flag && help->for_target) {
        const char *name = isa_string(help->isa, option->flag->name);
        if (help->column + strlen(name) + 2 > PAGE_WIDTH)
            help->column = printf("\n") - 1;
        help->column += printf("%s -%s", help->column ? "" : " ", name);
    } else if (row->help && help->for_target == (option->pass != NULL)) {
        const char *value = row->value_name ? row->value_name : "VALUE";
        show_row(row->value == VALUE_NONE       ? printf("  --%s", row->name)
                 : row->value == VALUE_REQUIRED ? printf("  --%s=%s", row->name, value)
                                                : printf("  --%s[=%s]", row->name, value),
                 row->help);
    }
}

static void show_common_help(const struct isa *isa, const char *program)
{
    static const char *const letters[][2] = {
        {"-o FILE", "name the object (a.out)"},
        {"-I FOLDER", "look there too for .include and .incbin"},
        {"@FILE", "read more options from FILE"},
        {"-a[cdghlmns][=FILE]", "write a listing: h with the high-level source,"},
        {"", "l assembly, s symbols (these three by default),"},
        {"", "m expansions, g a preface; c without false"},
        {"", "branches, d debug directives, n page headings"},
        {"-J", "do not warn of signed overflow"},
        {"-R", "put .data at the end of .text"},
        {"-Z", "write the object even after errors"},
    };
    printf("Usage: %s [OPTION]... [FILE]...\n"
           "Assembles the files, or standard input, into one ELF object.\n\nOptions:\n",
           program);
    for (size_t i = 0; i < sizeof letters / sizeof letters[0]; i++)
        show_row(printf("  %s", letters[i][0]), letters[i][1]);
    command_each_option(isa, show_option, &(struct help){.isa = isa});
    printf("\n");
}

static void show_target_help(const struct isa *isa)
{
    struct help help = {.isa = isa, .for_target = true};
    printf("Options for %s:\n", isa_string(isa, isa->settings.target));
    command_each_option(isa, show_option, &help);
    if (help.column)
        printf("\n");
}

void inquiry_answer(const struct isa *isa, const char *program, enum inquiry inquiry)
{
    const char *target = isa_string(isa, isa->settings.target);
    const char *core = isa_string(isa, isa->settings.core);
    if (inquiry == INQUIRY_VERSION) {
        printf("GNU assembler (isagen " PACKAGE_VERSION ") " GNU_RELEASE "\n"
               "This is isagen, not GNU's program; the line above is for build systems.\n"
               "It assembles for the target '%s' (core %s).\n",
               target, core);
    } else if (inquiry == INQUIRY_CONFIG) {
        (void)fprintf(stderr, "alias = %s\ncanonical = %s\ncpu-type = %s\n", target, target, core);
    } else {
        if (inquiry == INQUIRY_HELP)
            show_common_help(isa, program);
        show_target_help(isa);
    }
}

void inquiry_banner(const struct isa *isa)
{
    (void)fprintf(stderr,
                  "GNU assembler version " GNU_RELEASE " (%s) using isagen " PACKAGE_VERSION "\n",
                  isa_string(isa, isa->settings.target));
}

struct span inquiry_preface(struct assembler *as, const struct command *command)
{
    const char *target = isa_string(as->isa, as->isa->settings.target);
    struct text text = {0};
    text_format(&as->arena, &text,
                " GNU assembler version " GNU_RELEASE " (%s)\n\t using isagen " PACKAGE_VERSION
                ".\n options passed\t: ",
                target);
    for (uint32_t i = 0; i < command->words.count; i++) {
        const char *word = command->words.items[i];
        if (word[0] == '-' && strcmp(word, "-o") != 0 && strcmp(word, "-v") != 0)
            text_format(&as->arena, &text, "%s ", word);
    }

    char stamp[64] = "";
    struct tm fields;
    time_t now = time(NULL);
    if (localtime_r(&now, &fields))
        (void)strftime(stamp, sizeof stamp, "%Y-%m-%dT%H:%M:%S.000%z", &fields);
    text_format(&as->arena, &text,
                "\n input file    \t: %s\n output file   \t: %s\n target        \t: %s\n"
                " time stamp    \t: %s\n\n",
                *vec_last(&command->inputs), command->output, target, stamp);
    return text_span(&text);
}
