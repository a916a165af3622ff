/* files.c - .file, and the tables of files and directories that it fills.
 *
 * A path is stored as a directory's number and the rest. Directory 0 is the
 * compiler's working directory, which only DWARF 5 lists.
 */
#include "debug/state.h"

#include "debug/dwarf.h"
#include "debug/output.h"
#include "syntax/parse.h"

#include <inttypes.h>

/* What a numbered .file says. */
struct file_statement {
    uint32_t number;
    const char *directory; /* NULL unless it is given apart */
    const char *path;
    bool has_md5;
    uint8_t md5[MD5_SIZE];
};

/* ---- Directories ---- */

/* The part of a path up to and with its last slash. A file in the root stays whole. */
static struct span directory_part(const char *path)
{
    const char *slash = strrchr(path, '/');
    return (struct span){path, slash && slash != path ? (size_t)(slash + 1 - path) : 0};
}

static struct span without_final_slash(struct span name)
{
    name.length -= name.length > 0 && name.text[name.length - 1] == '/';
    return name;
}

static const char *directory_name(const struct files *files, uint32_t number)
{
    return number == 0 ? files->home.name : files->directories.items[number - 1]->name;
}

static const struct directory *find_directory(const struct files *files, struct span name)
{
    if (files->home_listed && files->home.name && span_is(name, files->home.name))
        return &files->home;
    return map_find(&files->directory_names, name_from(name));
}

static uint32_t add_directory(struct assembler *as, struct span name)
{
    struct files *files = &as->debug->files;
    name = without_final_slash(name);
    if (name.length == 0)
        return 0;
    const struct directory *known = find_directory(files, name);
    if (known)
        return known->number;

    struct directory *directory = arena_new(&as->arena, struct directory);
    *directory = (struct directory){arena_copy(&as->arena, name), files->directories.count + 1};
    vec_push(&as->arena, &files->directories, directory);
    map_put(&as->arena, &files->directory_names, name_of(directory->name), directory);
    files->home_listed = true;
    return directory->number;
}

static void set_home(struct assembler *as, struct span name)
{
    struct files *files = &as->debug->files;
    name = without_final_slash(name);
    if (name.length == 0 || find_directory(files, name))
        return;
    files->home.name = arena_copy(&as->arena, name);
    files->home_listed = true;
}

/* File 0 also settles directory 0. name is the start of the string written. */
static uint32_t add_main_directory(struct assembler *as, struct span name, const char *home)
{
    struct files *files = &as->debug->files;
    struct span bare = without_final_slash(name);
    if (files->home.name || bare.length == 0 || find_directory(files, bare))
        return add_directory(as, name);

    if (!home)
        home = output_working_directory(as);
    if (strcmp(name.text, home) == 0) {
        set_home(as, name);
        return 0;
    }
    set_home(as, span_of(home));

    /* GNU as makes this directory number 1, even if it repeats number 0 or 1 is taken. */
    if (files->directories.count == 0)
        vec_push(&as->arena, &files->directories, arena_new(&as->arena, struct directory));
    struct directory *first = files->directories.items[0];
    if (first->name)
        map_put(&as->arena, &files->directory_names, name_of(first->name), NULL);
    *first = (struct directory){arena_copy(&as->arena, bare), 1};
    map_put(&as->arena, &files->directory_names, name_of(first->name), first);
    files->home_listed = true;
    return 1;
}

/* ---- Files ---- */

static struct file *file_slot(struct assembler *as, uint32_t number)
{
    struct files *files = &as->debug->files;
    if (number >= files->numbered.count) {
        vec_reserve(&as->arena, &files->numbered, number + 1 - files->numbered.count);
        files->numbered.count = number + 1;
    }
    return &files->numbered.items[number];
}

