/* field.c - formats, their fields, and the bits that expressions over them select. */
#include "resolve/field.h"

#include "resolve/rows.h"
#include "resolve/statements.h"

#include <inttypes.h>

enum { MOST_WORK = 10000 };

struct bits bits_range(unsigned low, unsigned width)
{
    struct bits bits = {.width = (uint8_t)width};
    for (unsigned i = 0; i < width; i++)
        bits.at[i] = (uint8_t)(low + i);
    return bits;
}

struct isa_word bits_spread(const struct bits *bits, uint64_t value)
{
    struct isa_word word = {0};
    for (unsigned i = 0; i < bits->width; i++)
        word.half[bits->at[i] / 64] |= (value >> i & 1) << bits->at[i] % 64;
    return word;
}

struct isa_rows bits_runs(struct resolver *r, const struct bits *bits)
{
    struct isa_run runs[64];
    uint32_t count = 0;
    for (uint8_t i = 0; i < bits->width; i++) {
        if (i > 0 && bits->at[i] == bits->at[i - 1] + 1 && bits->at[i] != 64)
            runs[count - 1].width++;
        else
            runs[count++] = (struct isa_run){i, bits->at[i], 1};
    }
    return rows_share(r, runs, runs, count);
}

bool bits_hold(struct resolver *r, const struct bits *bits, const struct node *value,
               uint64_t *number)
{
    int64_t written;
    if (!constant_value(r, value, &written))
        return false;
    *number = (uint64_t)written;
    return bits->width == 64 || *number >> bits->width == 0 ||
           resolver_fail(r, value->where, "%" PRId64 " does not fit in %u bit%s", written,
                         bits->width, bits->width == 1 ? "" : "s");
}

static bool word_has(struct isa_word word, int bit)
{
    return bit >= 0 && (word.half[bit / 64] >> bit % 64 & 1);
}

const char *word_describe(struct resolver *r, struct isa_word mask)
{
    struct text text = {0};
    bool several = __builtin_popcountll(mask.half[0]) + __builtin_popcountll(mask.half[1]) > 1;
    for (int high = 127; high >= 0; high--) {
        if (!word_has(mask, high))
            continue;
        text_format(r->arena, &text, "%s%d", text.count ? ", " : several ? "bits " : "bit ", high);
        int low = high;
        while (word_has(mask, low - 1))
            low--;
        if (low < high)
            text_format(r->arena, &text, ":%d", low);
        high = low;
    }
    return text_string(r->arena, &text);
}

void frame_add_field(struct resolver *r, struct frame *frame, const char *name,
                     const struct bits *bits)
{
    struct bits *copy = arena_new(r->arena, struct bits);
    *copy = *bits;
    map_put(r->arena, &frame->fields, name_of(name), copy);
}

struct frame *frame_create(struct resolver *r, const struct node *statement,
                           const struct bits *bits, unsigned format)
{
    const char *name = statement->text;
    struct isa_format *row = &r->rows.formats.items[format];
    struct frame *frame = arena_new(r->arena, struct frame);
    *frame = (struct frame){
        .name = name,
        .whole = bits_spread(bits, ~0ULL),
        .size = row->size,
        .format = (uint8_t)format,
        .position = row->slot_count++,
        .slot = (uint16_t)r->rows.slots.count,
    };
    if (frame->position == 0)
        row->first_slot = frame->slot;
    rows_add(r, slots,
             (struct isa_slot){.name = rows_string(r, name),
                               .format = frame->format,
                               .position = frame->position});
    vec_push(r->arena, &r->description->slots,
             (struct slot_origin){frame->whole, statement->where});
    frame_add_field(r, frame, name, bits);
    return frame;
}

/* ---- Formats ---- */

/* A cell that repeats a field of an earlier row need not repeat its width. */
static int64_t cell_width(struct resolver *r, const struct frame *frame, const struct node *cell)
{
    if (!resolver_expect(r, cell, NODE_NAME, "a field's name"))
        return 0;
    const struct bits *earlier = map_find(&frame->fields, name_of(cell->text));
    int64_t width = cell->number || !earlier ? cell->number : earlier->width;
    if (width < 1 || width > 64) {
        resolver_fail(r, cell->where, "'%s' needs a width of 1 to 64 bits, as in '%s:4'",
                      cell->text, cell->text);
        return 0;
    }
    return width;
}

