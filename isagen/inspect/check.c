/* check.c - `isagen check`, and the order of the checks. */
#include "inspect/check.h"

#include "commands.h"
#include "inspect/checks.h"

static const char usage[] =
    "Usage: isagen check [OPTION]... FILE.isa\n"
    "Find what is wrong with a description: bits that are set twice or not at all, encodings\n"
    "that overlap, forms and rules that are never reached, cycles among rules, and operands\n"
    "that do not invert. Print nothing if it is sound.\n\n" TOOL_USAGE_INCLUDE;

bool check_description(struct diagnostics *diag, const struct description *description)
{
    uint32_t errors = diag->errors;
    struct survey survey = survey_make(diag, description);

    /* The other checks rely on operands that can be encoded and decoded. */
    check_operands(&survey);
    if (diag->errors != errors)
        return false;
    bool *dead = arena_array(survey.arena, bool, description->forms.count);
    check_forms(&survey, dead);
    check_overlaps(&survey, dead);
    check_rules(&survey);
    check_cycles(&survey);
    return diag->errors == errors;
}

int check_command(struct tool *tool, int argc, char **argv)
{
    int option = tool_next_option(tool, argc, argv, "", NULL);
    if (option != -1)
        return tool_other_option(tool, argv, option, usage);
    int status;
    return tool_load_checked(tool, argc, argv, &status) ? STATUS_OK : status;
}
