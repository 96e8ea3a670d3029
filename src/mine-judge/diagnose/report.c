#include <config.h>

#include "mine-judge/diagnose/report.h"

#include <stdlib.h>
#include <unistd.h>

#include "command/program.h"
#include "mine-judge/memory.h"
#include "mine-judge/solution/errors.h"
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

static struct sink report;

static void
set_style (const char *style)
{
  if (program_wants_color (STDERR_FILENO))
    sink_text (&report, style);
}

static void
start_report (const char *headline_style)
{
  sink_start (&report, STDERR_FILENO);
  set_style (headline_style);
}

void
report_build (const char *source, const struct child *compiler)
{
  char words[8192];
  errors_excerpt (words, sizeof words, child_errors (compiler), COMPILER_LINES,
                  0);
  start_report (red);
  sink_printf (&report, _ ("'%s' does not compile.\n"), quote (source).text);
  set_style (normal);
  sink_text (&report, words);
  sink_flush (&report);
}

/* A sanitizer names a signal only by its abbreviation.  */
static const char *
plain_words (const char *finding)
{
  if (strcmp (finding, "ABRT") == 0)
    return _ ("a check failed, and the program aborted");
  return strcmp (finding, "SEGV") == 0 ? _ ("invalid memory access") : finding;
}

static void
write_headline (const struct failure *failure, const char *source, long mib)
{
  switch (failure->kind)
    {
    case FAILURE_SIGNAL:
      sink_printf (&report,
                   _ ("Crash: the program was killed by signal %d (%s).\n"),
                   failure->code, strsignal (failure->code));
      break;
    case FAILURE_STATUS:
      sink_printf (
          &report,
          _ ("Failure: the program ended with exit status %d instead of 0.\n"),
          failure->code);
      break;
    case FAILURE_TIME_OUT:
      sink_printf (&report,
                   _ ("Time-out: the program was still running after %g s.\n"),
                   (double)failure->allowed_milliseconds / 1000);
      break;
    case FAILURE_MEMORY:
      sink_printf (
          &report,
          _ ("Too much memory: the program needs more than %ld MiB.\n"), mib);
      break;
    case FAILURE_COLD_STACK:
      sink_text (&report, _ ("Crash: the stack overflows, unless Java happens "
                             "to compile the method in time.\n"));
      break;
    case FAILURE_UNDEFINED:
      sink_text (&report, quote (source).text);
      if (failure->code > 0)
        sink_printf (&report, ":%d", failure->code);
      sink_printf (&report, ": %s\n", plain_words (failure->finding));
      break;
    default:
      sink_text (&report, check_verdict_line (failure->judgement.verdict));
    }
}

static void
quote_source_line (const char *source, int number)
{
  FILE *file = fopen (source, "r");
  char *line = NULL;
  size_t room = 0;
  ssize_t size = -1;
  for (int i = 0; file && i < number; i++)
    size = getline (&line, &room, file);
  if (size > 0)
    {
      char quoted[2048];
      errors_excerpt (
          quoted, sizeof quoted,
          (struct slice){ line + strspn (line, " \t"), line + size }, 1, 0);
      sink_text (&report, quoted);
    }
  free (line);
  if (file)
    fclose (file);
}

static void
explain_finding (const struct failure *failure, const char *source)
{
  const char *finding = failure->finding;
  quote_source_line (source, failure->code);
  if (strstr (finding, "buffer-") || strstr (finding, "out of bounds")
      || strstr (finding, "insufficient space"))
    sink_text (&report, _ ("This line reads or writes outside an array.\n"));
  if (strcmp (finding, "ABRT") != 0)
    sink_text (&report,
               _ ("That is undefined behaviour: it may work on your machine, "
                  "and fail at the judge.\n"));
}

