/* Usage: random-sheets SEED ROUNDS

   Try that many random sheets, as sheets.h says, and print how many hold.  Every
   tenth is small, and gets stray characters at every place.  */

#include <config.h>

#include <stdio.h>
#include <stdlib.h>

#include "mine-judge/generate/random.h"
#include "sheets.h"

int
main (int argc, char **argv)
{
  if (argc != 3)
    return EXIT_FAILURE;
  struct random random = { strtoul (argv[1], NULL, 10) };
  size_t held = 0;
  for (size_t round = strtoul (argv[2], NULL, 10); round-- > 0;)
    {
      uint8_t choices[80];
      for (size_t i = 0; i < sizeof choices; i++)
        choices[i] = (uint8_t)random_next (&random);
      held += round % 10 == 0
                  ? sheets_hold_with_strays (choices, sizeof choices)
                  : sheets_hold (choices, sizeof choices);
    }
  printf ("%zu hold\n", held);
  return EXIT_SUCCESS;
}
