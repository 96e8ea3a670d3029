#include <config.h>

#include "input/drawn/cells.h"

#include <string.h>

#include "input/drawn/fast.h"
#include "support/cpu.h"

/* False if the row is LARGEST cells wide already.  */
static bool
add_cell (struct line_run *line, unsigned symbol, size_t largest)
{
  if (line->width == largest)
    return false;
  if (line->width == 0)
    line->first_symbol = symbol;
  struct label_cells *label = &line->label;
  label->new_cells[label->new_count].index = (unsigned)line->width;
  label->new_cells[label->new_count].symbol = symbol;
  label->new_count += (symbol & ~line->symbols) != 0;

  const size_t shift = line->width % STRIP_WIDTH;
  struct cell_word *cells = &line->cells[line->width / STRIP_WIDTH];
  struct counts *digits = &line->digits[line->width / STRIP_WIDTH];
  if (shift == 0)
    {
      *cells = (struct cell_word){ 0 };
      *digits = (struct counts){ 0 };
    }
  cells->mines |= (uint64_t)((symbol & SYMBOL_MINE) != 0) << shift;
  cells->touches |= (uint64_t)((symbol & SYMBOL_TOUCH) != 0) << shift;
  if (symbol & SYMBOL_VALUE)
    {
      digits->ones |= (uint64_t)(symbol & 1) << shift;
      digits->twos |= (uint64_t)(symbol >> 1 & 1) << shift;
      digits->fours |= (uint64_t)(symbol >> 2 & 1) << shift;
      digits->eights |= (uint64_t)(symbol >> 3 & 1) << shift;
    }
  line->symbols |= symbol;
  line->width++;
  return true;
}

/* Add the cells that come next.  False if they are too many.  */
static bool
read_side_by_side (struct text *text, struct line_run *line, size_t largest)
{
  for (unsigned symbol; (symbol = symbol_of (text_peek (text))) != 0;)
    {
      struct block bytes = text_bytes (text);
      size_t size = (size_t)(bytes.end - bytes.start);
      size = size < WINDOW ? size : WINDOW;
      size = size < largest - line->width ? size : largest - line->width;
      /* The first cell of each symbol is left to add_cell.  */
      if (size > 1 && symbol_of_byte (bytes.start[0])
          && symbol_of_byte (bytes.start[1]) && !(symbol & ~line->symbols))
        {
          struct cell_run run
              = CPU_CALL (fast_scan_cells, bytes.start, size, line->symbols);
          line_put_run (line, line->width, &run, true);
          line->symbols |= run.symbols;
          line->width += run.length;
          text_skip (text, run.length, 0);
        }
      else if (add_cell (line, symbol, largest))
        text_advance (text);
      else
        return false;
    }
  return true;
}

/* The length of the lower-case NAME if WORD starts with it, in either case;
   or 0.  */
static size_t
starts_with (const char *word, const char *name)
{
  size_t same = 0;
  while (name[same] && (word[same] | ' ') == name[same])
    same++;
  return name[same] ? 0 : same;
}

/* The cell of the "true" or "false" that WORD starts with, or 0.  Set *LENGTH
   to the length of that.  */
static unsigned
boolean_cell (const char *word, size_t *length)
{
  if ((*length = starts_with (word, "true")) > 0)
    return SYMBOL_MINE | SYMBOL_TRUE;
  return (*length = starts_with (word, "false")) > 0 ? SYMBOL_FALSE : 0;
}

/* The one cell that WORD spells out, or 0.  */
static ALWAYS_INLINE unsigned
spelled_cell (const char *word, bool takes_decimals)
{
  if (!word[0] || !word[1])
    return symbol_of_byte (word[0]);
  size_t length;
  const unsigned boolean = boolean_cell (word, &length);
  if (boolean)
    return word[length] ? 0 : boolean;
  const char *digit = word + (word[0] == '-');
  const char *rest = digit + (*digit != '\0');
  const char *exponent
      = rest + (*rest == '.' ? 1 + strspn (rest + 1, "0") : 0);
  if ((length = starts_with (exponent, "e+00")) > 0)
    rest = exponent + length;
  else if (takes_decimals)
    rest = exponent;
  if (*rest || !text_is_digit (*digit))
    return 0;
  return digit == word   ? symbol_of_byte (*digit)
         : *digit == '1' ? symbol_of ('9')
                         : 0;
}

