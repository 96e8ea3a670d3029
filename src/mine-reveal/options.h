/* The command line of mine-reveal.  */

#ifndef MINE_REVEAL_OPTIONS_H
#define MINE_REVEAL_OPTIONS_H

#include "command/app.h"
#include "input/reader.h"
#include "mine-reveal/case-list.h"
#include "output/formats/format.h"

struct reveal_options
{
  struct reader_options reader;
  const struct format *format;
  struct style style;
  /* The cells of --touch.  */
  struct vector touches;
  struct case_list cases;
  /* At least one, and then a null pointer.  */
  const char *const *files;
};

extern const char *const reveal_help[];

/* For REQUEST_INVALID, the reason has been printed.  */
enum request reveal_options_parse (struct reveal_options *options, int argc,
                                   char **argv);

#endif