static void add_file(struct assembler *as, const struct file_statement *statement, location where)
{
    struct span directory = directory_part(statement->path);
    const char *name = statement->path + directory.length;
    if (statement->directory && (statement->number != 0 || directory.length == 0)) {
        directory = span_of(statement->directory);
        name = statement->path;
    }
    struct file *file = file_slot(as, statement->number);
    file->name = name;
    file->where = where;
    file->directory = statement->number == 0
                          ? add_main_directory(as, directory, statement->directory)
                          : add_directory(as, directory);
    memcpy(file->md5, statement->md5, MD5_SIZE);
}

static const char *joined(struct assembler *as, const char *directory, const char *name)
{
    return directory ? arena_format(&as->arena, "%s/%s", directory, name) : name;
}

/* Whether a second .file agrees with the first. It may supply a directory that was missing. */
static bool restate_file(struct assembler *as, const struct file *file,
                         const struct file_statement *statement)
{
    struct files *files = &as->debug->files;
    const char *known = directory_name(files, file->directory);
    if (statement->has_md5 && memcmp(statement->md5, file->md5, MD5_SIZE) != 0)
        return false;
    if (known && statement->directory)
        return strcmp(known, statement->directory) == 0 && strcmp(file->name, statement->path) == 0;
    if (known)
        return strcmp(joined(as, known, file->name), statement->path) == 0;

    struct span part = directory_part(statement->path);
    if (strcmp(file->name, statement->path + (statement->directory ? 0 : part.length)) != 0)
        return false;
    if (statement->directory)
        files->home.name = statement->directory;
    else if (part.length > 0)
        files->home.name = arena_copy(&as->arena, part);
    return true;
}

static void report_unnamed(struct assembler *as, int64_t number, location where)
{
    diag_error(&as->diag, where, "file number %" PRId64 " has no name", number);
    diag_help(&as->diag, "give it one first: .file %" PRId64 " \"name\"", number);
}

static bool check_number(struct assembler *as, int64_t number, location where)
{
    if (number == 0)
        as->debug->version = 5;
    if (number >= 0 && number <= FILE_NUMBER_MAX)
        return true;
    diag_error(&as->diag, where, "file number %" PRId64 " is outside the range 0 to %d", number,
               FILE_NUMBER_MAX);
    return false;
}

bool files_require(struct assembler *as, int64_t number, location where)
{
    const struct files *files = &as->debug->files;
    if (!check_number(as, number, where))
        return false;
    if (number < files->numbered.count && files->numbered.items[number].name)
        return true;
    report_unnamed(as, number, where);
    return false;
}

/* ---- .file ---- */

static const char *read_path(struct assembler *as)
{
    struct span path;
    scan_peek(as);
    location where = scan_location(as);
    if (!scan_string(as, &path, "a file name in double quotes"))
        return NULL;
    const char *copy = arena_copy(&as->arena, path);
    if (strlen(copy) == path.length)
        return copy;
    diag_error(&as->diag, where, "a file name cannot hold a zero byte");
    return NULL;
}

static bool read_md5(struct assembler *as, struct file_statement *statement)
{
    struct expression value;
    scan_peek(as);
    location where = scan_location(as);
    parse_expression(as, &value);
    if (value.op != OP_BIG) {
        if (value.op != OP_INVALID)
            diag_error(&as->diag, where, "an MD5 sum is a constant of 128 bits, such as 0x%s",
                       "d41d8cd98f00b204e9800998ecf8427e");
        return false;
    }
    for (unsigned i = 0; i < MD5_SIZE; i++)
        statement->md5[as->big_endian ? MD5_SIZE - 1 - i : i] = value.big->bytes[i];
    statement->has_md5 = true;
    return true;
}

static bool at_md5(struct assembler *as)
{
    return scan_peek(as) == 'm' && strncmp(as->in.at, "md5", 3) == 0;
}

