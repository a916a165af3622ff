/* stabs.c - the .stab directives, and the stabs that --gstabs makes for hand-written code.
 *
 * A table is a section of 12-byte entries and a section of their strings. Its
 * first entry names the source file and counts the others.
 */
#include "debug/state.h"

#include "base/bytes.h"
#include "debug/output.h"
#include "layout/pass.h"
#include "syntax/parse.h"

#include <elf.h>
#include <inttypes.h>

enum { N_FUN = 0x24, N_SLINE = 0x44, N_SO = 0x64, N_LSYM = 0x80, N_SOL = 0x84 };
enum { ENTRY_SIZE = 12, DESCRIPTION_OFFSET = 6, VALUE_OFFSET = 8, VALUE_SIZE = 4 };
enum stab_form { WITH_STRING, WITH_NUMBER, WITH_DOT };

struct stab_table {
    struct subsection *entries, *strings;
    uint32_t header;       /* where the first entry is in entries */
    uint32_t strings_size; /* of those that we have added */
};

struct stab {
    const char *string;
    int64_t type, other, description;
};

/* Where the source was emitting before we turned to a table. */
struct bookmark {
    struct subsection *current;
    bool in_struct;
};

/* ---- Tables ---- */

static struct bookmark leave_source(struct assembler *as)
{
    struct bookmark bookmark = {as->current, as->in_struct};
    as->in_struct = false;
    return bookmark;
}

static void return_to_source(struct assembler *as, struct bookmark bookmark)
{
    as->current = bookmark.current;
    as->in_struct = bookmark.in_struct;
}

static void begin_entry(struct assembler *as, struct stab_table *table, const struct stab *stab)
{
    uint32_t string = 0;
    if (stab->string[0] != '\0') {
        string = table->strings_size;
        as->current = table->strings;
        output_string(as, stab->string);
        table->strings_size += (uint32_t)strlen(stab->string) + 1;
    }
    as->current = table->entries;
    emit_integer(as, string, 4);
    emit_integer(as, (uint64_t)stab->type, 1);
    emit_integer(as, (uint64_t)stab->other, 1);
    emit_integer(as, (uint64_t)stab->description, 2);
}

/* Changes as->current if the table is new. file is the name that it then starts with. */
static struct stab_table *obtain_table(struct assembler *as, const char *name, const char *file)
{
    struct stabs *stabs = &as->debug->stabs;
    struct stab_table *table = map_find(&stabs->table_names, name_of(name));
    if (table)
        return table;
    table = arena_new(&as->arena, struct stab_table);
    map_put(&as->arena, &stabs->table_names, name_of(name), table);
    vec_push(&as->arena, &stabs->tables, table);

    table->entries = output_enter(as, name, 0);
    table->entries->section->alignment = 2;
    table->header = table->entries->used;
    table->strings = output_enter(as, arena_format(&as->arena, "%sstr", name), 0);
    output_byte(as, 0);
    table->strings_size = 1;
    begin_entry(as, table, &(struct stab){.string = output_path(as, file)});
    emit_integer(as, 0, VALUE_SIZE);
    return table;
}

/* What the source calls itself. */
static const char *source_name(struct assembler *as)
{
    struct position position = source_debug_line(&as->sources, as->statement);
    const char *declared = as->debug->stabs.declared_file;
    bool is_marked = position.file != position.source->name;
    return declared && !is_marked ? declared : position.file;
}

/* ELF gives meaning only to tables whose names start with .stab. */
void stabs_finish(struct assembler *as)
{
    vec_each (each, &as->debug->stabs.tables) {
        const struct stab_table *table = *each;
        const struct section *section = table->entries->section;
        if (!span_starts(span_of(section->name), ".stab") || section->type == SHT_NOBITS)
            continue;
        uint8_t *header = table->entries->bytes + table->header;
        bytes_store(header + DESCRIPTION_OFFSET, section->size / ENTRY_SIZE - 1, 2, as->big_endian);
        bytes_store(header + VALUE_OFFSET, table->strings->section->size, VALUE_SIZE,
                    as->big_endian);
    }
}

/* ---- Directives ---- */

