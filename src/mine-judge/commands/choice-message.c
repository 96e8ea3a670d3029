#include <config.h>

#include "mine-judge/commands/choice-message.h"

#include <stdlib.h>

#include "mine-judge/solution/score.h"
#include "mine-judge/solution/search.h"
#include "mine-judge/solution/starter.h"
#include "mine-judge/util/files.h"
#include "mine-judge/util/words.h"
#include "support/i18n.h"
#include "support/message.h"

/* The most names in a list of what is not marked.  */
enum
{
  MOST_NAMES = 12
};

static void
write_name (FILE *out, size_t index, const char *name, size_t most)
{
  if (index <= most)
    fprintf (out, "%s%s", index > 0 ? ", " : " ",
             index < most ? quote (name).text : "...");
}

/* Write the option that leaves out PATH of the folder NAME, and no file of
   another student's, for a shell.  It has a "?" for each sign that the shell
   or the pattern would take for something else.  A name that cannot be shown,
   as one in GBK, is spelled out instead: "????.c" would also match "mine.c".

       --exclude='./O?Neil/a.c'
       --exclude="$(printf './li/\311\250.c')"  */
static void
write_exclude (FILE *out, const char *name, const char *path)
{
  const bool is_anchored = *name == '/' || strncmp (name, "./", 2) == 0;
  const struct short_string whole
      = short_printf ("%s%s%s%s", is_anchored ? "" : "./", name,
                      name[strlen (name) - 1] == '/' ? "" : "/", path);
  struct short_string pattern = whole;
  for (char *byte = pattern.text; *byte; byte++)
    if (strchr ("'*[\\", *byte))
      *byte = '?';
  if (strcmp (quote (pattern.text).text, pattern.text) == 0)
    {
      fprintf (out, " --exclude='%s'", pattern.text);
      return;
    }
  fputs (" --exclude=\"$(printf '", out);
  for (const char *byte = whole.text; *byte; byte++)
    if (*byte < ' ' || *byte > '~' || strchr ("!%'\\", *byte))
      fprintf (out, "\\%03o", (unsigned char)*byte);
    else
      fputc (*byte, out);
  fputs ("')\"", out);
}

/* Whether a program of CHOICE other than PROGRAM uses FILE.  */
static bool
is_shared (const struct choice *choice, const struct program *program,
           const struct file *file)
{
  for (size_t i = 0; i < choice->rivals.count; i++)
    if (programs_at (&choice->rivals, i) != program
        && files_have (&programs_at (&choice->rivals, i)->files, file))
      return true;
  return choice->best != program && files_have (&choice->best->files, file);
}

/* Write the mark of PROGRAM and, if there are rivals, how to leave it out.  A
   helper with the word must go with it, or that would be the next rival.  */
static void
write_program (FILE *out, const struct choice *choice,
               const struct program *program)
{
  const struct solution *solution = program->solution;
  fprintf (out, _ ("\n  %s: %s, %zu of %zu tests passed"),
           quote (program->main->path).text, score_verdict (program),
           program->score.passed, solution->rules->test_count);
  if (choice->rivals.count == 0)
    return;
  fputs (_ ("; to leave it out:"), out);
  for (size_t i = 0; i < program->files.count; i++)
    {
      const struct file *file = files_at (&program->files, i);
      if (i == 0 || (file->has_word && !is_shared (choice, program, file)))
        write_exclude (out, solution->name, file->path);
    }
}

/* List the unopened files of SOLUTION.  A teacher who has unpacked the
   archives of a class has one in every folder.  */
static void
write_unopened (FILE *out, const struct solution *solution)
{
  const struct vector *unopened = &solution->folder.unopened;
  const char *suffix = NULL;
  for (size_t i = 0; i < unopened->count; i++)
    {
      const char *path = words_at (unopened, i);
      fprintf (out,
               _ ("\n  %s: may be the solution, once it is unpacked, exported "
                  "or renamed; to leave it out:"),
               quote (path).text);
      write_exclude (out, solution->name, path);
      if (language_is_archive_or_notebook (path))
        suffix = strrchr (path, '.');
    }
  if (suffix)
    fprintf (out,
             _ ("\n  If all such files of the class are unpacked, use "
                "--exclude='*%s'"),
             suffix);
}

static void
write_unclear (FILE *out, const struct solution *solution,
               const struct choice *choice)
{
  fputs (_ ("no mark, because it is not clear which files are meant:"), out);
  write_program (out, choice, choice->best);
  for (size_t i = 0; i < choice->rivals.count; i++)
    write_program (out, choice, programs_at (&choice->rivals, i));
  for (size_t i = 0; i < choice->suppliers.count; i++)
    {
      const char *path = files_at (&choice->suppliers, i)->path;
      fprintf (
          out,
          _ ("\n  %s: could supply what a program lacks; to leave it out:"),
          quote (path).text);
      write_exclude (out, solution->name, path);
    }
  if (choice->doubts_unopened)
    write_unopened (out, solution);
  else if (solution->is_for_mark && choice->suppliers.count == 0)
    fputs (_ ("\n  To give it the first of these marks, use --best."), out);
  if (solution->is_for_mark && choice->rivals.count > 0)
    fputs (
        _ ("\n  If you handed out one of them, name it with --starter=PATH."),
        out);
}

/* List the files of FOLDER that have a "main" or the word, or else ALL that it
   holds; but not the starter's.  */
