/* Usage: slips SEED ROUNDS

   Write random boards in each drawn form, and make one slip in the file: drop,
   double or replace a character, or drop, double or join a line.  Reading it
   must give the same boards, or a message, or else the file must be just as
   regular as before: see is_regular.  Print each file for which none of these
   holds, and then how often each did.  */

#include <config.h>

#include <stdio.h>
#include <stdlib.h>

#include "input/reader.h"
#include "mine-judge/generate/random.h"

enum
{
  MOST_BOARDS = 3,
  LARGEST = 5,
  /* A slip can make more boards, or larger ones.  */
  ROOM = 32
};

static const struct form
{
  enum input_format format;
  const char *safe, *mine;
  /* Before a board, where "%" is its size; between cells; between rows; after
     a board.  */
  const char *head, *gap, *between, *tail;
} forms[] = {
  { INPUT_GRID, ".", "*", "", "", "\n", "\n\n" },
  { INPUT_GRID, ".", "*", "%\n", "", "\n", "\n" },
  { INPUT_GRID, "_", "X", "Case 1:\n", " ", "\n", "\n" },
  { INPUT_GRID, ".", "#", "Field:\n", "", "\r\n", "\r\n" },
  { INPUT_GRID, ".", "*", "```\n", "", "\n", "\n```\n" },
  { INPUT_GRID, ".", "*", "[\"", "", "\",\n \"", "\"]\n" },
  { INPUT_GRID, "\"E\"", "\"M\"", "[[", ",", "],[", "]]\n" },
  { INPUT_GRID, "false", "true", "Case 1:\n[", ", ", "]\n[", "]\n" },
  { INPUT_GRID, "O", "X", "", "", "\n", "\n\n" },
  { INPUT_GRID, ".", "*", "Game 1\n", "", "\n", "\n\n" },
  { INPUT_GRID, "-", "#", "%\n", " ", "\n", "\n" },
  { INPUT_GRID, "", "*", "%\n", ",", "\r\n", "\r\n" },
  { INPUT_GRID, "", "X", "%\n", "\t", "\n", "\n" },
  { INPUT_GRID, " ", "*", "[\"", "", "\",\n \"", "\"]\n" },
  { INPUT_GRID, "' '", "'*'", "[[", ", ", "], [", "]]\n" },
  { INPUT_DIGITS, "0", "1", "", "", "\n", "\n\n" },
  { INPUT_DIGITS, "0", "1", "%\n", " ", "\n", "\n\n" },
  { INPUT_DIGITS, "0", "1", "Case 1:\n", ",", "\n", "\n" },
  { INPUT_DIGITS, "\"0\"", "\"1\"", "", ",", "\n", "\n\n" },
  { INPUT_DIGITS, "0", "1", "", "\t", "\n", "\n\n" },
  { INPUT_DIGITS, "0", "1", "[[", ", ", "], [", "]]\n" },
  { INPUT_DIGITS, "0.", "1.", "[[", " ", "]\n [", "]]\n" },
  { INPUT_DIGITS, "0", "1", "b = {{", ",", "},\n{", "}};\n" },
  { INPUT_DIGITS, "0", "1", "array([[", ", ", "],\n       [", "]])\n" },
};

struct boards
{
  size_t count;
  struct
  {
    size_t rows, columns;
    bool mines[ROOM][ROOM];
  } items[ROOM];
};

struct file
{
  size_t size;
  char bytes[4096];
};

static void
put (struct file *file, const char *text)
{
  while (*text)
    file->bytes[file->size++] = *text++;
}

static void
write_boards (struct file *file, const struct boards *boards,
              const struct form *form)
{
  file->size = 0;
  for (size_t i = 0; i < boards->count; i++)
    {
      size_t rows = boards->items[i].rows;
      size_t columns = boards->items[i].columns;
      bool has_size = form->head[0] == '%';
      if (has_size)
        file->size += (size_t)snprintf (file->bytes + file->size, ROOM,
                                        "%zu %zu", rows, columns);
      put (file, form->head + has_size);
      for (size_t cell = 0; cell < rows * columns; cell++)
        {
          put (file, cell == 0        ? ""
                     : cell % columns ? form->gap
                                      : form->between);
          put (file, boards->items[i].mines[cell / columns][cell % columns]
                         ? form->mine
                         : form->safe);
        }
      put (file, form->tail);
    }
}

/* Each board has a safe cell, as one of only mines is doubtful anyway.  A
   sheet has a mine too: without that and its size, it is only a gap.  */
static void
make_boards (struct boards *boards, const struct form *form,
             struct random *random)
{
  boards->count = 1 + random_next (random) % MOST_BOARDS;
  for (size_t i = 0; i < boards->count; i++)
    {
      boards->items[i].rows = 2 + random_next (random) % (LARGEST - 1);
      boards->items[i].columns = 3 + random_next (random) % (LARGEST - 2);
      for (size_t cell = 0; cell < LARGEST * LARGEST; cell++)
        boards->items[i].mines[cell / LARGEST][cell % LARGEST]
            = cell > 0 && random_next (random) % 4 == 0;
      boards->items[i].mines[0][1] |= !form->safe[0];
    }
}

/* Replace the SIZE bytes at AT by the COUNT at BYTES.  */
static void
replace_bytes (struct file *file, size_t at, size_t size, const char *bytes,
               size_t count)
{
  memmove (file->bytes + at + count, file->bytes + at + size,
           file->size - at - size);
  memmove (file->bytes + at, bytes, count);
  file->size += count - size;
}

