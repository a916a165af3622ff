/* common.c - the options that every target has, and what each does to a command.
 *
 * An option is ignored only where GNU as ignores it too, or where it cannot
 * change the result.
 */
#include "driver/command.h"

#include <stdlib.h>
#include <strings.h>

enum option_id {
    OPTION_ALTERNATE = 256,
    OPTION_BUILD_NOTES,
    OPTION_CIE_VERSION,
    OPTION_COMPRESS,
    OPTION_CONFIG,
    OPTION_CONTINUATION_LINES,
    OPTION_DEFINE,
    OPTION_DEPENDENCIES,
    OPTION_DWARF_2,
    OPTION_DWARF_3,
    OPTION_DWARF_4,
    OPTION_DWARF_5,
    OPTION_DWARF_SECTIONS,
    OPTION_EMULATION,
    OPTION_EXECUTABLE_STACK,
    OPTION_FATAL_WARNINGS,
    OPTION_FIRST_WORDS,
    OPTION_GNU_STABS,
    OPTION_HELP,
    OPTION_IGNORED,
    OPTION_LATER_WORDS,
    OPTION_MULTIBYTE,
    OPTION_NO_COMPRESSION,
    OPTION_NO_EXECUTABLE_STACK,
    OPTION_NO_PADDING,
    OPTION_PREFIX_MAP,
    OPTION_SECTION_SUBSTITUTION,
    OPTION_SFRAME,
    OPTION_SIZE_CHECK,
    OPTION_SOURCE_WIDTH,
    OPTION_STABS,
    OPTION_STATISTICS,
    OPTION_STRIP_ABSOLUTE,
    OPTION_STT_COMMON,
    OPTION_TARGET_HELP,
    OPTION_TRADITIONAL,
    OPTION_VERSION,
    OPTION_WARN,

    OPTION_DIAGNOSTICS_FORMAT, /* from here on, isagen's own */
    OPTION_ERROR_LIMIT,
    OPTION_EXPLAIN,
};

