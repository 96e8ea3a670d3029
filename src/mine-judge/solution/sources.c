#include <config.h>

#include "mine-judge/solution/sources.h"

#include <stdlib.h>

#include "mine-judge/files.h"
#include "mine-judge/memory.h"

/* The nearer is likelier, then one without "main", then a well-named one, and
   then the shorter name: "board.c" comes before "board (1).c" and
   "board_old.c".  */
static int
compare_parts (const void *one, const void *other)
{
  const struct part *a = one;
  const struct part *b = other;
  const struct source_file *first = a->source;
  const struct source_file *second = b->source;
  if (a->distance != b->distance)
    return a->distance < b->distance ? -1 : 1;
  if (first->outline.has_sure_main != second->outline.has_sure_main)
    return first->outline.has_sure_main ? 1 : -1;
  if (first->is_well_named != second->is_well_named)
    return first->is_well_named ? -1 : 1;
  if (strlen (first->path) != strlen (second->path))
    return strlen (first->path) < strlen (second->path) ? -1 : 1;
  return strcmp (first->path, second->path);
}

void
sources_start (struct sources *sources, struct folder *folder,
               struct source_file *main_source, enum reach reach)
{
  struct part *parts = calloc (folder->sources.count, sizeof *parts);
  must_allocate (parts != NULL);
  size_t count = 1;
  for (size_t i = 0; i < folder->sources.count; i++)
    {
      struct source_file *source = folder_source (folder, i);
      if (language_join (main_source->language, source->language))
        parts[source == main_source ? 0 : count++]
            = (struct part){ .source = source,
                             .distance
                             = file_distance (main_source->path, source->path),
                             .is_used = source == main_source,
                             .names = &source->outline,
                             .language = source->language };
    }
  qsort (parts + 1, count - 1, sizeof *parts, compare_parts);
  *sources = (struct sources){ .language = main_source->language,
                               .folder = folder,
                               .reach = reach,
                               .parts = parts,
                               .count = count };
}

void
sources_use_only_main (struct sources *sources)
{
  for (size_t i = 1; i < sources->count; i++)
    sources->parts[i].is_used = false;
}

bool
sources_define (const struct sources *sources, const char *package,
                const char *name)
{
  for (size_t i = 0; i < sources->count; i++)
    {
      const struct part *part = &sources->parts[i];
      if (part->is_used && words_have (&part->names->defines, name)
          && strcmp (part->names->package, package) == 0)
        return true;
    }
  return false;
}

/* Whether USER uses something that only OTHER, so far, defines.  */
static bool
needs (const struct sources *sources, const struct outline *user,
       const struct outline *other)
{
  for (size_t i = 0; i < other->defines.count; i++)
    if (outline_uses (user, other, words_at (&other->defines, i))
        && !sources_define (sources, other->package,
                            words_at (&other->defines, i)))
      return true;
  return false;
}

void
sources_use_needed (struct sources *sources)
{
  struct part *parts = sources->parts;
  /* The indices of the used parts, in the order in which they were found.  */
  size_t *users = calloc (sources->count, sizeof *users);
  must_allocate (users != NULL);
  size_t found = 0;
  for (size_t i = 0; i < sources->count; i++)
    if (parts[i].is_used)
      users[found++] = i;
  for (size_t done = 0; done < found; done++)
    for (size_t i = 1; i < sources->count; i++)
      if (!parts[i].is_used && parts[i].names
          && needs (sources, parts[users[done]].names, parts[i].names))
        {
          parts[i].is_used = true;
          users[found++] = i;
        }
  free (users);
}

size_t
sources_count_used (const struct sources *sources)
{
  size_t count = 0;
  for (size_t i = 0; i < sources->count; i++)
    count += sources->parts[i].is_used;
  return count;
}

bool
sources_are_same (const struct sources *one, const struct sources *other)
{
  for (size_t i = 0; i < one->count; i++)
    if (one->parts[i].is_used != other->parts[i].is_used)
      return false;
  return true;
}

void
sources_fill_recipe (const struct sources *sources, struct recipe *recipe)
{
  recipe_clear_sources (recipe);
  for (size_t i = 0; i < sources->count; i++)
    if (part_is_in_program (&sources->parts[i]))
      recipe_add_source (recipe, sources->parts[i].source->name);
}

const struct language *
sources_join (const struct sources *sources)
{
  const struct language *language = sources->language;
  for (size_t i = 0; i < sources->count; i++)
    if (sources->parts[i].is_used)
      language = language_join (language, sources->parts[i].language);
  return language;
}

void
sources_free (struct sources *sources)
{
  free (sources->warnings.items);
  free (sources->parts);
  *sources = (struct sources){ 0 };
}
