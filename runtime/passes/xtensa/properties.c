/* properties.c - .xt.lit and .xt.prop, which tell the linker what each range of bytes is.
 *
 * Each piece proposes a record, and neighbours that agree are merged. The linker
 * may move or shorten only what is not marked no-transform.
 */
#include "passes/xtensa/xtensa.h"

#include "layout/scout.h"

#include <elf.h>

enum property {
    IS_LITERAL = 0x1,
    IS_CODE = 0x2,
    IS_DATA = 0x4,
    IS_UNREACHABLE = 0x8,
    IS_LOOP_TARGET = 0x10,
    IS_BRANCH_TARGET = 0x20,
    HAS_NO_NARROW_CODE = 0x40,
    IS_FROZEN = 0x100,
    ENDS_ALIGNED = 0x800, /* to the power of two that ALIGNMENT holds */
    ALIGNMENT = 0x1f000,
    USES_ABSOLUTE_LITERALS = 0x20000,

    ALIGNMENT_SHIFT = 12,
    KIND = IS_LITERAL | IS_CODE | IS_DATA,
};

/* GNU as keeps a maximum skip in the field where this number means .org. */
enum { SKIP_TAKEN_FOR_ORG = 27 };

/* Two labels whose distance a LEB128 holds. */
struct measured {
    uint32_t start, end; /* the orders of their pieces, the lower address first */
};

struct frozen_piece {
    uint32_t first_here; /* the first piece at its address */
    uint32_t resume;     /* where the next distance from it starts to freeze; 0 for itself */
    uint32_t until;      /* the pieces from this one to before that are frozen */
};

struct property_tables {
    struct xtensa *x;
    bool separate;
    VEC(struct frozen_piece) frozen; /* of the section at hand, by order; empty if none is */
};

struct record {
    uint32_t address, size, flags;
};

static bool is_described(const struct section *section)
{
    return (section->flags & (SHF_ALLOC | SHF_MERGE)) == SHF_ALLOC &&
           strcmp(section->name, ".eh_frame") != 0;
}

/* ---- What the linker must leave alone ---- */

static bool fixes_position(const struct assembler *as, const struct piece *piece)
{
    const struct tail_detail *detail = piece->detail;
    if (piece->tail == TAIL_ALIGN)
        return detail && detail->value.number == SKIP_TAKEN_FOR_ORG;
    return as->layout->linker_relaxes && (piece->tail == TAIL_ORG || piece->tail == TAIL_COMMON);
}

/* How many pieces are frozen because a later one is pinned to its offset, as by .org. */
static uint32_t count_pinned(const struct assembler *as, const struct section *section)
{
    uint32_t count = 0;
    if (!section->has_rare_tails)
        return 0;
    for (const struct piece *piece = section->first; piece; piece = piece_after(piece))
        if (fixes_position(as, piece))
            count = piece->order + 1;
    return count;
}

/* No relocation can mend a LEB128, so the code that it measures must keep its size. GNU as goes
 * on from where it last stopped for the same start, and always takes at least one piece. */
static void freeze_between(struct frozen_piece *frozen, uint32_t count, struct measured measured)
{
    uint32_t start = measured.start;
    uint32_t end = measured.end;
    if (start >= count || end >= count)
        return;
    uint32_t from = frozen[start].resume ? frozen[start].resume : start;
    uint32_t until = frozen[end].first_here > from ? frozen[end].first_here : from + 1;
    if (frozen[from].until < until)
        frozen[from].until = until;
    frozen[start].resume = until < count ? until : 0;
}

static void freeze(struct property_tables *tables, const struct section *section,
                   const struct section_notes *notes)
{
    tables->frozen.count = 0;
    if (notes->measured.count == 0)
        return;
    uint32_t count = (*vec_last(&section->subsections))->laid_out->order + 1;
    vec_reserve(&tables->x->as->arena, &tables->frozen, count);
    tables->frozen.count = count;
    const struct piece *first = section->first;
    for (const struct piece *piece = first; piece && piece->order < count;
         piece = piece_after(piece)) {
        first = piece->address == first->address ? first : piece;
        tables->frozen.items[piece->order] = (struct frozen_piece){.first_here = first->order};
    }
    vec_each (measured, &notes->measured)
        freeze_between(tables->frozen.items, count, *measured);
}

static struct measured measure(const struct piece *a, const struct piece *b)
{
    return a->address <= b->address ? (struct measured){a->order, b->order}
                                    : (struct measured){b->order, a->order};
}

