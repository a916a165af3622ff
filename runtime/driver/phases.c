/* phases.c - the phases of an assembly, in order. */
#include "driver/phases.h"

#include "asm/instruction.h"
#include "asm/machine.h"
#include "debug/debug.h"
#include "directives/directives.h"
#include "layout/layout.h"
#include "layout/pass.h"
#include "syntax/scan.h"

void phases_start(struct assembler *as)
{
    scan_start(as);
    symbols_start(as);
    layout_start(as);
    machine_start(as);
    passes_start(as);
}

void phases_begin(struct assembler *as)
{
    sections_start(as);
    directives_start(as);
    debug_start(as);
    debug_use_registers(as, machine_find_register);
    passes_begin(as);
}

void phases_finish(struct assembler *as)
{
    debug_prepare(as);
    passes_prepare(as);
    directives_prepare(as);
    sections_close(as);
    layout_relax(as);
    debug_finish(as);
    directives_finish(as);
    passes_finish(as);
    directives_close(as);
    symbols_settle(as);
    layout_finish(as);
}
