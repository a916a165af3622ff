/* bundles.c - { op; op; ... }: check the operations, choose a format and fill its slots.
 *
 * Operations keep their order: the first goes in the first slot. The format is
 * chosen for them as written. If one then turns into several instructions, all
 * but the last go ahead of the bundle, as does a last that its slot cannot hold.
 */
#include "passes/xtensa/bundles.h"

#include "passes/xtensa/conflicts.h"
#include "passes/xtensa/issue.h"

struct member {
    struct instruction written;
    struct instruction instruction; /* what the format is chosen for; it has a variant */
    struct footprint footprint;
    struct line_row row;
    bool has_row;
    bool is_final; /* instruction is matched, and no rule need touch it */
    bool is_bound; /* it reads what another operation writes, or the reverse */
};

struct bundles {
    struct xtensa *x;
    uint64_t flix; /* the feature that lets rules make bundles */
    location where;
    const struct isa_format *named;
    unsigned count;
    uint32_t errors;           /* reported before it opened */
    struct member *operations; /* room for ISA_MAX_SLOTS */
};

static const char *format_name(const struct isa *isa, const struct isa_format *format)
{
    return isa_string(isa, format->name);
}

static void instruction_copy(struct instruction *to, const struct instruction *from)
{
    memcpy(to, from, instruction_bytes_used(from));
}

/* ---- Choosing a format ---- */

static bool is_nop(const struct isa *isa, const struct instruction *instruction)
{
    return instruction->mnemonic == &isa->mnemonics[isa->settings.nop];
}

static bool slot_holds(const struct isa *isa, unsigned slot, const struct instruction *instruction)
{
    return is_nop(isa, instruction) || instruction_encoding(isa, instruction, slot);
}

/* A value that does not fit has no say in the choice of format. Returns whether all do. */
static bool match_loosely(const struct assembler *as, struct instruction *instruction,
                          uint32_t traits)
{
    if (instruction_match(as, instruction))
        return true;
    instruction->variant = &as->isa->variants[instruction->mnemonic->first_variant];
    instruction->traits = traits;
    return false;
}

static bool widen(const struct assembler *as, const struct instruction *narrow,
                  struct instruction *wide, bool *is_final)
{
    const struct isa *isa = as->isa;
    const struct isa_rule *rule = narrow->exact ? NULL : rewrite_rule(as, narrow, RULE_STRETCH);
    if (!rule ||
        !rewrite_member(as, narrow, &isa->templates[isa->steps[rule->steps.first].templates.first],
                        wide))
        return false;
    *is_final = match_loosely(as, wide, narrow->traits);
    return true;
}

/* If the format holds the operations, perhaps once widened, widens those that need it. */
static bool try_format(struct bundles *bundles, const struct isa_format *format)
{
    const struct assembler *as = bundles->x->as;
    struct instruction wide;
    bool is_final = false;
    unsigned widened = 0;
    for (unsigned i = 0; i < bundles->count; i++) {
        const struct instruction *instruction = &bundles->operations[i].instruction;
        if (slot_holds(as->isa, format->first_slot + i, instruction))
            continue;
        if (!widen(as, instruction, &wide, &is_final) ||
            !instruction_encoding(as->isa, &wide, format->first_slot + i))
            return false;
        widened |= 1U << i;
    }
    for (; widened; widened &= widened - 1) {
        struct member *operation = &bundles->operations[__builtin_ctz(widened)];
        widen(as, &operation->instruction, &wide, &operation->is_final);
        operation->instruction = wide;
    }
    return true;
}

static void refuse_operations(struct bundles *bundles)
{
    struct assembler *as = bundles->x->as;
    const struct isa *isa = as->isa;
    diag_error(&as->diag, bundles->where, "no format of %s holds these %u operations in this order",
               isa_string(isa, isa->settings.core), bundles->count);
    for (const struct isa_format *format = isa->formats; format < isa->formats + isa->count.formats;
         format++) {
        for (unsigned i = 0; format->slot_count == bundles->count && i < bundles->count; i++) {
            const struct instruction *instruction = &bundles->operations[i].instruction;
            if (!slot_holds(isa, format->first_slot + i, instruction)) {
                diag_note(&as->diag, NOWHERE, "slot %u of '%s' cannot hold '%.*s'", i,
                          format_name(isa, format), TEXT_OF(fixup_written(as, instruction->where)));
                break;
            }
        }
    }
    diag_help(&as->diag, "give one operation for each slot, in order, and 'nop' for an unused one");
}

