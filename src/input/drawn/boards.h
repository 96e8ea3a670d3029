/* Stage 5 of drawn boards: cases, from rows and the sizes, counts and labels
   that contests put between them.

   This is the whole grammar.  [ ] is optional, { } is any number of, and EOL
   is a line end.  The file that reads each part is on the right.

     file     = [count] {{gap} [size {gap}] board} {gap} ["0 0"]    boards.c
     count    = number EOL, followed by a gap or a size
     size     = number [number] EOL
     gap      = a blank line | label
     board    = row EOL {row EOL} | list
     label    = text ":" EOL | "```" [text] EOL                     label.c
     name     = text (":" | "=" | "(")
     list     = [name] open {list-row} close                        rows.c
     list-row = open cells close | quote cell cell {cell} quote
     row      = cells | open cells close {open cells close}
     cells    = cell {cell} | word {separator word}
     word     = cell | "true" | "false" | "-1" | a digit as "1.0"   cells.c
     cell     = safe: . _ ? E    mine: * # X M    touched: c !      symbols.h
                | a digit, with --input=digits

   Open and close are round, square or curly brackets.  Inside them a line end
   is a space, and commas may stand between rows.  A separator is spaces and
   quotes, with at most one comma or semicolon, and must be alike throughout a
   row.  Letters have either case.  All rows of a board are equally wide, and
   match its size if it has one.

   With --input=digits there is no count, "0 0" is the end only after a board
   with a size, and a line of numbers can be a size or a row.  For that, see
   role_of_digits and read_size_or_board.  drawing.c says what digits mean.

   Input that fits this grammar may still be an accident; doubts.c warns of
   that.  pattern.c and fast.c only speed up rows that are like the last
   one.  */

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
  /* With --input=digits, "1 1" or "10" is also a valid board of one row.  Such
     a size is only a guess: if the board below it has another height, that is
     no fault, but the size is withdrawn by setting NUMBERS to 0.  */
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

  /* To tell a board of one row from a size, the next board has been read too.
     The result is given by the next call: the rows in DRAWING, or FAULT.  */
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
