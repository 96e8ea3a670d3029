/* Reading what a compiler, a solution or a sanitizer wrote to standard
   error.  */

#ifndef MINE_JUDGE_SOLUTION_ERRORS_H
#define MINE_JUDGE_SOLUTION_ERRORS_H

#include "mine-judge/solution/list.h"

/* Java and Python say this of a thread that dies.  Unless that is the first,
   the exit status is still 0.  */
#define ERRORS_DEAD_THREAD "Exception in thread"

/* The FIRST and the LAST lines of TEXT, and the first that names a Java
   exception: whole lines, each marked as a quotation, and safe to print.  */
struct short_string errors_excerpt (struct slice text, size_t first,
                                    size_t last);

/* Put NEW_TEXT for each OLD_TEXT in ERRORS.  */
void errors_replace (struct vector *errors, const char *old_text,
                     const char *new_text);

/* A place in the student's code: a source, and its line or 0.  */
struct source_line
{
  const char *source;
  int line;
};

struct undefined_behaviour
{
  enum
  {
    UNDEFINED_OTHER,
    UNDEFINED_ABORT,
    UNDEFINED_BAD_ADDRESS,
    UNDEFINED_OUTSIDE_ARRAY
  } kind;
  /* The sanitizer's own words, safe to print.  */
  char words[512];
  struct source_line place;
};

/* If *TEXT has the report of a sanitizer on a program of these FILES,
   cut that off, describe it in BEHAVIOUR, and return true.  */
bool errors_take_undefined (struct slice *text, const struct vector *files,
                            struct undefined_behaviour *behaviour);

/* The innermost line of FILES in the stack that TEXT has, in that FORM.  If it
   has no stack, the source is null.  */
struct source_line errors_find_stop (struct slice text,
                                     const struct vector *files,
                                     const struct stack_form *form);

#endif
