#include <config.h>

#include "mine-judge/solution/errors.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "mine-judge/util/files.h"
#include "mine-judge/util/memory.h"
#include "support/quote.h"

enum
{
  LONGEST_LINE = 300
};

/* Take the next line of *TEXT, and the equal ones after it.  Return how
   many.  */
static size_t
take_equal_lines (struct slice *text, struct slice *line)
{
  *line = slice_take_line (text);
  size_t count = 1;
  for (struct slice rest = *text, next;
       slice_size (rest) > 0
       && slice_size (next = slice_take_line (&rest)) == slice_size (*line)
       && memcmp (next.start, line->start, slice_size (next)) == 0;
       count++)
    *text = rest;
  return count;
}

static void
quote_line (FILE *stream, struct slice line, size_t count)
{
  bool is_cut = slice_size (line) > LONGEST_LINE;
  line.end = is_cut ? line.start + LONGEST_LINE : line.end;
  fputs ("  | ", stream);
  /* Tabs and backslashes are common in source lines, and are safe.  */
  for (const char *end = line.start; line.start < line.end; line.start = ++end)
    {
      while (end < line.end && *end != '\t' && *end != '\\')
        end++;
      fputs (quote_bytes (line.start, (size_t)(end - line.start)).text,
             stream);
      if (end == line.end)
        break;
      fputs (*end == '\t' ? "    " : "\\", stream);
    }
  fputs (is_cut ? "..." : "", stream);
  if (count > 1)
    fprintf (stream, "  [x%zu]", count);
  fputc ('\n', stream);
}

struct short_string
errors_excerpt (struct slice text, size_t first, size_t last)
{
  struct slice line;
  size_t lines = 0;
  for (struct slice rest = text; slice_size (rest) > 0; lines++)
    take_equal_lines (&rest, &line);

  static const char gap[] = "  | ...\n";
  struct short_string excerpt = { "" };
  const size_t room = sizeof excerpt.text - sizeof gap;
  FILE *stream = fmemopen (excerpt.text, room, "w");
  must_allocate (stream != NULL);
  const char *exception = slice_find (text, ERRORS_DEAD_THREAD);
  for (size_t i = 0, show_until = first; i < lines; i++)
    {
      size_t count = take_equal_lines (&text, &line);
      if (exception && exception >= line.start && exception < line.end
          && i + 3 > first)
        show_until = i + 3;
      if (i < show_until || i + last >= lines)
        quote_line (stream, line, count);
      else if (i == show_until)
        fputs (gap, stream);
    }
  fclose (stream);
  if (strlen (excerpt.text) + 1 >= room)
    memcpy (strrchr (excerpt.text, '\n') + 1, gap, sizeof gap);
  return excerpt;
}

void
errors_replace (struct vector *errors, const char *old_text,
                const char *new_text)
{
  struct vector result = { 0 };
  struct slice rest = slice_of (errors);
  for (const char *found; (found = slice_find (rest, old_text)) != NULL;
       rest.start = found + strlen (old_text))
    {
      bytes_add (&result, (struct slice){ rest.start, found });
      bytes_add (&result, slice_of_string (new_text));
    }
  bytes_add (&result, rest);
  free (errors->items);
  *errors = result;
}

/* The number after the first NAME and SEPARATOR in TEXT, in whatever folder; or
   0.  */
static int
find_line (struct slice text, const char *name, const char *separator)
{
  const char *start = text.start;
  for (const char *found; (found = slice_find (text, name)) != NULL;)
    {
      text.start = found + strlen (name);
      if ((found > start && !strchr ("/ (\"", found[-1]))
          || !slice_starts_with (text, separator))
        continue;
      text.start += strlen (separator);
      const long line = strtol (short_of (text).text, NULL, 10);
      if (line > 0 && line <= INT_MAX)
        return (int)line;
    }
  return 0;
}

/* The first place in REPORT, which has that FORM, that is in FILES.  A frame
   may have any folders before a file's name.  If it ends in the paths of two
   files, such as util.h and game/util.h, it means the longer.  */
static struct source_line
find_place (struct slice report, const struct vector *files,
            const struct stack_form *form)
{
  struct source_line place = { files_at (files, 0)->name, 0 };
  size_t longest = 0;
  while (slice_size (report) > 0 && place.line == 0)
    {
      const struct slice frame = slice_take_line (&report);
      if (form->library && slice_find (frame, form->library))
        continue;
      for (size_t i = 0; i < files->count; i++)
        {
          const struct file *file = files_at (files, i);
          const int line = find_line (frame, file_base_name (file->path),
                                      form->separator);
          const bool has_path
              = find_line (frame, file->path, form->separator) > 0;
          const size_t size = has_path ? strlen (file->path) : 1;
          if (line > 0 && size > longest)
            {
              place = (struct source_line){ file->name, line };
              longest = size;
            }
        }
    }
  return place;
}

struct source_line
errors_find_stop (struct slice text, const struct vector *files,
                  const struct stack_form *form)
{
  struct source_line place = { 0 };
  for (const char *const *words = form->starts; *words && !place.line; words++)
    {
      const char *start = slice_find (text, *words);
      if (start)
        place = find_place ((struct slice){ start, text.end }, files, form);
    }
  return place;
}

/* Set the kind of BEHAVIOUR from a sanitizer's WORDS, which name a signal only
   by its abbreviation.  */
static void
classify (struct slice words, struct undefined_behaviour *behaviour)
{
  if (slice_equals (words, "ABRT"))
    behaviour->kind = UNDEFINED_ABORT;
  else if (slice_equals (words, "SEGV"))
    behaviour->kind = UNDEFINED_BAD_ADDRESS;
  else if (slice_find (words, "buffer-") || slice_find (words, "out of bounds")
           || slice_find (words, "insufficient space"))
    behaviour->kind = UNDEFINED_OUTSIDE_ARRAY;
  else
    behaviour->kind = UNDEFINED_OTHER;
}

/* The two sanitizers start their reports so:

       a.c:45:7: runtime error: index 100 out of bounds for type 'char [100]'
       ==77==ERROR: AddressSanitizer: heap-buffer-overflow on address ...  */
bool
errors_take_undefined (struct slice *text, const struct vector *files,
                       struct undefined_behaviour *behaviour)
{
  static const char undefined[] = ": runtime error: ";
  static const char address[] = "ERROR: AddressSanitizer: ";
  const char *found = slice_find (*text, undefined);
  bool is_address = !found;
  if (is_address && (found = slice_find (*text, address)) == NULL)
    return false;

  struct slice words = slice_first_line ((struct slice){
      found + strlen (is_address ? address : undefined), text->end });
  const char *detail = is_address ? slice_find (words, " on ") : NULL;
  words.end = detail ? detail : words.end;
  classify (words, behaviour);
  snprintf (behaviour->words, sizeof behaviour->words, "%.500s",
            quote_bytes (words.start, slice_size (words)).text);

  while (found > text->start && found[-1] != '\n')
    found--;
  behaviour->place = find_place ((struct slice){ found, text->end }, files,
                                 files_at (files, 0)->language->stack);
  const char *banner = slice_find (*text, "AddressSanitizer:DEADLYSIGNAL");
  banner = banner ? banner : slice_find (*text, "=========================");
  text->end = banner && banner < found ? banner : found;
  return true;
}
