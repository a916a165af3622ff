/* overlay.h - from an overlay's sources to a plugin that can be loaded. */
#ifndef ISAGEN_IMPORT_OVERLAY_H
#define ISAGEN_IMPORT_OVERLAY_H

#include "tool.h"

/* source is a folder, a tarball, or a plugin already. Returns the path of the plugin, or NULL
 * after an error. Unpacking and compiling may each take so many seconds. */
const char *overlay_plugin(struct tool *tool, const char *source, unsigned seconds);

#endif