static const struct isa_format *choose_format(struct bundles *bundles)
{
    struct assembler *as = bundles->x->as;
    const struct isa *isa = as->isa;
    const struct isa_format *format = bundles->named;
    if (format && format->slot_count != bundles->count) {
        diag_error(&as->diag, bundles->where, "format '%s' has %u slots, but the bundle has %u %s",
                   format_name(isa, format), format->slot_count, bundles->count,
                   bundles->count == 1 ? "operation" : "operations");
        return NULL;
    }
    if (format)
        return format;
    for (format = isa->formats; format < isa->formats + isa->count.formats; format++)
        if (format->slot_count == bundles->count && try_format(bundles, format))
            return format;
    refuse_operations(bundles);
    return NULL;
}

/* ---- Issuing ---- */

/* It must stay in the bundle, so it becomes exact. */
static void bind(struct member *operation)
{
    operation->is_bound = operation->written.exact = operation->instruction.exact = true;
}

static bool check_conflicts(struct bundles *bundles)
{
    struct assembler *as = bundles->x->as;
    for (unsigned j = 0; j < bundles->count; j++) {
        struct instruction *second = &bundles->operations[j].instruction;
        conflicts_survey(as, second, &bundles->operations[j].footprint);
        for (unsigned i = 0; i < j; i++) {
            struct instruction *first = &bundles->operations[i].instruction;
            enum conflict conflict = conflicts_between(as, &bundles->operations[i].footprint,
                                                       &bundles->operations[j].footprint);
            if (conflict == CONFLICT_ERROR)
                return false;
            if (conflict == CONFLICT_READ) {
                bind(&bundles->operations[i]);
                bind(&bundles->operations[j]);
            }
            if (first->traits & second->traits & TRAIT_BRANCH) {
                diag_error(&as->diag, second->where, "a bundle can hold only one branch");
                diag_note(&as->diag, first->where, "the other is here");
                return false;
            }
        }
    }
    return true;
}

/* GNU as wants the earliest line, but compares file, line and column each by itself. */
static const struct line_row *choose_row(const struct bundles *bundles)
{
    static const struct line_row none = {0};
    const struct line_row *row = &none;
    bool has_row = false;
    for (unsigned i = 0; i < bundles->count; i++) {
        const struct member *operation = &bundles->operations[i];
        const struct line_row *own = &operation->row;
        if ((operation->has_row || !has_row) &&
            (own->file != row->file || own->line < row->line || own->column < row->column))
            row = own;
        has_row |= operation->has_row;
    }
    return has_row && row->file != 0 ? row : NULL;
}

static const struct line_row *own_row(const struct member *operation)
{
    return operation->has_row && operation->row.file != 0 ? &operation->row : NULL;
}

/* Outside a bundle, an instruction may be narrowed again. */
static void issue_alone(struct xtensa *x, const struct instruction *instruction,
                        const struct member *operation)
{
    struct sequence sequence;
    x->as->statement = instruction->where;
    if (rewrite_select(x->as, instruction, &sequence))
        xtensa_issue_sequence(x, &sequence, own_row(operation));
}

static bool select_wide(struct xtensa *x, const struct instruction *instruction,
                        struct sequence *sequence)
{
    x->as->features &= ~x->narrowing;
    bool selected = rewrite_select(x->as, instruction, sequence);
    x->as->features |= x->narrowing;
    return selected;
}

/* Whether the bundle does the same with this operation ahead of it. */
static bool can_go_ahead(const struct bundles *bundles, const struct member *operation)
{
    if (!(operation->instruction.traits & (TRAIT_JUMP | TRAIT_BRANCH | TRAIT_CALL | TRAIT_LOOP)))
        return !operation->is_bound;
    for (const struct member *other = bundles->operations;
         other < bundles->operations + bundles->count; other++)
        if (other != operation && !is_nop(bundles->x->as->isa, &other->instruction))
            return false;
    return true;
}

static bool fill_slot(struct bundles *bundles, struct packet *packet, unsigned position)
{
    struct xtensa *x = bundles->x;
    struct assembler *as = x->as;
    struct member *operation = &bundles->operations[position];
    struct sequence sequence;
    packet->exact |= operation->instruction.exact;
    if (is_nop(as->isa, &operation->instruction))
        return true;
    as->statement = operation->instruction.where;
    sequence.count = 1;
    sequence.marker = 0;
    if (operation->is_final)
        instruction_copy(&sequence.items[0], &operation->instruction);
    else if (!select_wide(x, &operation->written, &sequence))
        return false;
    if (sequence.marker) {
        diag_error(&as->diag, as->statement, "a thread-local access cannot stand in a bundle");
        return false;
    }
    const struct instruction *last = &sequence.items[sequence.count - 1];
    const struct isa_encoding *encoding =
        instruction_encoding(as->isa, last, packet->format->first_slot + position);
    if (!encoding && !can_go_ahead(bundles, operation)) {
        diag_error(&as->diag, as->statement,
                   "slot %u of '%s' cannot hold '%.*s', and ahead of the bundle it would change "
                   "what the other operations do",
                   position, format_name(as->isa, packet->format),
                   TEXT_OF(fixup_written(as, as->statement)));
        diag_help(&as->diag, "name a format that holds it, or write it outside the bundle");
        return false;
    }
    unsigned ahead = sequence.count - (encoding != NULL);
    xtensa_make_literals(x, &sequence);
    for (unsigned i = 0; i < ahead; i++)
        issue_alone(x, &sequence.items[i], operation);
    if (encoding) {
        instruction_copy(&operation->instruction, last);
        packet->slots[position].instruction = &operation->instruction;
        packet->slots[position].encoding = encoding;
        packet->traits |= last->traits;
    }
    return true;
}