/* Notes the differences in an expression, the last written first. */
static void note_measured(struct xtensa *x, const struct expression *value)
{
    enum { MOST_PENDING = 64, MOST_VISITS = 4096 };
    const struct expression *pending[MOST_PENDING];
    pending[0] = value;
    for (unsigned count = 1, visits = 0; count > 0 && visits < MOST_VISITS; visits++) {
        value = pending[--count];
        const struct symbol *operands[] = {value->op >= OP_SYMBOL ? value->left : NULL,
                                           value->op >= OP_SUBTRACT ? value->right : NULL};
        const struct section *section =
            value->op == OP_SUBTRACT ? symbol_section(value->left) : NULL;
        if (section && section == symbol_section(value->right) && section->flags & SHF_ALLOC) {
            struct section_notes *notes = xtensa_notes(x, section);
            vec_push(&x->as->arena, &notes->measured,
                     measure(value->left->piece, value->right->piece));
        }
        for (unsigned i = 0; i < 2 && count < MOST_PENDING; i++)
            if (operands[i] && operands[i]->kind == SYMBOL_EXPRESSION && operands[i]->length == 0)
                pending[count++] = operands[i]->expression;
    }
}

/* The order shows in the result, and GNU as goes from the last to the first. */
static void note_all_measured(struct xtensa *x, const struct expression **values, uint32_t count)
{
    while (count-- > 0) {
        if (count >= 4 * SCOUT_LEAD) {
            prefetch(values[count - 4 * SCOUT_LEAD], 0);
            scout_symbols(values[count - 2 * SCOUT_LEAD]);
            scout_pieces(values[count - SCOUT_LEAD]);
        }
        note_measured(x, values[count]);
    }
}

/* ---- Records ---- */

static uint32_t flags_of(const struct xtensa *x, const struct piece *piece, unsigned marks)
{
    const struct assembler *as = x->as;
    uint32_t flags = marks & MARK_LITERAL ? IS_LITERAL : 0;
    if (marks & (MARK_NO_TRANSFORM | MARK_EXACT))
        flags |= IS_FROZEN | (flags ? 0 : IS_DATA);
    if (marks & MARK_UNREACHABLE)
        flags |= IS_UNREACHABLE;
    else if (marks & MARK_CODE)
        flags |= IS_CODE | (marks & MARK_LOOP_TARGET ? IS_LOOP_TARGET : 0) |
                 (marks & MARK_BRANCH_TARGET ? IS_BRANCH_TARGET : 0) |
                 (marks & MARK_ABSOLUTE_LITERALS ? USES_ABSOLUTE_LITERALS : 0) |
                 (x->narrow_nop ? 0 : HAS_NO_NARROW_CODE);
    if (piece->tail == TAIL_ALIGN && !(marks & MARK_LITERAL) && as->layout->linker_relaxes &&
        piece->home->section != as->sections.bss)
        flags |= ENDS_ALIGNED | (uint32_t)piece->unit << ALIGNMENT_SHIFT | (flags ? 0 : IS_DATA);
    return flags;
}

/* Without fill and padding. */
static uint32_t size_of(const struct piece *piece)
{
    return piece->size + (piece->tail >= TAIL_LEB128 ? piece->growth : 0);
}

/* Returns whether last has taken next in. */
static inline bool merge(struct record *last, const struct record *next)
{
    uint32_t alignment = last->flags & (ENDS_ALIGNED | ALIGNMENT);
    uint32_t next_alignment = next->flags & (ENDS_ALIGNED | ALIGNMENT);
    uint64_t mask = (1ULL << (alignment >> ALIGNMENT_SHIFT)) - 1;
    if ((((uint64_t)last->address + last->size + mask) & ~mask) != next->address)
        return false;
    if (next->size == 0 && !(next->flags & ~last->flags & IS_UNREACHABLE)) {
        last->flags |= alignment ? 0 : next_alignment;
        return alignment == 0 || next_alignment <= alignment;
    }
    uint32_t differences = last->flags ^ next->flags;
    if (alignment || differences & KIND)
        return false;
    if (last->flags & IS_CODE && (next->flags & (IS_LOOP_TARGET | IS_BRANCH_TARGET) ||
                                  differences & (IS_FROZEN | USES_ABSOLUTE_LITERALS)))
        return false;
    last->size += next->size;
    last->flags |= next_alignment;
    return true;
}

/* ---- Tables ---- */

struct table_kind {
    const char *name;
    const char *linkonce_name;
    bool has_flags;
};

static struct span table_name(const struct property_tables *tables, const struct table_kind *kind,
                              const struct section *section)
{
    static const char linkonce[] = ".gnu.linkonce.";
    struct arena *arena = &tables->x->as->arena;
    const char *name = section->name;
    if (section->group) {
        const char *last = strrchr(name, '.');
        return span_of(arena_format(arena, "%s%s", kind->name, last && last != name ? last : ""));
    }
    if (span_starts(span_of(name), linkonce)) {
        name += strlen(linkonce);
        name += !kind->has_flags && span_starts(span_of(name), "t.") ? strlen("t.") : 0;
        return span_of(arena_format(arena, "%s%s.%s", linkonce, kind->linkonce_name, name));
    }
    return span_of(tables->separate ? arena_format(arena, "%s%s", kind->name, name) : kind->name);
}

