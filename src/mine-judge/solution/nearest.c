#include <config.h>

#include "mine-judge/solution/nearest.h"

#include <stdint.h>
#include <stdlib.h>

#include "mine-judge/util/files.h"
#include "mine-judge/util/memory.h"

static size_t
nearest_distance (const struct file *user, const struct file *file)
{
  const size_t steps = file_distance (user->path, file->path);
  return file->is_set_aside && !user->is_set_aside ? SIZE_MAX / 2 + steps
                                                   : steps;
}

/* qsort passes no context.  */
static const struct file *sorting_user;

static int
compare_distances (const void *one, const void *other)
{
  const struct file *a = *(struct file *const *)one;
  const struct file *b = *(struct file *const *)other;
  const size_t to_a = nearest_distance (sorting_user, a);
  const size_t to_b = nearest_distance (sorting_user, b);
  if (to_a != to_b)
    return to_a < to_b ? -1 : 1;
  return strcmp (a->path, b->path);
}

struct vector
nearest_first (const struct folder *folder, const struct file *user)
{
  struct vector files = { 0 };
  for (size_t i = 0; i < folder->files.count; i++)
    {
      struct file *file = files_at (&folder->files, i);
      if (file != user && language_join (file->language, user->language))
        files_append (&files, file);
    }
  sorting_user = user;
  if (files.count > 0)
    qsort (files.items, files.count, sizeof (void *), compare_distances);
  return files;
}

struct file *
nearest_find (const struct folder *folder, struct need need,
              struct vector *suppliers)
{
  struct vector files = nearest_first (folder, need.user);
  struct vector equals = { 0 };
  struct file *best = NULL;
  int best_fit = 0;
  for (size_t i = 0; i < files.count; i++)
    {
      struct file *file = files_at (&files, i);
      if (best
          && nearest_distance (need.user, file)
                 > nearest_distance (need.user, best))
        break;
      /* The starter's main.c is meant for my_board.c, not for its own
         board.c.  */
      int fit = 2 * need.fit (file, need.wanted);
      if (fit > 0 && need.user->is_unchanged && !file->is_unchanged)
        fit++;
      if (fit > best_fit)
        {
          best = file;
          best_fit = fit;
          equals.count = 0;
        }
      else if (suppliers && best && fit == best_fit
               && files_differ (best, file))
        files_add (&equals, file);
    }
  if (equals.count > 0)
    {
      files_add (suppliers, best);
      files_add_all (suppliers, &equals);
    }
  free (equals.items);
  free (files.items);
  return best;
}
