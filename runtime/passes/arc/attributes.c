/* attributes.c - the build attributes: what the cpu has, what the code uses, what the source says.
 *
 * The section is 'A', then a block for each vendor: its length, its name, and
 * one list for the whole file of tags and values, in order of tag. A value
 * that is zero or empty is left out.
 */
#include "asm/complain.h"
#include "asm/machine.h"
#include "directives/directives.h"
#include "isa/lookup.h"
#include "layout/emit.h"
#include "syntax/parse.h"

#include <inttypes.h>
#include <stdlib.h>

enum parameter {
    SECTION,
    TYPE,
    VENDOR,
    TAGS,
    TEXT_TAGS,
    LAST_PLAIN_TAG,
    ALWAYS,
    BASE_TAG,
    NAME_TAG,
    OS_TAG,
    REDUCED_TAG,
    BEYOND_REDUCED,
};

/* Tags below these describe the list itself, and the operating system has four bits of e_flags. */
enum { FIRST_TAG = 4, FILE_LIST = 1, OS_SHIFT = 8, OS_MASK = 0xf, OS_WHEN_ZERO = 3 };

struct attribute {
    uint32_t tag, number;
    const char *text; /* NULL for a number */
    location where;   /* NOWHERE unless the source set it */
};

struct attributes {
    const struct isa_argument *arguments;
    VEC(struct attribute *) all;
    struct map by_tag;

    uint64_t last_records;
    struct span gnu_block;
};

extern const struct pass pass_attributes;

static uint32_t argument(const struct attributes *attributes, enum parameter parameter)
{
    return (uint32_t)attributes->arguments[parameter].number;
}

static struct attribute *attribute_for(struct assembler *as, struct attributes *attributes,
                                       uint32_t tag)
{
    struct name key = {(const char *)&tag, sizeof tag, tag};
    struct attribute *attribute = map_find(&attributes->by_tag, key);
    if (!attribute) {
        attribute = arena_new(&as->arena, struct attribute);
        attribute->tag = tag;
        key.text = (const char *)&attribute->tag;
        map_put(&as->arena, &attributes->by_tag, key, attribute);
        vec_push(&as->arena, &attributes->all, attribute);
    }
    return attribute;
}

static void start(struct assembler *as, void *state, const struct isa_argument *arguments)
{
    (void)as;
    ((struct attributes *)state)->arguments = arguments;
}

/* ---- .arc_attribute ---- */

static bool takes_text(const struct isa *isa, const struct attributes *attributes, uint32_t tag)
{
    const struct isa_argument *list = &attributes->arguments[TEXT_TAGS];
    for (uint32_t i = 0; i < list->count; i++)
        if ((uint32_t)isa->values[list->number + i] == tag)
            return true;
    return tag > argument(attributes, LAST_PLAIN_TAG) && tag % 2 == 1;
}

static bool read_tag(struct assembler *as, const struct attributes *attributes, int64_t *tag)
{
    scan_peek(as);
    location where = scan_location(as);
    if (scan_is(as, *as->in.at, CHARACTER_NAME_START)) {
        struct name name = scan_word(as);
        const struct isa_name *row =
            isa_find_constant(as->isa, argument(attributes, TAGS), name, 0);
        if (row && span_is(name_span(name), isa_string(as->isa, row->name))) {
            *tag = row->value;
            return true;
        }
        diag_error(&as->diag, where, "unknown attribute '%.*s'", TEXT_OF(name));
        complain_offer_name(as, argument(attributes, TAGS), name_span(name));
        return false;
    }
    if (!parse_constant(as, tag, "the attribute's tag"))
        return false;
    if (*tag < 0 || *tag > INT32_MAX)
        diag_error(&as->diag, where, "the tag %" PRId64 " is not in the range 0 to %d", *tag,
                   INT32_MAX);
    return *tag >= 0 && *tag <= INT32_MAX;
}

