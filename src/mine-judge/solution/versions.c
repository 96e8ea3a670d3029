#include <config.h>

#include "mine-judge/solution/versions.h"

#include <stdlib.h>

#include "mine-judge/files.h"
#include "mine-judge/solution/judge.h"
#include "mine-judge/solution/nearest.h"
#include "mine-judge/solution/score.h"
#include "mine-judge/solution/users.h"

struct search
{
  struct solution *solution;
  bool takes_set_aside;
  /* Files: those with the word; and those of them for which a version has been
     found.  */
  struct vector starts, settled;
};

static bool
is_taken (const struct file *file, bool takes_set_aside)
{
  return takes_set_aside || !file->is_set_aside;
}

bool
versions_has_oops (const struct program *program, bool takes_set_aside)
{
  for (size_t i = 0; i < program->files.count; i++)
    if (files_at (&program->files, i)->has_oops
        && is_taken (files_at (&program->files, i), takes_set_aside))
      return true;
  return false;
}

static struct program *
find_program (const struct solution *solution, const struct file *source)
{
  for (size_t i = 0; i < solution->programs.count; i++)
    if (program_at (solution, i)->main == source)
      return program_at (solution, i);
  return NULL;
}

/* The program of SOURCE, which is built the first time.  After trouble there
   will be no verdict, so no other is built: the troubled one is returned.  */
static struct program *
build_once (struct solution *solution, struct file *source)
{
  struct program *program = find_program (solution, source);
  if (!program)
    program = program_find_troubled (solution);
  if (!program)
    {
      program = program_add (solution, source);
      judge_build (program);
    }
  return program;
}

/* Whether the main SOURCES are within the limit, with those built before.  */
static bool
has_room (const struct solution *solution, const struct vector *sources)
{
  size_t count = solution->programs.count;
  for (size_t i = 0; i < sources->count; i++)
    count += !find_program (solution, files_at (sources, i));
  return count <= MOST_PROGRAMS;
}

/* Whether PROGRAM has printed nothing and exited with 0, as a module does.  */
static bool
is_silent (const struct program *program)
{
  const struct score *score = &program->score;
  return score->failed && failure_is_in_output (&score->failure)
         && !score->failure.printed && score->right_rows == 0;
}

/* Whether PROGRAM has the word only in sentences, and passes no test: a game
   with "Oops, wrong number" does.  If so, mark its files.  */
static bool
is_other_exercise (struct program *program)
{
  for (size_t i = 0; i < program->files.count; i++)
    if (files_at (&program->files, i)->has_bare_oops)
      return false;
  while (program->score.passed == 0 && score_tests_left (program) > 0)
    score_next_test (program);
  if (program->state != PROGRAM_READY || program->score.passed > 0)
    return false;
  for (size_t i = 0; i < program->files.count; i++)
    files_at (&program->files, i)->is_other_exercise = true;
  return true;
}

/* Build the program of SOURCE, and see if it is a version.  No tool can say
   what a broken program needs, so that is one if it seems to use the file
   SEEMS_TO_USE, unless that is null.  */
static void
try_source (struct search *search, struct file *source,
            struct file *seems_to_use)
{
  struct program *program = build_once (search->solution, source);
  if (program->lacks_main)
    return;
  if (program->state == PROGRAM_NOT_BUILT && seems_to_use)
    {
      program->is_version = true;
      files_add (&search->settled, seems_to_use);
    }
  if (!versions_has_oops (program, search->takes_set_aside))
    return;
  score_until_failure (program);
  program->is_version = !is_silent (program) && !is_other_exercise (program);
  if (!is_silent (program))
    files_add_all (&search->settled, &program->files);
}

/* Try the main sources that seem to use START, which may be one itself.  */
static bool
try_users (struct search *search, struct file *start)
{
  struct vector users = users_find (&search->solution->folder, start,
                                    search->takes_set_aside, MOST_PROGRAMS);
  struct vector sources = { 0 };
  for (size_t i = 0; i < users.count; i++)
    if (files_at (&users, i)->seems_main)
      files_add (&sources, files_at (&users, i));
  const bool fits
      = users.count <= MOST_PROGRAMS && has_room (search->solution, &sources);
  for (size_t i = 0; fits && i < sources.count; i++)
    try_source (search, files_at (&sources, i), start);
  free (users.items);
  free (sources.items);
  return fits;
}

