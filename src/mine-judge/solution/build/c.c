#include <config.h>

#include "mine-judge/solution/build/c.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>

#include "mine-judge/memory.h"
#include "mine-judge/solution/build/object.h"
#include "mine-judge/solution/compile.h"
#include "mine-judge/solution/errors.h"

/* Until each program of a folder has had its first try, only this much of the
   folder's time goes to sources that nothing is known to need.  */
enum
{
  GUESSING_MILLISECONDS = FOLDER_MILLISECONDS / 4
};

/* The assertions catch an index beyond the size of a C++ container.
   The two exceptions are for arrays of no elements, as when M is 0.  */
static const char sanitizer_options[]
    = "-g -w -fsanitize=address,undefined -fno-sanitize-recover=all"
      " -fno-sanitize=vla-bound,nonnull-attribute -D_GLIBCXX_ASSERTIONS";

/* Optimizing hides some undefined behaviour, but C's plain "inline" links only
   with it.  Older compilers have no pattern.  */
static const char *const sanitizer_variants[]
    = { "-O0 -ftrivial-auto-var-init=pattern",
        "-O2 -ftrivial-auto-var-init=pattern", "-O0", "-O2" };

static bool
has_sure_main (const struct part *part)
{
  return part->source->outline.has_sure_main;
}

static bool
has_compiled (const struct part *part)
{
  return part->object && part->object->command;
}

/* Whether there is time for a source that nothing is known to need.  */
static bool
may_guess (const struct sources *sources)
{
  return (sources->reach == REACH_ALL
          || sources->folder->guessed_milliseconds < GUESSING_MILLISECONDS)
         && folder_has_time (sources->folder);
}

/* Compile PART, which is not the main source.  If IS_GUESS, nothing is known
   to need it.  A part without a compiler is treated like one that fails.  */
static int
compile_helper (struct sources *sources, struct part *part, bool is_guess,
                struct child *child)
{
  const int64_t before = child_total_milliseconds ();
  part->is_tried = true;
  int error = object_compile (sources->folder, part->source, part->language,
                              has_sure_main (part), &part->object, child);
  if (is_guess)
    sources->folder->guessed_milliseconds
        += child_total_milliseconds () - before;
  /* An old copy in another folder may compile only because we supply its
     header, and would then displace the real source.  So if the main source
     needs no such help, the last try is without the sources that do.  */
  if (sources->reach == REACH_ALL && part->object
      && part->object->headers.stubs.count > 0
      && sources->parts[0].object->headers.stubs.count == 0)
    part->object = NULL;
  return error == ENOENT ? 0 : error;
}

/* Link the used parts.  Unless OPTIONS is null, compile them again with those
   first.  */
static int
link_used (const struct sources *sources, const struct recipe *recipe,
           const char *options, struct child *child)
{
  const struct language *language = sources_join (sources);
  struct recipe whole = { .workspace = recipe->workspace,
                          .program = string_printf ("%s", recipe->program) };
  int error = 0;
  bool has_all = true;
  for (size_t i = 0; i < sources->count && has_all; i++)
    {
      struct object *object = sources->parts[i].object;
      if (!sources->parts[i].is_used)
        continue;
      if (options)
        error = object_compile_again (sources->folder, object, options,
                                      &object, child);
      has_all = !error && object->command;
      if (!error && !has_all)
        object_recall_errors (object, child);
      words_add (&whole.sources, object->file);
      words_add (&whole.files, object->source->name);
    }
  if (has_all)
    error = compile_run (&whole, language, language->link,
                         options ? options : "", child);
  for (size_t i = 0; i < whole.files.count; i++)
    errors_replace (&child->errors, words_at (&whole.sources, i),
                    words_at (&whole.files, i));
  recipe_free (&whole);
  return error;
}

/* Use each source within the reach that has no "main" and compiles.  */
static int
use_all_in_reach (struct sources *sources, struct child *child)
{
  int error = 0;
  for (size_t i = 1; i < sources->count && !error; i++)
    {
      struct part *part = &sources->parts[i];
      if (!has_sure_main (part)
          && (sources->reach == REACH_ALL || part->distance == 0)
          && may_guess (sources))
        {
          error = compile_helper (sources, part, true, child);
          part->is_used = has_compiled (part);
        }
    }
  return error;
}

/* Give each part that has compiled the symbols of its object.  If they show a
   "main" that the text did not, compile it again with that renamed.  */
