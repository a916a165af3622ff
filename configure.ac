AC_INIT([isagen], [0.1])
AC_CONFIG_SRCDIR([runtime/isa/tables.h])
AC_CONFIG_AUX_DIR([build-aux])
dnl The rules for the targets are patterns, which need GNU make.
AM_INIT_AUTOMAKE([foreign subdir-objects tar-ustar -Wall -Wno-portability])
AM_SILENT_RULES([yes])

AC_PROG_CC
AM_PROG_AR
AC_PROG_RANLIB
AC_CHECK_TOOL([NM], [nm], [nm])
AC_CHECK_TOOL([OBJCOPY], [objcopy], [objcopy])
AC_PROG_LEX([noyywrap])
AC_PROG_YACC
PKG_CHECK_MODULES([LIBELF], [libelf zlib libzstd])
PKG_CHECK_MODULES([CHECK], [check], [have_check=yes], [have_check=no])
AM_CONDITIONAL([HAVE_CHECK], [test "$have_check" = yes])

AC_ARG_WITH([targets],
  [AS_HELP_STRING([--with-targets=LIST],
    [build only these assemblers, such as arc,xtensa-esp32 @<:@all@:>@])],
  [], [with_targets=all])
AS_CASE([$with_targets],
  [all|yes], [TARGETS='$(generated_targets)'],
  [no], [TARGETS=],
  [TARGETS=`echo "$with_targets" | tr , ' '`
   for target in $TARGETS; do
     AS_IF([test ! -f "$srcdir/generated/$target.c"],
       [known=`cd "$srcdir/generated" && echo *.c | sed 's/\.c//g'`
        AC_MSG_ERROR([there is no target '$target'; choose among: $known])])
   done])
AC_SUBST([TARGETS])

dnl Loading shared libraries takes longer than assembling a small file does.
AC_ARG_ENABLE([static-assemblers],
  [AS_HELP_STRING([--disable-static-assemblers],
    [link the assemblers with shared libraries, as sanitisers need])],
  [], [enable_static_assemblers=yes])
ASSEMBLER_LIBS=$LIBELF_LIBS
AS_IF([test "$enable_static_assemblers" = yes],
  [ASSEMBLER_LIBS="-static `$PKG_CONFIG --static --libs libelf zlib libzstd`"
   AC_MSG_CHECKING([whether libelf links statically])
   saved_LIBS=$LIBS
   LIBS="$ASSEMBLER_LIBS $LIBS"
   AC_LINK_IFELSE([AC_LANG_CALL([], [elf_version])], [AC_MSG_RESULT([yes])],
     [AC_MSG_RESULT([no])
      AC_MSG_ERROR([install the static libraries, or pass --disable-static-assemblers])])
   LIBS=$saved_LIBS])
AC_SUBST([ASSEMBLER_LIBS])

AC_CONFIG_FILES([Makefile runtime/isagen.pc])
AC_OUTPUT