/* clang-format off */
const struct pass_option common_options[] = {
    {"alternate", OPTION_ALTERNATE, VALUE_NONE, NULL, "start as after .altmacro"},
    {"compress-debug-sections", OPTION_COMPRESS, VALUE_OPTIONAL, "none|zlib|zlib-gnu|zlib-gabi|zstd",
     "compress debug sections (with zlib, if not said)"},
    {"nocompress-debug-sections", OPTION_NO_COMPRESSION, VALUE_NONE, NULL, "do not (the default)"},
    {"debug-prefix-map", OPTION_PREFIX_MAP, VALUE_REQUIRED, "OLD=NEW",
     "rewrite paths in debug information"},
    {"defsym", OPTION_DEFINE, VALUE_REQUIRED, "NAME=VALUE", "define a symbol"},
    {"diagnostics-format", OPTION_DIAGNOSTICS_FORMAT, VALUE_REQUIRED, "text|json",
     "how messages are written"},
    {"dump-config", OPTION_CONFIG, VALUE_NONE, NULL, "name the target and exit"},
    {"elf-stt-common", OPTION_STT_COMMON, VALUE_REQUIRED, "no|yes",
     "give common symbols the type STT_COMMON"},
    {"emulation", OPTION_EMULATION, VALUE_REQUIRED, NULL, NULL},
    {"execstack", OPTION_EXECUTABLE_STACK, VALUE_NONE, NULL, "ask for an executable stack"},
    {"noexecstack", OPTION_NO_EXECUTABLE_STACK, VALUE_NONE, NULL, "ask for a stack that is not"},
    {"explain-rewrites", OPTION_EXPLAIN, VALUE_NONE, NULL,
     "report each relaxation, literal pool and trampoline"},
    {"fatal-warnings", OPTION_FATAL_WARNINGS, VALUE_NONE, NULL, "fail if there is a warning"},
    {"no-warn", 'W', VALUE_NONE, NULL, "hide warnings (also -W)"},
    {"warn", OPTION_WARN, VALUE_NONE, NULL, "show warnings and go on (the default)"},
    {"gen-debug", 'g', VALUE_NONE, NULL, "describe this source in DWARF 2 (also -g)"},
    {"gdwarf-2", OPTION_DWARF_2, VALUE_NONE, NULL, "the same"},
    {"gdwarf2", OPTION_DWARF_2, VALUE_NONE, NULL, NULL},
    {"gdwarf-3", OPTION_DWARF_3, VALUE_NONE, NULL, "the same in DWARF 3"},
    {"gdwarf-4", OPTION_DWARF_4, VALUE_NONE, NULL, "the same in DWARF 4"},
    {"gdwarf-5", OPTION_DWARF_5, VALUE_NONE, NULL, "the same in DWARF 5"},
    {"gdwarf-cie-version", OPTION_CIE_VERSION, VALUE_REQUIRED, "1|3|4",
     "the version of unwind tables"},
    {"gdwarf-sections", OPTION_DWARF_SECTIONS, VALUE_NONE, NULL, "a line table for each section"},
    {"gstabs", OPTION_STABS, VALUE_NONE, NULL, "describe this source in stabs"},
    {"gstabs+", OPTION_GNU_STABS, VALUE_NONE, NULL, "the same, with GNU's extensions"},
    {"gsframe", OPTION_SFRAME, VALUE_NONE, NULL, NULL},
    {"generate-missing-build-notes", OPTION_BUILD_NOTES, VALUE_REQUIRED, "no|yes",
     "add GNU build notes if there are none"},
    {"hash-size", OPTION_IGNORED, VALUE_REQUIRED, NULL, NULL},
    {"help", OPTION_HELP, VALUE_NONE, NULL, "show this and exit"},
    {"keep-locals", 'L', VALUE_NONE, NULL, "keep .L symbols in the object (also -L)"},
    {"listing-lhs-width", OPTION_FIRST_WORDS, VALUE_REQUIRED, "N", "words of data on a listed line"},
    {"listing-lhs-width2", OPTION_LATER_WORDS, VALUE_REQUIRED, "N", "and on a continuation line"},
    {"listing-rhs-width", OPTION_SOURCE_WIDTH, VALUE_REQUIRED, "N", "characters of source listed"},
    {"listing-cont-lines", OPTION_CONTINUATION_LINES, VALUE_REQUIRED, "N",
     "continuation lines listed"},
    {"max-errors", OPTION_ERROR_LIMIT, VALUE_REQUIRED, "N", "stop after N errors (100; 0 for never)"},
    {"MD", OPTION_DEPENDENCIES, VALUE_REQUIRED, "FILE", "write a make rule for the object"},
    {"mri", 'M', VALUE_NONE, NULL, NULL},
    {"multibyte-handling", OPTION_MULTIBYTE, VALUE_REQUIRED, "allow|warn|warn-sym-only",
     "what to do about characters beyond ASCII"},
    {"no-pad-sections", OPTION_NO_PADDING, VALUE_NONE, NULL,
     "do not pad a section's end to its alignment"},
    {"nocpp", OPTION_IGNORED, VALUE_NONE, NULL, NULL},
    {"reduce-memory-overheads", OPTION_IGNORED, VALUE_NONE, NULL, NULL},
    {"sectname-subst", OPTION_SECTION_SUBSTITUTION, VALUE_NONE, NULL,
     "let %S in a section's name stand for the current one"},
    {"size-check", OPTION_SIZE_CHECK, VALUE_REQUIRED, "error|warning",
     "what a .size that is not constant draws"},
    {"statistics", OPTION_STATISTICS, VALUE_NONE, NULL, "report time and memory"},
    {"strip-local-absolute", OPTION_STRIP_ABSOLUTE, VALUE_NONE, NULL,
     "leave local constants out of the object"},
    {"target-help", OPTION_TARGET_HELP, VALUE_NONE, NULL, "show the target's options and exit"},
    {"traditional-format", OPTION_TRADITIONAL, VALUE_NONE, NULL, "do not shorten .eh_frame"},
    {"verbose", 'v', VALUE_NONE, NULL, "show the version and go on (also -v)"},
    {"version", OPTION_VERSION, VALUE_NONE, NULL, "show the version and exit"},
    {0},
};
/* clang-format on */

bool common_is_extension(int id)
{
    return id >= OPTION_DIAGNOSTICS_FORMAT;
}

void common_defaults(struct command *command)
{
    *command = (struct command){.options.listing = {.later_lines = 4, .source_width = 100},
                                .error_limit = DIAG_ERROR_LIMIT};
}

bool common_listing(struct command *command, const char *word)
{
    static const char letters[] = "cdghlmns";
    word += word[1] == '-' ? 2 : 1;
    if (*word++ != 'a')
        return false;
    unsigned parts = 0;
    for (; *word && *word != '='; word++) {
        const char *letter = strchr(letters, *word);
        if (!letter)
            return false;
        parts |= 1U << (letter - letters);
    }
    struct listing_options *listing = &command->options.listing;
    listing->parts |= parts;
    if (!listing->parts)
        listing->parts = LIST_HIGH_LEVEL | LIST_ASSEMBLY | LIST_SYMBOLS;
    if (*word)
        listing->path = word + 1;
    return true;
}

