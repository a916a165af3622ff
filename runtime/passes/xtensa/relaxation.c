/* relaxation.c - grow each branch, call and loop until it reaches its target.
 *
 * The steps come from the description's relax rules. An instruction climbs
 * whenever a sweep finds it short, even for a moment, and never comes down. A
 * step of several instructions is the last. Sweeps look only at the operand
 * that holds the target; a step is built when it is climbed, and to be written.
 */
#include "passes/xtensa/relaxation.h"

#include "passes/xtensa/bytes.h"
#include "passes/xtensa/expansion.h"
#include "passes/xtensa/issue.h"
#include "passes/xtensa/literals.h"
#include "passes/xtensa/loops.h"
#include "passes/xtensa/ranged.h"
#include "passes/xtensa/target_align.h"
#include "passes/xtensa/trampolines.h"

#include <stdlib.h>

enum {
    SURE_REACH = 65,    /* of a narrow branch, from the end of its piece */
    AMPLE_SLACK = 1024, /* outlasts the drift of many sweeps */
    RANGED_LEAD = 8,
};

/* What GNU as sets aside for a rule, whichever steps may apply. */
struct allowance {
    uint8_t spare; /* 0 until it is worked out */
    bool needs_literal;
};

struct relaxation {
    struct xtensa *x;
    unsigned least_spare;
    struct allowance *allowances; /* by rule */
    VEC(struct piece *) narrow_branches;
    struct ranged *recent[RANGED_LEAD]; /* a ring of those that have no later one yet */
    uint32_t kept;
};

/* ---- While reading ---- */

static bool makes_literal(const struct isa *isa, const struct isa_template *template)
{
    for (uint32_t i = 0; i < template->sources.count; i++)
        if (isa->sources[template->sources.first + i].kind == SOURCE_LITERAL)
            return true;
    return false;
}

static struct allowance work_out_allowance(const struct relaxation *relaxation,
                                           const struct isa_rule *rule)
{
    const struct isa *isa = relaxation->x->as->isa;
    struct allowance allowance = {(uint8_t)relaxation->least_spare, false};
    for (uint32_t i = 0; i < rule->steps.count; i++) {
        struct isa_rows templates = isa->steps[rule->steps.first + i].templates;
        unsigned size = 0;
        for (uint32_t j = 0; j < templates.count; j++) {
            const struct isa_template *template = &isa->templates[templates.first + j];
            size += xtensa_mnemonic_size(isa, &isa->mnemonics[template->mnemonic]);
            allowance.needs_literal |= makes_literal(isa, template);
        }
        if (size > allowance.spare)
            allowance.spare = (uint8_t)size;
    }
    return allowance;
}

static struct allowance allowance_of(struct relaxation *relaxation, unsigned rule)
{
    struct assembler *as = relaxation->x->as;
    if (!relaxation->allowances)
        relaxation->allowances = arena_array(&as->arena, struct allowance, as->isa->count.rules);
    struct allowance *allowance = &relaxation->allowances[rule];
    if (allowance->spare == 0)
        *allowance = work_out_allowance(relaxation, &as->isa->rules[rule]);
    return *allowance;
}

static const struct isa_operand *target_operand(const struct isa *isa,
                                                const struct instruction *instruction)
{
    unsigned argument = xtensa_target_argument(instruction);
    return &isa->operands[instruction_placement(isa, instruction, NULL, argument)->operand];
}