static void place_row(struct resolver *r, struct frame *frame, const struct node *row,
                      bool reversed)
{
    int64_t size = (int64_t)frame->size * 8;
    int64_t used = 0;
    node_each (cell, row->items) {
        int64_t width = cell_width(r, frame, cell);
        if (!width)
            return;
        used += width;
        if (used > size || node_is_name(cell, "_"))
            continue;
        struct bits bits =
            bits_range((unsigned)(reversed ? used - width : size - used), (unsigned)width);
        const struct bits *earlier = map_find(&frame->fields, name_of(cell->text));
        if (earlier && memcmp(earlier, &bits, sizeof bits) != 0) {
            resolver_fail(r, cell->where, "'%s' is at %s in this row, but at %s in an earlier one",
                          cell->text, word_describe(r, bits_spread(&bits, ~0ULL)),
                          word_describe(r, bits_spread(earlier, ~0ULL)));
            return;
        }
        frame_add_field(r, frame, cell->text, &bits);
        vec_push(r->arena, &r->format_fields, cell->text);
    }
    if (used != size)
        resolver_fail(r, row->where, "this row has %" PRId64 " bits, but the first has %" PRId64,
                      used, size);
}

void resolve_format(struct resolver *r, const struct node *statement)
{
    int64_t width = 0;
    node_each (cell, statement->body ? statement->body->items : NULL)
        width += cell_width(r, &(struct frame){0}, cell);
    if (width == 0 || width > 64 || width % 8 != 0) {
        resolver_fail(r, statement->where,
                      "a format has 1 to 8 whole bytes, but the first row of this one has %" PRId64
                      " bits",
                      width);
        return;
    }
    if (statement->left && !node_is_name(statement->left, "mirrored"))
        resolver_fail(r, statement->left->where, "expected 'mirrored' or '{'");
    if (!resolver_room(r, r->rows.formats.count, UINT8_MAX, "formats") ||
        !declare(r, &r->format_names, statement, "format"))
        return;

    unsigned format = rows_add(
        r, formats,
        (struct isa_format){.name = rows_string(r, statement->text), .size = (uint8_t)(width / 8)});
    struct bits whole = bits_range(0, (unsigned)width);
    struct frame *frame = frame_create(r, statement, &whole, format);
    int64_t big_endian;
    bool reversed =
        statement->left &&
        constant_known(r, &(struct node){.kind = NODE_NAME, .text = "big_endian"}, &big_endian) &&
        big_endian;
    node_each (row, statement->body)
        place_row(r, frame, row, reversed);

    vec_push(r->arena, &r->formats, frame);
    for (struct frame **at = vec_last(&r->formats);
         at > r->formats.items && at[-1]->size > frame->size; at--) {
        at[0] = at[-1];
        at[-1] = frame;
    }
}

void resolve_trailer(struct resolver *r, const struct node *statement)
{
    node_each (entry, statement->items) {
        int64_t width;
        if (!resolver_expect(r, entry, NODE_CALL, "NAME(BITS)") ||
            !constant_within(r, entry->items ? entry->items : entry, 8, 64, &width))
            return;
        if (width % 8 != 0)
            resolver_fail(r, entry->where, "a trailer is a whole number of bytes");
        struct bits *bits = arena_new(r->arena, struct bits);
        *bits = bits_range(TRAILER_START, (unsigned)width);
        map_put(r->arena, &r->trailers, name_of(entry->text), bits);
    }
}

/* ---- Expressions ---- */

bool attempt_follow(struct attempt *attempt, struct declared *declared)
{
    return resolver_room(attempt->r, attempt->work++, MOST_WORK,
                         "definitions behind one instruction") &&
           declared_enter(attempt->r, declared);
}

bool field_exists(const struct attempt *attempt, const char *name)
{
    return map_find(&attempt->frame->fields, name_of(name)) ||
           map_find(&attempt->r->trailers, name_of(name)) ||
           declared_find(&attempt->r->fields, name);
}

static bool named_bits(struct attempt *attempt, const struct node *name, struct bits *bits)
{
    struct resolver *r = attempt->r;
    const struct bits *found = map_find(&attempt->frame->fields, name_of(name->text));
    if (!found && (found = map_find(&r->trailers, name_of(name->text))))
        attempt->trailer = found->width / 8;
    if (found) {
        *bits = *found;
        return true;
    }
    struct declared *derived = declared_find(&r->fields, name->text);
    if (!derived) {
        attempt->missing = name;
        return false;
    }
    if (!attempt_follow(attempt, derived))
        return false;
    bool resolved = field_bits(attempt, derived->value, bits);
    declared_leave(r, derived);
    return resolved;
}

