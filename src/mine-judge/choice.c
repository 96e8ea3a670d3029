#include <config.h>

#include "mine-judge/choice.h"

#include <stdlib.h>

#include "mine-judge/memory.h"
#include "mine-judge/progress.h"
#include "support/i18n.h"

/* Run the COUNT TESTS, for as long as ENTRANT can still pass LEAST of them.  */
static void
run_tests (struct entrant *entrant, const struct test *tests, size_t count,
           size_t least)
{
  const struct budget unlimited = { 0 };
  struct trial *trial = &entrant->trial;
  for (size_t i = 0; i < count && trial->state == TRIAL_READY
                     && entrant->passed + count - i >= least;
       i++)
    {
      struct failure failure;
      progress_show (quote (trial->name).text, i + 1, count);
      trial_judge (trial, unlimited, &tests[i], &failure);
      entrant->passed += failure.kind == FAILURE_NONE;
      if (failure_has_happened (&failure) && !entrant->failed)
        {
          trial_diagnose (trial, unlimited, &tests[i], &failure);
          entrant->failed = &tests[i];
          entrant->failure = failure;
        }
    }
  entrant->passed = trial->state == TRIAL_READY ? entrant->passed : 0;
  progress_clear ();
}

/* The bytes of its sources.  */
static uintmax_t
size_of (const struct entrant *entrant)
{
  const struct sources *sources = &entrant->trial.solution.sources;
  uintmax_t size = 0;
  for (size_t i = 0; i < sources->count; i++)
    if (part_is_in_program (&sources->parts[i]))
      size += sources->parts[i].source->size;
  return size;
}

void
choice_make (struct choice *choice, char *const *words,
             const struct run_rules *rules, const struct test *tests,
             size_t count, bool for_mark)
{
  struct folder *folder = &choice->folder;
  folder_free (folder);
  const bool has_sources = folder_is_named_by (words[0]);
  const bool is_read = !has_sources || folder_read (folder, words[0]);
  struct entrant *best = choice->entrants;
  struct entrant *troubled = NULL;
  choice->count = 0;
  do
    {
      struct entrant *entrant = &choice->entrants[choice->count];
      *entrant = (struct entrant){ .trial = entrant->trial };
      trial_start (&entrant->trial, words[0], rules);
      if (!is_read)
        entrant->trial.state = TRIAL_TROUBLE;
      else if (has_sources)
        trial_build (&entrant->trial, folder,
                     folder->starts > 0 ? folder_source (folder, choice->count)
                                        : NULL);
      else
        trial_use_program (&entrant->trial, words, for_mark);
      if (for_mark || folder->starts > 1)
        run_tests (entrant, tests, count, best->passed);

      troubled = entrant->trial.state == TRIAL_TROUBLE ? entrant : troubled;
      if (entrant->passed > best->passed
          || (entrant->passed == best->passed
              && size_of (entrant) > size_of (best)))
        best = entrant;
    }
  while (++choice->count < folder->starts && best->passed < count);
  choice->best = troubled && best->passed < count ? troubled : best;
}

void
choice_finish (struct choice *choice)
{
  for (size_t i = 0; i < choice->count; i++)
    trial_finish (&choice->entrants[i].trial);
}

const char *
choice_verdict (const struct entrant *entrant)
{
  static const char *const names[]
      = { [FAILURE_NONE] = "AC",    [FAILURE_WRONG] = "WA",
          [FAILURE_LAYOUT] = "PE",  [FAILURE_SIGNAL] = "RE",
          [FAILURE_STATUS] = "RE",  [FAILURE_TIME_OUT] = "TLE",
          [FAILURE_MEMORY] = "MLE", [FAILURE_UNDEFINED] = "RE",
          [FAILURE_STACK] = "RE" };
  return entrant->trial.state == TRIAL_READY ? names[entrant->failure.kind]
                                             : "CE";
}

/* WORDS with commas between them, safe to print.  */
static struct quoted
quote_list (const struct vector *words)
{
  struct vector list = { 0 };
  for (size_t i = 0; i < words->count; i++)
    must_allocate (VECTOR_APPEND (&list, ", ", i > 0 ? 2 : 0)
                   && VECTOR_APPEND (&list, words_at (words, i),
                                     strlen (words_at (words, i))));
  struct quoted quoted = quote_bytes (list.items, list.count);
  free (list.items);
  return quoted;
}

/* The verdict of source number INDEX, or why it has none; or null, if it is
   empty or is part of the best program.  */
static const char *
remark_on (const struct choice *choice, size_t index)
{
  const struct source_file *source = folder_source (&choice->folder, index);
  const struct vector *used = &choice->best->trial.solution.recipe.files;
  for (size_t i = 0; i < used->count; i++)
    if (strcmp (words_at (used, i), source->name) == 0)
      return NULL;
  if (source->size == 0)
    return NULL;
  if (index < choice->count
      && choice->entrants[index].trial.state != TRIAL_TROUBLE)
    return choice_verdict (&choice->entrants[index]);
  return source->is_start ? _ ("not tried") : _ ("left out");
}

char *
choice_describe (const struct choice *choice, const struct failure *failure)
{
  const struct folder *folder = &choice->folder;
  const struct trial *trial = &choice->best->trial;
  const struct sources *sources = &trial->solution.sources;
  const struct quoted name = quote (trial->name);
  const bool is_built = trial->state != TRIAL_NOT_BUILT;
  if (!sources->language)
    return is_built ? NULL
           : folder->contents.count == 0
               ? string_printf (_ ("%s: the folder is empty"), name.text)
               : string_printf (_ ("%s: no source in C, C++, Java or Python; "
                                   "the folder holds: %s"),
                                name.text,
                                quote_list (&folder->contents).text);
  if (folder->is_lone_file)
    return language_tells_of_missing_file (
               sources->language, is_built
                                      ? slice_of_string (failure->errors.text)
                                      : slice_of (&trial->child.errors))
               ? string_printf (
                   _ ("%s: a file is judged alone; if this one needs other "
                      "files, give their folder instead"),
                   name.text)
               : NULL;

  struct vector others = { 0 };
  for (size_t i = 0; i < folder->sources.count; i++)
    {
      const char *remark = remark_on (choice, i);
      if (remark)
        words_take (&others,
                    string_printf ("%s (%s)", folder_source (folder, i)->path,
                                   remark));
    }
  /* TRANSLATORS: The last %s is a list such as
     "old.c (WA), test.c (left out)".  */
  char *description
      = others.count == 0
            ? NULL
            : string_printf (
                _ ("%s: the program %s was judged; the other sources are: %s"),
                name.text, quote (sources->parts[0].source->path).text,
                quote_list (&others).text);
  words_free (&others);
  return description;
}
