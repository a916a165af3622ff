/* import.h - `isagen import`. */
#ifndef ISAGEN_IMPORT_IMPORT_H
#define ISAGEN_IMPORT_IMPORT_H

#include "tool.h"

tool_command import_command;

#endif
