/* The command line of mine-reveal.  */

#ifndef MINE_REVEAL_OPTIONS_H
#define MINE_REVEAL_OPTIONS_H

#include "output/formats/format.h"
#include "command/program.h"
#include "support/vector.h"

struct reveal_options
{
  struct reader_options reader;
  const struct format *format;
  bool all;
  bool color;
  /* The cells of --touch.  */
  struct growing touches;
  /* That of --case, or 0.  */
  uintmax_t only_case;
  /* At least one, and then a null pointer.  */
  const char *const *files;
};

extern const char *const reveal_help[];

/* For REQUEST_INVALID, the reason has been printed.  */
enum request reveal_options_parse (struct reveal_options *options, int argc,
                                   char **argv);

#endif
