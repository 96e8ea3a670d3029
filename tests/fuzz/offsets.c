/* Usage: offsets FORMAT FIRST [TEXT]... < INPUT

   Insert each TEXT into the input at every offset of a window, starting at
   byte number FIRST, and read the result on every path.  FORMAT is that of
   --input, or "strict".  Print each offset at which the paths differ, and last
   how many of the inputs were valid.  */

#include <config.h>

#include <stdio.h>
#include <stdlib.h>

#include "paths.h"

enum
{
  /* A window, and the bytes that a scan looks at beyond it.  */
  OFFSETS = 64 + 4,
  LARGEST_INPUT = 16 * 1024
};

int
main (int argc, char **argv)
{
  static char clean[LARGEST_INPUT];
  static char spoiled[2 * LARGEST_INPUT];
  size_t size = fread (clean, 1, sizeof clean, stdin);
  size_t first = argc > 2 ? strtoul (argv[2], NULL, 10) : size;
  if (first + OFFSETS > size)
    return EXIT_FAILURE;
  struct reader_options options = { .strict = !strcmp (argv[1], "strict") };
  for (enum input_format format = 0; format < INPUT_FORMATS; format++)
    if (strcmp (argv[1], reader_format_names[format]) == 0)
      options.format = format;

  size_t valid = 0;
  for (char **text = argv + 3; *text; text++)
    for (size_t offset = first; offset < first + OFFSETS; offset++)
      {
        size_t length = strnlen (*text, LARGEST_INPUT);
        memcpy (spoiled, clean, offset);
        memcpy (spoiled + offset, *text, length);
        memcpy (spoiled + offset + length, clean + offset, size - offset);
        struct reading reading = paths_read (spoiled, size + length, options);
        valid += reading.valid;
        if (!reading.paths_agree)
          printf ("the paths differ with '%s' at byte %zu\n", *text, offset);
      }
  printf ("%zu valid\n", valid);
  return EXIT_SUCCESS;
}