static void read_attribute(struct assembler *as, int unused)
{
    (void)unused;
    struct attributes *attributes = pass_state(as, &pass_attributes);
    int64_t tag;
    int64_t number = 0;
    struct span text = {0};
    if (!read_tag(as, attributes, &tag) ||
        !scan_expect(as, ',', "a comma and the attribute's value"))
        return;
    bool is_text = takes_text(as->isa, attributes, (uint32_t)tag);
    if (!(is_text ? scan_string(as, &text, "a string, which this attribute takes")
                  : parse_constant(as, &number, "the attribute's value")))
        return;
    *attribute_for(as, attributes, (uint32_t)tag) =
        (struct attribute){(uint32_t)tag, (uint32_t)number,
                           is_text ? arena_copy(&as->arena, text) : NULL, as->statement};
}

/* ---- What the source left unsaid ---- */

static void notable(struct assembler *as, void *state, const struct instruction *instruction)
{
    struct attributes *attributes = state;

    /* GNU as reports the multiplier of the last instruction that needs one, not the largest. */
    uint64_t records = instruction->variant->records;
    if (!records || records == attributes->last_records)
        return;
    for (attributes->last_records = records; records; records &= records - 1) {
        const struct isa_feature *feature = &as->isa->features[__builtin_ctzll(records)];
        struct attribute *attribute = attribute_for(as, attributes, feature->attribute_tag);
        if (attribute->where == NOWHERE)
            attribute->number = feature->attribute_number;
    }
}

/* Texts join into a list. A number that an instruction has set stays. */
static void add_feature(struct assembler *as, struct attributes *attributes,
                        const struct isa_feature *feature)
{
    struct attribute *attribute = attribute_for(as, attributes, feature->attribute_tag);
    const char *text = isa_string(as->isa, feature->attribute_text);
    if (feature->attribute_tag == argument(attributes, BASE_TAG)) {
        if (attribute->where != NOWHERE && attribute->number != feature->attribute_number)
            diag_warning(&as->diag, attribute->where,
                         "this attribute is replaced by %" PRIu32 ", the base of the cpu %s",
                         feature->attribute_number, machine_name(as));
        attribute->number = feature->attribute_number;
    } else if (attribute->where != NOWHERE) {
        return;
    } else if (*text) {
        attribute->text =
            attribute->text ? arena_format(&as->arena, "%s,%s", attribute->text, text) : text;
    } else if (!attribute->number) {
        attribute->number = feature->attribute_number;
    }
}

static void check_reduced_registers(struct assembler *as, struct attributes *attributes)
{
    struct attribute *reduced = attribute_for(as, attributes, argument(attributes, REDUCED_TAG));
    const struct isa_argument *beyond = &attributes->arguments[BEYOND_REDUCED];
    for (uint32_t i = 0; i < beyond->count && reduced->number; i++) {
        int32_t number = as->isa->values[beyond->number + i];
        if (as->machine->registers_used >> (number & 63) & 1) {
            diag_warning(&as->diag, reduced->where,
                         "this attribute is dropped: the code uses register %" PRId32
                         ", which the reduced set lacks",
                         number);
            reduced->number = 0;
        }
    }
}

static void prepare(struct assembler *as, void *state)
{
    struct attributes *attributes = state;
    if (as->options->flat)
        return;
    attributes->gnu_block = directives_take_gnu_attributes(as);
    uint64_t features =
        as->features | as->features_used | (uint64_t)attributes->arguments[ALWAYS].number;
    for (; features; features &= features - 1)
        if (as->isa->features[__builtin_ctzll(features)].attribute_tag)
            add_feature(as, attributes, &as->isa->features[__builtin_ctzll(features)]);
    struct attribute *name = attribute_for(as, attributes, argument(attributes, NAME_TAG));
    if (name->where == NOWHERE)
        name->text = machine_name(as);
    check_reduced_registers(as, attributes);

    uint32_t os = attribute_for(as, attributes, argument(attributes, OS_TAG))->number;
    as->elf_flags &= ~((uint32_t)OS_MASK << OS_SHIFT);
    as->elf_flags |= (os ? os & OS_MASK : OS_WHEN_ZERO) << OS_SHIFT;
}

