/* report.c - print a report for people, or as JSON. */
#include "inspect/report.h"

#include <inttypes.h>

struct page {
    struct arena *arena;
    struct text *text;
};

#define put(page, ...) text_format((page)->arena, (page)->text, __VA_ARGS__)

/* ---- Text ---- */

static void put_if(const struct page *page, const char *before, const char *value,
                   const char *after)
{
    if (value)
        put(page, "%s%s%s", before, value, after);
}

static void put_form(const struct page *page, const struct report_form *form, const char *option)
{
    put(page, "%s\n    %s:%" PRIu32, form->syntax, form->position.file, form->position.line);
    put_if(page, "; from the option ", option, "");
    put_if(page, "; ", form->needs, "");
    put(page, "\n");
    vec_each (encoding, &form->encodings) {
        put_if(page, "    slot ", encoding->slot, " of");
        put(page, "%s%s, %u byte%s", encoding->slot ? " " : "    ", encoding->format,
            encoding->size, encoding->size == 1 ? "" : "s");
        put_if(page, ", which end with ", encoding->trailer, "");
        put(page, "\n");
        diagram_draw(page->arena, page->text, &encoding->diagram, 6);
    }
    int width = 0;
    vec_each (part, &form->parts)
        width = (int)strlen(part->name) > width ? (int)strlen(part->name) : width;
    vec_each (part, &form->parts)
        put(page, "    %-*s  %s\n", width, part->name, part->takes);
    put_if(page, "    only if ", form->condition, "\n");
    put_if(page, "    for example: ", form->example, "\n");
    put(page, "\n");
}

static void put_rule(const struct page *page, const struct report_rule *rule)
{
    put(page, "%s %s", rule->kind, rule->pattern);
    put_if(page, "  if ", rule->condition, "");
    put(page, "\n    %s:%" PRIu32 "\n", rule->position.file, rule->position.line);
    vec_each (step, &rule->steps) {
        put(page, "    -> %s", step->result);
        put_if(page, "  if ", step->condition, "");
        put(page, "\n");
    }
    put(page, "\n");
}

void report_as_text(struct arena *arena, struct text *text, const struct report *report)
{
    const struct page *page = &(struct page){arena, text};
    if (report->stands_for)
        put(page, "%s is a spelling of %s\n\n", report->mnemonic, report->stands_for);
    if (report->is_absent)
        put(page, "%s comes with the option %s, which is off\n\n", report->mnemonic,
            report->option);
    vec_each (form, &report->forms)
        put_form(page, form, report->option);
    vec_each (rule, &report->rules)
        put_rule(page, rule);
}

/* ---- JSON ---- */

/* Starts a member of an object, or with no key an item of an array. */
static void json_start(const struct page *page, const char *key, const char *opening)
{
    put(page, "%s", strchr("[{", *vec_last(page->text)) ? "" : ", ");
    put_if(page, "\"", key, "\": ");
    put(page, "%s", opening);
}

static void json_text(const struct page *page, const char *key, const char *value)
{
    if (!value)
        return;
    json_start(page, key, "\"");
    for (const char *end = value + strlen(value); value < end;) {
        int length = *value == '"' || *value == '\\' ? 0 : diag_printable_length(value, end);
        if (length)
            put(page, "%.*s", length, value);
        else
            put(page, "\\u%04x", (unsigned char)*value);
        value += length ? length : 1;
    }
    put(page, "\"");
}

static void json_number(const struct page *page, const char *key, int64_t value)
{
    json_start(page, key, arena_format(page->arena, "%" PRId64, value));
}

static void json_position(const struct page *page, const struct position *position)
{
    json_text(page, "file", position->file);
    json_number(page, "line", position->line);
}

static void json_encoding(const struct page *page, const struct report_encoding *encoding)
{
    json_start(page, NULL, "{");
    json_text(page, "format", encoding->format);
    json_text(page, "slot", encoding->slot);
    json_number(page, "bytes", encoding->size);
    json_text(page, "trailer", encoding->trailer);
    json_start(page, "fields", "[");
    vec_each (field, &encoding->diagram) {
        json_start(page, NULL, "{");
        json_number(page, "high", field->high);
        json_number(page, "low", field->low);
        json_text(page, field->owner ? "holds" : "bits", field->label);
        put(page, "}");
    }
    put(page, "]}");
}

static void json_form(const struct page *page, const struct report_form *form)
{
    json_start(page, NULL, "{");
    json_text(page, "syntax", form->syntax);
    json_position(page, &form->position);
    json_text(page, "needs", form->needs);
    json_text(page, "condition", form->condition);
    json_text(page, "example", form->example);
    json_start(page, "operands", "[");
    vec_each (part, &form->parts) {
        json_start(page, NULL, "{");
        json_text(page, "name", part->name);
        json_text(page, "takes", part->takes);
        if (part->operand) {
            json_number(page, "min", part->operand->min);
            json_number(page, "max", part->operand->max);
        }
        put(page, "}");
    }
    put(page, "]");
    json_start(page, "encodings", "[");
    vec_each (encoding, &form->encodings)
        json_encoding(page, encoding);
    put(page, "]}");
}

static void json_rule(const struct page *page, const struct report_rule *rule)
{
    json_start(page, NULL, "{");
    json_text(page, "kind", rule->kind);
    json_text(page, "pattern", rule->pattern);
    json_text(page, "condition", rule->condition);
    json_position(page, &rule->position);
    json_start(page, "steps", "[");
    vec_each (step, &rule->steps) {
        json_start(page, NULL, "{");
        json_text(page, "result", step->result);
        json_text(page, "condition", step->condition);
        put(page, "}");
    }
    put(page, "]}");
}

void report_as_json(struct arena *arena, struct text *text, const struct report *report)
{
    const struct page *page = &(struct page){arena, text};
    put(page, "{");
    json_text(page, "mnemonic", report->mnemonic);
    json_text(page, "stands_for", report->stands_for);
    json_text(page, "option", report->option);
    json_start(page, "present", report->is_absent ? "false" : "true");
    json_start(page, "forms", "[");
    vec_each (form, &report->forms)
        json_form(page, form);
    put(page, "]");
    json_start(page, "rules", "[");
    vec_each (rule, &report->rules)
        json_rule(page, rule);
    put(page, "]}");
}
