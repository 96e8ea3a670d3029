/* One word of a drawn board: cells side by side, or a cell that is spelled
   out, such as "true", "-1", "0.0" or "1.000e+00".  */

#ifndef INPUT_DRAWN_CELLS_H
#define INPUT_DRAWN_CELLS_H

#include "input/drawn/line.h"
#include "input/text.h"

/* Whether a word starts with CHARACTER.  */
static inline bool
cells_start_with (int32_t character)
{
  return symbol_of (character) || (character | ' ') == 't'
         || (character | ' ') == 'f';
}

/* Whether WORD is made only of cells.  */
bool cells_are_all (const char *word);

/* Add the word that comes next to the row in LINE.  If AMONG_OTHERS, "1." is a
   number; otherwise it may be two cells.  Return false, with its start in
   STRAY, if it is no cells; or with STRAY empty, if the row would be wider
   than LARGEST.  The cells that a stray word starts with are added all the
   same, since a row may have run into a label.  */
bool cells_read (struct text *text, struct line_run *line, bool among_others,
                 size_t largest, struct excerpt *stray);

#endif
