/* Supplying the headers that a compiler does not find by itself.

   No folder of the student's is searched as a whole, or another exercise's
   string.h would hide the system's.  Instead we write a stub for each name
   that it may miss: for "board.h", a file of that name whose one line includes
   inc/Board.h.  Unlike a symbolic link, a stub lets the real header find its
   neighbours.  */

#ifndef MINE_JUDGE_SOLUTION_LANGUAGES_HEADERS_H
#define MINE_JUDGE_SOLUTION_LANGUAGES_HEADERS_H

#include "mine-judge/solution/program.h"

/* Those of one source.  Starts zeroed.  */
struct headers
{
  /* Words: the options that make the compiler find the stubs.  */
  struct vector options;
  /* Of struct stub.  */
  struct vector stubs;
};

/* Make stubs for what the student's FILES include, also through others, and add
   those to the FILES.  The compiler finds the stub for a name in quotes before
   the system's header, as "error.h" needs, and that for a name in angle
   brackets after it.  */
void headers_supply (struct headers *headers, struct solution *solution,
                     struct vector *files);

/* Add to the files SUPPLIERS those that could as well have supplied one of the
   FILES that a source is made of.  */
void headers_add_suppliers (const struct headers *headers,
                            const struct vector *files,
                            struct vector *suppliers);

/* In a compiler's MESSAGES, leave no trace of the stubs.  */
void headers_restore_names (const struct headers *headers,
                            const struct folder *folder,
                            struct vector *messages);

void headers_free (struct headers *headers);

#endif
