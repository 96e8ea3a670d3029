/* The lines of drawn input that are not rows.  A label is one line: a code
   fence, a title, text that ends in ':', or text that names the array
   after it, as these do:

       Case #1: [[0, 1]]      int board[1][2] = {      array([[0, 1]])  */

#ifndef INPUT_DRAWN_LABEL_H
#define INPUT_DRAWN_LABEL_H

#include "input/drawn/brackets.h"
#include "input/drawn/line.h"
#include "input/text.h"

/* Whether LINE, up to its first line end, is a title: a label that needs no
   colon.  */
bool label_is_title (struct block line);

/* LINE has been read as a row, up to something that is no cell; IN_WORD if
   that is part of a word.  Skip the rest, and return whether it is a label.
   If STARTS_LINE, it may name an array, and BRACKETS then say so.  If
   IS_TITLE, it needs no colon.  */
bool label_skip (struct text *text, struct line_run *line, bool in_word,
                 bool starts_line, bool is_title, struct brackets *brackets);

#endif
