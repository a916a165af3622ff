/* fixup.c - record fixups compactly: `a - b + small number` takes no further memory. */
#include "layout/fixup.h"

#include "isa/lookup.h"
#include "layout/state.h"
#include "syntax/scan.h"

struct subsection *fixup_keeper(const struct assembler *as, const struct piece *piece)
{
    return as->layout->joined ? *vec_last(&piece->home->section->subsections) : piece->home;
}

static inline __attribute__((always_inline)) struct fixup *
add_fixup(struct assembler *as, struct piece *piece, uint32_t offset, enum fixup_kind kind,
          const struct expression *value)
{
    struct subsection *keeper = fixup_keeper(as, piece);
    struct fixup *fixup = vec_add(&as->arena, &keeper->fixups);
    *fixup = (struct fixup){.piece = piece,
                            .addend = (int32_t)value->number,
                            .offset = offset,
                            .where = as->statement,
                            .kind = (uint8_t)kind,
                            .modifier = value->modifier};
    bool is_difference = value->op == OP_SUBTRACT && kind == FIXUP_DATA;
    if (fixup->addend != value->number ||
        (value->op != OP_SYMBOL && value->op != OP_CONSTANT && !is_difference)) {
        fixup->is_complex = true;
        fixup->expression = arena_new(&as->arena, struct expression);
        *fixup->expression = *value;
    } else if (value->op != OP_CONSTANT) {
        fixup->symbol = value->left;
        fixup->subtracted = is_difference ? value->right : NULL;
    }
    return fixup;
}

void fixup_data(struct assembler *as, struct piece *piece, uint32_t offset, unsigned size,
                const struct expression *value)
{
    const struct isa_reference *reference = isa_data_reference(as->isa, size, value->modifier);
    if (value->modifier && !reference) {
        const char *modifier = isa_string(as->isa, as->isa->modifiers[value->modifier].name);
        struct span written = fixup_written(as, as->statement);
        if (span_starts(written, "."))
            diag_error(&as->diag, as->statement, "'@%s' cannot be used in %u %s of data", modifier,
                       size, size == 1 ? "byte" : "bytes");
        else
            diag_error(&as->diag, as->statement,
                       "'%.*s' loads its value from a literal, which cannot take '@%s'",
                       TEXT_OF(written), modifier);
        return;
    }
    struct fixup *fixup = add_fixup(as, piece, offset, FIXUP_DATA, value);
    fixup->size = (uint8_t)size;
    fixup->reloc = reference ? reference->reloc : 0;
    fixup->subtracts_later =
        value->op != OP_SUBTRACT || symbol_section(value->right) != piece->home->section;
}

void fixup_operand(struct assembler *as, struct piece *piece, uint32_t offset,
                   const struct isa_placement *placement, const struct isa_reference *reference,
                   const struct expression *value)
{
    struct fixup *fixup = add_fixup(as, piece, offset, FIXUP_OPERAND, value);
    fixup->placement = placement;
    fixup->reloc = reference ? reference->reloc : 0;
}

void fixup_marker(struct assembler *as, struct piece *piece, uint32_t offset, unsigned reloc,
                  const struct expression *target)
{
    add_fixup(as, piece, offset, FIXUP_MARKER, target)->reloc = (uint8_t)reloc;
}

struct expression fixup_value(const struct fixup *fixup)
{
    struct expression value = expression_constant(fixup->addend);
    if (fixup->is_complex) {
        value = *fixup->expression;
    } else if (fixup->symbol) {
        value.left = fixup->symbol;
        value.right = fixup->kind == FIXUP_DATA ? fixup->subtracted : NULL;
        value.op = value.right ? OP_SUBTRACT : OP_SYMBOL;
    }
    value.modifier = 0;
    value.where = fixup->where;
    return value;
}

struct span fixup_written(struct assembler *as, location statement)
{
    if (statement == NOWHERE)
        return span_of("");
    const struct source *source = source_position(&as->sources, statement).source;
    struct span word = {source->text + (statement - source->start), 0};
    while (scan_is(as, word.text[word.length], CHARACTER_NAME))
        word.length++;
    return word;
}
