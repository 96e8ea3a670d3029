/* Stage 5 of drawn boards: cases, from rows and the sizes, counts and labels
   that contests put between them.  */

#ifndef INPUT_DRAWN_BOARDS_H
#define INPUT_DRAWN_BOARDS_H

#include "input/drawn/doubts.h"
#include "input/drawn/rows.h"

/* "N", "ROWS COLUMNS", or a count of boards, which is then in ROWS.  There is
   none if NUMBERS is 0.  */
struct size_line
{
  struct place place;
  size_t numbers;
  size_t rows, columns;
};

struct board_parser
{
  const struct parse_rules *rules;
  struct row_scanner scanner;
  /* The current line, and room for the one after it.  */
  struct line *line, *following;
  /* The current line is not yet dealt with; the following one has been
     read.  */
  bool line_is_new, looked_ahead;

  /* The announced number of boards, and those read since.  */
  struct size_line announced;
  uintmax_t boards;
  /* The size of the last board, and whether only another size may follow.  */
  struct size_line last_size;
  bool needs_size;

  struct drawing drawing;
  struct doubts doubts;
  struct line lines[2];
};

/* PARSER must be zeroed.  */
void board_parser_start (struct board_parser *parser, struct text *text,
                         const struct parse_rules *rules);
void board_parser_finish (struct board_parser *parser);

/* Read a board into TESTCASE, or the end of a file, and set *PLACE to where
   that starts; or set FAULT.  */
enum parsed board_parser_next (struct board_parser *parser,
                               struct testcase *testcase, struct place *place,
                               struct fault *fault);

/* Where the input goes on after "0 0", or no place if it does not.  */
struct place board_parser_find_rest (struct board_parser *parser);

#endif