static void check_description(struct assembler *as, int64_t description)
{
    if (description >= INT16_MIN && description <= UINT16_MAX)
        return;
    diag_warning(&as->diag, as->statement,
                 "a stab's description or line has 16 bits, so %" PRId64 " becomes %u", description,
                 (uint16_t)description);
    diag_help(&as->diag, "DWARF has no such limit");
}

/* GNU as drops a stab that ends early, with only a warning. */
static bool expect_more(struct assembler *as, const char *what)
{
    if (scan_accept(as, ','))
        return true;
    diag_warning(&as->diag, scan_location(as), "this stab is ignored: expected ',' and %s", what);
    scan_skip_statement(as);
    return false;
}

static bool read_fields(struct assembler *as, enum stab_form form, struct stab *stab)
{
    struct span string = {"", 0};
    if (form == WITH_STRING && !(scan_string(as, &string, "the stab's text in double quotes")))
        return false;
    stab->string = form == WITH_STRING ? arena_copy(&as->arena, string) : "";
    if (strlen(stab->string) != string.length) {
        diag_error(&as->diag, as->statement, "a stab's text cannot hold a zero byte");
        return false;
    }
    return (form != WITH_STRING || expect_more(as, "a type")) &&
           debug_read_constant(as, &stab->type, "the stab's type") &&
           expect_more(as, "the 'other' field") &&
           debug_read_constant(as, &stab->other, "the stab's 'other' field") &&
           expect_more(as, "a description") &&
           debug_read_constant(as, &stab->description, "the stab's description") &&
           (form == WITH_DOT || expect_more(as, "a value"));
}

static void note_place(struct debug_place *place, const struct stab *stab)
{
    if (stab->type == N_SO || stab->type == N_SOL) {
        place->stab_file = stab->string;
    } else if (stab->type == N_SLINE) {
        place->stab_line = (uint32_t)stab->description;
        place->named_by = PLACE_STAB;
    }
}

/* The value is read in the table's section, so `.` stands for its place there. */
static void read_stab_into(struct assembler *as, const char *table_name, enum stab_form form)
{
    struct stab stab;
    if (!read_fields(as, form, &stab))
        return;
    check_description(as, stab.description);
    note_place(&as->debug->place, &stab);
    struct expression value = {.op = OP_ABSENT};
    if (form == WITH_DOT)
        value = expression_symbol(symbol_here(as), 0);
    emit_flush(as);

    struct bookmark bookmark = leave_source(as);
    begin_entry(as, obtain_table(as, table_name, source_name(as)), &stab);
    if (form != WITH_DOT)
        parse_modified_expression(as, &value);
    if (value.op == OP_ABSENT)
        scan_unexpected(as, "the stab's value");
    else if (value.op != OP_INVALID)
        output_value(as, &value, VALUE_SIZE);
    return_to_source(as, bookmark);
}

static void read_stab(struct assembler *as, int form)
{
    read_stab_into(as, ".stab", (enum stab_form)form);
}

static void read_named_stab(struct assembler *as, int form)
{
    struct span name;
    if (!scan_string(as, &name, "a section name in double quotes"))
        return;
    const char *table_name = arena_copy(&as->arena, name);
    if (scan_expect(as, ',', "',' and the stab's text"))
        read_stab_into(as, table_name, (enum stab_form)form);
}

/* ---- Stabs for hand-written code ---- */

static bool generating(const struct assembler *as)
{
    enum debug_format format = as->debug->format;
    return (format == DEBUG_STABS || format == DEBUG_GNU_STABS) && !as->debug->stabs.in_bundle;
}

static void generate(struct assembler *as, const struct stab *stab, struct expression value)
{
    struct bookmark bookmark = leave_source(as);
    value.where = as->statement;
    begin_entry(as, map_find(&as->debug->stabs.table_names, name_of(".stab")), stab);
    output_value(as, &value, VALUE_SIZE);
    return_to_source(as, bookmark);
}

/* GNU as marks each position with a label, and labels affect the layout of some targets. */
static struct symbol *label_here(struct assembler *as)
{
    struct symbol *label = symbol_here(as);
    if (!as->in_struct) {
        passes_label(as, label);
        debug_label(as, label);
    }
    return label;
}

/* Inside a .func, positions count from its entry point. */
static struct expression position_here(struct assembler *as)
{
    const struct stabs *stabs = &as->debug->stabs;
    struct symbol *label = label_here(as);
    if (!stabs->function.text)
        return expression_symbol(label, 0);
    return expression_binary(OP_SUBTRACT, label,
                             symbol_intern(as, stabs->function, stabs->function_where));
}

