/* extension_directives.c - .extInstruction, .extCoreRegister, .extAuxRegister and .extCondCode. */
#include "asm/machine.h"
#include "isa/lookup.h"
#include "passes/arc/extensions.h"
#include "syntax/parse.h"

#include <inttypes.h>

enum { SUFFIX_NONE = 1, SUFFIX_FLAG = 2, SUFFIX_COND = 4 };
enum { THREE = 1, TWO = 2, ONE = 4, ZERO = 8, MUST_BE_IMM = 16, IMM_IMPLIED = 32 };
enum { FIRST_MAJOR = 5, LAST_MAJOR = 7, LAST_WIDE_MAJOR = 10, LAST_MINOR = 0x3f };
enum { LAST_REGISTER = 60, LAST_CONDITION = 31 };

/* A declaration may go on in the next line after a comma, as the manual prints them. */
static bool read_comma(struct assembler *as, const char *what)
{
    if (!scan_expect(as, ',', arena_format(&as->arena, "a comma and %s", what)))
        return false;
    if (scan_peek(as) == '\n' && as->in.at + 1 < as->in.end)
        as->in.at++;
    return true;
}

static bool read_number(struct assembler *as, const char *what, int64_t min, int64_t max,
                        int64_t *value)
{
    if (!read_comma(as, what))
        return false;
    scan_peek(as);
    location where = scan_location(as);
    if (!parse_constant(as, value, what))
        return false;
    if (*value < min || *value > max)
        diag_error(&as->diag, where,
                   "%s is %" PRId64 ", but on %s it must be %" PRId64 " to %" PRId64, what, *value,
                   machine_name(as), min, max);
    return *value >= min && *value <= max;
}

/* Some of the words, joined by bars. Gives a bit for each, or 0 after an error. */
static unsigned read_words(struct assembler *as, const char *const *words, const char *what)
{
    unsigned mask = 0;
    if (!read_comma(as, what))
        return 0;
    do {
        scan_peek(as);
        const char *start = as->in.at;
        struct span word = scan_span(as);
        unsigned i = 0;
        while (words[i] && !span_is(word, words[i]))
            i++;
        if (!words[i]) {
            as->in.at = start;
            scan_unexpected(as, what);
            return 0;
        }
        mask |= 1U << i;
    } while (scan_accept(as, '|'));
    return mask;
}

/* ---- Instructions ---- */

static bool read_shape(struct assembler *as, enum extension_shape *shape)
{
    static const char *const words[] = {"SYNTAX_3OP", "SYNTAX_2OP",      "SYNTAX_1OP",
                                        "SYNTAX_NOP", "OP1_MUST_BE_IMM", "OP1_IMM_IMPLIED",
                                        NULL};
    static const unsigned masks[SHAPES] = {THREE, THREE | MUST_BE_IMM, TWO, TWO | IMM_IMPLIED, ONE,
                                           ZERO};
    unsigned mask = read_words(as, words, "SYNTAX_3OP, SYNTAX_2OP, SYNTAX_1OP or SYNTAX_NOP");
    for (*shape = 0; *shape < SHAPES; ++*shape)
        if (masks[*shape] == mask)
            return true;
    if (mask)
        diag_error(&as->diag, as->statement,
                   "expected one syntax class; OP1_MUST_BE_IMM goes only with SYNTAX_3OP, and "
                   "OP1_IMM_IMPLIED only with SYNTAX_2OP");
    return false;
}

static void place(const struct isa *isa, const struct isa_argument *field, int64_t value,
                  struct isa_word *word)
{
    runs_place(&isa->runs[field->number], field->count, (uint64_t)value, word);
}

/* GNU as lets these majors have a minor opcode of more than six bits, and encodes only six. */
static int64_t last_minor(int64_t major)
{
    return major == 5 || major >= 9 ? UINT8_MAX : LAST_MINOR;
}

