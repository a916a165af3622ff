/* listing_print.c - lay a listing out in pages.
 *
 * Each file is listed once, from top to bottom: an entry first brings its
 * file's listing up to its own line. Lines that made no entry, such as a
 * macro's definition, appear that way too.
 */
#include "read/listing.h"
#include "read/reader.h"

#include <ctype.h>
#include <elf.h>
#include <inttypes.h>
#include <sys/stat.h>

enum { TITLE_LOOKAHEAD = 10, HEADING_LINES = 3, WORD_GROUP = 4 };

struct listed_file {
    const char *name;
    struct span rest;       /* not yet split into lines */
    VEC(struct span) lines; /* so far; the listing has passed them all */
};

struct printer {
    struct assembler *as;
    const struct listing *listing;
    const struct listing_options *options;
    const struct listing_entry *entry; /* being listed, or NULL */
    struct text out;
    struct map files;
    const char *title, *subtitle;
    uint32_t page, on_page;
    unsigned word_size;
    bool ejects;
    bool in_debug; /* the last line was left out for being in a debug section */
};

#define PRINT(printer, ...) text_format(&(printer)->as->arena, &(printer)->out, __VA_ARGS__)

/* ---- Pages ---- */

/* A title counts for its own page if it stands near the top. */
static void look_for_titles(struct printer *printer)
{
    const struct listing_entry *entry = printer->entry;
    size_t left = entry ? (size_t)(vec_last(&printer->listing->entries) - entry) + 1 : 0;
    for (size_t i = left < TITLE_LOOKAHEAD ? left : TITLE_LOOKAHEAD; i-- > 0;) {
        if (entry[i].order == ORDER_TITLE)
            printer->title = entry[i].title;
        else if (entry[i].order == ORDER_SUBTITLE)
            printer->subtitle = entry[i].title;
    }
}

static void turn_page_if_due(struct printer *printer)
{
    const struct listing *listing = printer->listing;
    uint32_t heading = printer->as->isa->settings.listing_heading;
    bool is_full = listing->height && printer->on_page >= listing->height;
    if (!listing->is_paged || !(printer->ejects || is_full))
        return;
    look_for_titles(printer);
    printer->page++;
    PRINT(printer, "%s%s %s \t\t\tpage %u\n%s\n%s\n", printer->page > 1 ? "\f" : "",
          heading ? isa_string(printer->as->isa, heading) : "GAS LISTING", listing->last_input,
          printer->page, printer->title, printer->subtitle);
    printer->on_page = HEADING_LINES;
    printer->ejects = false;
}

/* Without a height, only .eject starts a page. */
static void start_part(struct printer *printer)
{
    printer->ejects = printer->listing->height != 0;
}

static void end_line(struct printer *printer)
{
    PRINT(printer, "\n");
    printer->on_page++;
    turn_page_if_due(printer);
}

/* ---- Files ---- */

static struct listed_file *add_file(struct printer *printer, const char *name, struct span text)
{
    struct listed_file *file = arena_new(&printer->as->arena, struct listed_file);
    *file = (struct listed_file){.name = name, .rest = text};
    map_put(&printer->as->arena, &printer->files, name_of(name), file);
    return file;
}

/* One that markers or .loc name is read now, if it can be. */
static struct listed_file *file_named(struct printer *printer, const char *name)
{
    struct listed_file *file = map_find(&printer->files, name_of(name));
    if (file)
        return file;
    struct span text = {"", 0};
    struct stat status;
    if (stat(name, &status) == 0 && S_ISREG(status.st_mode))
        (void)source_load_bytes(&printer->as->sources, name, &text);
    return add_file(printer, name, text);
}

/* Takes the next line, unless the file has reached `last` or its end. */
static bool advance(struct printer *printer, struct listed_file *file, uint32_t last)
{
    if (file->lines.count >= last || file->rest.length == 0)
        return false;
    const char *newline = memchr(file->rest.text, '\n', file->rest.length);
    struct span line = {file->rest.text,
                        newline ? (size_t)(newline - file->rest.text) : file->rest.length};
    size_t taken = line.length + (newline != NULL);
    file->rest = (struct span){file->rest.text + taken, file->rest.length - taken};

    line.length -= line.length && line.text[line.length - 1] == '\r';
    size_t width = printer->options->source_width < printer->listing->width
                       ? printer->options->source_width
                       : printer->listing->width;
    if (line.length >= width)
        line.length = width ? width - 1 : 0;
    vec_push(&printer->as->arena, &file->lines, line);
    return true;
}

