/* Reading a row whose safe cells are blank.

   A blank is a cell only where the row shows its bounds.  These are all the
   row ". * . .":

       ,*,,        " *  "        [" ", "*", "", " "]

   Whether blanks are meant shows only at the end of a row, if it has had no
   safe sign.  So rows.c reads the words of a row side by side, as always, and
   tells this module what stands around them.  It keeps the same cells with the
   blanks in between, and at the end may put those in their place.  */

#ifndef INPUT_DRAWN_BLANKS_H
#define INPUT_DRAWN_BLANKS_H

#include "input/drawn/line.h"

struct blanks
{
  /* The row so far can be read in this way.  If not, the functions below need
     not be called.  */
  bool are_possible;

  /* The separators of fields so far; and the items, each of which is a string
     or a word outside one.  */
  size_t separators, items;
  /* The last field has an item; some separator is a tab; some item is a
     string; some string has several cells.  */
  bool is_filled, has_tabs, has_strings, has_long_string;
  /* The column after the quote of the open string, or 0.  */
  uintmax_t string_column;
  /* The cells so far, of which so many words are set.  */
  size_t width, words;
  struct cell_word cells[LINE_WORDS];
};

/* Start on a row, in which blanks ARE_POSSIBLE or not.  */
void blanks_start (struct blanks *blanks, bool are_possible);

/* The next thing in the row of LINE is this.  */
void blanks_see_separator (struct blanks *blanks, const struct line_run *line,
                           unsigned char byte);
void blanks_see_quote (struct blanks *blanks, const struct line_run *line,
                       struct place place);

/* A word from START to END has added the last COUNT cells of LINE.  */
void blanks_see_word (struct blanks *blanks, const struct line_run *line,
                      size_t count, struct place start, struct place end);

/* The row is complete.  If it shows its bounds, give LINE the cells with their
   blanks, and return true.  Its width may be past the limit, and then its
   cells are not set.  */
bool blanks_finish (struct blanks *blanks, struct line_run *line);

#endif