void extension_read_instruction(struct assembler *as, int unused)
{
    (void)unused;
    static const char *const suffix_words[] = {"SUFFIX_NONE", "SUFFIX_FLAG", "SUFFIX_COND", NULL};
    const struct isa *isa = as->isa;
    struct extensions *extensions = pass_state(as, &pass_extensions);
    const struct isa_argument *arguments = extensions->arguments;
    bool wide = as->features & (uint64_t)arguments[EXTENSION_WIDE_MAJORS].number;
    struct name name;
    int64_t major;
    int64_t minor;
    unsigned suffixes;
    enum extension_shape shape;
    if (!scan_symbol_name(as, &name, "the instruction's name") ||
        !read_number(as, "the major opcode", FIRST_MAJOR, wide ? LAST_WIDE_MAJOR : LAST_MAJOR,
                     &major) ||
        !read_number(as, "the minor opcode", 0, last_minor(major), &minor) ||
        !(suffixes = read_words(as, suffix_words, "SUFFIX_NONE, SUFFIX_FLAG or SUFFIX_COND")) ||
        !read_shape(as, &shape))
        return;

    const struct isa_mnemonic *taken = isa_find_mnemonic(isa, name);
    if ((taken && taken->variant_count && !taken->suffix) ||
        map_find(&as->machine->mnemonics, name))
        diag_warning(&as->diag, as->statement,
                     "'%.*s' is an instruction already; its earlier forms are tried first",
                     TEXT_OF(name));
    bool unconditional = shape == SHAPE_TWO || shape >= SHAPE_ONE;
    if (unconditional && suffixes & SUFFIX_COND)
        diag_warning(&as->diag, as->statement,
                     "SUFFIX_COND is ignored: %s has no field for a condition",
                     extension_shape_words(shape));

    struct addition addition = {
        .suffixes = suffixes & SUFFIX_FLAG   ? SUFFIXES_ALWAYS
                    : suffixes & SUFFIX_COND ? SUFFIXES_IF_EXTENSIBLE
                                             : SUFFIXES_NEVER,
        .declaration =
            unconditional && suffixes & SUFFIX_COND
                ? arena_format(&as->arena, "%s, which takes no condition; SYNTAX_3OP does",
                               extension_shape_words(shape))
                : extension_shape_words(shape),
        .where = as->statement,
        .shape = (uint8_t)shape,
    };
    place(isa, &arguments[EXTENSION_MAJOR], major, &addition.variant.bits);
    place(isa,
          &arguments[shape == SHAPE_TWO   ? EXTENSION_UNARY_MINOR
                     : shape >= SHAPE_ONE ? EXTENSION_NULLARY_MINOR
                                          : EXTENSION_MINOR],
          minor, &addition.variant.bits);
    machine_add_forms(as, name, &isa->mnemonics[arguments[shape].number], &addition);
    extension_record_instruction(as, extensions, name_span(name), (uint32_t)major, (uint32_t)minor,
                                 shape);
}

/* ---- Registers and conditions ---- */

/* In the order of enum isa_access. */
static unsigned read_mode(struct assembler *as)
{
    static const char *const words[] = {"r", "w", NULL};
    return read_words(as, words, "the mode r, w or r|w");
}

static void add_register(struct assembler *as, struct extensions *extensions,
                         enum extension_parameter set, struct name name, int64_t value,
                         unsigned mode)
{
    struct isa_name row = {.value = value,
                           .set = (uint8_t)extensions->arguments[set].number,
                           .barred = (uint8_t)(~mode & (ACCESS_READ | ACCESS_WRITE))};
    as->machine->watches_all |= row.barred != 0;
    machine_add_name(as, name, &row);
}

static bool declare_register(struct assembler *as, struct extensions *extensions, struct name name,
                             int64_t *number)
{
    static const char *const shortcuts[] = {"can_shortcut", "cannot_shortcut", NULL};
    unsigned mode;
    if (!read_number(as, "the register's number", 0, LAST_REGISTER, number) ||
        !(mode = read_mode(as)) || !read_words(as, shortcuts, "can_shortcut or cannot_shortcut"))
        return false;
    const struct isa_name *known = machine_find_register(as, name);
    if (known && known->value != *number) {
        diag_error(&as->diag, as->statement,
                   "'%.*s' already names register %" PRId64 "; choose another name", TEXT_OF(name),
                   known->value);
        return false;
    }
    add_register(as, extensions, EXTENSION_REGISTERS, name, *number, mode);
    return true;
}

static bool declare_auxiliary(struct assembler *as, struct extensions *extensions, struct name name,
                              int64_t *address)
{
    unsigned set = (unsigned)extensions->arguments[EXTENSION_CONSTANTS].number;
    unsigned mode;
    if (!read_number(as, "the register's address", INT32_MIN, UINT32_MAX, address) ||
        !(mode = read_mode(as)))
        return false;
    const struct isa_name *known = machine_find_constant(as, set, name);
    /* A name in capitals may restate one in lower case, which GNU as keeps apart. */
    if (known && (known->name == 0 || span_is(name_span(name), isa_string(as->isa, known->name)))) {
        diag_error(&as->diag, as->statement,
                   "'%.*s' already names the auxiliary register at %#" PRIx32, TEXT_OF(name),
                   (uint32_t)known->value);
        return false;
    }
    *address = (int32_t)(uint32_t)*address;
    add_register(as, extensions, EXTENSION_CONSTANTS, name, *address, mode);
    return true;
}

static bool declare_condition(struct assembler *as, struct name name, int64_t *code)
{
    if (!read_number(as, "the condition's code", 0, LAST_CONDITION, code))
        return false;
    if (machine_add_suffix(as, name, (uint32_t)*code))
        return true;
    diag_error(&as->diag, as->statement, "too many conditions; the limit is about %d", UINT16_MAX);
    return false;
}

void extension_read_name(struct assembler *as, int kind)
{
    struct extensions *extensions = pass_state(as, &pass_extensions);
    struct name name;
    int64_t value;
    if (scan_symbol_name(as, &name, "a name") &&
        (kind == RECORD_REGISTER    ? declare_register(as, extensions, name, &value)
         : kind == RECORD_AUXILIARY ? declare_auxiliary(as, extensions, name, &value)
                                    : declare_condition(as, name, &value)))
        extension_record_name(as, extensions, (enum record_kind)kind, name_span(name),
                              (uint32_t)value);
}