/* If WORD is a number, count it.  */
static void
add_number (struct line_run *line, const char *word)
{
  const uint64_t invalid = UINT64_C (1) << 32;
  uint64_t value = 0;
  const char *end = word;
  for (; text_is_digit (*end); end++)
    value = value < invalid ? value * 10 + (uint64_t)(*end - '0') : invalid;
  if (*end)
    return;
  if (line->numbers < COUNT_OF (line->values))
    line->values[line->numbers] = value == 0 && word[1] ? invalid : value;
  line->numbers++;
}

/* Keep WORD, which ends at END and is several cells, if it reads as a number:
   "11", "-2" and "0.5" do, but "010", "1*" and "1.." do not.  */
COLD static void
keep_long_number (struct line_run *line, const char *word, struct place end)
{
  const char *digits = word + (word[0] == '-');
  const char *rest = digits + strspn (digits, "0123456789");
  if (line->long_number.place.line != 0 || rest == digits
      || (digits[0] == '0' && rest > digits + 1))
    return;
  if (rest[0] == '.' && text_is_digit (rest[1]))
    rest += 1 + strspn (rest + 1, "0123456789");
  if (*rest)
    return;
  end.column -= strlen (word);
  line->long_number.place = end;
  memcpy (line->long_number.text, word, strlen (word) + 1);
}

/* Whether the word that comes next, which starts like a number, is at hand and
   is too long for a number.  */
static bool
is_long_row (const struct text *text)
{
  struct block bytes = text_bytes (text);
  size_t size = EXCERPT_CHARACTERS + 1;
  return (size_t)(bytes.end - bytes.start) > size
         && symbol_of_byte (bytes.start[1])
         && symbol_of_byte (bytes.start[size - 1])
         && CPU_CALL (fast_scan_cells, bytes.start, size, ~0U).length == size;
}

/* Add the cells that the stray WORD starts with, as in "0100Case", "-1Case" or
   "falseCase".  */
COLD static bool
add_start (struct line_run *line, const char *word, size_t largest)
{
  size_t length;
  const unsigned spelled = strncmp (word, "-1", 2) == 0
                               ? symbol_of ('9')
                               : boolean_cell (word, &length);
  if (spelled)
    add_cell (line, spelled, largest);
  for (; symbol_of_byte (*word); word++)
    add_cell (line, symbol_of_byte (*word), largest);
  return false;
}

/* As cells_read.  A word that may be a number or be spelled out is gathered in
   STRAY first, since only its end tells "-1" from the cells "-1*".  */
static bool
read_word (struct text *text, struct line_run *line, bool among_others,
           size_t largest, struct excerpt *stray)
{
  stray->characters = stray->size = 0;
  int32_t next = text_peek (text);
  const bool may_be_number = text_is_digit (next) || next == '-';
  if (symbol_of (next) && (!may_be_number || is_long_row (text)))
    return read_side_by_side (text, line, largest);

  for (; stray->characters < EXCERPT_CHARACTERS
         && (text_is_letter (next) || symbol_of_byte (next) || next == '+');
       next = text_peek (text))
    text_take (text, stray);
  const char *word = excerpt_string (stray);
  bool is_string = next == '"' || next == '\'';
  const bool is_spaced
      = among_others || next == ' ' || next == ',' || next == ';';
  unsigned spelled = spelled_cell (word, is_spaced && !is_string);
  spelled = symbol_of (next) ? 0 : spelled;
  for (size_t i = 0; !spelled && word[i]; i++)
    if (!symbol_of_byte (word[i]))
      return add_start (line, word, largest);

  stray->characters = stray->size = 0;
  if (!symbol_of (next))
    add_number (line, word);
  if (spelled)
    return add_cell (line, spelled, largest);
  if ((is_spaced || is_string) && !symbol_of (next))
    keep_long_number (line, word, text->place);
  for (size_t i = 0; word[i]; i++)
    if (!add_cell (line, symbol_of_byte (word[i]), largest))
      return false;
  return read_side_by_side (text, line, largest);
}

bool
cells_are_all (const char *word)
{
  size_t length = 0;
  while (symbol_of_byte (word[length]))
    length++;
  return !word[length] || spelled_cell (word, true);
}

bool
cells_read (struct text *text, struct line_run *line, bool among_others,
            size_t largest, struct excerpt *stray)
{
  const size_t before = line->width;
  const bool is_cells = read_word (text, line, among_others, largest, stray);
  if (before == 0)
    line->label.packed = line->width;
  if (before == line->label.spaced && line->width > before)
    line->label.spaced++;
  return is_cells;
}
