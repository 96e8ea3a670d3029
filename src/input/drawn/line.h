/* The tokens of drawn boards: rows, and what stands between them.  */

#ifndef INPUT_DRAWN_LINE_H
#define INPUT_DRAWN_LINE_H

#include "input/drawn/symbols.h"
#include "input/text.h"
#include "solver/neighbours.h"
#include "support/fault.h"

/* Up to 64 cells of a row, a bit for each as in a plane.  */
struct cell_word
{
  uint64_t mines, touches;
};

/* Give cell number TO of ROW, which is empty, what cell FROM of OTHER has.  */
static inline void
cell_word_copy (struct cell_word *row, size_t to,
                const struct cell_word *other, size_t from)
{
  const struct cell_word *origin = &other[from / STRIP_WIDTH];
  struct cell_word *target = &row[to / STRIP_WIDTH];
  target->mines |= (origin->mines >> from % STRIP_WIDTH & 1)
                   << to % STRIP_WIDTH;
  target->touches |= (origin->touches >> from % STRIP_WIDTH & 1)
                     << to % STRIP_WIDTH;
}

/* Cells side by side, with their digits and the set of their symbols.  */
struct cell_run
{
  size_t length;
  struct cell_word cells;
  struct counts digits;
  unsigned symbols;
};

enum
{
  LINE_WORDS = LARGEST_SIDE / STRIP_WIDTH
};

/* How a row is written.  A set of these also describes a whole board.  */
enum
{
  /* Something stands between its cells.  */
  FORM_SPACED = 1 << 0,
  /* It has a space or a comma where a cell could be meant.  */
  FORM_GAPS = 1 << 1,
  /* Those are around cells that stand side by side.  */
  FORM_PADDED = 1 << 2,
  /* Its cells are not in straight columns.  */
  FORM_RAGGED = 1 << 3,
  /* It has fields with nothing in them.  */
  FORM_EMPTY_FIELDS = 1 << 4,
  /* It has such a field at one end, which may be only a margin.  */
  FORM_EMPTY_END = 1 << 5,
  /* A string in it starts or ends with a space, or is empty.  */
  FORM_QUOTED_BLANK = 1 << 6,
  /* It is in brackets.  */
  FORM_BRACKETED = 1 << 7,
  /* It is one string in a list.  */
  FORM_STRING = 1 << 8,
  /* In its brackets, it is written in parts that look like rows.  */
  FORM_FOLDED = 1 << 9,
  /* It is two whole numbers.  */
  FORM_PAIR = 1 << 10,
  /* It is not in brackets, but follows an array on its line.  */
  FORM_AFTER_ARRAY = 1 << 11,
  /* A list of rows opens before it.  */
  FORM_OPENS_LIST = 1 << 12,
  /* It is read with its blanks as cells: see blanks.h.  */
  FORM_BOUNDED = 1 << 13,
  /* The bounds of those are commas, semicolons or tabs.  */
  FORM_FIELDS = 1 << 14,
  /* They are quotes around each cell, in a list that is in no other.  */
  FORM_FLAT_LIST = 1 << 15,
  /* Its fields are separated by these.  A tab after a comma or a semicolon
     only aligns a field, and does not count.  */
  FORM_COMMAS = 1 << 16,
  FORM_SEMICOLONS = 1 << 17,
  FORM_TABS = 1 << 18,
  FORM_SEPARATORS = FORM_COMMAS | FORM_SEMICOLONS | FORM_TABS,
  /* Its line ends within quotes.  */
  FORM_OPEN_QUOTE = 1 << 19
};

/* What may come next without a message.  */
struct room
{
  size_t rows;
  /* Or 0 for any number.  */
  size_t columns;
  /* The board has shown no safe sign, so a blank may be a cell.  */
  bool takes_blanks;
  /* No row would be missed here, so a label needs no colon.  */
  bool takes_title;
};

/* The separators of fields before the first cell of a row.  */
struct margin
{
  /* Commas and semicolons; and tabs, which may only indent the row.  */
  size_t commas, tabs;
};

struct row_form
{
  unsigned flags;
  struct margin margin;
  /* From one cell to the next; zero if that varies.  */
  struct place step;
  /* If a place: its cells are not all spaced in the same way there.  */
  struct place uneven;
};

/* The cells that a label starts with.  How many of them make a row depends on
   the board beside it, which may not have been read yet.

       . * .Case 2:      PACKED is 1, SPACED is 3, and 'C' is cell 3  */
struct label_cells
{
  /* The cells of the first word; and the words, up to the first that has
     several.  */
  size_t packed, spaced;
  /* In order, the cells that added to the line's symbols; and a spare one.  */
  size_t new_count;
  struct
  {
    unsigned index, symbol;
  } new_cells[SYMBOL_BITS + 1];
  /* The label has nothing else but its colon or its fence.  */
  bool are_all;
  /* Somewhere, the label holds a list of rows.  */
  bool has_list;
  /* Its letters and its colons after those cells.  */
  size_t letters, colons;
};

