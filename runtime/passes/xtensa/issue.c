/* issue.c - append instructions, with the pieces that stand before and after each.
 *
 * The order of the steps is that of GNU as, since each cut counts towards the
 * next island and uses up room in a storage block.
 */
#include "passes/xtensa/issue.h"

#include "passes/xtensa/bundles.h"
#include "passes/xtensa/conflicts.h"
#include "passes/xtensa/literals.h"
#include "passes/xtensa/loops.h"
#include "passes/xtensa/pools.h"
#include "passes/xtensa/ranged.h"
#include "passes/xtensa/relaxation.h"
#include "passes/xtensa/trampolines.h"
#include "passes/xtensa/workarounds.h"

#include <inttypes.h>

enum {
    STATE_MARKS = MARK_NO_TRANSFORM | MARK_LONGCALLS | MARK_ABSOLUTE_LITERALS,
    CALL_POINT_SPARE = 4,
    LEAST_FRAME = 16, /* holds the registers that a window overflow saves */
};

const char *xtensa_describe(struct assembler *as, location where, const struct isa_mnemonic *former,
                            const struct sequence *sequence)
{
    struct span written = fixup_written(as, where);
    struct text text = {0};
    for (unsigned i = 0; i < sequence->count; i++)
        text_format(&as->arena, &text, "%s%s", i ? "; " : "",
                    isa_string(as->isa, sequence->items[i].mnemonic->name));
    const char *result = text_string(&as->arena, &text);
    if (former && span_is(written, result))
        return arena_format(&as->arena, "'%s' was not narrowed to '%s'", result,
                            isa_string(as->isa, former->name));
    return arena_format(&as->arena, "'%.*s' became '%s'", TEXT_OF(written), result);
}

void xtensa_fixups(struct xtensa *x, const struct instruction *instruction,
                   const struct isa_encoding *encoding, struct piece *piece, uint32_t offset)
{
    struct assembler *as = x->as;
    if (!instruction->unknown)
        return;
    if (instruction->traits & TRAIT_POOLED && piece->marks & MARK_ABSOLUTE_LITERALS) {
        unsigned argument = xtensa_target_argument(instruction);
        fixup_operand(
            as, piece, offset, instruction_placement(as->isa, instruction, encoding, argument),
            literals_absolute_reference(x->literals), &instruction->arguments[argument].value);
    } else {
        instruction_fixups(as, instruction, encoding, piece, offset);
    }
}

/* Comes after each instruction read, and after each packet issued. */
static void count_instruction(struct xtensa *x)
{
    if (x->trampolines && trampolines_count_instruction(x->trampolines) && x->pools)
        pools_count_instruction(x->pools);
}

/* ---- One packet ---- */

static void open_function(struct xtensa *x, const struct instruction *entry)
{
    struct assembler *as = x->as;
    const struct expression *frame = &entry->arguments[entry->count - 1].value;
    if (frame->op == OP_CONSTANT && frame->number < LEAST_FRAME)
        diag_warning(&as->diag, entry->where,
                     "a stack frame of %" PRId64 " bytes leaves no room to save a register window; "
                     "the least is %d",
                     frame->number, LEAST_FRAME);
    if (entry->exact)
        return;
    if (x->pools)
        pools_open_site(x->pools);
    xtensa_move_labels(x);
    piece_end(as, as->current, TAIL_ENTRY, 0, 1)->numbers[0] = entry->where;
}

static void store_bundle(const struct assembler *as, const struct packet *packet, uint8_t *bytes)
{
    const struct isa *isa = as->isa;
    struct isa_word word = packet->format->bits;
    for (unsigned i = 0; i < packet->count; i++) {
        const struct isa_word *padding = &isa->slots[packet->format->first_slot + i].padding;
        if (packet->slots[i].instruction) {
            instruction_place(isa, packet->slots[i].instruction, packet->slots[i].encoding, &word);
        } else {
            word.half[0] |= padding->half[0];
            word.half[1] |= padding->half[1];
        }
    }
    word_store(isa, &word, packet->size, 0, as->big_endian, bytes);
}