struct ranged *relaxation_plan(struct relaxation *relaxation, const struct packet *packet,
                               unsigned slot, unsigned *spare)
{
    struct assembler *as = relaxation->x->as;
    const struct instruction *instruction = packet->slots[slot].instruction;
    const struct isa_rule *rule = rewrite_rule(as, instruction, RULE_RELAX);
    if (!rule || instruction->arguments[xtensa_target_argument(instruction)].value.op > OP_SYMBOL)
        return NULL;
    struct ranged *ranged = ranged_keep(as, instruction);
    struct ranged **earlier = &relaxation->recent[relaxation->kept++ % RANGED_LEAD];
    if (*earlier)
        (*earlier)->later = ranged;
    *earlier = ranged;
    ranged->reach = target_operand(as->isa, instruction);
    ranged->encoding = packet->slots[slot].encoding;
    ranged->rule = (uint16_t)(rule - as->isa->rules);
    ranged->size = (uint8_t)packet->size;
    ranged->is_call = instruction->traits & TRAIT_CALL;
    ranged->is_branch = instruction->traits & TRAIT_BRANCH;
    ranged->is_jump = instruction->traits & TRAIT_JUMP;
    ranged->is_long_call = xtensa_in_state(relaxation->x, MARK_LONGCALLS);
    *spare = allowance_of(relaxation, ranged->rule).spare;
    *spare = *spare > instruction->size ? *spare : instruction->size;
    return ranged;
}

void relaxation_reserve(struct relaxation *relaxation, struct ranged *ranged, struct piece *piece)
{
    struct xtensa *x = relaxation->x;
    if (allowance_of(relaxation, ranged->rule).needs_literal)
        ranged->literal = literals_reserve(x->literals);
    if (ranged->is_branch && ranged->size == NARROW_SIZE && x->aligns_targets)
        vec_push(&x->as->arena, &relaxation->narrow_branches, piece);
}

/* ---- Before layout ---- */

/* The most that GNU as expects a piece to take. It allows nothing for alignment. */
static int64_t expected_size(const struct piece *piece)
{
    if (piece->tail >= TAIL_PASS)
        return piece->size + piece->unit;
    if (piece->tail == TAIL_COMMON)
        return (int64_t)piece->size + piece->growth;
    if (piece->tail != TAIL_ORG)
        return xtensa_least_size(piece);
    const struct expression *target = &((const struct tail_detail *)piece->detail)->value;
    bool is_simple = target->op == OP_CONSTANT || target->op == OP_SYMBOL;
    return (int64_t)piece->size + (is_simple ? (int32_t)target->number : 0);
}

static bool can_be_borrowed(const struct piece *piece)
{
    const struct ranged *ranged = piece->detail;
    const struct symbol *label = ranged_label(ranged);
    if (!label || ranged_goes_to_next(piece, false))
        return false;
    int64_t distance = ranged->target.offset + label->value;
    for (piece = piece->next; piece && piece != label->piece && distance <= SURE_REACH;
         piece = piece->next)
        distance += expected_size(piece);
    return piece == label->piece && distance <= SURE_REACH;
}

PREFETCHER look_ahead(struct piece *const *branch, struct piece *const *last)
{
    enum { LEAD = 4 };
    if (last - branch < 3 * LEAD)
        return;
    prefetch_range(branch[3 * LEAD], 0, 8 * CACHE_LINE);
    prefetch(branch[2 * LEAD]->detail, offsetof(struct ranged, target));
    symbol_prefetch(((const struct ranged *)branch[LEAD]->detail)->target.symbol);
}

static void borrow_branches(struct assembler *as, void *state)
{
    (void)as;
    const struct relaxation *relaxation = state;
    vec_each (piece, &relaxation->narrow_branches) {
        struct ranged *ranged = (*piece)->detail;
        look_ahead(piece, vec_last(&relaxation->narrow_branches));
        if (!can_be_borrowed(*piece))
            continue;
        if (ranged->target.symbol->flags & SYMBOL_WEAK)
            ranged->may_lack_island = true; /* GNU as crashes, where it would otherwise refuse */
        else
            (*piece)->tail = TAIL_BORROWED;
    }
}

/* ---- Sweeps ---- */

int64_t relaxation_slack(const struct isa *isa, const struct isa_operand *operand, uint32_t pc,
                         uint32_t target)
{
    uint64_t raw = 0;
    int32_t distance = (int32_t)(target - operand_base(operand, pc));
    if (operand_encode(isa, operand, distance, &raw) != FIT_OK)
        return -1;
    int64_t below = distance - operand->min;
    int64_t above = operand->max - distance;
    return operand->scale == 0 || operand->excluded ? 0 : below < above ? below : above;
}