static void announce_file(struct assembler *as, int type, const char *file)
{
    struct stabs *stabs = &as->debug->stabs;
    if (stabs->file && strcmp(stabs->file, file) == 0)
        return;
    stabs->file = file;
    if (type == N_SO)
        emit_flush(as);
    generate(as, &(struct stab){.string = file, .type = type},
             expression_symbol(label_here(as), 0));
}

void debug_input(struct assembler *as, const char *name)
{
    as->debug->stabs.declared_file = NULL;
    if (!generating(as))
        return;
    struct bookmark bookmark = leave_source(as);
    obtain_table(as, ".stab", name);
    return_to_source(as, bookmark);
    if (as->debug->format == DEBUG_GNU_STABS)
        announce_file(
            as, N_SO,
            arena_format(&as->arena, "%s/", output_path(as, output_working_directory(as))));
    announce_file(as, N_SO, name);
}

void debug_statement(struct assembler *as)
{
    struct stabs *stabs = &as->debug->stabs;
    if (!generating(as))
        return;
    struct position position = source_debug_line(&as->sources, as->statement);
    if (stabs->line_file && stabs->line == position.line &&
        strcmp(stabs->line_file, position.file) == 0)
        return;
    stabs->line_file = position.file;
    stabs->line = position.line;
    announce_file(as, N_SOL, position.file);
    check_description(as, position.line);
    generate(as, &(struct stab){.string = "", .type = N_SLINE, .description = position.line},
             position_here(as));
}

void debug_bundle(struct assembler *as, bool inside)
{
    if (inside)
        debug_statement(as);
    as->debug->stabs.in_bundle = inside;
}

/* ---- .func ---- */

static void announce_function(struct assembler *as, struct name name)
{
    struct stabs *stabs = &as->debug->stabs;
    emit_flush(as);
    if (!stabs->declared_void)
        generate(as, &(struct stab){.string = "void:t1=1", .type = N_LSYM}, expression_constant(0));
    stabs->declared_void = true;
    struct stab stab = {.string = arena_format(&as->arena, "%.*s:F1", TEXT_OF(name)),
                        .type = N_FUN,
                        .description = source_debug_line(&as->sources, as->statement).line + 1};
    generate(as, &stab, expression_symbol(symbol_intern(as, stabs->function, as->statement), 0));
}

static bool read_kept_name(struct assembler *as, struct name *name, const char *what)
{
    if (!scan_symbol_name(as, name, what))
        return false;
    name->text = arena_copy(&as->arena, name_span(*name));
    return true;
}

static void read_function(struct assembler *as, int variant)
{
    (void)variant;
    struct stabs *stabs = &as->debug->stabs;
    if (stabs->function.text) {
        diag_error(&as->diag, as->statement, "'.func' inside another '.func'");
        diag_note(&as->diag, stabs->function_where, "that one starts here");
        diag_help(&as->diag, "close it first with '.endfunc'");
        return;
    }
    struct name name;
    if (!read_kept_name(as, &name, "the function's name"))
        return;
    struct name entry = name;
    if (scan_accept(as, ',') && !read_kept_name(as, &entry, "the label of its entry point"))
        return;
    stabs->function = entry;
    stabs->function_where = as->statement;
    if (generating(as))
        announce_function(as, name);
}

static void read_function_end(struct assembler *as, int variant)
{
    (void)variant;
    struct stabs *stabs = &as->debug->stabs;
    if (!stabs->function.text) {
        diag_error(&as->diag, as->statement, "'.endfunc' has no '.func' before it");
    } else if (generating(as)) {
        struct expression size = position_here(as);
        expression_fold(as, &size);
        emit_flush(as);
        generate(as, &(struct stab){.string = "", .type = N_FUN}, size);
    }
    stabs->function.text = NULL;
}

const struct directive stabs_directives[] = {
    {"stabs", read_stab, WITH_STRING},
    {"stabn", read_stab, WITH_NUMBER},
    {"stabd", read_stab, WITH_DOT},
    {"xstabs", read_named_stab, WITH_STRING},
    {"func", read_function, 0},
    {"endfunc", read_function_end, 0},
    {0},
};
