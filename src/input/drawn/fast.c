#include <config.h>

#include "input/drawn/fast.h"

#include "input/window.h"

static inline uint64_t
if_set (unsigned flag, uint64_t bits)
{
  return flag ? bits : 0;
}

KERNEL struct cell_run
KERNEL_NAME (fast_scan_cells) (const unsigned char *at, size_t size)
{
  struct cell_run run = { 0 };
  uint64_t others = window_first (size);

  /* A board uses few symbols, so each gets a search of its own.  */
  for (unsigned symbol;
       others && (symbol = symbol_of (at[bits_lowest (others)])) != 0;)
    {
      uint64_t found = window_equal (at, at[bits_lowest (others)]);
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
  return run;
}

/* Past the spaces and the line end at AT, or null if anything else comes
   before END.  Set *HAS_GAPS if that is past a space.  */
static inline const unsigned char *
skip_line_end (const unsigned char *at, const unsigned char *end,
               bool *has_gaps)
{
  if (*at == '\n')
    return at + 1;
  const unsigned char *start = at;
  while (at < end && (*at == ' ' || *at == '\t'))
    at++;
  bool is_padded = at > start;
  at += at < end && *at == '\r';
  if (at == end || *at != '\n')
    return NULL;
  *has_gaps = is_padded;
  return at + 1;
}

/* The cells of an alphabet in the window at START.  */
struct window
{
  const unsigned char *start;
  uint64_t known, mines, marks;
};

KERNEL static ALWAYS_INLINE struct window
classify (const unsigned char *at, const unsigned char *end,
          struct alphabet alphabet)
{
  uint64_t fatal = window_equal (at, '!');
  uint64_t mines = window_equal (at, alphabet.mine) | fatal;
  uint64_t marks = window_equal (at, 'c') | fatal;
  uint64_t known = window_equal (at, alphabet.safe) | mines | marks;
  return (struct window){ at, known & window_first ((size_t)(end - at)), mines,
                          marks };
}

/* Store the rows of LINE, which are STRIPS words wide, and return their end.  One
   window serves several short rows, and a long row needs several.  */
KERNEL static ALWAYS_INLINE const unsigned char *
take_rows (struct block bytes, struct window window, struct alphabet alphabet,
           size_t most, size_t strips, struct line *line)
{
  const size_t width = line->width;
  const uint64_t last_word = window_first (width - (strips - 1) * WINDOW);
  const unsigned char *at = bytes.start;
  size_t rows = 0;
  for (const unsigned char *next; rows < most; rows++, at = next)
    {
      uint64_t unknown = 0;
      for (size_t strip = 0; strip < strips && !unknown; strip++)
        {
          const unsigned char *cells = at + strip * WINDOW;
          if (at + width > window.start + WINDOW)
            window = classify (cells, bytes.end, alphabet);
          size_t shift = (size_t)(cells - window.start);
          uint64_t inside = strip + 1 < strips ? UINT64_MAX : last_word;
          unknown = ~(window.known >> shift) & inside;
          line->cells[rows * strips + strip]
              = (struct cell_word){ window.mines >> shift & inside,
                                    window.marks >> shift & inside };
        }
      bool has_gaps = false;
      if (unknown || at + width == bytes.end
          || !(next = skip_line_end (at + width, bytes.end, &has_gaps))
          || (rows > 0 && has_gaps != line->form.has_gaps))
        break;
      line->form.has_gaps = has_gaps;
    }
  line->rows = rows;
  return at;
}

/* The symbols of the rows of LINE, which are STRIPS words wide.  */
static ALWAYS_INLINE unsigned
symbols_of_rows (const struct line *line, size_t strips,
                 struct alphabet alphabet)
{
  struct cell_word any = { 0, 0 };
  size_t count = line->rows * strips;
  for (size_t at = 0; at < count; at++)
    {
      any.mines |= line->cells[at].mines;
      any.marks |= line->cells[at].marks;
    }

  const uint64_t last_word
      = window_first (line->width - (strips - 1) * WINDOW);
  size_t full = 0;
  while (full < count
         && (line->cells[full].mines | line->cells[full].marks)
                == ((full + 1) % strips ? UINT64_MAX : last_word))
    full++;
  return (full < count ? symbol_of (alphabet.safe) : 0U)
         | (any.mines ? SYMBOL_MINE : 0U) | (any.marks ? SYMBOL_MARK : 0U);
}

KERNEL static ALWAYS_INLINE size_t
scan_rows (struct block bytes, struct window window, struct alphabet alphabet,
           size_t most, size_t strips, struct line *line)
{
  most = most < LINE_WORDS / strips ? most : LINE_WORDS / strips;
  const unsigned char *end
      = take_rows (bytes, window, alphabet, most, strips, line);
  line->symbols = symbols_of_rows (line, strips, alphabet);
  return (size_t)(end - bytes.start);
}

KERNEL size_t
KERNEL_NAME (fast_scan_rows) (struct block bytes, size_t most,
                              struct alphabet alphabet, struct line *line)
{
  const struct window first = classify (bytes.start, bytes.end, alphabet);
  size_t width = 0;
  uint64_t known = first.known;
  while (known == UINT64_MAX)
    known = classify (bytes.start + (width += WINDOW), bytes.end, alphabet)
                .known;
  line->width = width += bits_lowest (~known);
  if (width == 0)
    return 0;
  /* With a constant, the loops over strips fall away.  */
  return width <= WINDOW ? scan_rows (bytes, first, alphabet, most, 1, line)
                         : scan_rows (bytes, first, alphabet, most,
                                      strips_for (width), line);
}
