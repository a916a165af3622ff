AM_CPPFLAGS = -D_GNU_SOURCE -I$(srcdir)/runtime $(LIBELF_CFLAGS)
AM_CFLAGS = -std=gnu11 -Wall -Wextra
ARFLAGS = cr
LDADD = libisagen.a $(LIBELF_LIBS)

noinst_LIBRARIES = libisagen.a
libisagen_a_SOURCES =
bin_PROGRAMS =
BUILT_SOURCES =
EXTRA_DIST =
CLEANFILES =

include runtime/base/sources.am
include runtime/isa/sources.am
include runtime/object/sources.am
include runtime/syntax/sources.am
include runtime/layout/sources.am
include runtime/debug/sources.am
include runtime/asm/sources.am
include runtime/directives/sources.am
include runtime/read/sources.am
include runtime/passes/xtensa/sources.am
include runtime/passes/arc/sources.am
include runtime/passes/common/sources.am
include runtime/elf/sources.am
include runtime/driver/sources.am
include isagen/sources.am
include generated/sources.am
include runtime/install.am
include docs/sources.am
include tests/sources.am
