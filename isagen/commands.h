/* commands.h - isagen's commands. */
#ifndef ISAGEN_COMMANDS_H
#define ISAGEN_COMMANDS_H

#include "tool.h"

tool_command build_command;
tool_command check_command;
tool_command compile_command;
tool_command explain_command;
tool_command export_command;
tool_command vectors_command;

#endif
