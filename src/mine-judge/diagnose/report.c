#include <config.h>

#include "mine-judge/diagnose/report.h"

#include <stdlib.h>

#include "command/app.h"
#include "mine-judge/files.h"
#include "mine-judge/memory.h"
#include "output/ruler.h"
#include "support/i18n.h"
#include "support/quote.h"

enum
{
  COMPILER_LINES = 25,
  /* More cases are not all drawn, nor more rows and columns to either side of
     the cell that matters.  */
  MOST_CASES_DRAWN = 3,
  ROWS_AROUND = 6,
  COLUMNS_AROUND = 12
};

static const char red[] = "\033[1;31m";
static const char green[] = "\033[1;32m";
static const char bold[] = "\033[1m";
static const char normal[] = "\033[0m";

static void
set_style (struct sink *sink, const char *style)
{
  if (app_wants_color (sink->fd))
    sink_text (sink, style);
}

/* The first of FILES that starts with BYTES, or null.  */
static const char *
find_starting (const struct vector *files, const char *bytes)
{
  for (size_t i = 0; i < files->count; i++)
    if (file_starts_with (words_at (files, i), bytes))
      return words_at (files, i);
  return NULL;
}

/* If one of the SOURCES is in UTF-16, or a header at which the compiler's
   ERRORS start, say so and return true.  Those errors would help nobody.  */
static bool
write_utf16 (struct sink *sink, const struct vector *sources,
             struct slice errors)
{
  struct vector files = { 0 };
  words_add_all (&files, sources->items);
  for (size_t i = 0; i < COMPILER_LINES; i++)
    {
      struct slice line = slice_take_line (&errors);
      const char *colon = slice_find (line, ":");
      if (colon)
        words_add_slice (&files, (struct slice){ line.start, colon });
    }
  const char *file = find_starting (&files, BOM_UTF16LE);
  file = file ? file : find_starting (&files, BOM_UTF16BE);
  if (file)
    sink_printf (sink, _ ("'%s' is in UTF-16.  Save it as UTF-8.\n"),
                 quote (file).text);
  words_free (&files);
  return file != NULL;
}

/* Write LINES, if there are any, under HEADING.  */
static void
write_quotation (struct sink *sink, const char *heading,
                 const struct quoted_lines *lines)
{
  sink_text (sink, lines->text[0] ? heading : "");
  sink_text (sink, lines->text);
}

void
report_build (struct sink *sink, const struct trial *trial)
{
  const struct child *compiler = &trial->child;
  const struct vector *sources = &trial->solution.recipe.files;
  if (trial->state == TRIAL_NOT_BUILT && sources->count == 0)
    return;
  set_style (sink, red);
  sink_printf (sink,
               trial->state == TRIAL_NOT_BUILT
                   ? _ ("'%s' does not compile.\n")
                   : _ ("'%s' cannot be started.\n"),
               quote (trial->name).text);
  set_style (sink, normal);
  if (trial->state != TRIAL_NOT_BUILT
      || write_utf16 (sink, sources, slice_of (&compiler->errors)))
    return;
  sink_text (
      sink,
      errors_excerpt (slice_of (&compiler->errors), COMPILER_LINES, 0).text);
  if (compiler->end == CHILD_TIMED_OUT)
    sink_printf (sink, _ ("The compiler timed out after %d s.\n"),
                 COMPILE_SECONDS);
  else if (compiler->end == CHILD_OUT_OF_MEMORY)
    sink_text (sink, _ ("The compiler ran out of memory.\n"));

  /* The linker gives no line, but a warning on the same name does.  */
  if (trial->solution.sources.does_not_link)
    write_quotation (sink, _ ("The compiler's warnings:\n"),
                     &trial->solution.warnings);

  const char *refused = find_starting (sources, BOM_UTF8);
  if (refused && trial->solution.sources.language->refuses_bom)
    sink_printf (sink,
                 _ ("'%s' starts with a byte order mark.  Save it as UTF-8 "
                    "without one.\n"),
                 quote (refused).text);
}

