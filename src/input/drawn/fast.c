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

/* One window serves several short rows, and a long row needs several.  */
KERNEL size_t
KERNEL_NAME (fast_scan_rows) (struct block bytes, size_t most,
                              struct alphabet alphabet, struct line *line)
{
  const unsigned char *at = bytes.start;
  struct window window = classify (at, bytes.end, alphabet);
  size_t width = 0;
  for (struct window part = window;;
       part = classify (at + (width += WINDOW), bytes.end, alphabet))
    if (~part.known)
      {
        width += bits_lowest (~part.known);
        break;
      }
  if (width == 0 || width > LARGEST_SIDE)
    return 0;

  /* What the rows so far have, and what they have with the next.  */
  struct shown
  {
    uint64_t safe, mines, marks;
    bool gaps;
  } shown = { 0 }, more = { 0 };
  const size_t strips = strips_for (width);
  const uint64_t last_word = window_first (width - (strips - 1) * WINDOW);
  struct cell_word *word = line->cells;
  size_t rows = 0;
  for (; rows < most && word + strips <= line->cells + LINE_WORDS
         && width < (size_t)(bytes.end - at);
       rows++)
    {
      uint64_t unknown = 0;
      for (const unsigned char *cells = at; cells < at + width;
           cells += WINDOW)
        {
          if (at + width > window.start + WINDOW)
            window = classify (cells, bytes.end, alphabet);
          size_t shift = (size_t)(cells - window.start);
          uint64_t inside
              = cells + WINDOW < at + width ? UINT64_MAX : last_word;
          unknown |= ~(window.known >> shift) & inside;
          *word = (struct cell_word){ window.mines >> shift & inside,
                                      window.marks >> shift & inside };
          more.safe |= inside & ~(word->mines | word->marks);
          more.mines |= word->mines;
          more.marks |= word++->marks;
        }
      const unsigned char *next
          = at[width] == '\n'
                ? at + width + 1
                : skip_line_end (at + width, bytes.end, &more.gaps);
      if (unknown || !next)
        break;
      shown = more;
      at = next;
    }
  line->rows = rows;
  line->width = width;
  line->form.has_gaps = shown.gaps;
  line->symbols = (shown.safe ? symbol_of (alphabet.safe) : 0U)
                  | (shown.mines ? SYMBOL_MINE : 0U)
                  | (shown.marks ? SYMBOL_MARK : 0U);
  return (size_t)(at - bytes.start);
}