static void
write_contents (FILE *out, const struct folder *folder, bool all)
{
  size_t count = 0;
  for (size_t i = 0; i < folder->files.count; i++)
    {
      const struct file *file = files_at (&folder->files, i);
      if ((all || file->seems_main || file->has_word) && !file->is_unchanged)
        write_name (out, count++, file->path, MOST_NAMES);
    }
  for (size_t i = 0; all && i < folder->others.count; i++)
    write_name (out, count++, words_at (&folder->others, i), MOST_NAMES);
}

static void
write_only_starter (FILE *out, const struct folder *folder)
{
  fputs (_ ("no mark, because its only program is the unchanged starter"),
         out);
  bool holds_more = folder->others.count > 0;
  for (size_t i = 0; i < folder->files.count; i++)
    holds_more |= !files_at (&folder->files, i)->is_unchanged;
  fputs (holds_more ? _ ("; the folder also holds:") : "", out);
  write_contents (out, folder, true);
}

char *
choice_message_doubt (const struct solution *solution,
                      const struct choice *choice)
{
  const struct folder *folder = &solution->folder;
  struct string_stream text;
  FILE *out = string_open (&text);
  fprintf (out, "%s: ", quote (solution->name).text);
  if (choice->result == CHOICE_IS_UNCLEAR)
    write_unclear (out, solution, choice);
  else if (choice->result == CHOICE_IS_TOO_LARGE)
    fprintf (out,
             _ ("no mark, because there are more than %d files to try; give "
                "the subfolder with the solution, or leave out others with "
                "--exclude=PATTERN"),
             MOST_PROGRAMS);
  else if (choice->result == CHOICE_IS_NO_PROGRAM)
    fputs (_ ("no mark, because it is neither a source nor a program"), out);
  else if (choice->result == CHOICE_HAS_ONLY_STARTER)
    write_only_starter (out, folder);
  else if (choice->result == CHOICE_HAS_NOTHING_TO_RUN)
    {
      fputs (
          _ ("no program was tested, because none seems to print 'oops!'; "
             "give the file, or use --exclude=PATTERN to leave only one of:"),
          out);
      write_contents (out, folder, false);
    }
  else if (folder->files.count + folder->others.count == 0)
    fputs (_ ("no mark, because the folder is empty"), out);
  else
    {
      fputs (
          folder->has_excluded_sources
              ? _ ("no mark, because no source is left after --exclude; the "
                   "folder holds:")
              : _ ("no mark, because there is no source in C, C++, Java or "
                   "Python; unpack or add one; the folder holds:"),
          out);
      write_contents (out, folder, true);
    }
  return string_close (&text);
}

/* Whether PROGRAM is only a module of another: it has printed nothing, and
   that one imports it.  What does not compile cannot say what it imports, so
   there it is enough that its text has the name.  */
static bool
is_imported_module (const struct program *program)
{
  if (!program->language->is_script || program->state != PROGRAM_READY
      || program->has_printed)
    return false;
  const struct short_string name = short_of (file_stem (program->main->path));
  bool is_imported = strcmp (name.text, "__init__") == 0;
  for (size_t i = 0; i < program->solution->programs.count && !is_imported;
       i++)
    {
      const struct program *user = program_at (program->solution, i);
      if (user->state == PROGRAM_NOT_BUILT)
        is_imported = user->language == program->language
                      && code_mentions (list_text (user->main), name.text);
      else
        is_imported
            = user != program && files_have (&user->files, program->main);
    }
  return is_imported;
}

/* A long list is cut, but keeps each program that does not compile.  */
static void
write_other_programs (FILE *out, const struct program *program)
{
  size_t count = 0;
  bool is_cut = false;
  for (size_t i = 0; i < program->solution->programs.count; i++)
    {
      const struct program *other = program_at (program->solution, i);
      const bool is_ready = other->state == PROGRAM_READY;
      if (files_have (&program->files, other->main)
          || starter_has_all_files (other) || is_imported_module (other))
        continue;
      if (count == 0)
        fputs (_ ("\nOther programs, which this report is not on:"), out);
      if (count >= MOST_NAMES && is_ready)
        is_cut = true;
      else
        {
          write_name (out, count++, other->main->path, SIZE_MAX);
          fprintf (out, " (%s)",
                   is_ready && other->score.tests_run == 0
                       ? _ ("not run")
                       : score_verdict (other));
        }
    }
  fputs (is_cut ? ", ..." : "", out);
}

char *
choice_message_files (const struct program *program)
{
  if (!program->main || program->solution->folder.is_lone_file)
    return NULL;
  struct string_stream text;
  FILE *out = string_open (&text);
  fputs (_ ("Files used:"), out);
  for (size_t i = 0; i < program->files.count; i++)
    write_name (out, i, files_at (&program->files, i)->path, SIZE_MAX);
  write_other_programs (out, program);
  return string_close (&text);
}

char *
choice_message_alone (const struct program *program,
                      const struct failure *failure)
{
  const struct slice errors = program->state == PROGRAM_NOT_BUILT
                                  ? slice_of (&program->child.errors)
                                  : slice_of_string (failure->errors.text);
  if (!program->solution->folder.is_lone_file
      || !language_tells_of_missing_file (program->language, errors))
    return NULL;
  return string_printf (
      _ ("%s: a file is judged alone; if this one needs other "
         "files, give their folder instead"),
      quote (program->solution->name).text);
}

/* With many rivals or files, it is too long for sink_printf.  */
void
choice_message_write (char *message, struct sink *report)
{
  if (message && report)
    {
      sink_long_bytes (report, message, strlen (message));
      sink_char (report, '\n');
    }
  free (message);
}

void
choice_message_tell (char *message, struct sink *report)
{
  if (message)
    message_whole (message);
  choice_message_write (message, report);
}