static void
slip (struct file *file, struct random *random)
{
  static const char keys[] = ".*01 ,;:[](){}\"'`\t\nxo-";
  const size_t at = random_below (random, file->size);
  size_t start = at;
  size_t end = at;
  while (start > 0 && file->bytes[start - 1] != '\n')
    start--;
  while (file->bytes[end++] != '\n')
    continue;
  switch (random_next (random) % 6)
    {
    case 0:
      replace_bytes (file, at, 1, "", 0);
      break;
    case 1:
      replace_bytes (file, at + 1, 0, file->bytes + at, 1);
      break;
    case 2:
      replace_bytes (file, at, 1, keys + random_next (random) % strlen (keys),
                     1);
      break;
    case 3:
      replace_bytes (file, start, end - start, "", 0);
      break;
    case 4:
      replace_bytes (file, end, 0, file->bytes + start, end - start);
      break;
    default:
      replace_bytes (file, end - 1, 1, "", 0);
    }
}

static bool was_warned;

static void
note_warning (const char *file, enum warning_kind kind,
              const struct remark *warning)
{
  (void)file;
  (void)kind;
  (void)warning;
  was_warned = true;
}

/* False if there is a message.  */
static bool
read_boards (struct boards *boards, const struct file *file,
             const struct form *form)
{
  static struct testcase testcase;
  struct reader *reader = reader_open_memory (
      file->bytes, file->size, SIZE_MAX,
      &(struct reader_options){ .format = form->format,
                                .largest_side = ROOM,
                                .warner.take = note_warning });
  struct fault fault;
  enum read_result result;
  was_warned = false;
  for (boards->count = 0;
       (result = reader_next (reader, &testcase, &fault)) == READ_CASE;
       boards->count++)
    {
      const struct shape *shape = &testcase.board.shape;
      boards->items[boards->count].rows = shape->rows;
      boards->items[boards->count].columns = shape->columns;
      for (struct cell cell = { 0, 0 }; cell.row < shape->rows; cell.row++)
        for (cell.column = 0; cell.column < shape->columns; cell.column++)
          boards->items[boards->count].mines[cell.row][cell.column]
              = board_has_mine (&testcase.board, cell);
    }
  reader_close (reader);
  return result == READ_END && !was_warned;
}

static bool
are_equal (const struct file *one, const struct file *other)
{
  return one->size == other->size
         && memcmp (one->bytes, other->bytes, one->size) == 0;
}

static size_t
count_byte (const struct file *file, char byte)
{
  size_t count = 0;
  for (size_t i = 0; i < file->size; i++)
    count += file->bytes[i] == byte;
  return count;
}

static size_t
count_cells (const struct boards *boards)
{
  size_t count = 0;
  for (size_t i = 0; i < boards->count; i++)
    count += boards->items[i].rows * boards->items[i].columns;
  return count;
}

/* Whether SLIPPED, of which BOARDS were read, leaves no sign of the slip.
   CLEAN had that many BOARDS_BEFORE and CELLS_BEFORE.  The manual lists these
   kinds.  */
static bool
is_regular (const struct file *slipped, const struct boards *boards,
            const struct form *form, const struct file *clean,
            size_t boards_before, size_t cells_before)
{
  static struct file rewritten;
  write_boards (&rewritten, boards, form);
  size_t cells = count_cells (boards);
  /* A cell has become another, in any spelling.  */
  if (boards->count == boards_before && cells == cells_before)
    return true;
  /* A sheet is filled up or trimmed to its size, even to a wrong one.  */
  if (boards->count == boards_before && !form->safe[0])
    return true;
  /* A line end has come or gone, in place of at most one cell.  */
  if (count_byte (slipped, '\n') != count_byte (clean, '\n')
      && cells + 1 >= cells_before && cells <= cells_before + 1)
    return true;
  /* A row has become part of a title or a fence, behind another
     character.  */
  if (count_byte (slipped, '\n') < count_byte (clean, '\n')
      && strcmp (form->head, "Game 1\n") == 0)
    return true;
  for (size_t i = 0; i + 4 < slipped->size; i++)
    if (memcmp (slipped->bytes + i, "```", 3) == 0
        && !strchr (".*`\n", slipped->bytes[i + 3])
        && slipped->bytes[i + 4] != '\n')
      return true;
  return are_equal (&rewritten, slipped);
}

int
main (int argc, char **argv)
{
  static struct boards boards;
  static struct file clean;
  static struct file slipped;
  static struct file rewritten;
  if (argc != 3)
    return EXIT_FAILURE;
  struct random random = { strtoul (argv[1], NULL, 10) };
  size_t same = 0;
  size_t told = 0;
  size_t regular = 0;
  for (size_t round = strtoul (argv[2], NULL, 10); round-- > 0;)
    {
      const struct form *form = &forms[round % COUNT_OF (forms)];
      make_boards (&boards, form, &random);
      write_boards (&clean, &boards, form);
      const size_t count = boards.count;
      const size_t cells = count_cells (&boards);
      slipped = clean;
      if (read_boards (&boards, &clean, form))
        slip (&slipped, &random);
      else
        printf ("a message without a slip:\n%.*s\n", (int)clean.size,
                clean.bytes);

      bool is_silent = read_boards (&boards, &slipped, form);
      write_boards (&rewritten, &boards, form);
      if (!is_silent)
        told++;
      else if (are_equal (&rewritten, &clean))
        same++;
      else if (is_regular (&slipped, &boards, form, &clean, count, cells))
        regular++;
      else
        printf ("silent:\n%.*s\nafter a slip in:\n%.*s\n", (int)slipped.size,
                slipped.bytes, (int)clean.size, clean.bytes);
    }
  printf ("%zu same, %zu with a message, %zu as regular\n", same, told,
          regular);
  return EXIT_SUCCESS;
}