/* How the piece that holds a packet ends. */
struct ending {
    unsigned tail; /* TAIL_NONE leaves it open */
    unsigned spare;
    struct ranged *ranged;
    unsigned ranged_slot;
    struct piece *loaded; /* the literal that it loads, if that is defined */
};

static struct ending plan_ending(struct xtensa *x, const struct packet *packet)
{
    struct ending ending = {.tail = packet->traits & (TRAIT_JUMP | TRAIT_BRANCH) ? TAIL_INERT
                                                                                 : TAIL_NONE};
    for (unsigned i = 0; i < packet->count; i++) {
        const struct instruction *instruction = packet->slots[i].instruction;
        if (!instruction)
            continue;
        if (!instruction->unknown) {
            if (packet->count == 1 && !packet->exact && instruction->mnemonic->rule[RULE_STRETCH])
                return (struct ending){.tail = TAIL_NARROW, .spare = 1};
            continue;
        }
        const struct expression *target =
            &instruction->arguments[xtensa_target_argument(instruction)].value;
        if (instruction->traits & TRAIT_POOLED && target->op == OP_SYMBOL &&
            target->left->kind == SYMBOL_LABEL)
            ending.loaded = target->left->piece;
        if (!ending.ranged && !instruction->exact) {
            ending.ranged = relaxation_plan(x->relaxation, packet, i, &ending.spare);
            ending.ranged_slot = i;
        }
        ending.tail = ending.ranged ? TAIL_RANGED : TAIL_INERT;
    }
    return ending;
}

static void mark_code(struct assembler *as, const struct packet *packet, uint32_t offset)
{
    struct piece *piece = as->current->open;
    xtensa_note_state(as);
    piece->marks |= MARK_CODE;
    if (offset == 0 && packet->size <= UINT16_MAX / MARK_FIRST_SIZE)
        piece->marks |= packet->size * MARK_FIRST_SIZE;
    if (packet->traits & (TRAIT_JUMP | TRAIT_BRANCH))
        piece->marks |= MARK_TRANSFER;
}

static void append(struct xtensa *x, const struct packet *packet, bool isolated)
{
    struct assembler *as = x->as;
    struct subsection *current = as->current;
    struct ending ending = plan_ending(x, packet);
    subsection_reserve(as, current, packet->size + ending.spare);
    if (packet->row)
        debug_add_row(as, packet->row);

    struct piece *piece = current->open;
    uint32_t offset = subsection_offset(current);
    uint8_t *bytes = subsection_append(as, current, packet->size, ending.spare);
    if (packet->count == 1)
        instruction_store(as, packet->slots[0].instruction, bytes);
    else
        store_bundle(as, packet, bytes);
    mark_code(as, packet, offset);
    if (isolated)
        piece->marks |= MARK_EXACT;
    if (packet->marked)
        fixup_marker(as, piece, offset, packet->marked->marker, &packet->marked->marker_target);
    if (ending.tail == TAIL_NONE)
        return;

    location statement = as->statement; /* in a bundle, that of its last operation */
    for (unsigned i = 0; i < packet->count; i++) {
        const struct instruction *instruction = packet->slots[i].instruction;
        if (!instruction || !instruction->unknown || (ending.ranged && i == ending.ranged_slot))
            continue;
        as->statement = instruction->where;
        xtensa_fixups(x, instruction, packet->slots[i].encoding, piece, offset);
    }
    as->statement = statement;
    if (ending.ranged)
        relaxation_reserve(x->relaxation, ending.ranged, piece);
    xtensa_end(as, ending.tail, ending.spare);
    if (ending.tail == TAIL_NARROW) {
        const struct instruction *narrow = packet->slots[0].instruction;
        piece->numbers[0] = (uint32_t)(narrow->mnemonic - as->isa->mnemonics);
        piece->numbers[1] = narrow->where;
    } else {
        piece->detail = ending.ranged ? (void *)ending.ranged : ending.loaded;
    }
}

