#include <config.h>

#include "mine-judge/commands/test-folder.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>

#include "input/reader.h"
#include "mine-judge/util/files.h"
#include "mine-judge/util/memory.h"
#include "support/i18n.h"
#include "support/message.h"
#include "support/quote.h"

static int
is_input (const struct dirent *entry)
{
  const char *dot = strrchr (entry->d_name, '.');
  return entry->d_name[0] != '.' && dot && strcmp (dot, ".in") == 0;
}

/* Copies and shrinking go by the list of mines, which the reader leaves
   empty.  */
static void
list_mines (struct testcase *testcase)
{
  const struct shape *shape = &testcase->board.shape;
  for (struct cell cell = { 0, 0 }; cell.row < shape->rows; cell.row++)
    for (cell.column = 0; cell.column < shape->columns; cell.column++)
      if (board_has_mine (&testcase->board, cell))
        must_allocate (VECTOR_APPEND (&testcase->mine_order, &cell, 1));
}

/* Add the cases of TEXT to BATCH; or set FAULT.  */
static bool
read_cases (struct slice text, bool strict, struct batch *batch,
            struct fault *fault)
{
  struct reader *reader
      = reader_open_memory (text.start, slice_size (text), SIZE_MAX,
                            &(struct reader_options){ .strict = strict });
  must_allocate (reader != NULL);
  enum read_result result;
  for (struct testcase *testcase;
       (result = reader_next (reader, testcase = batch_add (batch), fault))
       == READ_CASE;)
    list_mines (testcase);
  batch->count--;
  reader_close (reader);
  fault->doubts_answers = false;
  return result == READ_END;
}

/* False after a message.  */
static bool
read_test (const char *folder, const char *name, bool warns, struct test *test)
{
  const struct short_string path = short_printf ("%s/%s", folder, name);
  struct batch batch = { 0 };
  struct fault fault;
  struct vector bytes = { 0 };
  int error = file_read (path.text, &bytes);
  bool valid = !error && read_cases (slice_of (&bytes), true, &batch, &fault);
  if (error)
    message_file_error (path.text, error);
  else if (!valid)
    {
      /* The solutions get the file as it is, and may stumble over it.  */
      struct remark reason = fault.error;
      batch.count = 0;
      if (!(valid = read_cases (slice_of (&bytes), false, &batch, &fault)))
        message_fault (stderr, path.text, &fault);
      else if (warns)
        fault_warn (
            &(struct warner){ .take = message_warning, .file = path.text },
            WARNING_NOT_STRICT, reason.place,
            _ ("this is not as the statement allows, so a right solution "
               "may fail: %s"),
            slice_starts_with_bom (slice_of (&bytes))
                ? _ ("the file starts with a byte order mark")
                : reason.text);
    }
  *test = (struct test){ .name = string_of (file_stem (name)),
                         .cases = batch_cases (&batch),
                         .text = slice_of (&bytes) };
  return valid;
}

bool
test_folder_read (const char *folder, bool warns, struct run_rules *rules)
{
  static struct vector all;
  struct dirent **entries;
  int count = scandir (folder, &entries, is_input, alphasort);
  if (count < 0)
    {
      message_file_error (folder, errno);
      return false;
    }
  if (count == 0)
    message (_ ("%s: there is no file named *.in"), quote (folder).text);

  bool valid = true;
  for (int i = 0; i < count; i++)
    {
      struct test test;
      valid &= read_test (folder, entries[i]->d_name, warns, &test);
      must_allocate (VECTOR_APPEND (&all, &test, 1));
      free (entries[i]);
    }
  free (entries);
  rules->tests = all.items;
  rules->test_count = all.count;
  return valid && count > 0;
}
