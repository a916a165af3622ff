/* expansion.c - write each ranged instruction as the step that it has climbed to. */
#include "passes/xtensa/expansion.h"

#include "passes/xtensa/bytes.h"
#include "passes/xtensa/issue.h"
#include "passes/xtensa/ranged.h"

#include <inttypes.h>

/* Puts instruction, or padding if it is NULL, in the ranged instruction's slot. */
static const struct isa_encoding *replace_in_bundle(struct assembler *as,
                                                    const struct ranged *ranged,
                                                    const struct instruction *instruction,
                                                    uint8_t *bytes)
{
    const struct isa *isa = as->isa;
    unsigned slot = ranged->encoding->slot;
    const struct isa_encoding *encoding = NULL;
    struct isa_word old = {{0}};
    struct isa_word new = isa->slots[slot].padding;
    struct instruction written;
    ranged_restore(as, ranged, &written);
    instruction_place(isa, &written, ranged->encoding, &old);
    if (instruction) {
        new = (struct isa_word){{0}};
        encoding = instruction_encoding(isa, instruction, slot);
        instruction_place(isa, instruction, encoding, &new);
    }
    struct isa_word word = word_load(isa, bytes, ranged->size, 0, as->big_endian);
    for (unsigned i = 0; i < 2; i++)
        word.half[i] = (word.half[i] & ~old.half[i]) | new.half[i] |
                       isa->formats[isa->slots[slot].format].bits.half[i];
    word_store(isa, &word, ranged->size, 0, as->big_endian, bytes);
    return encoding;
}

static void keep_promises(struct assembler *as, struct piece *piece,
                          struct instruction *instruction, const uint32_t *offsets)
{
    const struct ranged *ranged = piece->detail;
    for (unsigned i = 0; i < instruction->count; i++) {
        struct argument *argument = &instruction->arguments[i];
        if (argument->promise == PROMISE_LABEL) {
            struct symbol *label = symbol_at(as, piece, offsets[argument->value.number]);
            argument->value = expression_symbol(label, 0);
        } else if (argument->promise == PROMISE_LITERAL) {
            fixup_data(as, ranged->literal->piece, 0, 4, &argument->value);
            argument->value = expression_symbol(ranged->literal, 0);
        }
        argument->promise = PROMISE_NONE;
    }
}

static void explain(struct assembler *as, const struct piece *piece,
                    const struct sequence *sequence)
{
    const struct ranged *ranged = piece->detail;
    const char *reason = "to align a later instruction";
    if (piece->tail == TAIL_RANGED && !ranged->aim)
        reason = "as only the linker will know where its target is";
    else if (piece->tail == TAIL_RANGED)
        reason = arena_format(&as->arena, "as its target is %" PRId64 " bytes away",
                              (int64_t)ranged_target_address(ranged) -
                                  (piece->address + piece->size - ranged->size));
    diag_remark(&as->diag, ranged->where, "%s, %s: %u more %s%s",
                xtensa_describe(as, ranged->where, &as->isa->mnemonics[ranged->mnemonic], sequence),
                reason, piece->growth, piece->growth == 1 ? "byte" : "bytes",
                ranged->literal && ranged->literal->piece->size ? " and a literal of 4" : "");
}

static void write_step(struct xtensa *x, struct piece *piece, uint8_t *bytes, unsigned step)
{
    struct assembler *as = x->as;
    const struct ranged *ranged = piece->detail;
    uint32_t start = piece->size - ranged->size;
    struct sequence sequence;
    ranged_build_step(as, ranged, step, &sequence);

    bool follows = ranged->encoding && ranged->follows;
    bool in_slot = ranged->encoding && !follows;
    uint32_t offsets[ISA_MAX_SEQUENCE + 1] = {follows ? piece->size : start};
    for (unsigned i = 0; i < sequence.count; i++)
        offsets[i + 1] = offsets[i] + (i == 0 && in_slot ? ranged->size : sequence.items[i].size);
    if (follows)
        replace_in_bundle(as, ranged, NULL, bytes + start);
    for (unsigned i = 0; i < sequence.count; i++) {
        struct instruction *instruction = &sequence.items[i];
        const struct isa_encoding *encoding = NULL;
        keep_promises(as, piece, instruction, offsets);
        if (i == 0 && in_slot)
            encoding = replace_in_bundle(as, ranged, instruction, bytes + start);
        else
            instruction_store(as, instruction, bytes + offsets[i]);
        xtensa_fixups(x, instruction, encoding, piece, offsets[i]);
    }
    if (sequence.marker)
        fixup_marker(as, piece, start, sequence.marker, &sequence.marker_target);
    if (as->options->explain_rewrites)
        explain(as, piece, &sequence);
}

static void write_unchanged(struct xtensa *x, struct piece *piece)
{
    const struct ranged *ranged = piece->detail;
    struct instruction instruction;
    ranged_restore(x->as, ranged, &instruction);
    xtensa_fixups(x, &instruction, ranged->encoding, piece, piece->size - ranged->size);
}

void expansion_write(struct assembler *as, void *state, struct piece *piece, uint8_t *bytes)
{
    struct xtensa *x = state;
    const struct ranged *ranged = piece->detail;
    uint32_t start = piece->size - ranged->size;
    unsigned step = piece->tail == TAIL_BORROWED ? piece->growth : ranged->step;
    bool dropped = ranged_is_dropped(x, piece);
    ranged_look_ahead(ranged);
    as->statement = ranged->where;
    if (dropped && !ranged->encoding)
        xtensa_store_nops(x, bytes + start, ranged->size + piece->growth);
    else if (dropped && piece->growth == 0)
        replace_in_bundle(as, ranged, NULL, bytes + start);
    else if (step == 0)
        write_unchanged(x, piece);
    else
        write_step(x, piece, bytes, step);
}