static int
read_symbols (struct sources *sources, struct child *child)
{
  int error = 0;
  for (size_t i = 0; i < sources->count && !error; i++)
    {
      struct part *part = &sources->parts[i];
      if (has_compiled (part))
        error = object_read_symbols (sources->folder, part->object, child);
      if (!error && i > 0 && has_compiled (part)
          && object_has_main (part->object))
        error = object_compile (sources->folder, part->source, part->language,
                                true, &part->object, child);
      if (!error && has_compiled (part))
        error = object_read_symbols (sources->folder, part->object, child);
      part->names = has_compiled (part) ? &part->object->symbols : NULL;
    }
  return error;
}

/* Whether a used part has an undefined symbol for NAME.  In C++ that holds the
   name after its length, as "_ZN5Board4openEv" does for "open".  On macOS,
   each symbol has an underscore in front.  */
static bool
is_undefined (const struct sources *sources, const char *name)
{
  char *mangled = string_printf ("%zu%s", strlen (name), name);
  bool is_found = false;
  for (size_t i = 0; i < sources->count; i++)
    for (size_t j = 0;
         sources->parts[i].is_used && j < sources->parts[i].names->uses.count;
         j++)
      {
        const char *symbol = words_at (&sources->parts[i].names->uses, j);
        if (strcmp (symbol + (*symbol == '_'), name) == 0
            || strstr (symbol, mangled))
          is_found |= !sources_define (sources, "", symbol);
      }
  free (mangled);
  return is_found;
}

/* Whether the text of PART defines a name that is undefined.  Only the
   linker's ERRORS tell such a name from one of the C library.  */
static bool
seems_needed (const struct sources *sources, const struct part *part,
              struct slice errors)
{
  const struct vector *defines = &part->source->outline.defines;
  for (size_t i = 0; i < defines->count; i++)
    if (slice_find (errors, words_at (defines, i))
        && is_undefined (sources, words_at (defines, i)))
      return true;
  return false;
}

/* What to do about a link that has failed.  */
struct next_step
{
  /* The part to compile, or null; and whether nothing is known to need it.  */
  struct part *part;
  bool is_guess;
  /* The first part that seems to be needed and does not compile, or null.  */
  struct part *broken;
};

/* The step after the linker's ERRORS.  Parts without a "main" come before
   those with one, and within each group, those that seem to be needed come
   first.  Only at the widest reach does a part with a "main" stand in for a
   broken one: it is often a test, with stubs of that part's functions.  */
static struct next_step
choose_next (struct sources *sources, struct slice errors)
{
  struct next_step step = { 0 };
  int best_rank = INT_MAX;
  for (size_t i = 1; i < sources->count; i++)
    {
      struct part *part = &sources->parts[i];
      const bool is_guess = !seems_needed (sources, part, errors);
      const int rank = 2 * has_sure_main (part) + is_guess;
      if (part->is_tried && !has_compiled (part) && rank == 0 && !step.broken)
        step.broken = part;
      if (!part->is_tried && rank < best_rank
          && (is_guess ? may_guess (sources)
                       : folder_has_time (sources->folder)))
        {
          best_rank = rank;
          step.part = part;
          step.is_guess = is_guess;
        }
    }
  if (step.part && has_sure_main (step.part) && step.broken
      && sources->reach != REACH_ALL)
    step.part = NULL;
  return step;
}

/* Leave in CHILD why the BROKEN part, which the program needs, has failed.  */
static int
show_broken_part (struct sources *sources, struct part *broken,
                  struct child *child)
{
  broken->is_used = true;
  sources->does_not_link = false;
  /* No compiler runs again, unless it was missing; then this fails.  */
  int error = object_compile (sources->folder, broken->source,
                              broken->language, false, &broken->object, child);
  if (!error)
    object_recall_errors (broken->object, child);
  return error;
}

/* Link only the parts that the symbols call for.  */
static int
link_needed (struct sources *sources, const struct recipe *recipe,
             struct child *child)
{
  /* The number of parts in the last link, whose errors are in CHILD.  The
     first step may have linked the main source alone.  */
  size_t linked_count
      = sources->does_not_link && sources_count_used (sources) == 1 ? 1 : 0;
  sources_use_only_main (sources);
  int error;
  while ((error = read_symbols (sources, child)) == 0)
    {
      sources_use_needed (sources);
      if (sources_count_used (sources) != linked_count)
        error = link_used (sources, recipe, NULL, child);
      sources->does_not_link = !error && !child_succeeded (child);
      if (!sources->does_not_link)
        break;
      linked_count = sources_count_used (sources);

      const struct next_step step
          = choose_next (sources, slice_of (&child->errors));
      if (!step.part)
        return step.broken ? show_broken_part (sources, step.broken, child)
                           : 0;
      if ((error = compile_helper (sources, step.part, step.is_guess, child))
          != 0)
        break;
    }
  return error;
}

/* The main source has not compiled, so nobody knows what it needs.  Count the
   helpers nearby, as in lib/ beside src/, as its own and not as left out.  */
