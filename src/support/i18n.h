/* Translation: gettext, or stand-ins for it, and the choice of language.  */

#ifndef SUPPORT_I18N_H
#define SUPPORT_I18N_H

#if defined ENABLE_NLS && ENABLE_NLS
# include <libintl.h>
# define _(message) gettext (message)
#else
# define _(message) (message)
# define ngettext(one, many, count) ((count) == 1 ? (one) : (many))
#endif

/* Marks a message that is translated later.  */
#define N_(message) message

/* The names that i18n_choose takes, ending in a null pointer.  */
extern const char *const i18n_languages[];

/* That of the installed catalogs, or the variable MINE_REVEAL_LOCALEDIR.  */
const char *i18n_catalog_folder (void);

/* Follow the user's locale.  */
void i18n_start (void);

/* The one of i18n_languages that NAME asks for, or null.  NAME may be that of
   a locale, such as "de_AT.UTF-8", or lack the territory, as "zh" does.  */
const char *i18n_find (const char *name);

enum i18n_result
{
  I18N_CHOSEN,
  /* The program was configured with --disable-nls, or without gettext.  */
  I18N_NOT_BUILT,
  I18N_NO_CATALOG,
  /* The C library translates in none of the locales that exist.  */
  I18N_NO_LOCALE
};

/* Switch to LANGUAGE, one of i18n_languages, whatever the locale.  */
enum i18n_result i18n_choose (const char *language);

#endif