static void
draw_case (const struct finding *finding, size_t index)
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
      &report,
      is_whole ? _ ("Case %zu (N = %zu, M = %zu), with mines as * and the "
                    "touch in brackets:\n")
               : _ ("Part of case %zu (N = %zu, M = %zu), with mines as * and "
                    "the touch in brackets:\n"),
      index + 1, shape->rows, board_mine_count (&testcase->board));
  must_allocate (game_play (&game, testcase));
  ruler_write_board (
      &report, &game,
      &(struct style){ .all = true,
                       .color = program_wants_color (STDERR_FILENO),
                       .width = program_terminal_width (STDERR_FILENO) },
      rows, columns);
}

static void
warn_of_memory (long kib, long mib)
{
  if (mib == 0 && trial_mib (kib) > STATEMENT_MIB)
    sink_printf (
        &report,
        _ ("Warning: the program used %ld MiB of memory, and the judge allows "
           "%d.\n"
           "To make that a failure, use --memory-limit.\n"),
        trial_mib (kib), STATEMENT_MIB);
}

static void
write_steadiness (const struct finding *finding)
{
  if (finding->failed < finding->runs)
    sink_printf (
        &report,
        _ ("This does not always happen: it did in %d of %d runs on the same "
           "input.\n"),
        finding->failed, finding->runs);
  else if (finding->smaller_is_unsteady)
    sink_text (&report, _ ("Smaller inputs fail too, but not every time.\n"));
}

void
report_failure (const struct finding *finding, const char *source, long mib)
{
  const struct failure *failure = &finding->failure;
  bool is_output = failure_is_in_output (failure);
  start_report (red);
  write_headline (failure, source, mib);
  set_style (normal);
  if (is_output)
    sink_text (&report, failure->judgement.reason);
  if (failure->kind == FAILURE_UNDEFINED)
    explain_finding (failure, source);
  if (failure->flooded)
    sink_text (
        &report,
        _ ("The program was stopped, because it wrote far too much.\n"));
  if (failure->errors[0])
    {
      sink_text (&report, _ ("The program's standard error:\n"));
      sink_text (&report, failure->errors);
    }

  size_t count = finding->input.count;
  for (size_t i = 0; i < count; i++)
    if (count <= MOST_CASES_DRAWN
        || (is_output && i + 1 == failure->judgement.case_number))
      draw_case (finding, i);

  set_style (bold);
  write_steadiness (finding);
  sink_text (&report, finding->hint ? finding->hint : "");
  warn_of_memory (failure->kib, mib);
  set_style (normal);
  if (isatty (STDOUT_FILENO))
    sink_text (
        &report,
        _ ("The failing input is above.  To keep it, add '> failing.txt' "
           "to the command.\n"));
  else
    sink_printf (
        &report,
        ngettext (
            "The failing input, of %zu case, goes to standard output.\n",
            "The failing input, of %zu cases, goes to standard output.\n",
            count),
        count);
  sink_flush (&report);
}

void
report_pass (const struct trial *trial, uintmax_t rounds, long mib)
{
  start_report (green);
  sink_printf (&report,
               ngettext ("No failure in the suite or in %ju random round.\n",
                         "No failure in the suite or in %ju random rounds.\n",
                         (unsigned long)rounds),
               rounds);
  set_style (normal);
  sink_printf (&report, _ ("Longest run: %.2f s.  Most memory: %ld MiB.\n"),
               (double)trial->most_milliseconds / 1000,
               trial_mib (trial->most_kib));
  if (trial->was_sanitized)
    sink_text (&report, _ ("The sanitizers found no undefined behaviour.\n"));
  else if (trial->wants_sanitizers)
    sink_text (&report, _ ("The sanitizers could not be run, so undefined "
                           "behaviour may remain.\n"));
  if (trial->wrote_errors)
    sink_text (&report,
               _ ("The program writes to standard error, which a judge "
                  "ignores but which takes time.\n"));
  warn_of_memory (trial->most_kib, mib);
  sink_flush (&report);
}
