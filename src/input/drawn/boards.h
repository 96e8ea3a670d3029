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
  /* These digits are a board of one row, unless the next board matches.  */
  bool may_be_board;
};

enum
{
  LINES_HELD = 2
};

struct board_parser
{
  const struct parse_rules *rules;
  struct row_scanner scanner;
  /* The lines that are read but not yet taken: HELD of them, in a ring that
     starts at FIRST.  */
  size_t first, held;

  /* The announced number of boards, and those read since.  */
  struct size_line announced;
  uintmax_t boards;
  /* That number is also the side of the first board, and the others have sizes
     too.  So it may be a size with a blank line under it.  */
  bool count_may_be_size;
  struct size_line last_size;

  /* What was read to tell such a board from a size, and is given next: the
     rows in DRAWING, or FAULT.  */
  enum
  {
    WAITING_NOTHING,
    WAITING_BOARD,
    WAITING_FAULT
  } waiting;
  struct fault fault;

  struct drawing drawing;
  struct doubts doubts;
  struct line lines[LINES_HELD];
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

/* After a board: warn now, and not with the next board, if the line that has
   ended it may be one of its rows.  */
void board_parser_see_line_below (struct board_parser *parser);

/* Where the input goes on after "0 0", or no place if it does not.  */
struct place board_parser_find_rest (struct board_parser *parser);

#endif