/* One token.  Mostly that is a line of the file, or a row in brackets; but a
   fast scan gives a run of rows at once.  */
struct line_run
{
  enum
  {
    /* One row, or several of one form that follow each other.  */
    LINE_ROWS,
    /* If it has nothing but spaces, its WIDTH counts them.  If it has
       separators of fields, its form has FORM_EMPTY_END.  */
    LINE_BLANK,
    /* Its WIDTH and SYMBOLS are of what could be cells at its start.  */
    LINE_LABEL,
    /* The bracket that closes a list of rows.  */
    LINE_CLOSE,
    LINE_END
  } kind;
  /* Of its first cell, if it has one; and from there to that of its next
     row.  */
  struct place place, row_step;
  size_t rows, width;
  /* All that the rows show; and what the first cell does, or 0.  A fast scan
     does not set that.  */
  unsigned symbols, first_symbol;
  struct row_form form;

  /* If the row could also be numbers: how many, and the first two.  One that
     is too large, or is several zeros, is beyond UINT32_MAX.  */
  size_t numbers;
  uint64_t values[2];
  struct label_cells label;
  /* If not null: the same row, read with its blanks as cells.  It is valid
     until the next token is read.  */
  const struct line_run *with_blanks;

  /* Row by row.  The digits are set only where they may be cells.  The last
     two words are spare.  */
  struct cell_word cells[LINE_WORDS + 2];
  struct counts digits[LINE_WORDS + 2];
  /* If it has a place: the first spaced word that is a number but not one
     cell, such as "11" or "-2".  It comes last, to keep what every row uses
     close together.  */
  struct
  {
    struct place place;
    char text[EXCERPT_CHARACTERS + 1];
  } long_number;
};

/* Put BITS into *WORD from bit SHIFT on, and those that do not fit into
   *NEXT.  */
static inline void
line_put_bits (uint64_t *word, uint64_t *next, size_t shift, uint64_t bits)
{
  *word = (shift ? *word : 0) | bits << shift;
  *next = bits >> 1 >> (STRIP_WIDTH - 1 - shift);
}

/* Make RUN the cells of LINE from number FIRST on, with its DIGITS or not.
   Those before it in its word must have been put.  */
static ALWAYS_INLINE void
line_put_run (struct line_run *line, size_t first, const struct cell_run *run,
              bool digits)
{
  const size_t shift = first % STRIP_WIDTH;
  struct cell_word *cells = &line->cells[first / STRIP_WIDTH];
  struct counts *counts = &line->digits[first / STRIP_WIDTH];
  line_put_bits (&cells[0].mines, &cells[1].mines, shift, run->cells.mines);
  line_put_bits (&cells[0].touches, &cells[1].touches, shift,
                 run->cells.touches);
  if (!digits)
    return;
  line_put_bits (&counts[0].ones, &counts[1].ones, shift, run->digits.ones);
  line_put_bits (&counts[0].twos, &counts[1].twos, shift, run->digits.twos);
  line_put_bits (&counts[0].fours, &counts[1].fours, shift, run->digits.fours);
  line_put_bits (&counts[0].eights, &counts[1].eights, shift,
                 run->digits.eights);
}

/* Whether LINE has fields, and nothing in them.  */
static inline bool
line_is_empty_fields (const struct line_run *line)
{
  return line->kind == LINE_BLANK && line->form.flags & FORM_EMPTY_END;
}

/* Whether LINE has no cell, and no separator either.  */
static inline bool
line_is_bare (const struct line_run *line)
{
  return line->kind == LINE_BLANK && !line_is_empty_fields (line);
}

/* Whether LINE is one or two numbers.  */
static inline bool
line_may_be_size (const struct line_run *line)
{
  return line->kind == LINE_ROWS && line->numbers - 1 < 2
         && (line->values[0] | line->values[line->numbers - 1]) <= UINT32_MAX;
}

/* Whether the one or two numbers of LINE are a row of digits, wherever it
   stands: "0010" is one, and so is a number that is too large for a side.  */
static inline bool
line_is_no_size (const struct line_run *line)
{
  return line->first_symbol & SYMBOL_ZERO || line->values[0] > LARGEST_SIDE;
}

/* Whether LINE is "0 0".  */
static inline bool
line_is_zeros (const struct line_run *line)
{
  return line->numbers == 2 && (line->values[0] | line->values[1]) == 0;
}

/* The place of cell number INDEX of a row at PLACE.  */
static inline struct place
line_cell_place (struct place place, struct place step, size_t index)
{
  return (struct place){ place.line + index * step.line,
                         place.column + index * step.column };
}

#endif
