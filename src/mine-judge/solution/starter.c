#include <config.h>

#include "mine-judge/solution/starter.h"

#include "mine-judge/util/files.h"
#include "mine-judge/util/words.h"
#include "support/i18n.h"
#include "support/message.h"

/* The hash FNV-1a of the file NAME, in hexadecimal.  CRLF and CR count as LF,
   and the last line need not end: editors change these when they save.  */
static struct short_string
digest_of (const char *name)
{
  static struct vector bytes;
  file_read (name, &bytes);
  struct slice text = slice_of (&bytes);
  while (slice_size (text) > 0
         && (text.end[-1] == '\r' || text.end[-1] == '\n'))
    text.end--;
  uint64_t hash = UINT64_C (0xcbf29ce484222325);
  for (; text.start < text.end; text.start++)
    if (!slice_starts_with (text, "\r\n"))
      {
        hash ^= *text.start == '\r' ? '\n' : (unsigned char)*text.start;
        hash *= UINT64_C (0x100000001b3);
      }
  return short_printf ("%jx", (uintmax_t)hash);
}

bool
starter_read (struct vector *digests, const char *path)
{
  struct folder folder = { 0 };
  const bool is_read = list_folder (&folder, path, &(struct vector){ 0 });
  const size_t count = is_read ? folder.files.count : 0;
  for (size_t i = 0; i < count; i++)
    words_add (digests, digest_of (files_at (&folder.files, i)->name).text);
  if (is_read && count == 0)
    message (_ ("%s: the starter holds no source in C, C++, Java or Python"),
             quote (path).text);
  list_free (&folder);
  return count > 0;
}

bool
starter_has (const struct run_rules *rules, const char *name)
{
  return rules->starter_digests.count > 0
         && words_have (&rules->starter_digests, digest_of (name).text);
}

bool
starter_has_all_files (const struct program *program)
{
  for (size_t i = 0; i < program->files.count; i++)
    if (!files_at (&program->files, i)->is_unchanged)
      return false;
  return true;
}
