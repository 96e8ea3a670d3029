#include <config.h>

#include "input/drawn/fast.h"

#include "input/window.h"

static inline uint64_t
if_set (unsigned flag, uint64_t bits)
{
  return flag ? bits : 0;
}

KERNEL_TARGET struct cell_run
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

/* The length of the spaces and the line end at AT, or 0 if anything else comes
   before END.  */
static inline size_t
line_end_size (const unsigned char *at, const unsigned char *end)
{
  const unsigned char *start = at;
  while (at < end && (*at == ' ' || *at == '\t'))
    at++;
  at += at < end && *at == '\r';
  return at < end && *at == '\n' ? (size_t)(at + 1 - start) : 0;
}

/* The cells of an alphabet in the window at START.  */
struct window
{
  const unsigned char *start;
  uint64_t known, mines, marks;
};

KERNEL_TARGET static ALWAYS_INLINE struct window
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

/* Store at WORDS the row of WIDTH cells, in STRIPS words, that starts REST.
   One WINDOW serves several short rows, and a long row needs several.  False
   if it has a byte that is not in the ALPHABET.  */
KERNEL_TARGET static ALWAYS_INLINE bool
take_row (struct block rest, struct window *window, struct alphabet alphabet,
          size_t width, size_t strips, struct cell_word *words)
{
  for (size_t strip = 0; strip < strips; strip++)
    {
      const unsigned char *cells = rest.start + strip * WINDOW;
      if (rest.start + width > window->start + WINDOW)
        *window = classify (cells, rest.end, alphabet);
      size_t shift = (size_t)(cells - window->start);
      uint64_t inside = window_first (width - strip * WINDOW);
      if (~(window->known >> shift) & inside)
        return false;
      words[strip] = (struct cell_word){ window->mines >> shift & inside,
                                         window->marks >> shift & inside };
    }
  return true;
}

/* Take the rows that are as wide as LINE, and end as the first does.  */
KERNEL_TARGET static ALWAYS_INLINE size_t
scan_rows (struct block bytes, struct window window, struct alphabet alphabet,
           size_t most, size_t strips, struct line *line)
{
  const size_t width = line->width;
  const size_t ending = line_end_size (bytes.start + width, bytes.end);
  if (ending == 0)
    return 0;
  const unsigned char after = bytes.start[width];
  const size_t pitch = width + ending;
  const size_t present = (size_t)(bytes.end - bytes.start) / pitch;
  most = most < present ? most : present;
  most = most < LINE_WORDS / strips ? most : LINE_WORDS / strips;

  struct cell_word any = { 0, 0 };
  uint64_t safe = 0;
  struct block rest = bytes;
  struct cell_word *word = line->cells;
  for (const struct cell_word *end = word + most * strips;
       word < end && rest.start[width] == after
       && (ending == 1
           || line_end_size (rest.start + width, rest.end) == ending)
       && take_row (rest, &window, alphabet, width, strips, word);
       rest.start += pitch)
    for (size_t strip = 0; strip < strips; strip++, word++)
      {
        any.mines |= word->mines;
        any.marks |= word->marks;
        safe |= ~(word->mines | word->marks)
                & window_first (width - strip * WINDOW);
      }

  if (word == line->cells)
    return 0;
  line->rows = (size_t)(word - line->cells) / strips;
  line->form.flags
      = after == ' ' || after == '\t' ? FORM_GAPS | FORM_PADDED : 0;
  line->symbols = (safe ? symbol_of (alphabet.safe) : 0U)
                  | (any.mines ? symbol_of (alphabet.mine) : 0U)
                  | (any.marks ? SYMBOL_MARK | SYMBOL_C : 0U);
  return (size_t)(rest.start - bytes.start);
}

KERNEL_TARGET size_t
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
