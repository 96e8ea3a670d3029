/* Bit planes: one bit for each cell of a board.

   The board is cut into upright strips, 64 columns wide.  A word holds one
   row of one strip, its leftmost cell in the lowest bit, and the words of a
   strip follow each other from top to bottom.  So the word above word W is
   W - 1, and the word to its left is W - height.  Keeping a strip together
   lets a cascade run down a corridor, and a vector kernel load four rows,
   without leaving a cache line.

   A blank word lies above and below every strip, and a blank strip to the
   left and to the right of the board.  Every word of the board thus has all
   eight neighbours, and no code tests for an edge.  */

#ifndef SOLVER_PLANE_H
#define SOLVER_PLANE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum
{
  LARGEST_SIDE = 32768,
  STRIP_WIDTH = 64,
  /* Words past the end of a plane that a kernel may load or store.  */
  PLANE_SLACK = 16
};

/* Both count from 0.  */
struct cell
{
  uint16_t row, column;
};

/* The geometry that all planes of a board share.  */
struct shape
{
  size_t rows, columns;
  size_t strips; /* Without the two blank ones.  */
  size_t height; /* The words of a strip, with the two blank ones.  */
  size_t words;  /* Of a whole plane.  */
};

static inline size_t
strips_for (size_t columns)
{
  return (columns + STRIP_WIDTH - 1) / STRIP_WIDTH;
}

/* ROWS and COLUMNS are from 1 to LARGEST_SIDE.  */
static inline struct shape
shape_of (size_t rows, size_t columns)
{
  size_t strips = strips_for (columns);
  return (struct shape){ rows, columns, strips, rows + 2,
                         (strips + 2) * (rows + 2) };
}

static inline bool
shape_contains (const struct shape *shape, struct cell cell)
{
  return cell.row < shape->rows && cell.column < shape->columns;
}

/* The index of the word for ROW of STRIP.  */
static inline size_t
shape_word (const struct shape *shape, size_t strip, size_t row)
{
  return (strip + 1) * shape->height + row + 1;
}

/* The columns of the board in STRIP.  */
static inline size_t
shape_width (const struct shape *shape, size_t strip)
{
  size_t rest = shape->columns - strip * STRIP_WIDTH;
  return rest < STRIP_WIDTH ? rest : STRIP_WIDTH;
}

/* The bits of a word of STRIP that are cells of the board.  */
static inline uint64_t
shape_inside (const struct shape *shape, size_t strip)
{
  size_t width = shape_width (shape, strip);
  return width < STRIP_WIDTH ? (UINT64_C (1) << width) - 1 : UINT64_MAX;
}

static inline size_t
cell_word (const struct shape *shape, struct cell cell)
{
  return shape_word (shape, cell.column / STRIP_WIDTH, cell.row);
}

static inline uint64_t
cell_bit (struct cell cell)
{
  return UINT64_C (1) << (size_t)cell.column % STRIP_WIDTH;
}

static inline bool
plane_has (const uint64_t *plane, const struct shape *shape, struct cell cell)
{
  return (plane[cell_word (shape, cell)] & cell_bit (cell)) != 0;
}

static inline void
plane_add (uint64_t *plane, const struct shape *shape, struct cell cell)
{
  plane[cell_word (shape, cell)] |= cell_bit (cell);
}

/* Clear all but the blank strips.  */
static inline void
plane_clear (uint64_t *plane, const struct shape *shape)
{
  memset (plane + shape->height, 0,
          shape->strips * shape->height * sizeof *plane);
}

/* For each cell of *WORD, the bit of its left neighbour.  */
static inline uint64_t
word_from_left (const uint64_t *word, size_t height)
{
  return *word << 1 | *(word - height) >> (STRIP_WIDTH - 1);
}

static inline uint64_t
word_from_right (const uint64_t *word, size_t height)
{
  return *word >> 1 | *(word + height) << (STRIP_WIDTH - 1);
}

/* The cells of *WORD that are set, or beside one that is.  */
static inline uint64_t
word_widened (const uint64_t *word, size_t height)
{
  return word_from_left (word, height) | *word
         | word_from_right (word, height);
}

/* WORDS blank words, to be freed with free; or null.  */
uint64_t *plane_allocate (size_t words);

/* The number of cells of the board that are set in PLANE.  */
size_t plane_count (const uint64_t *plane, const struct shape *shape);

/* Set in CLEAR exactly those cells that are neither set in PLANE nor next to
   one that is.  For the mines, these are the zeros.  */
void plane_find_clear (uint64_t *clear, const uint64_t *plane,
                       const struct shape *shape);

#endif