static bool read_file_operands(struct assembler *as, struct file_statement *statement)
{
    statement->path = read_path(as);
    if (!statement->path)
        return false;
    if (as->debug->version < 5 && (scan_peek(as) == '"' || at_md5(as))) {
        diag_error(&as->diag, scan_location(as), "a separate directory or MD5 sum needs DWARF 5");
        diag_help(&as->diag, "pass --gdwarf-5, or start with '.file 0'");
        return false;
    }
    if (scan_peek(as) == '"') {
        statement->directory = statement->path;
        statement->path = read_path(as);
        if (!statement->path)
            return false;
    }
    if (!at_md5(as))
        return true;
    as->in.at += 3;
    return read_md5(as, statement);
}

static void read_numbered_file(struct assembler *as)
{
    location where = scan_location(as);
    int64_t number;
    if (!parse_constant(as, &number, "the file number") || !check_number(as, number, where))
        return;
    struct file_statement statement = {.number = (uint32_t)number};
    if (!read_file_operands(as, &statement))
        return;

    /* A compiler is supplying the lines, so ours would only confuse them. */
    if (as->debug->format == DEBUG_DWARF)
        rows_forget(as);
    as->debug->format = DEBUG_NONE;

    const struct file *file = file_slot(as, statement.number);
    if (!file->name) {
        add_file(as, &statement, where);
    } else if (!restate_file(as, file, &statement)) {
        diag_error(&as->diag, where, "file number %u cannot be '%s': it is '%s' already",
                   statement.number, joined(as, statement.directory, statement.path),
                   joined(as, directory_name(&as->debug->files, file->directory), file->name));
        diag_note(&as->diag, file->where, "it was given here");
        diag_help(&as->diag, "use another number, or repeat the same directory, name and sum");
    }
}

static void read_file(struct assembler *as, int variant)
{
    (void)variant;
    struct span written;
    if (scan_peek(as) != '"') {
        read_numbered_file(as);
    } else if (scan_string(as, &written, "a file name in double quotes")) {
        const char *name = arena_copy(&as->arena, written);
        symbol_add_file(as, span_of(name));
        source_rename(&as->sources, as->statement, name);
        as->debug->stabs.declared_file = name;
    }
}

const struct directive files_directives[] = {{"file", read_file, 0}, {0}};

/* ---- The files of -g ---- */

uint32_t files_source(struct assembler *as, const char *path)
{
    struct files *files = &as->debug->files;
    if (path != files->recent_path) {
        void **entry = map_entry(&as->arena, &files->source_paths, name_of(path));
        if (!*entry) {
            if (files->sources.count == FILE_NUMBER_MAX)
                diag_fatal(&as->diag, as->statement, "a line table holds at most %d files",
                           FILE_NUMBER_MAX);
            struct source_file *source = arena_new(&as->arena, struct source_file);
            *source = (struct source_file){.path = path, .index = files->sources.count};
            vec_push(&as->arena, &files->sources, source);
            *entry = source;
        }
        files->recent_path = path;
        files->recent_source = *entry;
    }
    return files->recent_source->index + 1;
}

/* Numbers follow the order of the table's rows, not that of reading. */
void files_number_sources(struct assembler *as)
{
    struct files *files = &as->debug->files;
    if (as->debug->format != DEBUG_DWARF)
        return;
    uint32_t used = 0;
    vec_each (code, &as->debug->rows.sections) {
        struct row_walk walk = rows_walk(as, code->section);
        for (struct row *row; (row = rows_next(&walk));) {
            struct source_file *source = files->sources.items[row->says.file - 1];
            if (source->number == 0) {
                source->number = ++used;
                add_file(as, &(struct file_statement){.number = used, .path = source->path},
                         NOWHERE);
            }
            row->says.file = source->number;
        }
    }
}

/* ---- The tables ---- */

/* DWARF 5 numbers it 0, and it is file 1 unless the source said otherwise. */
static struct file main_file(const struct assembler *as)
{
    const struct files *files = &as->debug->files;
    for (uint32_t i = as->debug->version >= 5 ? 0 : 1; i < 2 && i < files->numbered.count; i++)
        if (files->numbered.items[i].name)
            return files->numbered.items[i];
    return (struct file){.name = ""};
}