static void issue_bundle(struct bundles *bundles, const struct isa_format *format)
{
    struct assembler *as = bundles->x->as;
    struct packet packet = {.count = bundles->count, .size = format->size, .format = format};
    const struct instruction *placed[ISA_MAX_SLOTS] = {0};
    for (unsigned i = 0; i < bundles->count; i++) {
        if (!fill_slot(bundles, &packet, i))
            return;
        placed[i] = packet.slots[i].instruction;
    }
    packet.row = choose_row(bundles);
    if (!conflicts_over_units(as, placed, bundles->count))
        xtensa_issue(bundles->x, &packet);
}

/* In braces, GNU as does not narrow the last instruction of a sequence. */
static void issue_lone_operation(struct xtensa *x, const struct member *operation)
{
    struct sequence sequence;
    x->as->statement = operation->written.where;
    if (!rewrite_select(x->as, &operation->written, &sequence) ||
        (sequence.count > 1 && !select_wide(x, &operation->written, &sequence)))
        return;
    xtensa_make_literals(x, &sequence);
    for (unsigned i = 0; i + 1 < sequence.count; i++)
        issue_alone(x, &sequence.items[i], operation);
    xtensa_issue_lone(x, &sequence.items[sequence.count - 1], own_row(operation),
                      sequence.marker ? &sequence : NULL);
}

static void issue_operations(struct bundles *bundles)
{
    struct xtensa *x = bundles->x;
    const struct isa *isa = x->as->isa;
    struct member *first = &bundles->operations[0];
    if (bundles->count == 0) {
        diag_error(&x->as->diag, bundles->where, "this bundle has no operation");
        return;
    }
    const struct isa_format *shortest =
        &isa->formats[isa->forms[first->instruction.variant->forms.first].format];
    if (bundles->count == 1 && (bundles->named ? bundles->named : shortest)->slot_count <= 1) {
        issue_lone_operation(x, first);
        return;
    }
    if (bundles->count == 1 && !bundles->named)
        bundles->named = shortest;
    const struct isa_format *format = check_conflicts(bundles) ? choose_format(bundles) : NULL;
    if (format)
        issue_bundle(bundles, format);
}

/* ---- Reading ---- */

static void set_open(struct bundles *bundles, bool open)
{
    struct assembler *as = bundles->x->as;
    bundles->x->in_bundle = as->current->refuses_directives = open;
    as->current->unflushed = true;
    debug_bundle(as, open);
}

static void close_bundle(struct bundles *bundles)
{
    set_open(bundles, false);
    if (bundles->x->as->diag.errors == bundles->errors)
        issue_operations(bundles);
}

void bundles_abandon(struct bundles *bundles)
{
    diag_error(&bundles->x->as->diag, bundles->where, "this '{' has no '}'");
    set_open(bundles, false);
}

static bool has_symbolic_literal(const struct sequence *sequence)
{
    const struct instruction *first = &sequence->items[0];
    for (unsigned i = 0; i < first->count; i++)
        if (first->arguments[i].promise == PROMISE_LITERAL &&
            first->arguments[i].value.op != OP_CONSTANT)
            return true;
    return false;
}

/* For an operation that does not fit as written. Returns false after an error. */
static bool find_stand_in(struct xtensa *x, struct member *operation)
{
    struct assembler *as = x->as;
    const struct instruction *written = &operation->written;
    struct sequence sequence;
    if (!select_wide(x, written, &sequence))
        return false;
    if (has_symbolic_literal(&sequence)) {
        diag_error(&as->diag, written->where, "'%.*s' cannot load an address inside a bundle",
                   TEXT_OF(fixup_written(as, written->where)));
        diag_help(&as->diag, "move it before the bundle");
        return false;
    }
    const struct instruction *selected = &sequence.items[sequence.count - 1];
    xtensa_note_target(x, selected);
    if (written->mnemonic->variant_count) {
        match_loosely(as, &operation->instruction, selected->traits);
    } else {
        /* Another spelling counts as what it stands for. */
        instruction_copy(&operation->instruction, selected);
        operation->is_final = sequence.count == 1 && !sequence.marker;
    }
    return true;
}

