/* One source of C or C++, compiled by itself.  A folder keeps its objects, so
   a source is compiled once in each way, however many programs use it.  */

#ifndef MINE_JUDGE_SOLUTION_BUILD_OBJECT_H
#define MINE_JUDGE_SOLUTION_BUILD_OBJECT_H

#include "mine-judge/solution/build/headers.h"

struct object
{
  /* What is compiled, and how.  These tell one object from another.  */
  struct source_file *source;
  const struct language *language;
  char *options;

  /* The object that this one repeats with more options, or null.  */
  const struct object *plain;
  /* Unless it has a PLAIN one, whose headers it uses.  */
  struct headers headers;

  /* Its name, in the folder's workspace.  */
  char *file;
  /* The command that has compiled it, or null if none could.  */
  const char *command;
  /* How the compiler ended, and its warnings or errors.  */
  enum child_end end;
  struct vector messages;
  /* Sorted words: the real names of the other sources that it includes.  */
  struct vector included;
  /* Empty until object_read_symbols.  */
  struct outline symbols;
  bool has_symbols;
  /* The folder's next object.  */
  struct object *next;
};

/* Those that return an int return 0, or the errno that kept a tool from
   running.  They change nothing in CHILD but the name of that tool.  */

/* Set *OBJECT to that of SOURCE in LANGUAGE, also if it does not compile.
   With RENAMES_MAIN, it can be linked with another source's "main".  */
int object_compile (struct folder *folder, struct source_file *source,
                    const struct language *language, bool renames_main,
                    struct object **object, struct child *child);

/* Likewise for the source of PLAIN, which has compiled, with more OPTIONS.  */
int object_compile_again (struct folder *folder, const struct object *plain,
                          const char *options, struct object **object,
                          struct child *child);

/* Ask nm what OBJECT, which has compiled, defines and uses.  */
int object_read_symbols (const struct folder *folder, struct object *object,
                         struct child *child);

/* Whether the symbols of OBJECT, which have been read, include a "main".  */
bool object_has_main (const struct object *object);

/* Whether SOURCE compiles to such an object.  */
bool object_finds_main (struct folder *folder, struct source_file *source);

/* OBJECT has not compiled.  Put the compiler's errors and its end in
   CHILD.  */
void object_recall_errors (const struct object *object, struct child *child);

void object_free (struct object *object);

#endif