/* A sanitizer names a signal only by its abbreviation.  */
static const char *
plain_words (const char *words)
{
  if (strcmp (words, "ABRT") == 0)
    return _ ("a check failed, and the program aborted");
  return strcmp (words, "SEGV") == 0 ? _ ("invalid memory access") : words;
}

static void
write_headline (struct sink *sink, const struct failure *failure, long mib)
{
  switch (failure->kind)
    {
    case FAILURE_SIGNAL:
      sink_printf (sink,
                   _ ("Crash: the program was killed by signal %d (%s).\n"),
                   failure->code, strsignal (failure->code));
      break;
    case FAILURE_STATUS:
      sink_printf (
          sink,
          _ ("Failure: the program ended with exit status %d instead of 0.\n"),
          failure->code);
      break;
    case FAILURE_TIME_OUT:
      sink_printf (sink,
                   _ ("Time-out: the program was still running after %g s.\n"),
                   (double)failure->allowed_milliseconds / 1000);
      break;
    case FAILURE_MEMORY:
      sink_printf (
          sink, _ ("Too much memory: the program needs more than %ld MiB.\n"),
          mib);
      break;
    case FAILURE_STACK:
      sink_text (sink, _ ("Crash: the stack overflows.\n"));
      break;
    case FAILURE_UNDEFINED:
      sink_text (sink, quote (failure->undefined.source).text);
      if (failure->undefined.line > 0)
        sink_printf (sink, ":%d", failure->undefined.line);
      sink_printf (sink, ": %s\n", plain_words (failure->undefined.words));
      break;
    default:
      sink_text (sink, check_verdict_line (failure->judgement.verdict));
    }
}

static void
explain_undefined (struct sink *sink,
                   const struct undefined_behaviour *behaviour)
{
  static struct vector bytes;
  file_read (behaviour->source, &bytes);
  struct slice text = slice_of (&bytes);
  struct slice line = { text.start, text.start };
  for (int i = 0; i < behaviour->line && slice_size (text) > 0; i++)
    line = slice_take_line (&text);
  while (line.start < line.end && is_white_space (*line.start))
    line.start++;
  sink_text (sink, errors_excerpt (line, 1, 0).text);

  const char *words = behaviour->words;
  if (strstr (words, "buffer-") || strstr (words, "out of bounds")
      || strstr (words, "insufficient space"))
    sink_text (sink, _ ("This line reads or writes outside an array.\n"));
  if (strcmp (words, "ABRT") != 0)
    sink_text (sink,
               _ ("That is undefined behaviour: it may work on your machine, "
                  "and fail at the judge.\n"));
}

static void
draw_case (struct sink *sink, const struct finding *finding, size_t index)
{
  static struct game game;
  const struct testcase *testcase
      = &batch_cases (&finding->input).items[index];
  const struct judgement *judgement = &finding->failure.judgement;
  const struct shape *shape = &testcase->board.shape;
  /* Show the wrong cell; else a lone mine, which the shrinking has left
     because it matters; else the touch.  */
  struct cell middle = testcase_touch (testcase, 0);
  if (finding->failure.kind == FAILURE_WRONG && judgement->site == SITE_CELL
      && judgement->case_number == index + 1)
    middle = judgement->cell;
  else if (testcase->mine_order.count == 1)
    middle = *(const struct cell *)testcase->mine_order.items;
  struct span rows = { 0, shape->rows };
  struct span columns = { 0, shape->columns };
  bool is_whole = shape->rows <= 2 * ROWS_AROUND + 1;
  if (!is_whole)
    {
      rows = span_around (middle.row, ROWS_AROUND, shape->rows);
      columns = span_around (middle.column, COLUMNS_AROUND, shape->columns);
    }

  sink_printf (
      sink,
      is_whole ? _ ("Case %zu (N = %zu, M = %zu), with mines as * and the "
                    "touch in brackets:\n")
               : _ ("Part of case %zu (N = %zu, M = %zu), with mines as * and "
                    "the touch in brackets:\n"),
      index + 1, shape->rows, board_mine_count (&testcase->board));
  must_allocate (game_play (&game, testcase));
  ruler_write_board (sink, &game,
                     &(struct style){ .all = true,
                                      .color = app_wants_color (sink->fd),
                                      .width = app_terminal_width (sink->fd) },
                     rows, columns);
}

