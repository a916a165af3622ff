/* compare.c - the differences between two views of objects.
 *
 * One fault tends to move all that follows it, so only the first difference
 * in the order of sections, and in each section's bytes and relocations, is reported.
 */
#include "compare.h"

#include "base/map.h"

enum { LINES_SHOWN = 40, BYTES_SHOWN = 8 };

struct report {
    struct arena *arena;
    FILE *output;
    size_t count;
};

__attribute__((format(printf, 2, 3))) static void add_line(struct report *report,
                                                           const char *format, ...)
{
    if (++report->count > LINES_SHOWN)
        return;
    va_list arguments;
    va_start(arguments, format);
    fprintf(report->output, "%s\n", arena_vformat(report->arena, format, arguments));
    va_end(arguments);
}

static const char *or_none(const char *text)
{
    return text ? text : "none";
}

static bool same_text(const char *a, const char *b)
{
    return a && b ? strcmp(a, b) == 0 : a == b;
}

/* ---- Symbols ---- */

static const char *describe_symbol(struct report *report, const struct view_symbol *symbol)
{
    return arena_format(report->arena,
                        "'%s' in %s at %#x, size %u, binding %u, type %u, visibility %u",
                        symbol->name, symbol->section, symbol->value, symbol->size,
                        ELF32_ST_BIND(symbol->info), ELF32_ST_TYPE(symbol->info), symbol->other);
}

static void compare_symbols(struct report *report, const struct view *want, const struct view *got)
{
    uint32_t i = 0;
    uint32_t j = 0;
    while (i < want->symbols.count || j < got->symbols.count) {
        int order = i == want->symbols.count ? 1 : -1;
        if (i < want->symbols.count && j < got->symbols.count)
            order = view_compare_symbols(&want->symbols.items[i], &got->symbols.items[j]);
        if (order < 0)
            add_line(report, "symbol missing: %s",
                     describe_symbol(report, &want->symbols.items[i]));
        else if (order > 0)
            add_line(report, "symbol extra: %s", describe_symbol(report, &got->symbols.items[j]));
        i += order <= 0;
        j += order >= 0;
    }
}

/* ---- Bytes ---- */

/* GNU as may end .debug_str with its own name, where another assembler writes its own. */
static void drop_producer(struct span *want, struct span *got)
{
    const char *zero = want->length > 0 ? memrchr(want->text, 0, want->length - 1) : NULL;
    size_t start = zero ? (size_t)(zero + 1 - want->text) : 0;
    size_t ends = 0;
    for (size_t i = start; i < got->length; i++)
        ends += got->text[i] == '\0';
    if (ends == 1 &&
        span_starts((struct span){want->text + start, want->length - start}, "GNU AS "))
        want->length = got->length = start;
}

static const char *describe_bytes(struct report *report, struct span bytes, size_t at)
{
    struct text text = {0};
    for (size_t i = at; i < bytes.length && i < at + BYTES_SHOWN; i++)
        text_format(report->arena, &text, "%02x ", (uint8_t)bytes.text[i]);
    text_format(report->arena, &text, "%s(size %zu)", text.count ? "" : "the end ", bytes.length);
    return text_string(report->arena, &text);
}

static void compare_bytes(struct report *report, const char *label, struct span want,
                          struct span got)
{
    if (strcmp(label, ".debug_str") == 0)
        drop_producer(&want, &got);
    if (span_equals(want, got))
        return;
    size_t at = 0;
    while (at < want.length && at < got.length && want.text[at] == got.text[at])
        at++;
    add_line(report, "%s: bytes at %#zx: want %s, got %s", label, at,
             describe_bytes(report, want, at), describe_bytes(report, got, at));
}

/* ---- Relocations ---- */

static const struct view_relocation *relocation_at(const struct view_section *section, uint32_t i)
{
    return i < section->relocations.count ? &section->relocations.items[i] : NULL;
}

static const char *describe_relocation(struct report *report,
                                       const struct view_relocation *relocation)
{
    if (!relocation)
        return "none";
    const struct view_symbol *symbol = relocation->symbol;
    return arena_format(report->arena, "at %#x type %u %s%+d", relocation->offset, relocation->type,
                        *symbol->name ? symbol->name : symbol->section, relocation->addend);
}

