/* Refusing drawn boards that fit the grammar, but may not be what was meant;
   and notes on the likely cause of an error.  The parser reports what it
   reads.  */

#ifndef INPUT_DRAWN_DOUBTS_H
#define INPUT_DRAWN_DOUBTS_H

#include "input/drawn/drawing.h"
#include "input/rules.h"

/* Set the RULES, and zero the rest.  */
struct doubts
{
  const struct parse_rules *rules;
  /* What is kept of the last board.  Before the first, its columns are 0.  */
  struct last_board
  {
    struct place place, step;
    size_t rows, columns;
    unsigned symbols, forms;
    /* It has a size; and that, a count or a bracket shows where it ends.  */
    bool has_size, is_closed;
  } last;
  /* The line of the last label, or 0.  */
  uintmax_t label_line;
  /* If a place: the board that is being read starts with column numbers.  */
  struct place header;
  /* If it has a place: a line that was skipped, but that may be a row of the
     next board.  */
  struct skipped_line
  {
    struct place place;
    enum skipped_kind
    {
      SKIPPED_LABEL,
      SKIPPED_SPACES,
      SKIPPED_SEPARATORS
    } kind;
    size_t width;
    unsigned symbols, form;
    struct label_cells cells;
  } skipped;
};

/* Each of the next two fails if there is a doubt.  */

/* LINE, which is no row, has been read between boards or at their end.  */
bool doubts_check_gap (struct doubts *doubts, const struct line_run *line,
                       struct fault *fault);

/* DRAWING is complete.  It HAS_SIZE or not, and its file HAS_COUNT of boards
   or not.  */
bool doubts_check_board (struct doubts *doubts, const struct drawing *drawing,
                         bool has_size, bool has_count, struct fault *fault);

/* LINE has digits, and is the size or the first row of a board.  If it looks
   like a header, the second function gives that as the cause of a FAULT in
   the board.  */
void doubts_see_first_line (struct doubts *doubts,
                            const struct line_run *line);
COLD void doubts_explain_header (const struct doubts *doubts,
                                 struct fault *fault);

/* LINE stands below a size, and is no row of its board.  Fail if that is
   because it is a row of a sheet with 1 for a mine.  */
COLD bool doubts_check_ones (const struct line_run *line, struct fault *fault);

/* Each of these gives FAULT a note if there is a sign of its cause, or a new
   text if the cause is certain, and returns false.  The fault is that LINE
   cannot be the next row of DRAWING, which HAS_SIZE or not; that DRAWING is no
   board; that no board belongs to the two numbers at PLACE; or that none
   follows the digits there.  */
COLD bool doubts_explain_row (const struct doubts *doubts,
                              const struct drawing *drawing, bool has_size,
                              const struct line_run *line,
                              struct fault *fault);
COLD bool doubts_explain_board (const struct drawing *drawing,
                                struct fault *fault);
COLD bool doubts_explain_pair (struct place place, struct fault *fault);
COLD bool doubts_explain_size (const struct doubts *doubts, struct place place,
                               struct fault *fault);

#endif
