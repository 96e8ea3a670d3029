/* The output formats, behind one table.  */

#ifndef OUTPUT_FORMATS_FORMAT_H
#define OUTPUT_FORMATS_FORMAT_H

#include "output/draw.h"
#include "output/ruler.h"

/* A case that has been played, and how to show it.  */
struct answer
{
  uintmax_t number;
  const char *file;
  uintmax_t line;
  struct game *game;
  const struct style *style;
};

struct format
{
  const char *name;
  /* Takes a case without a touch.  */
  bool takes_untouched;
  /* Its output can hold only one case.  */
  bool single_case;
  /* If not null: why the case cannot be written, translated; or null.  */
  const char *(*refusal) (const struct testcase *testcase);
  /* Cannot fail, so that no answer is ever partial.  */
  void (*write) (struct sink *sink, const struct answer *answer);
  /* If not null: follows the last case, if all went well.  */
  const char *trailer;
};

extern const struct format format_exact, format_verbose, format_localized,
    format_json, format_svg;
extern const struct format format_pairs, format_grid;

/* Those for --format and for --convert.  Each ends in a null pointer.  */
enum
{
  MOST_FORMATS = 8
};
extern const struct format *const format_table[MOST_FORMATS];
extern const struct format *const conversion_table[MOST_FORMATS];

static inline struct view
answer_view (const struct answer *answer)
{
  return (struct view){ answer->game, answer->style->all };
}

/* False where the judge's format says "oops!" instead.  */
static inline bool
answer_has_board (const struct answer *answer)
{
  return answer->style->all || !answer->game->lost;
}

#endif