static const struct pass_option *row_of(int id)
{
    const struct pass_option *row = common_options;
    while (row->id != id)
        row++;
    return row;
}

static void refuse_value(struct diagnostics *diag, int id, const char *value)
{
    const struct pass_option *row = row_of(id);
    diag_error(diag, NOWHERE, "--%s takes %s, not '%s'", row->name,
               strcmp(row->value_name, "N") == 0 ? "a number" : row->value_name, value);
}

/* The position of value among the choices that --help shows; 0 after an error. */
static unsigned choose(struct diagnostics *diag, int id, const char *value)
{
    const char *choice = row_of(id)->value_name;
    for (unsigned position = 0; *choice; position++) {
        size_t length = strcspn(choice, "|");
        if (strlen(value) == length && strncasecmp(choice, value, length) == 0)
            return position;
        choice += length + (choice[length] == '|');
    }
    refuse_value(diag, id, value);
    return 0;
}

static unsigned count(struct diagnostics *diag, int id, const char *value)
{
    enum { LARGEST = 1000000 };
    char *end = NULL;
    unsigned long number = strtoul(value, &end, 10);
    if (end == value || *end || value[0] == '-')
        refuse_value(diag, id, value);
    return number < LARGEST ? (unsigned)number : LARGEST;
}

static void define(struct command *command, struct diagnostics *diag, const char *text)
{
    const char *equals = strchr(text, '=');
    if (!equals || equals == text) {
        refuse_value(diag, OPTION_DEFINE, text);
        return;
    }
    char *end = NULL;
    struct definition definition = {name_from((struct span){text, (size_t)(equals - text)}),
                                    (int64_t)strtoull(equals + 1, &end, 0)};
    if (end[strspn(end, "uUlL")])
        diag_warning(diag, NOWHERE, "--defsym takes a plain number, so '%s' counts as %lld",
                     equals + 1, (long long)definition.value);
    vec_push(diag->sources->arena, &command->definitions, definition);
}

static void map_prefix(struct options *options, struct diagnostics *diag, const char *text)
{
    struct arena *arena = diag->sources->arena;
    const char *equals = strchr(text, '=');
    if (!equals) {
        refuse_value(diag, OPTION_PREFIX_MAP, text);
        return;
    }
    const char *from = arena_copy(arena, (struct span){text, (size_t)(equals - text)});
    vec_push(arena, &options->prefix_maps, (struct prefix_map){from, equals + 1});
}

static void choose_cie_version(struct options *options, struct diagnostics *diag, const char *value)
{
    options->cie_version = choose(diag, OPTION_CIE_VERSION, value) ? (unsigned)(*value - '0') : 1;
    if (options->dwarf_version && options->dwarf_version < options->cie_version)
        options->dwarf_version = options->cie_version;
}

/* Options that shape the object. Returns whether id is one. */
static bool apply_to_object(struct options *options, struct diagnostics *diag, int id,
                            const char *value)
{
    static const enum compression compressions[] = {COMPRESS_NONE, COMPRESS_ZLIB, COMPRESS_ZLIB_GNU,
                                                    COMPRESS_ZLIB, COMPRESS_ZSTD};
    switch (id) {
    case 'g':
    case OPTION_DWARF_2:
    case OPTION_DWARF_3:
    case OPTION_DWARF_4:
    case OPTION_DWARF_5:
        options->debug_format = DEBUG_DWARF;
        options->dwarf_version = id == 'g' ? 2 : 2 + (unsigned)(id - OPTION_DWARF_2);
        break;
    case OPTION_STABS:
    case OPTION_GNU_STABS:
        if (options->debug_format != DEBUG_GNU_STABS)
            options->debug_format = id == OPTION_STABS ? DEBUG_STABS : DEBUG_GNU_STABS;
        break;
    case OPTION_CIE_VERSION:
        choose_cie_version(options, diag, value);
        break;
    case OPTION_DWARF_SECTIONS:
        options->dwarf_sections = true;
        break;
    case OPTION_PREFIX_MAP:
        map_prefix(options, diag, value);
        break;
    case OPTION_COMPRESS:
        options->compression = value ? compressions[choose(diag, id, value)] : COMPRESS_ZLIB;
        break;
    case OPTION_NO_COMPRESSION:
        options->compression = COMPRESS_NONE;
        break;
    case OPTION_EXECUTABLE_STACK:
        options->stack_note = STACK_EXECUTABLE;
        break;
    case OPTION_NO_EXECUTABLE_STACK:
        options->stack_note = STACK_NOT_EXECUTABLE;
        break;
    case OPTION_BUILD_NOTES:
        options->build_notes = choose(diag, id, value);
        break;
    case OPTION_STT_COMMON:
        options->stt_common = choose(diag, id, value);
        break;
    case 'L':
        options->keep_locals = true;
        break;
    case 'R':
        options->fold_data = true;
        break;
    case OPTION_STRIP_ABSOLUTE:
        options->strip_local_absolute = true;
        break;
    case OPTION_NO_PADDING:
        options->no_pad_sections = true;
        break;
    case OPTION_TRADITIONAL:
        options->traditional_format = true;
        break;
    default:
        return false;
    }
    return true;
}

