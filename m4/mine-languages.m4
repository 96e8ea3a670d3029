# MINE_LANGUAGES
# --------------
# Pass the names in po/LINGUAS to the programs and to make, so that a new
# language is listed in one place only.
AC_DEFUN([MINE_LANGUAGES],
[LANGUAGES=`sed '/^#/d' "$srcdir/po/LINGUAS"`
LANGUAGES=`echo $LANGUAGES`
AC_SUBST([LANGUAGES])
AC_SUBST([CONFIG_STATUS_DEPENDENCIES], ['$(top_srcdir)/po/LINGUAS'])
mine_strings=
for mine_language in $LANGUAGES; do
  mine_strings="$mine_strings \"$mine_language\","
done
AC_DEFINE_UNQUOTED([SHIPPED_LANGUAGES], [$mine_strings],
  [The languages that have a catalog, as strings, each before a comma.])])