static void add_operation(struct bundles *bundles, const struct instruction *written)
{
    struct assembler *as = bundles->x->as;
    if (bundles->count == ISA_MAX_SLOTS) {
        if (as->diag.errors == bundles->errors)
            diag_error(&as->diag, written->where, "a bundle can hold at most %d operations",
                       ISA_MAX_SLOTS);
        return;
    }
    struct member *operation = &bundles->operations[bundles->count];
    instruction_copy(&operation->written, written);
    instruction_copy(&operation->instruction, written);
    operation->is_bound = false;
    operation->is_final = instruction_match(as, &operation->instruction);
    if (operation->is_final)
        xtensa_note_target(bundles->x, &operation->instruction);
    else if (!find_stand_in(bundles->x, operation))
        return;
    if (conflicts_within(as, &operation->instruction))
        return;
    operation->has_row = debug_take_row(as, &operation->row);
    bundles->count++;
}

void bundles_take(struct bundles *bundles, const struct instruction *written)
{
    add_operation(bundles, written);
    if (scan_accept(bundles->x->as, '}'))
        close_bundle(bundles);
}

static bool take_brace(struct assembler *as, void *state)
{
    struct bundles *bundles = state;
    location where = scan_location(as);
    char brace = *as->in.at;
    if (brace != '{' && brace != '}')
        return false;
    as->in.at++;
    if (brace == '{' && bundles->x->in_bundle) {
        diag_error(&as->diag, where, "bundles do not nest");
        diag_note(&as->diag, bundles->where, "this one is still open");
    } else if (brace == '{') {
        if (!bundles->operations)
            bundles->operations = arena_array(&as->arena, struct member, ISA_MAX_SLOTS);
        bundles->where = where;
        bundles->named = NULL;
        bundles->count = 0;
        bundles->errors = as->diag.errors;
        set_open(bundles, true);
    } else if (bundles->x->in_bundle) {
        close_bundle(bundles);
    } else {
        diag_error(&as->diag, where, "this '}' closes no bundle");
    }
    return true;
}

static bool take_format_name(struct assembler *as, void *state, struct name word)
{
    struct bundles *bundles = state;
    const struct isa *isa = as->isa;
    const struct isa_format *format = isa->formats;
    while (format < isa->formats + isa->count.formats &&
           (format->slot_count == 0 || strlen(format_name(isa, format)) != word.length ||
            strncasecmp(format_name(isa, format), word.text, word.length) != 0))
        format++;
    if (format == isa->formats + isa->count.formats)
        return false;
    if (!bundles->x->in_bundle)
        diag_error(&as->diag, as->statement, "'%.*s' names a format, so it belongs inside '{ }'",
                   TEXT_OF(word));
    else if (bundles->named)
        diag_warning(&as->diag, as->statement, "this bundle names two formats; '%.*s' is used",
                     TEXT_OF(word));
    bundles->named = format;
    if (bundles->x->in_bundle && scan_accept(as, '}'))
        close_bundle(bundles);
    return true;
}

/* ---- The pass ---- */

static const struct pass_parameter parameters[] = {{"generated", PARAMETER_FEATURES, true}, {0}};

static void start(struct assembler *as, void *state, const struct isa_argument *arguments)
{
    struct bundles *bundles = state;
    bundles->x = xtensa_of(as);
    bundles->x->bundles = bundles;
    bundles->flix = (uint64_t)arguments[0].number;
    as->features |= bundles->flix;
}

enum { GENERATE, ALLOW, REFUSE };

static const struct pass_option options[] = {
    {"flix", GENERATE, VALUE_NONE, NULL, "accept and generate bundles (the default)"},
    {"no-generate-flix", ALLOW, VALUE_NONE, NULL, "accept bundles, but never relax into one"},
    {"no-allow-flix", REFUSE, VALUE_NONE, NULL, "refuse bundles of several slots"},
    {0},
};

static void take_option(struct assembler *as, void *state, int id, const char *value)
{
    (void)value;
    struct bundles *bundles = state;
    as->features = id == GENERATE ? as->features | bundles->flix : as->features & ~bundles->flix;
    bundles->x->refuses_bundles = id == REFUSE;
}

const struct pass pass_bundles = {
    .name = "bundles",
    .rank = RANK_bundles,
    .state_size = sizeof(struct bundles),
    .parameters = parameters,
    .needs = (const char *const[]){"pieces", NULL},
    .options = options,
    .start = start,
    .option = take_option,
    .punctuation = take_brace,
    .word = take_format_name,
};