/* Collects the records of one kind, a section at a time. */
struct table {
    const struct property_tables *tables;
    const struct table_kind *kind;
    struct section *section;
    struct record last; /* not yet emitted; no flags before a section's first */
    VEC(struct section *) made;
};

static void emit_last(const struct table *table)
{
    struct assembler *as = table->tables->x->as;
    struct expression address = expression_symbol(table->section->symbol, table->last.address);
    emit_reference(as, &address, 4);
    emit_integer(as, table->last.size, 4);
    if (table->kind->has_flags)
        emit_integer(as, table->last.flags, 4);
}

static __attribute__((noinline)) void open_table(struct table *table)
{
    struct assembler *as = table->tables->x->as;
    const struct section *section = table->section;
    struct section_key key = {.name = table_name(table->tables, table->kind, section),
                              .group = span_of(section->group ? section->group : ""),
                              .comdat = section->comdat};
    uint32_t known = as->sections.all.count;
    as->current = section_obtain(as, &key)->zero;
    if (as->sections.all.count > known)
        vec_push(&as->arena, &table->made, as->current->section);
}

static inline __attribute__((always_inline)) void propose(struct table *table, struct record record)
{
    if (!table->last.flags)
        open_table(table);
    else if (merge(&table->last, &record))
        return;
    else
        emit_last(table);
    table->last = record;
}

static void finish_section(struct table *table)
{
    if (table->last.flags)
        emit_last(table);
    table->last.flags = 0;
}

static void describe_literals(struct table *table, struct section *section)
{
    table->section = section;
    for (const struct piece *piece = section->first; piece; piece = piece_after(piece))
        if (piece->marks & MARK_LITERAL && size_of(piece) > 0)
            propose(table, (struct record){piece->address, size_of(piece), IS_LITERAL});
    finish_section(table);
}

static void describe_properties(struct table *table, struct section *section, uint32_t frozen_until)
{
    const struct property_tables *tables = table->tables;
    unsigned state = 0;
    table->section = section;
    for (const struct piece *piece = section->first; piece; piece = piece_after(piece)) {
        if (piece->order < tables->frozen.count &&
            tables->frozen.items[piece->order].until > frozen_until)
            frozen_until = tables->frozen.items[piece->order].until;

        /* Data that never got a state takes that of the piece before. */
        unsigned marks = piece->marks | (piece->order < frozen_until ? MARK_NO_TRANSFORM : 0);
        if (marks & MARK_STATED)
            state = piece->marks & (MARK_NO_TRANSFORM | MARK_ABSOLUTE_LITERALS);
        else if (piece->size > 0)
            marks |= state;
        uint32_t flags = flags_of(tables->x, piece, marks);
        if (flags)
            propose(table, (struct record){piece->address, size_of(piece), flags});
    }
    finish_section(table);
}

static void emit_tables(struct assembler *as, void *state)
{
    static const struct table_kind kinds[] = {{".xt.lit", "p", false}, {".xt.prop", "prop", true}};
    struct property_tables *tables = state;
    struct table literals = {.tables = tables, .kind = &kinds[0]};
    struct table properties = {.tables = tables, .kind = &kinds[1]};
    if (as->options->flat)
        return;
    note_all_measured(tables->x, as->layout->leb128s.items, as->layout->leb128s.count);
    uint32_t count = as->sections.all.count;
    struct subsection *previous = as->current;
    as->statement = NOWHERE;
    for (uint32_t i = 0; i < count; i++) {
        struct section *section = as->sections.all.items[i];
        sections_look_ahead(as->sections.all.items + i, as->sections.all.items + count);
        if (!is_described(section))
            continue;
        const struct section_notes *notes = xtensa_notes(tables->x, section);
        uint32_t pinned = count_pinned(as, section);
        freeze(tables, section, notes);
        if (notes->has_literals)
            describe_literals(&literals, section);
        describe_properties(&properties, section, pinned);
    }
    as->current = previous;

    /* The object has all literal tables before the others. */
    vec_each (section, &literals.made)
        as->sections.all.items[count++] = *section;
    vec_each (section, &properties.made)
        as->sections.all.items[count++] = *section;
}

static void start(struct assembler *as, void *state, const struct isa_argument *arguments)
{
    (void)arguments;
    ((struct property_tables *)state)->x = xtensa_of(as);
}

static const struct pass_option options[] = {
    {"separate-prop-tables", true, VALUE_NONE, NULL, "give each section its own property tables"},
    {"no-separate-prop-tables", false, VALUE_NONE, NULL, "share the property tables (the default)"},
    {0},
};

static void take_option(struct assembler *as, void *state, int id, const char *value)
{
    (void)as, (void)value;
    ((struct property_tables *)state)->separate = id;
}

const struct pass pass_property_tables = {
    .name = "property_tables",
    .rank = RANK_property_tables,
    .state_size = sizeof(struct property_tables),
    .needs = (const char *const[]){"pieces", NULL},
    .options = options,
    .start = start,
    .option = take_option,
    .finish = emit_tables,
};
