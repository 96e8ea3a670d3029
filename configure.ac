AC_PREREQ([2.70])
AC_INIT([mine-reveal], [3.1])
AC_CONFIG_SRCDIR([src/mine-reveal/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIRS([m4])
AC_CONFIG_HEADERS([config.h])

# "gnu" strictness would add a licence, and choosing one is for the owner.
AM_INIT_AUTOMAKE([1.16 foreign subdir-objects check-news std-options
                  -Wall -Werror])
AM_SILENT_RULES([yes])
MINE_REPRODUCIBLE_DIST

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AC_SYS_LARGEFILE
AM_PROG_AR
AC_PROG_RANLIB
AC_PROG_LN_S
AC_CHECK_HEADERS([sys/personality.h sys/prctl.h])
MINE_AVX2

AM_GNU_GETTEXT([external], [need-ngettext])
AM_GNU_GETTEXT_VERSION([0.21])
AM_ICONV
AS_IF([test "$am_cv_func_iconv" != yes],
  [AC_MSG_ERROR([no working iconv was found, and decoding text needs it.
Install GNU libiconv, and name its folder with --with-libiconv-prefix=DIR.])])
MINE_LANGUAGES

AC_ARG_VAR([PO4A], [the po4a program, which translates the manual])
AC_CHECK_PROG([PO4A], [po4a], [po4a])
AM_CONDITIONAL([HAVE_PO4A], [test -n "$PO4A"])
AM_CONDITIONAL([TRANSLATED_MANUAL],
  [test "$USE_NLS" = yes &&
   { test -n "$PO4A" || test -f "$srcdir/doc/zh_CN/mine-reveal.1"; }])

AC_CONFIG_FILES([Makefile po/Makefile.in])
AC_OUTPUT