static void list_high_level_line(struct printer *printer, const struct listed_file *file,
                                 uint32_t line)
{
    PRINT(printer, "%4u:%-13s **** %.*s", line, file->name, TEXT_OF(file->lines.items[line - 1]));
    end_line(printer);
}

/* A line that the listing has passed is shown again, alone. */
static void list_high_level(struct printer *printer, struct listed_file *file, uint32_t line)
{
    if (line < file->lines.count)
        list_high_level_line(printer, file, line);
    while (advance(printer, file, line))
        list_high_level_line(printer, file, file->lines.count);
}

/* ---- Assembly ---- */

struct bytes {
    const uint8_t *image; /* NULL for zeros */
    uint32_t at, end;
};

static struct bytes bytes_of(const struct listing_entry *entry)
{
    const struct section *section = entry->start.piece->home->section;
    struct bytes bytes = {section->image, entry->start.piece->address + entry->start.offset,
                          entry->end.piece->address + entry->end.offset};
    bool ends_section =
        entry->is_last && entry->start.piece->home == *vec_last(&section->subsections);
    if (bytes.end > section->size || ends_section)
        bytes.end = section->size;
    return bytes;
}

/* Returns the number of characters. */
static unsigned put_words(struct printer *printer, struct bytes *bytes, unsigned words)
{
    uint32_t before = printer->out.count;
    for (unsigned i = 1; i <= words * printer->word_size && bytes->at < bytes->end;
         i++, bytes->at++)
        PRINT(printer, "%02X%s", bytes->image ? bytes->image[bytes->at] : 0,
              i % printer->word_size ? "" : " ");
    return printer->out.count - before;
}

static unsigned words_or_default(const struct printer *printer, unsigned words)
{
    return words ? words : WORD_GROUP / printer->word_size;
}

static void list_line(struct printer *printer, uint32_t line, struct span text, struct bytes bytes)
{
    const struct listing_options *options = printer->options;
    unsigned words = words_or_default(printer, options->first_words);
    unsigned later_words = options->later_words > words ? options->later_words : words;
    int width = (int)(words * (2 * printer->word_size + 1));
    bool has_bytes = bytes.at < bytes.end;
    turn_page_if_due(printer);
    PRINT(printer, "% 4d ", (int)line);
    if (!has_bytes)
        PRINT(printer, "    ");
    else if (printer->as->diag.errors)
        PRINT(printer, "???? ");
    else
        PRINT(printer, "%04x ", bytes.at);
    width -= (int)put_words(printer, &bytes, words);
    PRINT(printer, "%*s\t%.*s", width, "", TEXT_OF(text));
    end_line(printer);

    for (const struct listing_message *message = printer->entry->messages; has_bytes && message;
         message = message->next) {
        PRINT(printer, "****  %s", message->text);
        end_line(printer);
    }
    for (unsigned i = 0; i < options->later_lines && bytes.at < bytes.end; i++) {
        PRINT(printer, "% 4d      ", (int)line);
        (void)put_words(printer, &bytes, later_words);
        end_line(printer);
    }
}

static bool is_debugging(struct printer *printer, struct span text)
{
    static const char *const prefixes[] = {".line", ".type", ".size", ".stabs", ".stabn"};
    const struct listing_entry *entry = printer->entry;
    while (text.length && isspace((unsigned char)*text.text))
        text = (struct span){text.text + 1, text.length - 1};
    bool is_gap = printer->in_debug && text.length == 0 &&
                  entry != vec_last(&printer->listing->entries) && entry[1].is_debugging;
    printer->in_debug = entry->is_debugging || is_gap;
    for (size_t i = 0; i < sizeof prefixes / sizeof prefixes[0]; i++)
        if (span_starts(text, prefixes[i]))
            return true;
    return printer->in_debug;
}

static void offer_line(struct printer *printer, uint32_t line, struct span text, struct bytes bytes)
{
    if (!(printer->options->parts & LIST_NO_DEBUG && is_debugging(printer, text)))
        list_line(printer, line, text, bytes);
}

static void list_entry(struct printer *printer, struct listed_file *file)
{
    const struct listing_entry *entry = printer->entry;
    struct bytes bytes = bytes_of(entry);
    while (advance(printer, file, entry->line))
        offer_line(printer, file->lines.count, *vec_last(&file->lines),
                   file->lines.count == entry->line ? bytes : (struct bytes){0});
    if (entry->expansion)
        offer_line(printer, entry->line, span_of(entry->expansion), bytes);
    printer->ejects |= entry->order == ORDER_EJECT;
}

