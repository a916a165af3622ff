/* cpus.c - choose the cpu, its features and the byte order, from options and .cpu.
 *
 * The first cpu on the command line wins over later ones, and over a .cpu of
 * the same base. Features that options add outlast a .cpu.
 */
#include "asm/instruction.h"
#include "asm/machine.h"
#include "base/spelling.h"
#include "isa/describe.h"
#include "layout/pass.h"
#include "syntax/scan.h"

enum parameter { BASES };
enum option { OPTION_CPU, OPTION_BIG, OPTION_LITTLE, OPTION_IGNORED };

struct cpus {
    uint64_t bases;
    uint64_t added;   /* features that options turned on */
    uint64_t checked; /* features known to suit the cpu and each other */
    bool from_option;
    location directive; /* the .cpu that has been read */
};

extern const struct pass pass_cpus;

static void select_cpu(struct assembler *as, struct cpus *cpus, const struct isa_cpu *cpu)
{
    machine_select(as, &as->isa->cpus[cpu->stands_for]);
    as->features |= cpus->added;
}

static bool is_alias(const struct isa *isa, const struct isa_cpu *cpu)
{
    return &isa->cpus[cpu->stands_for] != cpu;
}

/* Only the directive knows the names that stand for others, and it heeds their case. */
static const struct isa_cpu *find_cpu(struct assembler *as, struct name name, location where)
{
    const struct isa *isa = as->isa;
    const struct isa_cpu *found = NULL;
    for (const struct isa_cpu *cpu = isa->cpus; cpu < isa->cpus + isa->count.cpus; cpu++) {
        const char *known = isa_string(isa, cpu->name);
        if (is_alias(isa, cpu) ? where != NOWHERE && span_is(name_span(name), known)
                               : !found && name_spells(name, known))
            found = cpu;
    }
    if (found)
        return found;

    struct text names = {0};
    struct spelling spelling = spelling_start(name_span(name));
    for (const struct isa_cpu *cpu = isa->cpus; cpu < isa->cpus + isa->count.cpus; cpu++) {
        if (is_alias(isa, cpu))
            continue;
        text_format(&as->arena, &names, "%s%s", names.count ? ", " : "",
                    isa_string(isa, cpu->name));
        spelling_offer(&spelling, isa_string(isa, cpu->name));
    }
    diag_error(&as->diag, where, "unknown cpu '%.*s'", TEXT_OF(name));
    if (spelling.nearest)
        diag_help(&as->diag, "did you mean '%s'?", spelling.nearest);
    diag_help(&as->diag, "the cpus are %s", text_string(&as->arena, &names));
    return NULL;
}

/* Reports the first of the wanted features that the cpu, or another feature, rules out. */
static void check_features(struct assembler *as, struct cpus *cpus, uint64_t wanted, location where)
{
    const struct isa *isa = as->isa;
    uint64_t all = as->features | as->features_used;
    cpus->checked |= wanted;
    for (uint32_t i = 0; i < isa->count.features; i++) {
        const struct isa_feature *feature = &isa->features[i];
        const char *name = isa_string(isa, feature->name);
        uint64_t clash = all >> i & 1 ? feature->conflicts & all : 0;
        if (wanted >> i & 1 && feature->allowed_on && !(feature->allowed_on & as->features)) {
            diag_error(&as->diag, where, "the cpu %s cannot have the feature %s, which needs %s",
                       machine_name(as), name,
                       describe_features(&as->arena, isa, feature->allowed_on, "or"));
            diag_help(&as->diag, "drop the feature's option, or choose such a cpu with -mcpu");
            return;
        }
        if (clash && (wanted >> i & 1 || wanted & clash)) {
            diag_error(&as->diag, where,
                       "the feature %s cannot be used together with %s, here on %s", name,
                       describe_features(&as->arena, isa, clash, "or"), machine_name(as));
            return;
        }
    }
}

static void start(struct assembler *as, void *state, const struct isa_argument *arguments)
{
    struct cpus *cpus = state;
    cpus->bases = (uint64_t)arguments[BASES].number;
    if (as->isa->count.cpus)
        select_cpu(as, cpus, &as->isa->cpus[as->isa->settings.default_cpu]);
}

static void choose_by_option(struct assembler *as, struct cpus *cpus, const struct isa_cpu *cpu)
{
    if (cpu && !cpus->from_option)
        select_cpu(as, cpus, cpu);
    cpus->from_option |= cpu != NULL;
}

static void option(struct assembler *as, void *state, int id, const char *value)
{
    if (id == OPTION_CPU)
        choose_by_option(as, state, find_cpu(as, name_of(value), NOWHERE));
    else if (id != OPTION_IGNORED)
        as->big_endian = id == OPTION_BIG;
}

static void flag(struct assembler *as, void *state, const struct isa_flag *given)
{
    struct cpus *cpus = state;
    cpus->added |= given->features;
    as->features |= given->features;
    if (given->cpu >= 0)
        choose_by_option(as, cpus, &as->isa->cpus[given->cpu]);
}

static void begin(struct assembler *as, void *state)
{
    struct cpus *cpus = state;
    if (cpus->added)
        check_features(as, cpus, as->features, NOWHERE);
}

static void read_cpu(struct assembler *as, int unused)
{
    (void)unused;
    struct cpus *cpus = pass_state(as, &pass_cpus);
    struct name name;
    scan_peek(as);
    location where = scan_location(as);
    const struct isa_cpu *cpu =
        scan_symbol_name(as, &name, "the name of a cpu") ? find_cpu(as, name, where) : NULL;
    if (!cpu || (cpus->from_option && cpu->features & as->features & cpus->bases))
        return;
    if (cpus->from_option) {
        diag_warning(&as->diag, where, "'.cpu %.*s' overrides the cpu %s from the command line",
                     TEXT_OF(name), machine_name(as));
    } else if (cpus->directive != NOWHERE) {
        diag_error(&as->diag, where, "a file may have only one '.cpu'");
        diag_note(&as->diag, cpus->directive, "the first is here");
        return;
    }
    cpus->directive = where;
    select_cpu(as, cpus, cpu);
    cpus->checked = 0;
    check_features(as, cpus, as->features | as->features_used, where);
}

static void notable(struct assembler *as, void *state, const struct instruction *instruction)
{
    struct cpus *cpus = state;
    if (instruction->variant->records & ~cpus->checked)
        check_features(as, cpus, instruction->variant->records, instruction->where);
}

const struct pass pass_cpus = {
    .name = "cpus",
    .rank = -10,
    .state_size = sizeof(struct cpus),
    .parameters =
        (const struct pass_parameter[]){[BASES] = {"bases", PARAMETER_FEATURES, false}, {0}},
    .options =
        (const struct pass_option[]){
            {"mcpu", OPTION_CPU, VALUE_REQUIRED, "NAME", "assemble for this cpu"},
            {"EB", OPTION_BIG, VALUE_NONE, NULL, "write big-endian code and data"},
            {"EL", OPTION_LITTLE, VALUE_NONE, NULL, "write little-endian code and data"},
            {"mld-extension-reg-mask", OPTION_IGNORED, VALUE_REQUIRED, "MASK", NULL},
            {0},
        },
    .directives = (const struct directive[]){{"cpu", read_cpu, 0}, {0}},
    .start = start,
    .option = option,
    .flag = flag,
    .begin = begin,
    .notable = notable,
};
