#include <config.h>

#include "support/i18n.h"

#include <locale.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/attributes.h"

const char *const i18n_languages[] = { "en", SHIPPED_LANGUAGES NULL };

const char *
i18n_catalog_folder (void)
{
  const char *folder = getenv ("MINE_REVEAL_LOCALEDIR");
  return folder && *folder ? folder : LOCALEDIR;
}

void
i18n_start (void)
{
  /* Numbers stay as the C locale writes them.  */
  setlocale (LC_CTYPE, "");
  setlocale (LC_MESSAGES, "");

#if defined ENABLE_NLS && ENABLE_NLS
  bindtextdomain (PACKAGE, i18n_catalog_folder ());
  textdomain (PACKAGE);
#endif
}

#if defined ENABLE_NLS && ENABLE_NLS

/* The empty message translates to the header of the loaded catalog.  */
static bool
catalog_is_loaded (const char *language)
{
  const char *empty = "";
  char field[32];
  snprintf (field, sizeof field, "\nLanguage: %s\n", language);
  return strstr (gettext (empty), field) != NULL;
}

static enum i18n_result
load_catalog (const char *language)
{
  char catalog[4096];
  snprintf (catalog, sizeof catalog, "%s/%s/LC_MESSAGES/" PACKAGE ".mo",
            i18n_catalog_folder (), language);
  if (access (catalog, R_OK) != 0)
    return I18N_NO_CATALOG;
  setenv ("LANGUAGE", language, 1);

  /* musl goes by the locale's name alone, and takes any.  glibc heeds
     LANGUAGE, but only outside the C locale, and newer versions count C.UTF-8
     as that too.  The language's own locale is a guess that is right for "de",
     "es" and "ru".  */
  char own[32];
  if (strchr (language, '_'))
    snprintf (own, sizeof own, "%s.UTF-8", language);
  else
    snprintf (own, sizeof own, "%s_%c%c.UTF-8", language,
              language[0] - 'a' + 'A', language[1] - 'a' + 'A');
  const char *const locales[] = { own, "", "en_US.UTF-8", "C.UTF-8" };

  /* The C locale's ASCII would turn Chinese into question marks, in the C
     library's messages as in ours.  */
  for (size_t i = 0;
       i < COUNT_OF (locales) && strcmp (setlocale (LC_CTYPE, NULL), "C") == 0;
       i++)
    setlocale (LC_CTYPE, locales[i]);
  for (size_t i = 0; i < COUNT_OF (locales); i++)
    if (setlocale (LC_MESSAGES, locales[i]) && catalog_is_loaded (language))
      return I18N_CHOSEN;
  return I18N_NO_LOCALE;
}

#else

static enum i18n_result
load_catalog (const char *language)
{
  (void)language;
  return I18N_NOT_BUILT;
}

#endif

const char *
i18n_find (const char *name)
{
  size_t length = strcspn (name, ".@");
  if ((length == 1 && name[0] == 'C') || strcmp (name, "POSIX") == 0)
    return "en";
  for (const char *const *language = i18n_languages; *language; language++)
    {
      /* The shorter of the two must end where a territory starts.  */
      size_t known = strlen (*language);
      size_t common = known < length ? known : length;
      if (strncmp (name, *language, common) == 0
          && (known == length
              || (known < length ? name : *language)[common] == '_'))
        return *language;
    }
  return NULL;
}

enum i18n_result
i18n_choose (const char *language)
{
  if (strcmp (language, "en") != 0)
    return load_catalog (language);
  setlocale (LC_MESSAGES, "C");
  return I18N_CHOSEN;
}
