/* A solution, as a program or as a source file that is built first.  */

#ifndef MINE_JUDGE_SOLUTION_SOLUTION_H
#define MINE_JUDGE_SOLUTION_SOLUTION_H

#include "mine-judge/process/child.h"
#include "mine-judge/solution/rules.h"

/* Starts zeroed.  */
struct solution
{
  /* The source file as the user named it, or null for a program.  */
  const char *source;
  /* Of char *, ending in a null pointer: the command; and, unless it is empty,
     one that shows what only sometimes goes wrong.  That is the build with
     sanitizers or, for Java, a JVM that only interprets.  */
  struct vector command, checked;
  /* The limit on its memory, or 0.  For Java, the command sees to it.  */
  long mib;
  bool is_java, is_native;
};

enum build_result
{
  BUILD_DONE,
  /* The words of the compiler are the standard error of CHILD.  */
  BUILD_FAILED,
  /* A message has said why.  */
  BUILD_TROUBLE
};

/* Whether NAME is a source file, rather than a program.  */
bool solution_is_source (const char *name);

/* Make SOLUTION of WORDS: one source file, or a program and its arguments.  If
   IS_FILE, a program is not looked for in PATH.  The workspace must be
   open.  */
enum build_result solution_build (struct solution *solution,
                                  char *const *words, bool is_file,
                                  const struct run_rules *rules,
                                  struct child *child);

void solution_free (struct solution *solution);

/* Whether PROGRAM has a "#!" line that ends in CRLF.  */
bool solution_has_crlf_interpreter (const char *program);

/* Say why PROGRAM could not be started, given the errno ERROR.  */
void solution_explain_start (const char *program, int error);

#endif
