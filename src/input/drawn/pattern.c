#include <config.h>

#include "input/drawn/pattern.h"

#include <string.h>

#include "input/drawn/fast.h"

enum
{
  DIGIT_SYMBOLS = SYMBOL_VALUE | SYMBOL_DIGIT | SYMBOL_ZERO | SYMBOL_NINE
};

static struct place
distance (struct place from, struct place to)
{
  return (struct place){ to.line - from.line, to.column - from.column };
}

static bool
same_brackets (const struct brackets *one, const struct brackets *other)
{
  return one->depth == other->depth && one->is_named == other->is_named
         && one->in_call == other->in_call
         && one->have_closed == other->have_closed;
}

/* Find the cells among the bytes of PATTERN, and return how many there are; or
   0 if a cell is a word such as "true" or "-1", or a byte is not ASCII.  If
   SPACED, only the first byte of a word is a cell; the rest is as in
   "1.0e+00", and *HAS_DECIMALS is then set.  */
static size_t
find_cells (struct pattern *pattern, bool spaced, bool *has_decimals)
{
  size_t count = 0;
  uint64_t bits = 0;
  bool in_word = false;
  pattern->has_bounds = false;
  for (size_t i = 0; i < pattern->size; i++)
    {
      unsigned char byte = pattern->bytes[i];
      bool is_part = symbol_of_byte (byte) || byte == '+';
      bool is_cell = is_part && !in_word;
      if (!is_part && (byte > '~' || text_is_letter (byte)))
        return 0;
      if (is_part && in_word)
        {
          if (pattern->bytes[i - 1] == '-')
            return 0;
          *has_decimals = true;
        }
      pattern->has_bounds
          |= !is_part && byte != ' ' && byte != '\r' && byte != '\n';
      in_word = is_part && spaced;
      count += is_cell;
      bits = (i % WINDOW ? bits : 0) | (uint64_t)is_cell << i % WINDOW;
      pattern->cells[i / WINDOW] = bits;
    }
  return count;
}

/* Whether a row like LINE could be read in another way for its cells alone: as
   a size, or because "1.0" is one cell.  */
static bool
depends_on_cells (const struct line_run *line)
{
  const unsigned form = line->form.flags;
  if (form & FORM_SPACED)
    return line->width == 2;
  return line->symbols & SYMBOL_DOT && form & (FORM_GAPS | FORM_BRACKETED)
         && !(form & FORM_STRING);
}

/* Take the first two different cells of PATTERN as common, or else MINE.  */
static void
choose_common (struct pattern *pattern, unsigned char mine)
{
  unsigned char *common = pattern->common;
  uint64_t cells = pattern->cells[0];
  common[0] = cells ? pattern->bytes[bits_lowest (cells)] : mine;
  while (cells && pattern->bytes[bits_lowest (cells)] == common[0])
    cells &= cells - 1;
  common[1] = cells ? pattern->bytes[bits_lowest (cells)] : mine;
}

/* Repeat the cells of a short row through the window, and return the bits at
   which the rows start.  */
static uint64_t
repeat_cells (struct pattern *pattern)
{
  pattern->row_ends = 0;
  if (pattern->size > WINDOW)
    return 0;
  /* The division sets one bit in every SIZE, as 999999 / 99 is 10101.  */
  uint64_t starts = UINT64_MAX / window_first (pattern->size);
  starts >>= bits_lowest (starts);
  pattern->cells[0] *= starts;
  pattern->row_ends = starts << (pattern->size - 1);
  return starts;
}