static void
assume_helpers (struct sources *sources)
{
  for (size_t i = 1; i < sources->count; i++)
    sources->parts[i].is_used = !sources->parts[i].source->seems_main
                                && sources->parts[i].distance <= 2;
}

/* The two steps of link.h, with each part in its language.  */
static int
build_parts (struct sources *sources, const struct recipe *recipe,
             struct child *child)
{
  struct part *first = sources->parts;
  int error = object_compile (sources->folder, first->source, first->language,
                              false, &first->object, child);
  if (error)
    return error;
  if (!has_compiled (first))
    {
      object_recall_errors (first->object, child);
      assume_helpers (sources);
      return 0;
    }
  if ((error = use_all_in_reach (sources, child)) != 0)
    return error;
  if (sources->reach == REACH_NEEDED)
    return link_needed (sources, recipe, child);

  if ((error = link_used (sources, recipe, NULL, child)) != 0)
    return error;
  sources->does_not_link = !child_succeeded (child);
  sources->worth_retrying[REACH_NEEDED]
      = !sources->does_not_link && sources_count_used (sources) > 1;
  if (sources->does_not_link && sources->count > 1)
    return link_needed (sources, recipe, child);
  return 0;
}

/* Whether the main source and those without a "main" have both C and C++.  */
static bool
is_mixed (const struct sources *sources)
{
  unsigned compiled_as = 0;
  for (size_t i = 0; i < sources->count; i++)
    if (i == 0 || !has_sure_main (&sources->parts[i]))
      compiled_as |= sources->parts[i].language->compiled_as;
  return compiled_as == (AS_C | AS_CXX);
}

/* C++ that calls C without 'extern "C"' links if all is compiled as C++.  If
   that fails too, SOURCES and CHILD keep the first failure.  */
static int
build_as_cxx (struct sources *sources, const struct recipe *recipe,
              struct child *child)
{
  static struct child retry;
  struct sources same;
  sources_start (&same, sources->folder, sources->parts[0].source,
                 sources->reach);
  for (size_t i = 0; i < same.count; i++)
    same.parts[i].language = language_cxx ();
  int error = build_parts (&same, recipe, &retry);
  const bool succeeded = !error && child_succeeded (&retry);
  sources_free (succeeded ? sources : &same);
  if (succeeded)
    {
      *sources = same;
      child_clear (child);
    }
  child->failed_program = retry.failed_program;
  return error == ENOENT ? 0 : error;
}

/* Record the warnings of OBJECT, which is used, and the parts that it
   includes.  */
static void
note_used (struct sources *sources, const struct object *object)
{
  const struct slice said = slice_of (&object->messages);
  if (slice_find (said, "[-W"))
    must_allocate (
        VECTOR_APPEND (&sources->warnings, said.start, slice_size (said)));
  for (size_t i = 1; object->included.count > 0 && i < sources->count; i++)
    {
      char *real = realpath (sources->parts[i].source->name, NULL);
      sources->parts[i].is_included
          |= real && words_have (&object->included, real);
      free (real);
    }
}

int
link_build (struct sources *sources, struct recipe *recipe,
            struct child *child)
{
  int error = build_parts (sources, recipe, child);
  if (!error && !child_succeeded (child) && is_mixed (sources))
    error = build_as_cxx (sources, recipe, child);

  for (size_t i = 0; i < sources->count; i++)
    if (sources->parts[i].is_used && has_compiled (&sources->parts[i]))
      note_used (sources, sources->parts[i].object);
  for (size_t i = 1; i < sources->count && has_compiled (sources->parts); i++)
    if (!part_is_in_program (&sources->parts[i]))
      sources->worth_retrying[REACH_ALL]
          |= !has_sure_main (&sources->parts[i]) || !child_succeeded (child);
  sources_fill_recipe (sources, recipe);
  return error;
}

/* The sanitizers do not guard a global that sources share by -fcommon.  So
   each variant is tried without that option, and then with it if it can
   matter.  */
int
link_sanitize (struct sources *sources, struct recipe *recipe,
               struct child *child)
{
  static const char *const sharing[] = { "-fno-common", "" };
  const size_t ways
      = sources_count_used (sources) > 1 ? COUNT_OF (sharing) : 1;
  int error = 0;
  for (size_t i = 0; i < COUNT_OF (sanitizer_variants) * ways; i++)
    {
      char *options
          = string_printf ("%s %s %s", sanitizer_options,
                           sanitizer_variants[i / ways], sharing[i % ways]);
      error = link_used (sources, recipe, options, child);
      free (options);
      if (error || !child_reported_failure (child))
        break;
    }
  return error;
}