/* The text shows no program for START.  Try all main sources that are equally
   near to it, then the next nearest, and so on until one uses it.  */
static bool
try_nearest (struct search *search, const struct file *start)
{
  struct vector others = nearest_first (&search->solution->folder, start);
  struct vector sources = { 0 };
  bool fits = true;
  for (size_t next = 0;
       fits && next < others.count && !files_have (&search->settled, start);)
    {
      const size_t distance
          = nearest_distance (start, files_at (&others, next));
      for (sources.count = 0;
           next < others.count && sources.count <= MOST_PROGRAMS
           && nearest_distance (start, files_at (&others, next)) == distance;
           next++)
        if (files_at (&others, next)->seems_main
            && is_taken (files_at (&others, next), search->takes_set_aside))
          files_add (&sources, files_at (&others, next));
      fits = has_room (search->solution, &sources);
      for (size_t i = 0; fits && i < sources.count; i++)
        try_source (search, files_at (&sources, i), NULL);
    }
  free (others.items);
  free (sources.items);
  return fits;
}

static bool
has_passing_version (const struct solution *solution)
{
  for (size_t i = 0; i < solution->programs.count; i++)
    if (program_at (solution, i)->is_version
        && program_at (solution, i)->score.passed > 0)
      return true;
  return false;
}

/* The version old/main.c does not take the place of a main.c that lacks the
   word only because it is broken or unfinished.  So that is a version too,
   unless it runs and is wrong on every test, as a template is.  */
static void
try_namesakes (struct solution *solution, const struct file *set_aside)
{
  const struct vector *files = &solution->folder.files;
  for (size_t i = 0; i < files->count; i++)
    {
      struct file *file = files_at (files, i);
      if (file->is_set_aside || !file->seems_main
          || solution->programs.count >= MOST_PROGRAMS
          || strcmp (file_base_name (file->path),
                     file_base_name (set_aside->path))
                 != 0)
        continue;
      struct program *program = build_once (solution, file);
      score_until_failure (program);
      while (!score_is_broken (program) && program->score.passed == 0
             && score_tests_left (program) > 0)
        score_next_test (program);
      program->is_version
          |= score_is_broken (program) || program->score.passed > 0;
    }
}

/* A file with the word whose text shows no program is a rival to a version
   that passes, whatever else is built.  So the wider search is made only
   without such a version.  */
bool
versions_find (struct solution *solution, bool takes_set_aside)
{
  const struct vector *files = &solution->folder.files;
  struct search search = { solution, takes_set_aside, { 0 }, { 0 } };
  struct vector *starts = &search.starts;
  for (size_t i = 0; i < files->count && starts->count <= MOST_PROGRAMS; i++)
    if (files_at (files, i)->has_oops
        && is_taken (files_at (files, i), takes_set_aside))
      files_add (starts, files_at (files, i));

  bool fits = starts->count <= MOST_PROGRAMS;
  for (size_t i = 0; fits && i < starts->count; i++)
    fits = try_users (&search, files_at (starts, i));
  for (size_t i = 0; fits && i < starts->count; i++)
    if (!has_passing_version (solution))
      fits = try_nearest (&search, files_at (starts, i));
  for (size_t i = 0; fits && i < solution->programs.count; i++)
    if (program_at (solution, i)->is_version
        && program_at (solution, i)->main->is_set_aside)
      try_namesakes (solution, program_at (solution, i)->main);
  free (search.starts.items);
  free (search.settled.items);
  return fits;
}

/* A source with the word is tried as a main source too, and so is the first if
   there is no other.  Its "main" may be mistyped, which the report should
   show.  */
bool
versions_build_all (struct solution *solution, bool takes_set_aside)
{
  const struct vector *files = &solution->folder.files;
  struct vector sources = { 0 };
  struct file *first = NULL;
  for (size_t i = 0; i < files->count && sources.count <= MOST_PROGRAMS; i++)
    {
      struct file *file = files_at (files, i);
      if (file->is_header || !is_taken (file, takes_set_aside))
        continue;
      if (file->seems_main || file->has_oops)
        files_add (&sources, file);
      first = first ? first : file;
    }
  if (sources.count == 0 && first)
    files_add (&sources, first);
  const bool fits = has_room (solution, &sources);
  for (size_t i = 0; fits && i < sources.count; i++)
    build_once (solution, files_at (&sources, i));
  free (sources.items);
  return fits;
}
