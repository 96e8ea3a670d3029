#include <config.h>

#include "input/drawn/blanks.h"

void
blanks_start (struct blanks *blanks, bool are_possible)
{
  blanks->are_possible = are_possible;
  blanks->separators = blanks->items = blanks->words = 0;
  blanks->line.width = 0;
  blanks->is_filled = blanks->has_tabs = false;
  blanks->has_strings = blanks->has_long_string = false;
  blanks->string_column = 0;
}

/* Make the row at least WIDTH cells wide.  */
static void
widen (struct blanks *blanks, size_t width)
{
  if (width > blanks->line.width)
    blanks->line.width = width;
  while (blanks->words < strips_for (width) && blanks->words < LINE_WORDS)
    blanks->line.cells[blanks->words++] = (struct cell_word){ 0, 0 };
}

/* Brackets hold a list of items, and a line holds fields.  */
static bool
is_list (const struct line_run *line)
{
  return line->form.flags & FORM_BRACKETED;
}

/* The cell at which the next item starts.  */
static size_t
item_start (const struct blanks *blanks, const struct line_run *line)
{
  return is_list (line) ? blanks->items : blanks->separators;
}

/* An item of that many CELLS has ended.  Only the first may have several, and
   is then the whole row.  */
static void
end_item (struct blanks *blanks, const struct line_run *line, size_t cells)
{
  const size_t start = item_start (blanks, line);
  if ((blanks->is_filled && !is_list (line)) || blanks->has_long_string
      || (cells > 1 && start > 0))
    blanks->are_possible = false;
  blanks->has_long_string = cells > 1;
  blanks->is_filled = true;
  if (cells == 0 && !is_list (line))
    return;
  widen (blanks, start + (cells > 1 ? cells : 1));
  blanks->items++;
}

/* A tab beside commas only aligns the fields, or indents the row.  */
void
blanks_see_separators (struct blanks *blanks, const struct line_run *line,
                       bool is_tab, size_t count)
{
  if (blanks->string_column > 0 || (blanks->has_tabs && !is_tab))
    blanks->are_possible = false;
  if (is_list (line)
      || (is_tab && blanks->separators > 0 && !blanks->has_tabs))
    return;
  blanks->has_tabs = is_tab;
  blanks->separators += count;
  blanks->is_filled = false;
}

void
blanks_see_quote (struct blanks *blanks, const struct line_run *line,
                  struct place place)
{
  const uintmax_t start = blanks->string_column;
  blanks->string_column = start ? 0 : place.column + 1;
  blanks->has_strings = true;
  if (start > place.column)
    blanks->are_possible = false;
  else if (start)
    end_item (blanks, line, (size_t)(place.column - start));
}

void
blanks_see_word (struct blanks *blanks, const struct line_run *line,
                 size_t count, struct place start, struct place end)
{
  const uintmax_t string = blanks->string_column;
  /* In a string each character is a cell, and outside one each word is.  */
  if (line->symbols & (SYMBOL_SAFE | SYMBOL_DIGIT) || start.column < string
      || count != (string ? end.column - start.column : 1))
    {
      blanks->are_possible = false;
      return;
    }
  size_t to = item_start (blanks, line);
  to += string ? (size_t)(start.column - string) : 0;
  widen (blanks, to + count);
  for (size_t from = line->width - count;
       from < line->width && to < LARGEST_SIDE; from++, to++)
    cell_word_copy (blanks->line.cells, to, line->cells, from);
  if (!string)
    end_item (blanks, line, 1);
}

struct line_run *
blanks_finish (struct blanks *blanks, const struct line_run *line)
{
  /* A comma may follow a quoted row, as in a program.  */
  const bool has_fields = blanks->separators > 0 && !blanks->has_long_string;
  if (!blanks->are_possible || blanks->string_column > 0
      || (blanks->has_long_string && blanks->separators > 1)
      || !(has_fields || blanks->has_strings
           || (is_list (line) && blanks->items > 0)))
    return NULL;

  struct line_run *reading = &blanks->line;
  reading->rows = 1;
  reading->symbols = line->symbols;
  reading->form = line->form;
  if (has_fields)
    reading->form = (struct row_form){ .flags = FORM_FIELDS };
  else if (reading->width > line->width)
    reading->form = (struct row_form){ .flags = line->form.flags };
  reading->form.flags |= FORM_BOUNDED;
  if (has_fields && blanks->items <= blanks->separators)
    reading->form.flags |= FORM_EMPTY_FIELDS;
  return reading;
}