const char *files_path(struct assembler *as, uint32_t number)
{
    const struct files *files = &as->debug->files;
    const struct file *file = &files->numbered.items[number];
    return joined(as, file->directory ? directory_name(files, file->directory) : NULL, file->name);
}

const char *files_main_path(struct assembler *as)
{
    struct file file = main_file(as);
    if (file.directory == 0)
        return file.name;
    return joined(as, output_path(as, directory_name(&as->debug->files, file.directory)),
                  file.name);
}

/* The table is an array, so it cannot skip a number. */
static bool check_no_gap(struct assembler *as)
{
    const struct files *files = &as->debug->files;
    for (uint32_t i = 1; i < files->numbered.count; i++)
        if (!files->numbered.items[i].name) {
            report_unnamed(as, i, vec_last(&files->numbered)->where);
            return false;
        }
    return true;
}

static void write_tables_before_5(struct assembler *as)
{
    struct files *files = &as->debug->files;
    vec_each (directory, &files->directories)
        output_string(as, output_path(as, (*directory)->name));
    output_byte(as, 0);
    for (uint32_t i = 1; i < files->numbered.count; i++) {
        output_string(as, files->numbered.items[i].name);
        output_unsigned(as, files->numbered.items[i].directory);
        output_unsigned(as, 0); /* its time and size are unknown */
        output_unsigned(as, 0);
    }
    output_byte(as, 0);
}

static void write_directories_5(struct assembler *as, struct subsection *strings)
{
    static const uint8_t columns[] = {1, DW_LNCT_path, DW_FORM_line_strp};
    const struct files *files = &as->debug->files;
    uint32_t count = files->numbered.count > 0 ? files->directories.count + 1 : 0;
    emit_bytes(as, columns, sizeof columns);
    output_unsigned(as, count);
    for (uint32_t i = 0; i < count; i++) {
        const char *name = files->home_listed ? directory_name(files, i) : NULL;
        name = output_path(as, name ? name : output_working_directory(as));
        output_address(as, output_pooled_string(as, strings, name), 0);
    }
}

static void write_files_5(struct assembler *as, struct subsection *strings)
{
    static const uint8_t columns[][2] = {{DW_LNCT_path, DW_FORM_line_strp},
                                         {DW_LNCT_directory_index, DW_FORM_udata},
                                         {DW_LNCT_MD5, DW_FORM_data16}};
    struct files *files = &as->debug->files;

    /* GNU as tells whether a file has a sum from its first byte alone. */
    bool has_md5 = false;
    vec_each (file, &files->numbered)
        has_md5 |= file->md5[0] != 0;
    unsigned column_count = has_md5 ? 3 : 2;
    output_byte(as, column_count);
    emit_bytes(as, columns, column_count * sizeof columns[0]);

    output_unsigned(as, files->numbered.count);
    struct symbol *name = NULL;
    for (uint32_t i = 0; i < files->numbered.count; i++) {
        struct file file = i == 0 ? main_file(as) : files->numbered.items[i];
        bool was_main = i == 1 && !files->numbered.items[0].name;
        if (!was_main)
            name = output_pooled_string(as, strings, file.name);
        output_address(as, name, 0);
        output_unsigned(as, file.directory);
        if (has_md5)
            emit_bytes(as, file.md5, MD5_SIZE);
    }
}

void files_write(struct assembler *as)
{
    if (!check_no_gap(as))
        return;
    if (as->debug->version < 5) {
        write_tables_before_5(as);
        return;
    }
    struct subsection *table = as->current;
    struct subsection *strings = NULL;
    if (as->debug->files.numbered.count > 0)
        strings = output_enter_strings(as, ".debug_line_str");
    as->current = table;
    write_directories_5(as, strings);
    write_files_5(as, strings);
}
