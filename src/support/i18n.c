#include <config.h>

#include "support/i18n.h"

#include <langinfo.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/attributes.h"

const char *const i18n_languages[] = { "en", SHIPPED_LANGUAGES NULL };

static bool writes_utf8;

bool
i18n_writes_utf8 (void)
{
  return writes_utf8;
}

void
i18n_start (void)
{
  /* Numbers stay as the C locale writes them.  */
  setlocale (LC_CTYPE, "");
  setlocale (LC_MESSAGES, "");
  writes_utf8 = strcmp (nl_langinfo (CODESET), "UTF-8") == 0;

#if defined ENABLE_NLS && ENABLE_NLS
  const char *folder = getenv ("MINE_REVEAL_LOCALEDIR");
  bindtextdomain (PACKAGE, folder && *folder ? folder : LOCALEDIR);
  textdomain (PACKAGE);
#endif
}

#if defined ENABLE_NLS && ENABLE_NLS

/* The empty message translates to the header of a loaded catalog.  */
static bool
catalog_is_loaded (void)
{
  const char *empty = "";
  return *gettext (empty) != '\0';
}

static bool
load_catalog (const char *language)
{
  if (setenv ("LANGUAGE", language, 1) != 0)
    return false;

  /* The C locale's ASCII would turn Chinese into question marks.  */
  if (strcmp (setlocale (LC_CTYPE, NULL), "C") == 0)
    {
      bind_textdomain_codeset (PACKAGE, "UTF-8");
      writes_utf8 = true;
    }

  /* gettext heeds LANGUAGE only outside the C locale, and newer C libraries
     count C.UTF-8 as that too, so any other locale that exists will do.  The
     language's own is a guess that is right for "de", "es" and "ru".  */
  char own[32];
  if (strchr (language, '_'))
    snprintf (own, sizeof own, "%s.UTF-8", language);
  else
    snprintf (own, sizeof own, "%s_%c%c.UTF-8", language,
              language[0] - 'a' + 'A', language[1] - 'a' + 'A');

  const char *const locales[] = { "", own, "en_US.UTF-8", "C.UTF-8" };
  for (size_t i = 0; i < COUNT_OF (locales); i++)
    if (setlocale (LC_MESSAGES, locales[i]) && catalog_is_loaded ())
      return true;
  return false;
}

#else

static bool
load_catalog (const char *language)
{
  (void)language;
  return false;
}

#endif

bool
i18n_choose (const char *language)
{
  if (strcmp (language, "en") != 0)
    return load_catalog (language);
  setlocale (LC_MESSAGES, "C");
  return true;
}