/* To GNU as, a name for a symbol that was not defined then is still undefined. */
static bool may_be_null(const struct symbol *callee)
{
    return callee && callee->flags & SYMBOL_WEAK &&
           (callee->kind == SYMBOL_UNDEFINED ||
            (callee->kind == SYMBOL_EXPRESSION && callee->expression->op == OP_SYMBOL));
}

/* Says what could put a target out of reach again. */
static void heed_target(struct sweep *sweep, const struct isa_operand *operand,
                        const struct piece *aim, int64_t slack)
{
    if (operand->scale == 1 && operand->base == BASE_PC && slack < AMPLE_SLACK) {
        sweep_heed(sweep, aim);
        return;
    }
    uint32_t unit = (uint32_t)abs(operand->scale);
    sweep_heed_distance(sweep, slack > operand->base_alignment && slack < UINT32_MAX
                                   ? (uint32_t)slack - operand->base_alignment
                                   : 0);
    if (unit > 1) {
        sweep_heed_alignment(sweep, unit);
        sweep_heed_alignment_of(sweep, aim, unit);
        if (sweep->drift & (unit - 1))
            sweep_keep_awake(sweep);
    }
}

static bool reaches(const struct isa *isa, const struct piece *piece, struct sweep *sweep)
{
    const struct ranged *ranged = piece->detail;
    if (!ranged->aim)
        return ranged->is_call && !ranged->is_long_call && !may_be_null(ranged->target.symbol);
    unsigned shift = ranged->follows ? ranged->size : 0;
    int64_t slack =
        relaxation_slack(isa, ranged->reach, piece->address + piece->size - ranged->size + shift,
                         ranged_expected_address(sweep, piece, sweep->drift + shift));
    if (slack >= 0)
        heed_target(sweep, ranged->reach, ranged->aim, slack);
    return slack >= 0;
}

/* Takes the next step that applies. Returns false if there is none. */
static bool climb(struct assembler *as, struct piece *piece, struct sweep *sweep)
{
    struct ranged *ranged = piece->detail;
    struct sequence sequence;
    unsigned step = ranged->step;
    do {
        if (++step > as->isa->rules[ranged->rule].steps.count)
            return false;
    } while (!ranged_build_step(as, ranged, step, &sequence));

    const struct instruction *first = &sequence.items[0];
    ranged->step = (uint8_t)step;
    ranged->reach = sequence.count == 1 && first->unknown ? target_operand(as->isa, first) : NULL;
    ranged->follows =
        ranged->encoding && !instruction_encoding(as->isa, first, ranged->encoding->slot);
    ranged->jumps = sequence.count > 1 && ranged->is_branch;

    unsigned size = !ranged->encoding ? first->size
                    : ranged->follows ? ranged->size + first->size
                                      : ranged->size;
    for (unsigned i = 1; i < sequence.count; i++)
        size += sequence.items[i].size;
    if (size < ranged->size)
        diag_fatal(&as->diag, ranged->where,
                   "the core's description relaxes '%.*s' to fewer bytes than it had; "
                   "make that step at least %u bytes long",
                   TEXT_OF(fixup_written(as, ranged->where)), ranged->size);
    piece->growth = size - ranged->size;
    if (ranged->jumps)
        loops_keep_end_reachable(as, piece);
    const struct isa_step *row = ranged_step(as->isa, ranged, step);
    for (uint32_t i = 0; ranged->literal && i < row->templates.count; i++)
        if (makes_literal(as->isa, &as->isa->templates[row->templates.first + i]))
            literals_claim(as, ranged->literal, sweep);
    return true;
}

