#include <config.h>

#include "mine-judge/solution/compile.h"

#include <stdlib.h>

#include "mine-judge/memory.h"

enum
{
  OUTPUT_SIZE = 1024 * 1024,
  COMPILER_KIB = 4 * 1024 * 1024
};

int
compile_run (const struct recipe *recipe, const struct language *language,
             const char *command, const char *options, struct child *child)
{
  char *whole = string_printf ("%s %s", command, options);
  struct vector words = recipe_expand (recipe, whole);
  struct child_request request
      = { .launch = { .words = words.items,
                      .folder = recipe->builds_in_workspace ? recipe->workspace
                                                            : NULL },
          .milliseconds = COMPILE_SECONDS * 1000,
          .kib = COMPILER_KIB,
          .output_size = OUTPUT_SIZE };
  words_split (&request.launch.variables, language->variables);
  /* A compiler that is killed would leave its temporary files behind.  */
  words_take (&request.launch.variables,
              string_printf ("TMPDIR=%s", recipe->workspace));
  int error = child_run (child, &request);
  /* CFLAGS is for compiling and for linking, so Clang warns of its -lm under
     -c.  GCC would add a note on the option that stops that.  */
  if (!error
      && slice_find (slice_of (&child->errors),
                     "-Wunused-command-line-argument"))
    {
      words_add (&words, "-Wno-unused-command-line-argument");
      request.launch.words = words.items;
      error = child_run (child, &request);
    }
  words_free (&request.launch.variables);
  words_free (&words);
  free (whole);
  return error;
}
