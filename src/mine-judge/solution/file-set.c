#include <config.h>

#include "mine-judge/solution/file-set.h"

#include "mine-judge/util/files.h"

bool
files_have (const struct vector *files, const struct file *file)
{
  for (size_t i = 0; i < files->count; i++)
    if (files_at (files, i) == file)
      return true;
  return false;
}

void
files_append (struct vector *files, struct file *file)
{
  must_allocate (vector_append (files, &file, 1, sizeof (void *)));
}

bool
files_add (struct vector *files, struct file *file)
{
  if (files_have (files, file))
    return false;
  files_append (files, file);
  return true;
}

void
files_add_all (struct vector *files, const struct vector *others)
{
  for (size_t i = 0; i < others->count; i++)
    files_add (files, files_at (others, i));
}

bool
files_differ (const struct file *one, const struct file *other)
{
  static struct vector ones;
  static struct vector others;
  /* These answers need no reading.  */
  if (one == other || one->has_word != other->has_word)
    return one != other;
  return file_read (one->name, &ones) != 0
         || file_read (other->name, &others) != 0 || ones.count != others.count
         || memcmp (slice_of (&ones).start, slice_of (&others).start,
                    ones.count)
                != 0;
}
