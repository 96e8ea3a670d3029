#include <config.h>

#include "input/drawn/fast.h"

#include "input/window.h"

static inline uint64_t
if_set (unsigned flag, uint64_t bits)
{
  return flag ? bits : 0;
}

KERNEL static ALWAYS_INLINE struct cell_run
scan_cells (const unsigned char *at, size_t size)
{
  const uint64_t dots = window_equal (at, size, '.');
  struct cell_run run = { .cells = { window_equal (at, size, '*'),
                                     window_equal (at, size, 'c') } };
  uint64_t others
      = ~(dots | run.cells.mines | run.cells.marks) & window_first (size);

  /* A board uses few other symbols, so each gets a search of its own.  */
  for (unsigned symbol;
       others && (symbol = symbol_of (at[bits_lowest (others)])) != 0;)
    {
      uint64_t found = window_equal (at, size, at[bits_lowest (others)]);
      others &= ~found;
      run.symbols |= symbol;
      run.cells.mines |= if_set (symbol & SYMBOL_MINE, found);
      run.cells.marks |= if_set (symbol & SYMBOL_MARK, found);
      run.digits.ones |= if_set (symbol & 1, found);
      run.digits.twos |= if_set (symbol & 2, found);
      run.digits.fours |= if_set (symbol & 4, found);
      run.digits.eights |= if_set (symbol & 8, found);
    }

  run.length = others ? bits_lowest (others) : size;
  const uint64_t inside = window_first (run.length);
  run.cells.mines &= inside;
  run.cells.marks &= inside;
  run.digits
      = (struct counts){ run.digits.ones & inside, run.digits.twos & inside,
                         run.digits.fours & inside,
                         run.digits.eights & inside };
  run.symbols |= (dots & inside ? SYMBOL_DOT : 0U)
                 | (run.cells.mines ? SYMBOL_MINE : 0U)
                 | (run.cells.marks ? SYMBOL_MARK : 0U);
  return run;
}

KERNEL struct cell_run
KERNEL_NAME (fast_scan_cells) (const unsigned char *at, size_t size)
{
  return scan_cells (at, size);
}

/* Past the spaces and the line end at AT, or null if anything else comes
   before END.  Set *HAS_GAPS if there is a space.  */
static inline const unsigned char *
skip_line_end (const unsigned char *at, const unsigned char *end,
               bool *has_gaps)
{
  for (; at < end && (*at == ' ' || *at == '\t'); at++)
    *has_gaps = true;
  at += at < end && *at == '\r';
  return at < end && *at == '\n' ? at + 1 : NULL;
}

/* Scan at most LIMIT cells at AT into the words of LINE from WORD on.  Return
   how many there are, and add to *SYMBOLS.  */
KERNEL static ALWAYS_INLINE size_t
scan_row (const unsigned char *at, size_t limit, struct line *line,
          size_t word, bool digits, unsigned *symbols)
{
  size_t width = 0;
  for (size_t size = WINDOW; width < limit && size == WINDOW; width += size)
    {
      struct cell_run run = scan_cells (
          at + width, limit - width < WINDOW ? limit - width : WINDOW);
      line->cells[word] = run.cells;
      if (digits)
        line->digits[word] = run.digits;
      word++;
      *symbols |= run.symbols;
      size = run.length;
    }
  return width;
}

KERNEL static ALWAYS_INLINE size_t
scan_rows (struct block bytes, size_t most, bool digits, struct line *line)
{
  const unsigned char *at = bytes.start;
  size_t rows = 0;
  size_t width = LARGEST_SIDE;
  unsigned all_symbols = 0;
  bool has_gaps = false;
  for (size_t word = 0; rows < most && word + strips_for (width) <= LINE_WORDS
                        && at < bytes.end && symbol_of (*at);
       word += strips_for (width), rows++)
    {
      size_t left = (size_t)(bytes.end - at);
      unsigned symbols = 0;
      size_t found = scan_row (at, left < width ? left : width, line, word,
                               digits, &symbols);
      if (rows == 0)
        width = found;
      const unsigned char *next
          = skip_line_end (at + found, bytes.end, &has_gaps);
      if (!next || found != width || (symbols & SYMBOL_DIGIT && !digits)
          || (rows > 0 && symbols & ~all_symbols & SYMBOL_SAFE))
        break;
      all_symbols |= symbols;
      line->form.has_gaps = has_gaps;
      at = next;
    }
  line->rows = rows;
  line->width = width;
  line->symbols = all_symbols;
  return (size_t)(at - bytes.start);
}

KERNEL size_t
KERNEL_NAME (fast_scan_rows) (struct block bytes, size_t most, bool digits,
                              struct line *line)
{
  return digits ? scan_rows (bytes, most, true, line)
                : scan_rows (bytes, most, false, line);
}
