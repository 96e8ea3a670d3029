/* Stage 5 of drawn boards: cases, from rows and the sizes, counts and labels
   that contests put between them.

   This is the whole grammar.  [ ] is optional, { } is any number of, and EOL
   is a line end.  The file that reads each part is on the right.

     file     = {gap} [count] {{gap} board} {gap} ["0 0"]           boards.c
     count    = number EOL, followed by a gap or a size
     size     = number [number] EOL
     gap      = a blank line | empty fields EOL | label
     board    = [size {gap}] rows | size sheet
     rows     = row EOL {row EOL} | list                            gather.c
     sheet    = {fields that are empty, a mine or a touch, EOL}
     label    = text ":" EOL | "```" [text] EOL | title EOL         label.c
     title    = text with a word that is surely no cells
     name     = text (":" | "=" | "(")
     list     = [name] open {list-row} close                        rows.c
     list-row = open cells close | quote cell cell {cell} quote
     row      = cells | open cells close {open cells close}
     cells    = cell {cell} | word {separator word}
     word     = cell | "true" | "false" | "-1" | a digit as "1.0"   cells.c
     cell     = safe: . _ ? E O - or a middle dot                   symbols.h
                | mine: * # X M | touched: c !
                | a digit, with --input=digits
                | a blank, in a board with no other safe sign       blanks.c

   Open and close are round, square or curly brackets.  Inside them a line end
   is a space, and commas may stand between rows.  A separator is spaces and
   quotes, with at most one comma or semicolon, and must be alike throughout a
   row.  A blank is a space within quotes, or an empty string within brackets.
   Letters have either case.  A board has one sign for safe cells, and one for
   mines.

   With --input=digits there is no count, sheet or blank, "0 0" is the end
   only after a board with a size, and the line below tells whether numbers are
   a size or a row: see role_of_digits.  drawing.c says what digits mean.

   Input that fits this grammar may still be an accident; doubts.c refuses
   that.  pattern.c and fast.c only speed up rows that are like the last
   one.  */

#ifndef INPUT_DRAWN_BOARDS_H
#define INPUT_DRAWN_BOARDS_H

#include "input/drawn/gather.h"

struct board_parser
{
  const struct parse_rules *rules;

  /* The announced number of boards, and those read since.  */
  struct size_line announced;
  uintmax_t boards;
  /* That number is also the side of the first board, and the others have sizes
     too.  So it may be a size with a blank line under it.  */
  bool count_may_be_size;
  struct size_line last_size;

  struct gatherer gatherer;
  struct doubts doubts;
  struct line_queue queue;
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

/* Whether a row of the latest board has been read.  */
bool board_parser_has_begun (const struct board_parser *parser);

/* Where the input goes on after "0 0", or no place if it does not.  */
struct place board_parser_find_rest (struct board_parser *parser);

#endif
