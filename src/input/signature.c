#include <config.h>

#include "input/signature.h"

#include "support/attributes.h"
#include "support/i18n.h"

/* In a signature, any byte but NUL.  */
enum
{
  ANY = '?'
};

#define SIGNATURE(bytes) bytes, sizeof (bytes) - 1

static const char compressed[]
    = N_ ("this file is compressed; unpack it first");
static const char document[]
    = N_ ("this is a PDF or office document; save the cases as plain text");
static const char utf16[] = N_ (
    "this looks like UTF-16 without a byte order mark; save it as UTF-8");
static const char utf32[] = N_ ("this looks like UTF-32; save it as UTF-8");

static const struct
{
  const char *bytes;
  size_t size;
  const char *refusal;
} signatures[] = {
  { SIGNATURE ("\x1f\x8b"),
    N_ ("this file is compressed with gzip; pass it through 'gzip -dc'") },
  { SIGNATURE ("PK\3\4"), N_ ("this is a zip archive or an office document; "
                              "extract the cases as plain text") },
  { SIGNATURE ("{\\rtf"),
    N_ ("this is an RTF document; save it as plain text") },
  { SIGNATURE ("\3757zXZ"), compressed },
  { SIGNATURE ("\x28\xb5\x2f\xfd"), compressed },
  { SIGNATURE ("BZh?1AY"), compressed },
  { SIGNATURE ("7z\xbc\xaf"), compressed },
  { SIGNATURE ("%PDF"), document },
  { SIGNATURE ("\xd0\xcf\x11\xe0"), document },
  { SIGNATURE ("\xff\xfe\0\0"), utf32 },
  { SIGNATURE ("\0\0\xfe\xff"), utf32 },
  { SIGNATURE ("?\0\0\0?\0\0\0"), utf32 },
  { SIGNATURE ("\0\0\0?\0\0\0?"), utf32 },
  { SIGNATURE ("?\0?\0"), utf16 },
  { SIGNATURE ("\0?\0?"), utf16 },
};

/* Asks for a byte only while all before it match, so that a coprocess is not
   kept waiting.  */
static bool
starts_with (struct source *source, const char *bytes, size_t size)
{
  for (size_t i = 0; i < size; i++)
    {
      if (!source_need (source, i + 1))
        return false;
      unsigned char found = source->next[i];
      if (bytes[i] == ANY ? found == '\0' : found != (unsigned char)bytes[i])
        return false;
    }
  return true;
}

const char *
signature_refusal (struct source *source)
{
  for (size_t i = 0; i < COUNT_OF (signatures); i++)
    if (starts_with (source, signatures[i].bytes, signatures[i].size))
      return _ (signatures[i].refusal);
  return NULL;
}