/* A bundle may be wider than a field can be, so its name only starts a slice. */
static bool sliced_bits(struct attempt *attempt, const struct node *node, struct bits *bits)
{
    const struct frame *frame = attempt->frame;
    bool of_bundle = node_is_name(node->left, frame->name) && !frame->fields.count;
    struct bits whole = {0};
    int64_t high;
    int64_t low;
    if ((!of_bundle && !field_bits(attempt, node->left, &whole)) ||
        !constant_value(attempt->r, node->right, &high) ||
        !constant_value(attempt->r, node->body ? node->body : node->right, &low))
        return false;
    int width = of_bundle ? frame->size * 8 : whole.width;
    if (low > high)
        return resolver_fail(attempt->r, node->right->where,
                             "a slice starts with its high bit: [%" PRId64 ":%" PRId64 "]", low,
                             high);
    if (low < 0 || high >= width)
        return resolver_fail(attempt->r, node->right->where, "this field has only the bits %d:0",
                             width - 1);
    if (high - low >= 64)
        return resolver_fail(attempt->r, node->where, "a field may have at most 64 bits");
    *bits = bits_range((unsigned)low, (unsigned)(high - low + 1));
    for (unsigned i = 0; i < bits->width && !of_bundle; i++)
        bits->at[i] = whole.at[bits->at[i]];
    return true;
}

static bool joined_bits(struct attempt *attempt, const struct node *node, struct bits *bits)
{
    *bits = (struct bits){0};
    node_each (item, node->items) {
        struct bits part = {0};
        if (!field_bits(attempt, item, &part))
            return false;
        if (bits->width + part.width > 64)
            return resolver_fail(attempt->r, node->where, "a field may have at most 64 bits");
        struct isa_word twice = word_and(bits_spread(bits, ~0ULL), bits_spread(&part, ~0ULL));
        if (word_any(twice))
            return resolver_fail(attempt->r, item->where, "this join holds %s twice",
                                 word_describe(attempt->r, twice));
        memmove(bits->at + part.width, bits->at, bits->width);
        memcpy(bits->at, part.at, part.width);
        bits->width += part.width;
    }
    return true;
}

bool field_bits(struct attempt *attempt, const struct node *node, struct bits *bits)
{
    switch (node->kind) {
    case NODE_NAME:
        return named_bits(attempt, node, bits);
    case NODE_INDEX:
    case NODE_SLICE:
        return sliced_bits(attempt, node, bits);
    case NODE_JOIN:
        return joined_bits(attempt, node, bits);
    case NODE_LIST:
        return resolver_fail(attempt->r, node->where,
                             "a list needs the field that indexes it, as in [1 2 4 8][f]; brackets "
                             "that a source writes go in quotes, as in \"[\" base \"]\"");
    case NODE_DIVIDE:
        return resolver_fail(attempt->r, node->where,
                             "an operand gives its value in terms of its bits, so it multiplies "
                             "where an encoder would divide, as in pc + signed(f) * 2");
    default:
        return resolver_fail(attempt->r, node->where,
                             "expected a field, FIELD[HIGH:LOW] or {A, B}");
    }
}

static bool some_format_has(const struct resolver *r, const char *field)
{
    vec_each (frame, &r->formats)
        if (map_find(&(*frame)->fields, name_of(field)))
            return true;
    return false;
}

bool attempt_fail(const struct attempt *attempt)
{
    struct resolver *r = attempt->r;
    const struct node *name = attempt->missing;
    if (name && some_format_has(r, name->text))
        return resolver_fail(
            r, name->where,
            "'%s' has no field '%s', which the instruction on line %" PRIu32 " needs",
            attempt->frame->name, name->text,
            source_position(r->diag->sources, r->item ? r->item->node->where : name->where).line);
    if (!name)
        return false;
    if (declared_find(&r->operands, name->text))
        return resolver_fail(r, name->where, "'%s' is an operand, but a field is needed here",
                             name->text);
    struct spelling spelling = spelling_start(span_of(name->text));
    declared_offer(&spelling, &r->operands);
    declared_offer(&spelling, &r->fields);
    declared_offer(&spelling, &r->name_sets);
    vec_each (field, &r->format_fields)
        spelling_offer(&spelling, *field);
    return resolver_unknown(r, name, "field, operand or register", &spelling);
}

bool field_try_formats(struct resolver *r, bool (*try)(struct attempt *attempt, void *context),
                       void *context)
{
    static const struct frame no_format = {.name = ""};
    struct attempt worst = {r, &no_format, NULL, 0, 0};
    if (r->formats.count == 0)
        return try(&worst, context) || attempt_fail(&worst);
    vec_each (frame, &r->formats) {
        struct attempt attempt = {r, *frame, NULL, 0, 0};
        if (try(&attempt, context))
            return true;
        if (!attempt.missing)
            return false;
        if (!worst.missing || some_format_has(r, worst.missing->text))
            worst = attempt;
    }
    return attempt_fail(&worst);
}

void resolve_field(struct resolver *r, const struct node *statement)
{
    declare_each(r, &r->fields, statement, "field");
}