/* The pieces that follow a transfer of control, where padding or alignment can do good. */
static void follow_transfer(struct xtensa *x, const struct packet *packet, uint32_t first_traits)
{
    struct assembler *as = x->as;
    if (packet->traits & TRAIT_JUMP) {
        struct piece *gap = xtensa_end(as, TAIL_GAP, x->fetch_width);
        gap->marks |= MARK_UNREACHABLE;
        gap->numbers[0] = as->statement;
        if (x->trampolines)
            trampolines_after_jump(x->trampolines);
        if (x->pools)
            pools_after_jump(x->pools);
    } else if (packet->traits & TRAIT_BRANCH && x->aligns_targets) {
        xtensa_end(as, TAIL_INERT, x->fetch_width);
        xtensa_end(as, TAIL_INERT, 0);
    }
    if (first_traits & TRAIT_CALL && x->aligns_targets) {
        as->current->open->marks |= MARK_CODE;
        xtensa_end(as, TAIL_POINT, CALL_POINT_SPARE)->unit = 0;
    }
}

static bool is_allowed(struct xtensa *x, const struct packet *packet)
{
    struct assembler *as = x->as;
    if (x->in_literal) {
        diag_error(&as->diag, as->statement, "an instruction cannot stand in a literal region");
        diag_help(&as->diag, "close the region with '.end literal'");
    } else if (packet->count > 1 && x->refuses_bundles) {
        diag_error(&as->diag, as->statement,
                   "this needs a bundle of %u slots, which '--no-allow-flix' forbids",
                   packet->count);
    } else {
        return true;
    }
    return false;
}

void xtensa_issue(struct xtensa *x, const struct packet *packet)
{
    struct assembler *as = x->as;
    struct subsection *current = as->current;
    const struct instruction *first = packet->slots[0].instruction;
    uint32_t first_traits = first ? first->traits : 0;
    bool transforms = xtensa_transforms(x);
    bool isolated = packet->exact && transforms;
    if (!is_allowed(x, packet))
        return;

    unsigned wanted = MARK_CODE | (as->stream->state & STATE_MARKS);
    if (subsection_offset(current) != 0 &&
        (isolated || (current->open->marks & (MARK_CODE | STATE_MARKS)) != wanted))
        xtensa_cut(as);
    if (x->works_around && transforms)
        workarounds_before(x->workarounds, packet);
    if (packet->traits & TRAIT_LOOP)
        section_raise_alignment(current->section, 2);
    struct loop *loop = first_traits & TRAIT_LOOP && x->loops ? loops_open(x->loops, first) : NULL;
    if (first_traits & TRAIT_ENTRY)
        open_function(x, first);

    current->unflushed = true;
    current->last_instruction = as->statement;
    current->marks &= ~LAST_CANNOT_END_LOOP;
    if (packet->count == 1 && packet->traits & TRAIT_NOT_LAST)
        current->marks |= LAST_CANNOT_END_LOOP;
    append(x, packet, isolated);

    if (loop && x->works_around && !first->exact)
        workarounds_after_loop(x->workarounds, loop);
    if (transforms && packet->traits & (TRAIT_JUMP | TRAIT_BRANCH | TRAIT_CALL))
        follow_transfer(x, packet, first_traits);
    if (isolated)
        xtensa_cut(as);
    count_instruction(x);
}

/* ---- One statement ---- */