static void compare_relocations(struct report *report, const struct view_section *want,
                                const struct view_section *got)
{
    const struct view_relocation *a;
    const struct view_relocation *b;
    bool same_place;
    uint32_t i = 0;
    do {
        a = relocation_at(want, i);
        b = relocation_at(got, i++);
        same_place =
            a && b && a->offset == b->offset && a->type == b->type && a->addend == b->addend;
    } while (same_place && view_compare_symbols(a->symbol, b->symbol) == 0);

    if (same_place)
        add_line(report, "%s: relocation at %#x: want symbol %s, got %s", want->label, a->offset,
                 describe_symbol(report, a->symbol), describe_symbol(report, b->symbol));
    else if (a || b)
        add_line(report, "%s: relocation: want %s, got %s", want->label,
                 describe_relocation(report, a), describe_relocation(report, b));
}

/* ---- Sections ---- */

static uint32_t empty_size(const struct view_section *section)
{
    return section->header.sh_type == SHT_NOBITS ? section->header.sh_size : 0;
}

static void compare_section(struct report *report, const struct view_section *want,
                            const struct view_section *got)
{
    const struct {
        const char *name;
        uint32_t want, got;
    } numbers[] = {
        {"type", want->header.sh_type, got->header.sh_type},
        {"flags", want->header.sh_flags, got->header.sh_flags},
        {"alignment", want->header.sh_addralign, got->header.sh_addralign},
        {"entry size", want->header.sh_entsize, got->header.sh_entsize},
        {"address", want->header.sh_addr, got->header.sh_addr},
        {"info", want->header.sh_info, got->header.sh_info},
        {"size", empty_size(want), empty_size(got)},
    };
    const struct {
        const char *name, *want, *got;
    } texts[] = {
        {"link", want->link, got->link},
        {"info", want->subject, got->subject},
        {"group", want->group, got->group},
        {"relocation section", want->relocation_table, got->relocation_table},
    };

    compare_bytes(report, want->label, want->bytes, got->bytes);
    compare_relocations(report, want, got);
    for (size_t i = 0; i < sizeof numbers / sizeof numbers[0]; i++)
        if (numbers[i].want != numbers[i].got)
            add_line(report, "%s: %s: want %#x, got %#x", want->label, numbers[i].name,
                     numbers[i].want, numbers[i].got);
    for (size_t i = 0; i < sizeof texts / sizeof texts[0]; i++)
        if (!same_text(texts[i].want, texts[i].got))
            add_line(report, "%s: %s: want %s, got %s", want->label, texts[i].name,
                     or_none(texts[i].want), or_none(texts[i].got));
}

static const char *label_at(const struct view *view, uint32_t i)
{
    return i < view->sections.count ? view->sections.items[i]->label : "none";
}

static void compare_sections(struct report *report, struct view *want, struct view *got)
{
    uint32_t i = 0;
    while (i < want->sections.count && i < got->sections.count &&
           strcmp(label_at(want, i), label_at(got, i)) == 0)
        i++;
    if (i < want->sections.count || i < got->sections.count)
        add_line(report, "section order: want %s, got %s", label_at(want, i), label_at(got, i));

    struct map labels = {0};
    vec_each (section, &got->sections)
        map_put(report->arena, &labels, name_of((*section)->label), *section);
    vec_each (section, &want->sections) {
        const struct view_section *other = map_find(&labels, name_of((*section)->label));
        if (other)
            compare_section(report, *section, other);
    }
}

size_t compare_views(struct arena *arena, struct view *want, struct view *got, FILE *output)
{
    struct report report = {arena, output, 0};
    if (!same_text(want->identity, got->identity))
        add_line(&report, "header: want %s; got %s", want->identity, got->identity);
    compare_sections(&report, want, got);
    compare_symbols(&report, want, got);
    if (report.count > LINES_SHOWN)
        fprintf(output, "and %zu more\n", report.count - LINES_SHOWN);
    return report.count;
}
