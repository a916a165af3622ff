/* flat.c - do for one assembly what a linker would.
 *
 * Sections that the assembler made come first: they hold literals, and a load
 * of one may only reach backwards. Sections without contents come last.
 */
#include "driver/flat.h"

#include <elf.h>

enum rank { RANK_LITERALS, RANK_CODE, RANK_DATA, RANK_ZEROS, RANK_NOT_LOADED };

static enum rank rank_of(const struct assembler *as, const struct section *section)
{
    if (!(section->flags & SHF_ALLOC))
        return RANK_NOT_LOADED;
    if (section->type == SHT_NOBITS)
        return RANK_ZEROS;
    if (section->generated && section != as->sections.text && section != as->sections.data)
        return RANK_LITERALS;
    return section->flags & SHF_EXECINSTR ? RANK_CODE : RANK_DATA;
}

static void place_sections(struct assembler *as, struct flat *flat)
{
    if (flat->addresses)
        return;
    flat->addresses = arena_array(&as->arena, uint32_t, as->sections.all.count);
    uint64_t next = flat->origin;
    for (enum rank rank = RANK_LITERALS; rank < RANK_NOT_LOADED; rank++) {
        vec_each (each, &as->sections.all) {
            const struct section *section = *each;
            if (rank_of(as, section) != rank)
                continue;
            uint64_t mask = section->size ? (1ULL << section->alignment) - 1 : 0;
            next = (next + mask) & ~mask;
            flat->addresses[section->number] = (uint32_t)next;
            next += section->size;
        }
    }
    if (next > UINT32_MAX)
        diag_fatal(&as->diag, NOWHERE, "from 0x%x, the bytes would pass the last address",
                   flat->origin);
    flat->size = (uint32_t)(next - flat->origin);
}

bool flat_value(const struct flat *flat, const struct symbol *symbol, uint32_t *value)
{
    const struct section *section = symbol_section(symbol);
    if (section && section->flags & SHF_ALLOC)
        *value = flat->addresses[section->number] + symbol_address(symbol);
    else if (symbol->kind == SYMBOL_CONSTANT)
        *value = (uint32_t)symbol->value;
    else
        return false;
    return true;
}

static bool address_of(struct assembler *as, const struct symbol *symbol, location where,
                       uint32_t *address)
{
    struct flat *flat = (struct flat *)as->options->flat;
    const struct isagen_callbacks *callbacks = flat->callbacks;
    place_sections(as, flat);
    *address = 0;
    if (flat_value(flat, symbol, address))
        return true;
    const char *name = symbol_display_name(as, symbol);
    if (symbol->kind == SYMBOL_LABEL) {
        diag_error(&as->diag, where, "'%s' is in section '%s', which is not loaded", name,
                   symbol_section(symbol)->name);
        diag_help(&as->diag, "give the section the flag \"a\"");
        return false;
    }
    if (callbacks->resolve && callbacks->resolve(callbacks->user, symbol->name, address))
        return true;
    *address = 0;
    if (symbol->flags & SYMBOL_WEAK)
        return true;
    diag_error(&as->diag, where,
               "'%s' has no address: the text does not define it, and no "
               "callback resolved it",
               name);
    return false;
}

void flat_init(struct flat *flat, const struct isagen_callbacks *callbacks, uint32_t origin)
{
    *flat = (struct flat){.link = {address_of}, .callbacks = callbacks, .origin = origin};
}

void flat_finish(struct assembler *as, struct flat *flat, struct isagen_result *result)
{
    place_sections(as, flat);
    uint8_t *bytes = arena_alloc(&as->arena, (size_t)flat->size + 1);
    vec_each (each, &as->sections.all) {
        const struct section *section = *each;
        if (rank_of(as, section) < RANK_ZEROS && section->size)
            memcpy(bytes + (flat->addresses[section->number] - flat->origin), section->image,
                   section->size);
    }
    *result = (struct isagen_result){bytes, flat->size, flat->addresses[as->sections.text->number]};
}
