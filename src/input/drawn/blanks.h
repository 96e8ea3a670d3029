/* Reading a row whose safe cells are blank.

   A blank is a cell only where the row shows its bounds.  These are all the
   row ". * . .":

       ,*,,        " *  "        [" ", "*", "", " "]

   Whether blanks are meant shows only at the end of the board, if that has had
   no safe sign.  So rows.c reads the words of a row side by side, as always,
   and tells this module what stands around them.  It makes a second reading,
   with the blanks in between, and the parser chooses one.  */

#ifndef INPUT_DRAWN_BLANKS_H
#define INPUT_DRAWN_BLANKS_H

#include "input/drawn/line.h"

struct blanks
{
  /* The row so far can be read in this way.  If not, the functions below need
     not be called.  */
  bool are_possible;

  /* The separators of fields so far; and the items, each of which is a string
     or a word outside one.  An empty string in a field is none.  */
  size_t separators, items;
  /* The last field has an item; some separator is a tab; some item is a
     string; some string has several cells.  */
  bool is_filled, has_tabs, has_strings, has_long_string;
  /* The column after the quote of the open string, or 0.  */
  uintmax_t string_column;
  /* The second reading, of whose cells so many words are set.  */
  size_t words;
  struct line_run line;
};

/* Start on a row, in which blanks ARE_POSSIBLE or not.  */
void blanks_start (struct blanks *blanks, bool are_possible);

/* The next thing in the row of LINE is this.  */
void blanks_see_separators (struct blanks *blanks, const struct line_run *line,
                            bool is_tab, size_t count);
void blanks_see_quote (struct blanks *blanks, const struct line_run *line,
                       struct place place);

/* A word from START to END has added the last COUNT cells of LINE.  */
void blanks_see_word (struct blanks *blanks, const struct line_run *line,
                      size_t count, struct place start, struct place end);

/* The row of LINE is complete.  If it shows its bounds, return its second
   reading, which lacks only a place; or else null.  Empty fields at its end do
   not count as cells, since only a size tells how many are meant.  Its width
   may be past the limit, and then its cells are not set.  */
struct line_run *blanks_finish (struct blanks *blanks,
                                const struct line_run *line);

#endif