/* ---- The section ---- */

static int by_tag(const void *a, const void *b)
{
    uint32_t x = (*(const struct attribute *const *)a)->tag;
    uint32_t y = (*(const struct attribute *const *)b)->tag;
    return (x > y) - (x < y);
}

static void put_number(struct assembler *as, struct text *list, uint32_t number)
{
    uint8_t bytes[LEB128_MAX];
    text_append(&as->arena, list,
                (struct span){(const char *)bytes, leb128_store(bytes, number, false)});
}

static struct text encode_list(struct assembler *as, struct attributes *attributes)
{
    struct text list = {0};
    qsort(attributes->all.items, attributes->all.count, sizeof(struct attribute *), by_tag);
    vec_each (entry, &attributes->all) {
        const struct attribute *attribute = *entry;
        if (attribute->tag < FIRST_TAG ||
            (attribute->text ? !*attribute->text : !attribute->number))
            continue;
        put_number(as, &list, attribute->tag);
        if (attribute->text)
            text_append(&as->arena, &list,
                        (struct span){attribute->text, strlen(attribute->text) + 1});
        else
            put_number(as, &list, attribute->number);
    }
    return list;
}

static void finish(struct assembler *as, void *state)
{
    struct attributes *attributes = state;
    if (as->options->flat)
        return;
    struct text list = encode_list(as, attributes);
    struct span vendor = span_of(isa_string(as->isa, argument(attributes, VENDOR)));
    struct section_key key = {.name = span_of(isa_string(as->isa, argument(attributes, SECTION))),
                              .type = argument(attributes, TYPE)};
    as->current = section_subsection(as, section_obtain(as, &key), 0);

    uint32_t list_size = 1 + 4 + list.count;
    emit_integer(as, 'A', 1);
    emit_integer(as, 4 + vendor.length + 1 + list_size, 4);
    emit_bytes(as, vendor.text, vendor.length + 1);
    emit_integer(as, FILE_LIST, 1);
    emit_integer(as, list_size, 4);
    emit_bytes(as, list.items, list.count);
    emit_bytes(as, attributes->gnu_block.text, attributes->gnu_block.length);
}

const struct pass pass_attributes = {
    .name = "attributes",
    .rank = 100,
    .state_size = sizeof(struct attributes),
    .parameters =
        (const struct pass_parameter[]){
            [SECTION] = {"section", PARAMETER_STRING, false},
            [TYPE] = {"type", PARAMETER_NUMBER, false},
            [VENDOR] = {"vendor", PARAMETER_STRING, false},
            [TAGS] = {"tags", PARAMETER_NAMES, false},
            [TEXT_TAGS] = {"text_tags", PARAMETER_NUMBERS, false},
            [LAST_PLAIN_TAG] = {"last_plain_tag", PARAMETER_NUMBER, false},
            [ALWAYS] = {"always", PARAMETER_FEATURES, false},
            [BASE_TAG] = {"base_tag", PARAMETER_NUMBER, false},
            [NAME_TAG] = {"name_tag", PARAMETER_NUMBER, false},
            [OS_TAG] = {"os_tag", PARAMETER_NUMBER, false},
            [REDUCED_TAG] = {"reduced_tag", PARAMETER_NUMBER, false},
            [BEYOND_REDUCED] = {"beyond_reduced", PARAMETER_NUMBERS, false},
            {0},
        },
    .directives = (const struct directive[]){{"arc_attribute", read_attribute, 0}, {0}},
    .start = start,
    .notable = notable,
    .prepare = prepare,
    .finish = finish,
};