static int64_t grow_ranged(struct assembler *as, void *state, struct piece *piece,
                           struct sweep *sweep)
{
    struct xtensa *x = state;
    struct ranged *ranged = piece->detail;
    int64_t before = piece->growth;
    ranged_look_ahead(ranged);
    if (!ranged->is_aimed)
        ranged_aim(ranged, sweep->section);
    if (x->drops_idle_jumps) {
        sweep_keep_awake(sweep);
        sweep_pay_arrears(sweep);
    }
    if (ranged_is_dropped(x, piece) && !ranged->encoding)
        return 0;
    while (ranged->reach && !reaches(as->isa, piece, sweep))
        if (!climb(as, piece, sweep))
            break;
    int64_t change = piece->growth - before;
    return ranged->jumps ? change + trampolines_route_branch(x, piece, sweep) : change;
}

static bool borrowed_reaches(const struct assembler *as, const struct piece *piece)
{
    struct ranged *ranged = piece->detail;
    struct sequence wide;
    ranged_aim(ranged, piece->home->section);
    if (!ranged->aim)
        return false;
    uint32_t pc = piece->address + piece->size - ranged->size;
    uint32_t target = ranged_target_address(ranged);
    return relaxation_slack(as->isa, ranged->reach, pc, target) >= 0 ||
           (piece->growth && ranged_build_step(as, ranged, 1, &wide) &&
            relaxation_slack(as->isa, target_operand(as->isa, &wide.items[0]), pc, target) >= 0);
}

/* Alignment can push a target out of reach after all, and then the branch is given back. */
static bool return_branches(struct assembler *as, void *state)
{
    bool returned = false;
    const struct relaxation *relaxation = state;
    vec_each (each, &relaxation->narrow_branches) {
        struct piece *piece = *each;
        look_ahead(each, vec_last(&relaxation->narrow_branches));
        if (piece->tail == TAIL_BORROWED && !borrowed_reaches(as, piece)) {
            piece->tail = TAIL_RANGED;
            tail_changed(as, piece);
            returned = true;
        }
    }
    return returned;
}

static bool explain_reach(struct assembler *as, void *state, const struct reach *reach)
{
    const struct xtensa *x = ((struct relaxation *)state)->x;
    if (!reach->target || reach->fit != FIT_OUT_OF_RANGE)
        return false;
    if (reach->operand == x->jump_operand)
        diag_help(&as->diag,
                  "jump through a free register with 'j.l label, a0'; or allow "
                  "trampolines, which need a jump or two adjacent instructions every 120 KiB");
    else
        diag_help(&as->diag,
                  "move the label nearer, or let the assembler lengthen the instruction: "
                  "no leading underscore, and no 'no-transform'");
    return true;
}

/* ---- The pass ---- */

static const struct pass_parameter parameters[] = {{"least_spare", PARAMETER_NUMBER, false}, {0}};

static void start(struct assembler *as, void *state, const struct isa_argument *arguments)
{
    static const struct tail_type ranged = {grow_ranged, expansion_write, true};
    static const struct tail_type borrowed = {target_align_grow, expansion_write, true};
    struct relaxation *relaxation = state;
    relaxation->x = xtensa_of(as);
    relaxation->x->relaxation = relaxation;
    relaxation->least_spare = (unsigned)arguments[0].number;
    tail_claim(as, TAIL_RANGED, &ranged, relaxation->x);
    tail_claim(as, TAIL_BORROWED, &borrowed, relaxation->x);
}

static const struct pass_option options[] = {
    {"longcalls", true, VALUE_NONE, NULL, "let calls reach any address"},
    {"no-longcalls", false, VALUE_NONE, NULL,
     "trust calls to other sections to reach (the default)"},
    {0},
};

static void take_option(struct assembler *as, void *state, int id, const char *value)
{
    (void)state, (void)value;
    xtensa_set_state(as, MARK_LONGCALLS, id);
}

const struct pass pass_relaxation = {
    .name = "relaxation",
    .rank = RANK_relaxation,
    .state_size = sizeof(struct relaxation),
    .parameters = parameters,
    .needs = (const char *const[]){"pieces", NULL},
    .options = options,
    .start = start,
    .option = take_option,
    .prepare = borrow_branches,
    .settled = return_branches,
    .out_of_reach = explain_reach,
};