static void
warn_of_memory (struct sink *sink, long kib, long mib)
{
  if (mib == 0 && trial_mib (kib) > STATEMENT_MIB)
    sink_printf (
        sink,
        _ ("Warning: the program used %ld MiB of memory, and the judge allows "
           "%d.\n"
           "To make that a failure, use --memory-limit.\n"),
        trial_mib (kib), STATEMENT_MIB);
}

static void
write_steadiness (struct sink *sink, const struct finding *finding)
{
  if (finding->failed < finding->runs)
    sink_printf (
        sink,
        _ ("This does not always happen: it did in %d of %d runs on the same "
           "input.\n"),
        finding->failed, finding->runs);
  else if (finding->smaller_is_unsteady)
    sink_text (sink, _ ("Smaller inputs fail too, but not every time.\n"));
}

void
report_failure (struct sink *sink, const struct trial *trial,
                const struct finding *finding)
{
  const struct failure *failure = &finding->failure;
  bool is_output = failure_is_in_output (failure);
  set_style (sink, red);
  write_headline (sink, failure, trial->mib);
  set_style (sink, normal);
  if (is_output)
    sink_text (sink, failure->judgement.reason);
  if (failure->kind == FAILURE_UNDEFINED)
    explain_undefined (sink, &failure->undefined);
  else if (failure->build == BUILD_SANITIZED)
    sink_text (
        sink, _ ("This happened in a build that fills uninitialized variables "
                 "with a pattern.\n"
                 "Perhaps the program reads a variable before it sets it.\n"));
  if (failure->flooded)
    sink_text (
        sink, _ ("The program was stopped, because it wrote far too much.\n"));
  /* The JVM would name a class that we have only guessed.  */
  if (trial->solution.sources.lacks_main)
    sink_text (
        sink,
        _ ("There is no method 'main'.  Java starts a program at\n"
           "'public static void main(String[] args)', with a small 'm'.\n"));
  else
    write_quotation (sink, _ ("The program's standard error:\n"),
                     &failure->errors);

  size_t count = finding->is_on_any_input ? 0 : finding->input.count;
  for (size_t i = 0; i < count; i++)
    if (count <= MOST_CASES_DRAWN
        || (is_output && i + 1 == failure->judgement.case_number))
      draw_case (sink, finding, i);
  write_quotation (sink, _ ("The compiler's warnings:\n"),
                   &trial->solution.warnings);

  set_style (sink, bold);
  write_steadiness (sink, finding);
  sink_text (sink, finding->hint ? finding->hint : "");
  warn_of_memory (sink, failure->kib, trial->mib);
  set_style (sink, normal);
}

void
report_pass (struct sink *sink, const struct trial *trial,
             const char *headline)
{
  set_style (sink, green);
  sink_text (sink, headline);
  set_style (sink, normal);
  sink_printf (sink, _ ("Longest run: %.2f s.  Most memory: %ld MiB.\n"),
               (double)trial->most_milliseconds / 1000,
               trial_mib (trial->most_kib));
  if (solution_has (&trial->solution, BUILD_SANITIZED)
      && trial->unsanitized_tests == 0)
    sink_text (sink, _ ("The sanitizers found no undefined behaviour.\n"));
  if (trial->wrote_errors)
    sink_text (sink, _ ("The program writes to standard error, which a judge "
                        "ignores but which takes time.\n"));
  warn_of_memory (sink, trial->most_kib, trial->mib);
}
