/* The general scanner: one line of judge input at a time, in any accepted
   form, as tokens.  It deals with comments, titles and punctuation.  */

#ifndef INPUT_LINES_H
#define INPUT_LINES_H

#include "input/number.h"

enum token_kind
{
  TOKEN_NUMBER,
  TOKEN_END,
  TOKEN_FAULT
};

struct token
{
  enum token_kind kind;
  /* Its place is set for every kind.  */
  struct number number;
  /* The blank lines just before it.  */
  uintmax_t blanks;
};

/* Enough to see whether a line holds a pair, or a number more or less.  */
enum
{
  LINES_LOOKAHEAD = 3
};

/* A line with one number too few or too many shifts all that follows.  */
struct odd_line
{
  struct place place;
  uintmax_t numbers;
};

struct lines
{
  struct reading *reading;
  /* Tokens that are scanned and not yet taken: from FIRST up to COUNT.  */
  struct token queue[LINES_LOOKAHEAD + 1];
  size_t first, count;
  /* The blank lines since the last token.  */
  uintmax_t blanks;

  /* The line being scanned.  */
  struct line_so_far
  {
    struct place start; /* Of its first number.  */
    uintmax_t numbers;
    uintmax_t zeros; /* How many of the last are 0.  */
    bool punctuated, has_text;
  } line;

  /* The first odd line that the next line does not make up for, if any.  */
  struct odd_line odd;
  /* The first title that no number has followed yet, if any.  */
  struct place title;
  /* The marks of the code fence that is open, or 0.  */
  size_t fence;
};

/* Scan to the end of the line, or until the queue, which must be empty, is
   full.  A line may yield no token.  */
void lines_scan (struct lines *lines, enum expectation expectation);

/* Queue a token.  */
void lines_push (struct lines *lines, enum token_kind kind,
                 struct number number);

#endif