static void list_assembly(struct printer *printer)
{
    struct listed_file *high_level = NULL;
    int showing = 1; /* .list and .nolist nest */
    start_part(printer);
    for (uint32_t i = 0; i < printer->listing->entries.count; i++) {
        const struct listing_entry *entry = printer->entry = &printer->listing->entries.items[i];
        struct listed_file *file = file_named(printer, entry->file);
        bool shows_itself =
            entry->order == ORDER_SHOW || (entry->order == ORDER_HIDE_NEXT && showing == 0);
        showing -= entry->order == ORDER_HIDE;
        while (showing <= 0 && advance(printer, file, entry->line - shows_itself))
            continue;
        showing += shows_itself;
        if (entry->order == ORDER_TITLE)
            printer->title = entry->title;
        else if (entry->order == ORDER_SUBTITLE)
            printer->subtitle = entry->title;

        if (showing > 0 && printer->options->parts & LIST_HIGH_LEVEL) {
            if (entry->high_level_file)
                high_level = file_named(printer, entry->high_level_file);
            if (high_level && entry->high_level_line)
                list_high_level(printer, high_level, entry->high_level_line);
        }
        if (showing > 0)
            list_entry(printer, file);
        showing -= entry->order == ORDER_HIDE_NEXT && showing == 1;
    }
    printer->entry = NULL;
}

/* ---- Symbols ---- */

static void list_place(struct printer *printer, location where, const char *section)
{
    struct sources *sources = &printer->as->sources;
    if (where == NOWHERE) {
        PRINT(printer, "%33s", section);
        return;
    }
    while (source_at(sources, where)->origin)
        where = source_at(sources, where)->parent;
    struct position position = source_line(sources, where);
    if (!(printer->options->parts & LIST_HIGH_LEVEL)) {
        position.file = position.source->name;
        position.line = source_physical_line(sources, where);
    }
    PRINT(printer, "%20s:%-5u  %s", position.file, position.line, section);
}

static void list_definition(struct printer *printer, const struct symbol *symbol)
{
    const struct section *section = symbol_section(symbol);
    if (symbol->kind == SYMBOL_COMMON)
        list_place(printer, NOWHERE, "*COM*");
    else
        list_place(printer, symbol->type == STT_FILE ? NOWHERE : symbol->where,
                   section ? section->name : "*ABS*");
    PRINT(printer, ":%08" PRIx32 " %s", section ? symbol_address(symbol) : (uint32_t)symbol->value,
          symbol->name);
    end_line(printer);
}

static bool is_in_object(const struct symbol *symbol)
{
    return symbol->details && symbol->details->index;
}

static void list_symbols(struct printer *printer)
{
    struct symbols *symbols = &printer->as->symbols;
    uint32_t defined = symbols->files.count;
    uint32_t undefined = 0;
    vec_each (symbol, &symbols->named)
        if (is_in_object(*symbol))
            ++*((*symbol)->kind == SYMBOL_UNDEFINED ? &undefined : &defined);

    start_part(printer);
    turn_page_if_due(printer);
    PRINT(printer, "%sDEFINED SYMBOLS\n", defined ? "" : "NO ");
    printer->on_page++;
    vec_each (symbol, &symbols->files)
        list_definition(printer, *symbol);
    vec_each (symbol, &symbols->named)
        if (is_in_object(*symbol) && (*symbol)->kind != SYMBOL_UNDEFINED)
            list_definition(printer, *symbol);
    end_line(printer);

    PRINT(printer, "%sUNDEFINED SYMBOLS", undefined ? "" : "NO ");
    end_line(printer);
    vec_each (symbol, &symbols->named) {
        if (is_in_object(*symbol) && (*symbol)->kind == SYMBOL_UNDEFINED) {
            PRINT(printer, "%s", (*symbol)->name);
            end_line(printer);
        }
    }
}

struct span listing_print(struct assembler *as, struct span preface)
{
    unsigned word_size = as->isa->settings.word_bytes;
    struct printer printer = {.as = as,
                              .listing = as->reader->listing,
                              .options = &as->options->listing,
                              .title = "",
                              .subtitle = "",
                              .word_size =
                                  word_size && word_size < WORD_GROUP ? word_size : WORD_GROUP};
    vec_each (each, &as->sources.all) {
        const struct source *source = *each;
        if (!source->origin && !map_find(&printer.files, name_of(source->name)))
            add_file(&printer, source->name,
                     (struct span){source->text, (size_t)(source->end - source->text)});
    }

    if (printer.options->parts & LIST_GENERAL) {
        start_part(&printer);
        turn_page_if_due(&printer);
        text_append(&as->arena, &printer.out, preface);
    }
    if (printer.options->parts & LIST_ASSEMBLY)
        list_assembly(&printer);
    if (printer.options->parts & LIST_SYMBOLS)
        list_symbols(&printer);
    return text_span(&printer.out);
}
