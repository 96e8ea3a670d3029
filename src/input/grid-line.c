/* Only its last character tells a label from the other kinds of line.  So a
   line is read as a row and as numbers for as long as it can be either, and
   is judged at its end.  */

#include <config.h>

#include "input/grid-line.h"

#include "support/i18n.h"

enum
{
  CELL = 1,
  MINE = 2,
  MARK = 4
};

static const unsigned char cell_kinds[256] = {
  ['.'] = CELL,
  ['c'] = CELL | MARK,
  ['*'] = CELL | MINE,
  ['#'] = CELL | MINE,
  ['X'] = CELL | MINE,
  ['M'] = CELL | MINE,
  ['!'] = CELL | MINE | MARK,
};

static unsigned
cell_kind (int32_t character)
{
  return character >= 0 && character < 0x80 ? cell_kinds[character] : 0;
}

/* Take the cells that come next, unless they are too many.  */
static bool
read_cells (struct grid_line *line, struct reading *reading)
{
  struct text *text = &reading->text;
  size_t width = 0;
  for (unsigned kind; (kind = cell_kind (text_peek (text))) != 0; width++)
    {
      if (width == reading->largest_side)
        return fault_set (
            &reading->fault, text->place,
            _ ("the row is too long; a side of the board is at most %zu"),
            reading->largest_side);
      size_t word = width / STRIP_WIDTH;
      size_t shift = width % STRIP_WIDTH;
      if (shift == 0)
        line->mines[word] = line->marks[word] = 0;
      line->mines[word] |= (uint64_t)((kind & MINE) != 0) << shift;
      line->marks[word] |= (uint64_t)((kind & MARK) != 0) << shift;
      text_advance (text);
    }
  line->width = width;
  return true;
}

static int32_t
skip_spaces (struct text *text)
{
  while (text_peek (text) == ' ')
    text_advance (text);
  return text->character;
}

static bool
refuse_stray (struct reading *reading, struct place place,
              const struct excerpt *stray)
{
  return fault_set (&reading->fault, place,
                    _ ("'%s' is not a cell; a row is made of '.' and '*', and "
                       "a label ends in ':'"),
                    text_quote_excerpt (stray).text);
}

/* Take the numbers that come next.  False, with the fault set, as soon as
   they can make no header.  */
static bool
read_numbers (struct grid_numbers *numbers, struct reading *reading)
{
  struct text *text = &reading->text;
  while (text_is_digit (skip_spaces (text)))
    {
      struct place place = text->place;
      if (numbers->count == COUNT_OF (numbers->values))
        return fault_set (&reading->fault, place,
                          _ ("a third number; a line may give only N, or the "
                             "rows and the columns"));

      struct excerpt digits = { 0 };
      uint64_t value = 0;
      for (; text_is_digit (text_peek (text))
             && digits.characters <= EXCERPT_CHARACTERS;
           text_advance (text))
        {
          text_add_to_excerpt (text, &digits);
          if (value <= UINT32_MAX)
            value = value * 10 + (uint64_t)(text->character - '0');
        }
      if (value > UINT32_MAX || digits.characters > EXCERPT_CHARACTERS)
        return reading_refuse_huge (reading, place, &digits);
      /* A row drawn with digits must not pass for the end.  */
      if (value == 0 && digits.characters > 1)
        return refuse_stray (reading, place, &digits);
      numbers->values[numbers->count++] = (uint32_t)value;
    }
  return true;
}

/* Read the rest of a line that is neither a row nor a header, and return
   whether it is a label.  */
static bool
skip_label (struct reading *reading)
{
  struct text *text = &reading->text;
  int32_t last = ' ';
  for (size_t length = 0; length <= LARGEST_SIDE;
       length++, text_advance (text))
    {
      int32_t next = skip_spaces (text);
      if (text_is_binary (next))
        return !text_refuse_unreadable (text, &reading->fault);
      if (text_ends_line (next))
        return last == ':';
      last = next;
    }
  return false;
}

/* The line is a label, or else the character that STRAY was at spoils it.  */
static enum grid_line_kind
label_or_fault (struct reading *reading, const struct text *stray)
{
  if (skip_label (reading))
    return GRID_SEPARATOR;
  if (!text_is_binary (reading->text.character)
      && !text_refuse_unreadable (stray, &reading->fault))
    {
      struct excerpt excerpt = { 0 };
      text_add_to_excerpt (stray, &excerpt);
      refuse_stray (reading, stray->place, &excerpt);
    }
  return GRID_FAULT;
}

static enum grid_line_kind
read_content (struct grid_line *line, struct reading *reading)
{
  struct text *text = &reading->text;
  enum grid_line_kind kind = GRID_ROW;
  if (text_is_digit (text_peek (text)))
    {
      if (!read_numbers (&line->numbers, reading))
        return skip_label (reading) ? GRID_SEPARATOR : GRID_BAD_NUMBERS;
      kind = GRID_NUMBERS;
    }
  else if (!read_cells (line, reading))
    return GRID_FAULT;

  struct text stray = *text;
  return text_ends_line (skip_spaces (text))
             ? kind
             : label_or_fault (reading, &stray);
}

void
grid_line_read (struct grid_line *line, struct reading *reading)
{
  struct text *text = &reading->text;
  int32_t first = skip_spaces (text);
  line->place = text->place;
  line->numbers = (struct grid_numbers){ .place = text->place };

  if (first == TEXT_END)
    line->kind = GRID_END;
  else if (first == '\n' || first == TEXT_JOIN)
    {
      line->kind = GRID_SEPARATOR;
      text_advance (text);
    }
  else
    {
      line->kind = read_content (line, reading);
      /* A join is left for the next call, as the separator that it is.  */
      if (text_peek (text) == '\n')
        text_advance (text);
    }
}
