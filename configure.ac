AC_INIT([isagen], [0.1])
AC_CONFIG_SRCDIR([runtime/isa/tables.h])
AC_CONFIG_AUX_DIR([build-aux])
AM_INIT_AUTOMAKE([foreign subdir-objects -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AM_PROG_AR
AC_PROG_RANLIB
AC_PROG_LEX([noyywrap])
AC_PROG_YACC
PKG_CHECK_MODULES([LIBELF], [libelf])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
