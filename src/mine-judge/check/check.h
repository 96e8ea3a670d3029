/* Comparing an output with the right one, as both stream by.

   The cells are compared without regard to white space.  If they all agree
   and the white space does not, the fault is one of layout alone.  */

#ifndef MINE_JUDGE_CHECK_CHECK_H
#define MINE_JUDGE_CHECK_CHECK_H

#include <stdio.h>

#include "solver/game.h"

enum verdict
{
  VERDICT_ACCEPTED,
  VERDICT_LAYOUT,
  VERDICT_WRONG
};

/* Where an output goes wrong.  */
enum site
{
  SITE_ELSEWHERE,
  SITE_CELL,
  /* It ends where an answer should start.  */
  SITE_NO_ANSWER,
  SITE_AFTER_LAST_CASE
};

struct judgement
{
  enum verdict verdict;
  /* The rest is set unless the output is accepted.  */
  enum site site;
  uintmax_t case_number;
  struct cell cell; /* For SITE_CELL.  */
  /* As translated lines.  */
  char reason[8192];
};

enum
{
  /* The bytes after the start of a row that are at hand to explain it.  */
  CHECK_LOOKAHEAD = 128 * 1024
};

struct checker
{
  struct judgement judgement;
  /* If not 0, the errno of a failed read; the verdict then means nothing.  */
  int error;
  bool lenient;

  /* Null for an output in memory, and after the end.  */
  FILE *file;
  const char *next, *end;
  /* The line of the output, and the cases that are begun.  */
  uintmax_t line, cases;
  /* The rows so far whose cells are right, in whatever layout.  */
  uintmax_t right_rows;
  /* The first line whose cells differ, if its verdict is VERDICT_WRONG.  That
     may still turn out to be a matter of layout.  */
  struct judgement first_difference;
  char buffer[2 * CHECK_LOOKAHEAD];
};

/* Start on the output in FILE or, if that is null, the SIZE bytes at BYTES.
   If LENIENT, accept a byte order mark, and any white space around rows.  */
void checker_start (struct checker *checker, FILE *file, const char *bytes,
                    size_t size, bool lenient);

/* Compare the answer to the next case, which GAME has played.  */
void checker_add (struct checker *checker, const struct game *game);

/* There are no more cases.  */
void checker_finish (struct checker *checker);

/* A translated line that names VERDICT.  */
const char *check_verdict_line (enum verdict verdict);

#endif