void
pattern_learn (struct pattern *pattern, const struct line_run *line,
               const struct row_start *start, const struct text *text,
               const struct brackets *brackets, bool digits)
{
  const struct block bytes = text_since (text, start->point);
  const size_t size = (size_t)(bytes.end - bytes.start);
  const struct place stride = distance (start->point.place, text->place);
  pattern->width = pattern->ending_size = 0;
  /* The row must leave all as it found it, and must not have ended only for
     what came after it.  */
  if (size == 0 || size > DECODE_BLOCK
      || !same_brackets (&start->brackets, brackets)
      || (stride.line > 0 && stride.column != 0)
      || (brackets->depth == 0 ? bytes.end[-1] != '\n'
                               : !is_closing (bytes.end[-1])
                                     && !(line->form.flags & FORM_STRING
                                          && is_quote (bytes.end[-1])))
      || line->form.uneven.line != 0 || line->with_blanks
      || (digits && depends_on_cells (line)))
    return;

  bool has_decimals = false;
  memcpy (pattern->bytes, bytes.start, pattern->size = size);
  if (find_cells (pattern, line->form.flags & FORM_SPACED, &has_decimals)
      != line->width)
    return;
  pattern->width = line->width;
  /* Among digits a dash is left to the general code, as it may start "-1".  */
  pattern->allowed = has_decimals
                         ? DIGIT_SYMBOLS | SYMBOL_MINE
                         : ~((SYMBOL_SAFE & ~line->symbols)
                             | (digits ? SYMBOL_DASH : DIGIT_SYMBOLS));
  choose_common (pattern, digits ? '1' : '*');
  pattern->least_rows
      = digits && !(line->form.flags & (FORM_SPACED | FORM_BRACKETED)) ? 2 : 1;
  pattern->form = line->form;
  pattern->brackets = *brackets;
  pattern->column = start->point.place.column;
  pattern->lead = distance (start->point.place, line->place);
  pattern->stride = stride;
  for (uint64_t starts = repeat_cells (pattern); starts; starts &= starts - 1)
    memcpy (pattern->bytes + bits_lowest (starts), bytes.start, size);

  const size_t ending = size - line->width;
  if (!(line->form.flags & (FORM_SPACED | FORM_BRACKETED))
      && pattern->lead.column == 0 && ending <= sizeof pattern->ending)
    memcpy (pattern->ending, bytes.end - ending,
            pattern->ending_size = ending);
}

void
pattern_fit (struct pattern *pattern, const struct text *text, size_t most)
{
  const struct block bytes = text_bytes (text);
  if (pattern->ending_size == 0)
    return;
  const unsigned char *feed
      = memchr (bytes.start, '\n', (size_t)(bytes.end - bytes.start));
  const size_t size = feed ? (size_t)(feed + 1 - bytes.start) : 0;
  const size_t width = size - pattern->ending_size;
  if (size <= pattern->ending_size || width > most || width == pattern->width)
    return;

  pattern->width = width;
  pattern->size = size;
  for (size_t done = 0; done < size; done += WINDOW)
    pattern->cells[done / WINDOW]
        = done < width ? window_first (width - done) : 0;
  /* The bytes under cells may be anything.  So a lone LF can stand everywhere,
     and a longer ending can be copied with its spare bytes.  */
  uint64_t starts = repeat_cells (pattern) | 1;
  if (pattern->ending_size == 1 && size <= WINDOW)
    memset (pattern->bytes, '\n', WINDOW);
  else
    for (; starts; starts &= starts - 1)
      memcpy (pattern->bytes + bits_lowest (starts) + width, pattern->ending,
              sizeof pattern->ending);
}

bool
pattern_take (const struct pattern *pattern, struct text *text,
              const struct brackets *brackets, const struct room *room,
              struct line_run *line)
{
  const struct place start = text->place;
  if (pattern->width == 0 || !same_brackets (&pattern->brackets, brackets)
      || (pattern->stride.line > 0 && start.column != pattern->column))
    return false;
  size_t rows = CPU_CALL (fast_scan_rows, pattern, text, room->rows, line);
  if (rows < pattern->least_rows)
    return false;
  /* In a row without a safe sign, the gaps may be cells.  */
  if (pattern->has_bounds && room->takes_blanks
      && (line->cells->mines | line->cells->touches)
             == window_first (pattern->width))
    return false;

  line->rows = rows;
  line->width = pattern->width;
  line->form = pattern->form;
  line->place = line_cell_place (start, pattern->lead, 1);
  line->row_step = pattern->stride;
  text_skip_to (text, rows * pattern->size,
                line_cell_place (start, pattern->stride, rows));
  return true;
}
