/* output.c - write the generated sections. */
#include "debug/output.h"

#include "base/bytes.h"
#include "debug/dwarf.h"

#include <elf.h>
#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

struct subsection *output_enter(struct assembler *as, const char *name, uint32_t flags)
{
    struct section *section = section_find(as, span_of(name));
    if (!section)
        section = section_obtain(as, &(struct section_key){.name = span_of(name)});
    section->flags |= flags;
    section->generated = true;
    as->current = section_subsection(as, section, 0);
    return as->current;
}

struct subsection *output_enter_strings(struct assembler *as, const char *name)
{
    struct subsection *strings = output_enter(as, name, SHF_MERGE | SHF_STRINGS);
    strings->section->entry_size = 1;
    return strings;
}

void output_byte(struct assembler *as, unsigned value)
{
    emit_integer(as, value, 1);
}

void output_unsigned(struct assembler *as, uint64_t value)
{
    uint8_t bytes[LEB128_MAX];
    emit_bytes(as, bytes, leb128_store(bytes, (int64_t)value, false));
}

void output_signed(struct assembler *as, int64_t value)
{
    uint8_t bytes[LEB128_MAX];
    emit_bytes(as, bytes, leb128_store(bytes, value, true));
}

void output_string(struct assembler *as, const char *text)
{
    emit_bytes(as, text, strlen(text) + 1);
}

void output_value(struct assembler *as, const struct expression *value, unsigned size)
{
    if (value->op != OP_CONSTANT && value->op != OP_BIG) {
        emit_reference(as, value, size);
        return;
    }
    int64_t beyond = size < 8 ? value->number >> (8 * size) : 0;
    if (beyond > 0 || beyond < -1 || value->op == OP_BIG)
        diag_warning(&as->diag, value->where, "this value does not fit in %u bits; it is truncated",
                     8 * size);
    emit_integer(as, (uint64_t)value->number, size);
}

void output_address(struct assembler *as, struct symbol *symbol, int64_t addend)
{
    struct expression address = expression_symbol(symbol, addend);
    emit_reference(as, &address, DWARF_ADDRESS_SIZE);
}

struct symbol *output_pooled_string(struct assembler *as, struct subsection *pool, const char *text)
{
    struct subsection *current = as->current;
    as->current = pool;
    struct symbol *label = symbol_here(as);
    output_string(as, text);
    as->current = current;
    return label;
}

uint32_t output_begin_length(struct assembler *as)
{
    emit_integer(as, 0, DWARF_OFFSET_SIZE);
    return as->current->used;
}

void output_end_length(struct assembler *as, uint32_t begun)
{
    struct subsection *current = as->current;
    if (current->section->type != SHT_NOBITS)
        bytes_store(current->bytes + begun - DWARF_OFFSET_SIZE, current->used - begun,
                    DWARF_OFFSET_SIZE, as->big_endian);
}

/* The last map that matches wins, and a prefix need not end at a slash. */
const char *output_path(struct assembler *as, const char *path)
{
    for (uint32_t i = as->options->prefix_maps.count; i-- > 0;) {
        const struct prefix_map *map = &as->options->prefix_maps.items[i];
        if (span_starts(span_of(path), map->from))
            return arena_format(&as->arena, "%s%s", map->to, path + strlen(map->from));
    }
    return path;
}

/* Like a compiler, this prefers $PWD, which keeps the symbolic links that the user followed. */
const char *output_working_directory(struct assembler *as)
{
    char *directory = get_current_dir_name();
    if (!directory)
        diag_fatal(&as->diag, NOWHERE, "debug information needs the working directory: %s",
                   strerror(errno));
    const char *copy = arena_copy(&as->arena, span_of(directory));
    free(directory);
    return copy;
}
