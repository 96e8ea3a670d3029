#include <config.h>

#include "input/drawn/fast.h"

/* A byte, with its symbol looked up.  */
struct sign
{
  unsigned char byte;
  unsigned symbol;
};

static inline struct sign
sign_of (unsigned char byte)
{
  return (struct sign){ byte, symbol_of_byte (byte) };
}

static inline uint64_t
if_set (unsigned flag, uint64_t bits)
{
  return bits & -(uint64_t)(flag != 0);
}

/* Leave in RUN, at the bit of its byte, each of the WANTED cells at AT that is
   SIGN.  Return the other wanted ones.  */
KERNEL_TARGET static ALWAYS_INLINE uint64_t
search (const unsigned char *at, uint64_t wanted, struct sign sign,
        unsigned allowed, struct cell_run *run)
{
  const unsigned symbol = sign.symbol;
  const uint64_t found = window_equal (at, sign.byte) & wanted;
  run->symbols |= found ? symbol : 0U;
  run->cells.mines |= if_set (symbol & SYMBOL_MINE, found);
  run->cells.touches |= if_set (symbol & SYMBOL_TOUCH, found);
  if (allowed & SYMBOL_DIGIT)
    {
      run->digits.ones |= if_set (symbol & 1, found);
      run->digits.twos |= if_set (symbol & 2, found);
      run->digits.fours |= if_set (symbol & 4, found);
      run->digits.eights |= if_set (symbol & 8, found);
    }
  return wanted & ~found;
}

/* Make RUN of the WANTED bytes of the window at AT, up to the first that is
   none of the ALLOWED symbols, and return the wanted bytes that are left.  A
   board uses few symbols, so each gets a search of its own.  Those for the two
   COMMON signs, unless that is null, need not wait for each other.  */
KERNEL_TARGET static ALWAYS_INLINE uint64_t
classify (const unsigned char *at, uint64_t wanted, const struct sign *common,
          unsigned allowed, struct cell_run *run)
{
  *run = (struct cell_run){ 0 };
  if (common)
    wanted = search (at, wanted, common[0], allowed, run)
             & search (at, wanted, common[1], allowed, run);
  while (wanted)
    {
      const struct sign sign = sign_of (at[bits_lowest (wanted)]);
      if (!sign.symbol || sign.symbol & ~allowed)
        break;
      wanted = search (at, wanted, sign, allowed, run);
    }
  return wanted;
}

/* The cells at the bits WANTED of RUN, side by side.  */
KERNEL_TARGET static ALWAYS_INLINE struct cell_run
pick (const struct cell_run *run, uint64_t wanted)
{
  return (struct cell_run){ bits_count (wanted),
                            { window_pick (run->cells.mines, wanted),
                              window_pick (run->cells.touches, wanted) },
                            { window_pick (run->digits.ones, wanted),
                              window_pick (run->digits.twos, wanted),
                              window_pick (run->digits.fours, wanted),
                              window_pick (run->digits.eights, wanted) },
                            run->symbols };
}

KERNEL_TARGET struct cell_run
KERNEL_NAME (fast_scan_cells) (const unsigned char *at, size_t size,
                               unsigned allowed)
{
  struct cell_run run;
  uint64_t others = classify (at, window_first (size), NULL, allowed, &run);
  return pick (&run, window_first (size) & window_before (others));
}

/* Take the rows that fit in a window, several at once.  */
KERNEL_TARGET static ALWAYS_INLINE size_t
scan_short_rows (const struct pattern *pattern, const struct sign *common,
                 struct block bytes, size_t most, unsigned allowed,
                 struct line_run *line)
{
  const size_t size = pattern->size;
  const uint64_t cells = pattern->cells[0];
  const uint64_t row_cells = cells & window_first (size);
  size_t rows = 0;
  for (uint64_t ends = pattern->row_ends; ends == pattern->row_ends;)
    {
      const unsigned char *at = bytes.start + rows * size;
      struct cell_run run;
      ends &= window_before (~(window_same (at, pattern->bytes) | cells))
              & window_first ((size_t)(bytes.end - at))
              & window_first ((most - rows) * size);
      /* A blank line and a narrower row may end where one more row would.  */
      for (uint64_t others;
           ends
           && (others
               = classify (at, cells & window_first (bits_highest (ends) + 1),
                           common, allowed, &run));)
        ends &= window_before (others);
      if (!ends)
        break;
      line->symbols |= run.symbols;
      for (size_t shift = 0; shift < bits_highest (ends);
           shift += size, rows++)
        {
          struct cell_run row = pick (&run, row_cells << shift);
          line->cells[rows] = row.cells;
          if (allowed & SYMBOL_DIGIT)
            line->digits[rows] = row.digits;
        }
    }
  return rows;
}

/* Take a longer row at AT into LINE, from its cell number FIRST on.  Return
   its symbols, or 0 if it does not fit the PATTERN.  */
KERNEL_TARGET static ALWAYS_INLINE unsigned
scan_long_row (const struct pattern *pattern, const struct sign *common,
               const unsigned char *at, unsigned allowed,
               struct line_run *line, size_t first)
{
  unsigned symbols = 0;
  for (size_t done = 0; done < pattern->size; done += WINDOW)
    {
      const uint64_t cells = pattern->cells[done / WINDOW];
      struct cell_run run;
      if (~(window_same (at + done, pattern->bytes + done) | cells)
              & window_first (pattern->size - done)
          || classify (at + done, cells, common, allowed, &run))
        return 0;
      symbols |= run.symbols;
      /* The cells of a plain row are already side by side.  */
      if (pattern->ending_size > 0 && !(allowed & SYMBOL_DIGIT))
        line->cells[(first + done) / WINDOW] = run.cells;
      else
        {
          run = pick (&run, cells);
          line_put_run (line, first, &run, allowed & SYMBOL_DIGIT);
          first += run.length;
        }
    }
  return symbols;
}

KERNEL_TARGET static ALWAYS_INLINE size_t
scan_rows (const struct pattern *pattern, struct block bytes, size_t most,
           unsigned allowed, struct line_run *line)
{
  /* Looked up once, rather than for each window.  */
  const struct sign common[]
      = { sign_of (pattern->common[0]), sign_of (pattern->common[1]) };
  line->symbols = 0;
  if (pattern->row_ends)
    return scan_short_rows (pattern, common, bytes,
                            most < LINE_WORDS ? most : LINE_WORDS, allowed,
                            line);

  const size_t strips = strips_for (pattern->width);
  size_t rows = 0;
  for (unsigned symbols;
       rows < most && (rows + 1) * strips <= LINE_WORDS
       && (size_t)(bytes.end - bytes.start) >= pattern->size
       && (symbols = scan_long_row (pattern, common, bytes.start, allowed,
                                    line, rows * strips * STRIP_WIDTH));
       rows++, bytes.start += pattern->size)
    line->symbols |= symbols;
  return rows;
}

KERNEL_TARGET size_t
KERNEL_NAME (fast_scan_rows) (const struct pattern *pattern,
                              const struct text *text, size_t most,
                              struct line_run *restrict line)
{
  const struct block bytes = text_bytes (text);
  /* Where the compiler knows that there are no digits, it drops their
     work.  */
  const unsigned allowed = pattern->allowed;
  return allowed & SYMBOL_DIGIT
             ? scan_rows (pattern, bytes, most, allowed | SYMBOL_DIGIT, line)
             : scan_rows (pattern, bytes, most,
                          allowed & ~(unsigned)SYMBOL_DIGIT, line);
}
