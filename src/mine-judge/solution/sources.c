#include <config.h>

#include "mine-judge/solution/sources.h"

#include <stdlib.h>

#include "mine-judge/files.h"
#include "mine-judge/memory.h"

/* Whether SOURCE defines what it is named for, as Board.java does.  */
static bool
is_well_named (const struct source_file *source)
{
  const char *name = file_base_name (source->path);
  char *stem = string_printf ("%.*s", (int)strcspn (name, "."), name);
  bool result = words_have (&source->outline.defines, stem);
  free (stem);
  return result;
}

/* The nearer is likelier, then one without "main", then a well-named one, and
   then the shorter name: "board.c" comes before "board (1).c" and
   "board_old.c".  */
static int
compare_parts (const void *one, const void *other)
{
  const struct part *a = one;
  const struct part *b = other;
  const int mains
      = a->source->outline.has_sure_main - b->source->outline.has_sure_main;
  const int named = is_well_named (b->source) - is_well_named (a->source);
  const int longer
      = (int)strlen (a->source->path) - (int)strlen (b->source->path);
  return a->distance != b->distance
             ? (a->distance > b->distance) - (a->distance < b->distance)
         : mains  ? mains
         : named  ? named
         : longer ? longer
                  : strcmp (a->source->path, b->source->path);
}

void
sources_start (struct sources *sources, const struct folder *folder,
               const struct source_file *start)
{
  struct part *parts = calloc (folder->sources.count, sizeof *parts);
  must_allocate (parts != NULL);
  parts[0] = (struct part){ .source = start,
                            .is_used = true,
                            .language = start->language };
  size_t count = 1;
  for (size_t i = 0; i < folder->sources.count; i++)
    {
      const struct source_file *source = folder_source (folder, i);
      if (source != start && language_join (start->language, source->language))
        parts[count++] = (struct part){ .source = source,
                                        .distance = file_distance (
                                            start->path, source->path),
                                        .language = source->language };
    }
  qsort (parts + 1, count - 1, sizeof *parts, compare_parts);
  *sources = (struct sources){ start->language, folder, parts, count };
}

/* For C and C++, the symbols of the object are exact, and the outline of the
   text is not.  */
static const struct outline *
outline_of (const struct part *part)
{
  return part->language->compiled_as ? &part->symbols : &part->source->outline;
}

/* Whether a used part defines NAME in PACKAGE.  */
static bool
is_defined (const struct sources *sources, const char *package,
            const char *name)
{
  for (size_t i = 0; i < sources->count; i++)
    {
      const struct outline *outline = outline_of (&sources->parts[i]);
      if (sources->parts[i].is_used && words_have (&outline->defines, name)
          && strcmp (outline->package, package) == 0)
        return true;
    }
  return false;
}

/* Whether USER uses something that only OTHER, so far, defines.  Python finds
   the modules beside the start from anywhere.  */
static bool
needs (const struct sources *sources, const struct outline *user,
       const struct outline *other)
{
  for (size_t i = 0; i < other->defines.count; i++)
    if (outline_uses (user, other, words_at (&other->defines, i),
                      outline_of (sources->parts)->package)
        && !is_defined (sources, other->package,
                        words_at (&other->defines, i)))
      return true;
  return false;
}

void
sources_use_needed (struct sources *sources)
{
  struct part *parts = sources->parts;
  for (size_t i = 1; i < sources->count; i++)
    parts[i].is_used = false;
  /* The indices of the used parts, in the order in which they were found.  */
  size_t *users = calloc (sources->count, sizeof *users);
  must_allocate (users != NULL);
  for (size_t done = 0, found = 1; done < found; done++)
    for (size_t i = 1; i < sources->count; i++)
      if (!parts[i].is_used
          && needs (sources, outline_of (&parts[users[done]]),
                    outline_of (&parts[i])))
        {
          parts[i].is_used = true;
          users[found++] = i;
        }
  free (users);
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
  for (size_t i = 0; i < sources->count; i++)
    {
      outline_free (&sources->parts[i].symbols);
      free (sources->parts[i].warnings.items);
    }
  free (sources->parts);
  *sources = (struct sources){ 0 };
}