/* Options about reading and listing the source. Returns whether id is one. */
static bool apply_to_source(struct command *command, struct diagnostics *diag, int id,
                            const char *value)
{
    struct options *options = &command->options;
    switch (id) {
    case 'I':
        vec_push(diag->sources->arena, &options->include_directories, value);
        break;
    case OPTION_DEFINE:
        define(command, diag, value);
        break;
    case OPTION_ALTERNATE:
        options->alternate_macros = true;
        break;
    case OPTION_SECTION_SUBSTITUTION:
        options->section_substitution = true;
        break;
    case OPTION_FIRST_WORDS:
        options->listing.first_words = count(diag, id, value);
        break;
    case OPTION_LATER_WORDS:
        options->listing.later_words = count(diag, id, value);
        break;
    case OPTION_SOURCE_WIDTH:
        options->listing.source_width = count(diag, id, value);
        break;
    case OPTION_CONTINUATION_LINES:
        options->listing.later_lines = count(diag, id, value);
        break;
    default:
        return false;
    }
    return true;
}

/* Options about messages. Returns whether id is one. */
static bool apply_to_messages(struct command *command, struct diagnostics *diag, int id,
                              const char *value)
{
    switch (id) {
    case 'W':
        command->no_warnings = true;
        break;
    case OPTION_WARN:
    case OPTION_FATAL_WARNINGS:
        command->no_warnings = false;
        command->fatal_warnings = id == OPTION_FATAL_WARNINGS;
        break;
    case 'J':
        command->options.no_overflow_warnings = true;
        break;
    case OPTION_SIZE_CHECK:
        command->options.size_warns = choose(diag, id, value);
        break;
    case OPTION_MULTIBYTE:
        command->options.multibyte =
            strcmp(value, "warn_sym_only") == 0 ? MULTIBYTE_WARN_SYMBOLS : choose(diag, id, value);
        break;
    case OPTION_EXPLAIN:
        command->options.explain_rewrites = true;
        break;
    case OPTION_ERROR_LIMIT:
        command->error_limit = count(diag, id, value);
        break;
    case OPTION_DIAGNOSTICS_FORMAT:
        command->json = choose(diag, id, value);
        if (diag->deliver == diag_print_text && command->json)
            diag->deliver = diag_print_json;
        break;
    default:
        return false;
    }
    return true;
}

static void apply_to_run(struct command *command, struct diagnostics *diag, int id,
                         const char *value)
{
    switch (id) {
    case 'o':
        command->output = value;
        if (strcmp(value, "-") == 0) {
            diag_error(diag, NOWHERE, "'-o -' does not stand for standard output");
            diag_help(diag, "write '-o /dev/stdout', or '-o ./-' for a file of that name");
        }
        break;
    case OPTION_DEPENDENCIES:
        command->dependencies = value;
        break;
    case 'Z':
        command->keep_going = true;
        break;
    case 'v':
        command->verbose = true;
        break;
    case OPTION_STATISTICS:
        command->statistics = true;
        break;
    case OPTION_VERSION:
        command->inquiry = INQUIRY_VERSION;
        break;
    case OPTION_HELP:
        command->inquiry = INQUIRY_HELP;
        break;
    case OPTION_TARGET_HELP:
        command->inquiry = INQUIRY_TARGET_HELP;
        break;
    case OPTION_CONFIG:
        command->inquiry = INQUIRY_CONFIG;
        break;
    case 'M':
    case OPTION_EMULATION:
    case OPTION_SFRAME:
        diag_error(diag, NOWHERE, "--%s is not supported for this target", row_of(id)->name);
        break;
    default:
        break;
    }
}

bool common_apply(struct command *command, struct diagnostics *diag, int id, const char *value)
{
    uint32_t errors_before = diag->errors;
    if (!apply_to_object(&command->options, diag, id, value) &&
        !apply_to_source(command, diag, id, value) && !apply_to_messages(command, diag, id, value))
        apply_to_run(command, diag, id, value);
    return diag->errors == errors_before;
}