/* Its shortest format may have other slots, which are then padded. */
static void place_alone(const struct isa *isa, const struct instruction *instruction,
                        struct packet *packet)
{
    packet->format = &isa->formats[instruction->form->format];
    packet->count = 1;
    packet->slots[0].instruction = instruction;
    packet->slots[0].encoding = NULL;
    if (packet->format->slot_count <= 1)
        return;
    bool placed = false;
    packet->count = packet->format->slot_count;
    for (unsigned i = 0; i < packet->count; i++) {
        const struct isa_encoding *encoding =
            placed ? NULL : instruction_encoding(isa, instruction, packet->format->first_slot + i);
        packet->slots[i].instruction = encoding ? instruction : NULL;
        packet->slots[i].encoding = encoding;
        placed |= encoding != NULL;
    }
}

static unsigned make_literals(struct xtensa *x, struct instruction *instruction)
{
    unsigned made = 0;
    for (unsigned left = instruction->unknown; left; left &= left - 1) {
        struct argument *argument = &instruction->arguments[__builtin_ctz(left)];
        if (argument->promise == PROMISE_LITERAL) {
            argument->value = expression_symbol(literals_add(x->literals, &argument->value), 0);
            argument->promise = PROMISE_NONE;
            made++;
        }
    }
    return made;
}

static void explain(struct assembler *as, const struct sequence *sequence, unsigned literals)
{
    unsigned size = 0;
    for (unsigned i = 0; i < sequence->count; i++)
        size += sequence->items[i].size;
    diag_remark(&as->diag, as->statement, "%s, as it cannot hold this value: %u bytes of code%s",
                xtensa_describe(as, as->statement, NULL, sequence), size,
                literals ? " and a literal of 4" : "");
}

void xtensa_make_literals(struct xtensa *x, struct sequence *sequence)
{
    unsigned literals = 0;
    for (unsigned i = 0; i < sequence->count; i++)
        literals += make_literals(x, &sequence->items[i]);
    if ((literals || sequence->count > 1) && x->as->options->explain_rewrites)
        explain(x->as, sequence, literals);
}

void xtensa_issue_lone(struct xtensa *x, const struct instruction *instruction,
                       const struct line_row *row, const struct sequence *marked)
{
    struct packet packet;
    place_alone(x->as->isa, instruction, &packet);
    packet.size = instruction->size;
    packet.traits = instruction->traits;
    packet.exact = instruction->exact;
    packet.marked = marked;

    /* Under -g, GNU as takes a bundle's line from its last slot, even if that is padding. */
    bool loses_row = !packet.slots[packet.count - 1].instruction && debug_makes_rows(x->as);
    packet.row = loses_row ? NULL : row;
    xtensa_issue(x, &packet);
}

void xtensa_issue_sequence(struct xtensa *x, struct sequence *sequence, const struct line_row *row)
{
    xtensa_make_literals(x, sequence);
    for (unsigned i = 0; i < sequence->count; i++)
        xtensa_issue_lone(x, &sequence->items[i], row,
                          i == 0 && sequence->marker ? sequence : NULL);
}

static void take_alone(struct xtensa *x, const struct instruction *written)
{
    struct assembler *as = x->as;
    struct sequence sequence;
    struct line_row row;
    if (!rewrite_select(as, written, &sequence))
        return;
    if (sequence.items[0].variant->effects.count > 1 && conflicts_within(as, &sequence.items[0]))
        return;

    /* GNU as loses a .loc for file 0. */
    bool has_row = debug_take_row(as, &row) && row.file != 0;
    xtensa_note_target(x, &sequence.items[0]);
    xtensa_issue_sequence(x, &sequence, has_row ? &row : NULL);
}

bool xtensa_take_instruction(struct assembler *as, void *state, struct instruction *written)
{
    struct xtensa *x = state;
    if (as->in_struct)
        return false;
    if (!emit_has_room(as, 1) && !emit_allows_contents(as))
        return true;
    written->exact |= !xtensa_transforms(x);
    if (x->in_bundle)
        bundles_take(x->bundles, written);
    else
        take_alone(x, written);
    if (x->labels.count)
        xtensa_forget_labels(x);
    count_instruction(x);
    return true;
}
