/* One source of C or C++, compiled by itself.  A solution keeps its objects,
   so a source is compiled once in each way, however many programs use it.  */

#ifndef MINE_JUDGE_SOLUTION_LANGUAGES_OBJECT_H
#define MINE_JUDGE_SOLUTION_LANGUAGES_OBJECT_H

#include "mine-judge/solution/languages/headers.h"

struct object
{
  /* What is compiled, and how.  These tell one object from another.  */
  struct file *source;
  const struct language *language;
  char *options;

  /* The object that this one repeats with more options, and whose headers it
     uses; or null.  */
  const struct object *plain;
  struct headers headers;

  /* Its name, in the solution's workspace.  */
  char *name;
  /* The command that has compiled it, or null if none could.  */
  const char *compiler;
  /* How the compiler ended, and its warnings or errors.  */
  enum child_end end;
  struct vector messages;
  /* Files: the source, and those that it includes; or seems to, if it has not
     compiled.  */
  struct vector files;

  /* Sorted words, as a programmer writes them; empty until
     object_read_symbols.  The symbols that it uses; those that it defines; and
     those of the latter that other objects may define too, such as inline
     functions.  */
  struct vector undefined, defined, weak;
  bool has_symbols;
  /* The solution's next object.  */
  struct object *next;
};

/* The object of SOURCE in LANGUAGE, also if it does not compile.  OPTIONS are
   more for the compiler, and must be empty until it has compiled without.  */
struct object *object_compile (struct program *program, struct file *source,
                               const struct language *language,
                               const char *options);

/* Ask nm what OBJECT defines and uses, if it has compiled.  */
void object_read_symbols (struct program *program, struct object *object);

/* OBJECT has not compiled.  Put the compiler's errors and its end in
   CHILD.  */
void object_recall_errors (const struct object *object, struct child *child);

/* Free OBJECT, and those after it.  */
void object_free_all (struct object *object);

#endif
