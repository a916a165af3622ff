/* tls_markers.c - .tls_gd_ld and .tls_gd_call, which show the linker the code that it may simplify.
 */
#include "layout/fixup.h"
#include "layout/pass.h"
#include "syntax/scan.h"

enum parameter { LOAD, CALL };

struct markers {
    const struct isa_argument *arguments;
};

extern const struct pass pass_tls_markers;

static void start(struct assembler *as, void *state, const struct isa_argument *arguments)
{
    (void)as;
    ((struct markers *)state)->arguments = arguments;
}

static struct symbol *read_symbol(struct assembler *as, const char *what)
{
    struct name name;
    scan_accept(as, '@');
    return scan_symbol_name(as, &name, what) ? symbol_intern(as, name, as->statement) : NULL;
}

/* .tls_gd_ld symbol[, label]: with a label, the addend is how far the call lies from here. */
static void read_marker(struct assembler *as, int parameter)
{
    const struct markers *markers = pass_state(as, &pass_tls_markers);
    struct expression target = expression_symbol(read_symbol(as, "a thread-local symbol"), 0);
    if (!target.left)
        return;
    if (parameter == LOAD && scan_accept(as, ',')) {
        struct symbol *label = read_symbol(as, "the label of the call");
        if (!label)
            return;
        struct expression distance = expression_binary(OP_SUBTRACT, label, symbol_here(as));
        distance.where = as->statement;
        target = expression_binary(OP_ADD, target.left, symbol_for(as, &distance));
    }
    directive_leave_open(as);
    target.where = as->statement;
    fixup_marker(as, as->current->open, subsection_offset(as->current),
                 (unsigned)markers->arguments[parameter].number, &target);
}

const struct pass pass_tls_markers = {
    .name = "tls_markers",
    .state_size = sizeof(struct markers),
    .parameters = (const struct pass_parameter[]){[LOAD] = {"load", PARAMETER_RELOC, false},
                                                  [CALL] = {"call", PARAMETER_RELOC, false},
                                                  {0}},
    .directives = (const struct directive[]){{"tls_gd_ld", read_marker, LOAD},
                                             {"tls_gd_call", read_marker, CALL},
                                             {0}},
    .start = start,
};
