/* Counting neighbouring mines for 64 cells at once.  */

#ifndef SOLVER_NEIGHBOURS_H
#define SOLVER_NEIGHBOURS_H

#include "solver/board.h"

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

/* For each cell of *WORD, how many of its eight neighbours are set.  */
static inline struct counts
neighbours_of_word (const uint64_t *word, size_t height)
{
  struct bit_sum above
      = add_three (word_from_left (word - 1, height), word[-1],
                   word_from_right (word - 1, height));
  struct bit_sum level = add_three (word_from_left (word, height), 0,
                                    word_from_right (word, height));
  struct bit_sum below = add_three (word_from_left (word + 1, height), word[1],
                                    word_from_right (word + 1, height));

  struct bit_sum ones = add_three (above.low, level.low, below.low);
  struct bit_sum twos = add_three (above.carry, level.carry, below.carry);
  uint64_t carry = twos.low & ones.carry;
  return (struct counts){ ones.low, twos.low ^ ones.carry, twos.carry ^ carry,
                          twos.carry & carry };
}

/* The number that COUNTS have for the cell BIT.  */
static inline unsigned
counts_at (struct counts counts, uint64_t bit)
{
  return (counts.ones & bit ? 1U : 0U) | (counts.twos & bit ? 2U : 0U)
         | (counts.fours & bit ? 4U : 0U) | (counts.eights & bit ? 8U : 0U);
}

/* The number of mines around CELL.  */
static inline unsigned
neighbours_of_cell (const struct board *board, struct cell cell)
{
  const struct shape *shape = &board->shape;
  return counts_at (neighbours_of_word (board->mines + cell_word (shape, cell),
                                        shape->height),
                    cell_bit (cell));
}

#endif
