#include <config.h>

#include "mine-judge/diagnose/report.h"

#include <stdlib.h>

#include "command/app.h"
#include "mine-judge/solution/languages/command.h"
#include "mine-judge/util/files.h"
#include "mine-judge/util/memory.h"
#include "output/ruler.h"
#include "support/i18n.h"
#include "support/quote.h"

enum
{
  COMPILER_LINES = 25,
  WARNING_LINES = 16,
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

static bool
has_bom (const char *file, const char *mark)
{
  return strncmp (file_head (file).text, mark, strlen (mark)) == 0;
}

/* If FILE is in UTF-16, say so and return true.  */
static bool
write_if_utf16 (struct sink *sink, const char *file)
{
  if (!has_bom (file, BOM_UTF16LE) && !has_bom (file, BOM_UTF16BE))
    return false;
  sink_printf (sink, _ ("'%s' is in UTF-16.  Save it as UTF-8.\n"),
               quote (file).text);
  return true;
}

/* Likewise for the first of the FILES that is, or for a header at which the
   compiler's ERRORS start.  Those errors would help nobody.  */
static bool
write_utf16 (struct sink *sink, const struct vector *files,
             struct slice errors)
{
  for (size_t i = 0; i < files->count; i++)
    if (write_if_utf16 (sink, files_at (files, i)->name))
      return true;
  for (size_t i = 0; i < COMPILER_LINES; i++)
    {
      struct slice line = slice_take_line (&errors);
      line.end = slice_find (line, ":");
      if (line.end && write_if_utf16 (sink, short_of (line).text))
        return true;
    }
  return false;
}

/* Write LINES, if there are any, under HEADING.  */
static void
write_quotation (struct sink *sink, const char *heading, const char *lines)
{
  sink_text (sink, *lines ? heading : "");
  sink_text (sink, lines);
}

/* One missing header can fill the excerpt with its notes and source lines.  So
   of many warnings, only the line that states each is kept.  */
static void
write_warnings (struct sink *sink, const struct program *program)
{
  const struct slice text = slice_of (&program->warnings);
  struct vector brief = { 0 };
  size_t count = 0;
  for (struct slice rest = text; slice_size (rest) > 0; count++)
    {
      const struct slice line = slice_take_line (&rest);
      if (slice_find (line, "[-W"))
        bytes_add (&brief, (struct slice){ line.start, rest.start });
    }
  const struct short_string lines = errors_excerpt (
      count > WARNING_LINES ? slice_of (&brief) : text, WARNING_LINES, 0);
  write_quotation (sink, _ ("The compiler's warnings:\n"), lines.text);
  free (brief.items);
}

void
report_build (struct sink *sink, const struct program *program)
{
  const struct child *compiler = &program->child;
  const struct vector *sources = &program->files;
  set_style (sink, red);
  sink_printf (sink,
               program->state == PROGRAM_NOT_BUILT
                   ? _ ("'%s' does not compile.\n")
                   : _ ("'%s' cannot be started.\n"),
               quote (program->solution->name).text);
  set_style (sink, normal);
  if (program->state != PROGRAM_NOT_BUILT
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
  if (program->does_not_link)
    write_warnings (sink, program);

  for (size_t i = 0; i < sources->count && program->language->refuses_bom; i++)
    if (has_bom (files_at (sources, i)->name, BOM_UTF8))
      sink_printf (sink,
                   _ ("'%s' starts with a byte order mark.  Save it as UTF-8 "
                      "without one.\n"),
                   quote (files_at (sources, i)->name).text);
}

static const char *
plain_words (const struct undefined_behaviour *behaviour)
{
  if (behaviour->kind == UNDEFINED_ABORT)
    return _ ("a check failed, and the program aborted");
  return behaviour->kind == UNDEFINED_BAD_ADDRESS ? _ ("invalid memory access")
                                                  : behaviour->words;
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
      sink_text (sink, quote (failure->undefined.place.source).text);
      if (failure->undefined.place.line > 0)
        sink_printf (sink, ":%d", failure->undefined.place.line);
      sink_printf (sink, ": %s\n", plain_words (&failure->undefined));
      break;
    default:
      sink_text (sink, check_verdict_line (failure->judgement.verdict));
    }
}

static void
quote_source (struct sink *sink, struct source_line place)
{
  static struct vector bytes;
  file_read (place.source, &bytes);
  struct slice text = slice_of (&bytes);
  struct slice line = { text.start, text.start };
  for (int i = 0; i < place.line && slice_size (text) > 0; i++)
    line = slice_take_line (&text);
  while (line.start < line.end && is_white_space (*line.start))
    line.start++;
  sink_text (sink, errors_excerpt (line, 1, 0).text);
}

static void
explain_undefined (struct sink *sink,
                   const struct undefined_behaviour *behaviour)
{
  quote_source (sink, behaviour->place);
  if (behaviour->kind == UNDEFINED_OUTSIDE_ARRAY)
    sink_text (sink, _ ("This line reads or writes outside an array.\n"));
  if (behaviour->kind != UNDEFINED_ABORT)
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
  if (mib == 0 && judge_mib (kib) > STATEMENT_MIB)
    sink_printf (
        sink,
        _ ("Warning: the program used %ld MiB of memory, and the judge allows "
           "%d.\n"
           "To make that a failure, use --memory-limit.\n"),
        judge_mib (kib), STATEMENT_MIB);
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
report_failure (struct sink *sink, const struct program *program,
                const struct finding *finding)
{
  const struct failure *failure = &finding->failure;
  bool is_output = failure_is_in_output (failure);
  set_style (sink, red);
  write_headline (sink, failure, program->mib);
  set_style (sink, normal);
  if (is_output)
    sink_text (sink, failure->judgement.reason);
  if (finding->stop.line > 0)
    {
      sink_printf (sink, _ ("%s:%d: the program was stopped at this line\n"),
                   quote (finding->stop.source).text, finding->stop.line);
      quote_source (sink, finding->stop);
    }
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
  if (program->lacks_main)
    sink_text (
        sink,
        _ ("There is no method 'main'.  Java starts a program at\n"
           "'public static void main(String[] args)', with a small 'm'.\n"));
  else
    write_quotation (sink, _ ("The program's standard error:\n"),
                     failure->errors.text);

  size_t count = finding->is_on_any_input ? 0 : finding->input.count;
  for (size_t i = 0; i < count; i++)
    if (count <= MOST_CASES_DRAWN
        || (is_output && i + 1 == failure->judgement.case_number))
      draw_case (sink, finding, i);
  write_warnings (sink, program);

  set_style (sink, bold);
  write_steadiness (sink, finding);
  sink_text (sink, finding->hint ? finding->hint : "");
  warn_of_memory (sink, failure->kib, program->mib);
  set_style (sink, normal);
}

void
report_pass (struct sink *sink, const struct program *program,
             const char *headline)
{
  set_style (sink, green);
  sink_text (sink, headline);
  set_style (sink, normal);
  sink_printf (sink, _ ("Longest run: %.2f s.  Most memory: %ld MiB.\n"),
               (double)program->most_milliseconds / 1000,
               judge_mib (program->most_kib));
  if (program_has (program, BUILD_SANITIZED)
      && program->unsanitized_tests == 0)
    sink_text (sink, _ ("The sanitizers found no undefined behaviour.\n"));
  if (program->wrote_errors)
    sink_text (sink, _ ("The program writes to standard error, which a judge "
                        "ignores but which takes time.\n"));
  warn_of_memory (sink, program->most_kib, program->mib);
}
