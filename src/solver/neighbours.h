/* Counting neighbouring mines for 64 cells at once.  */

#ifndef SOLVER_NEIGHBOURS_H
#define SOLVER_NEIGHBOURS_H

#include "solver/board.h"
#include "support/attributes.h"

/* A number from 0 to 8 for each cell of a word, a word for each binary
   digit.  */
struct counts
{
  uint64_t ones, twos, fours, eights;
};

struct bit_sum
{
  uint64_t low, carry;
};

static inline struct bit_sum
add_three (uint64_t a, uint64_t b, uint64_t c)
{
  return (struct bit_sum){ a ^ b ^ c, (a & b) | ((a ^ b) & c) };
}

/* For each cell of *WORD, how many are set of it and the two beside it.  */
static inline struct bit_sum
sum_across (const uint64_t *word, size_t height)
{
  return add_three (word_from_left (word, height), *word,
                    word_from_right (word, height));
}

/* The total of three such sums.  For a cell that is not set itself, that is
   the number of its neighbours that are.  */
static inline struct counts
sum_down (struct bit_sum above, struct bit_sum level, struct bit_sum below)
{
  struct bit_sum ones = add_three (above.low, level.low, below.low);
  struct bit_sum twos = add_three (above.carry, level.carry, below.carry);
  uint64_t carry = twos.low & ones.carry;
  return (struct counts){ ones.low, twos.low ^ ones.carry, twos.carry ^ carry,
                          twos.carry & carry };
}

/* For each cell of *WORD that is not set, how many of its neighbours are.  */
static inline struct counts
neighbours_of_word (const uint64_t *word, size_t height)
{
  return sum_down (sum_across (word - 1, height), sum_across (word, height),
                   sum_across (word + 1, height));
}

/* The number that COUNTS have for the cell BIT.  */
static inline unsigned
counts_at (struct counts counts, uint64_t bit)
{
  return (counts.ones & bit ? 1U : 0U) | (counts.twos & bit ? 2U : 0U)
         | (counts.fours & bit ? 4U : 0U) | (counts.eights & bit ? 8U : 0U);
}

/* The number of mines around CELL, which is safe.  */
static ALWAYS_INLINE unsigned
neighbours_of_cell (const struct board *board, struct cell cell)
{
  const struct shape *shape = &board->shape;
  const uint64_t *word = board->mines + cell_word (shape, cell);
  const size_t shift = (size_t)cell.column % STRIP_WIDTH;
  if (shift >= STRIP_WIDTH - 2 || (shift == 0 && cell.column > 0))
    return counts_at (neighbours_of_word (word, shape->height),
                      cell_bit (cell));

  /* All nine cells are in one strip.  */
  static const unsigned char bits[8] = { 0, 1, 1, 2, 1, 2, 2, 3 };
  return (unsigned)bits[word[-1] << 1 >> shift & 7]
         + bits[word[0] << 1 >> shift & 7] + bits[word[1] << 1 >> shift & 7];
}

#endif
