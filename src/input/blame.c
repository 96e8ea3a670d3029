#include <config.h>

#include "input/blame.h"

#include "support/i18n.h"

/* Misread cases seldom stay valid for long.  */
enum
{
  FARTHEST_ANCHOR = 4
};

void
blame_start_case (struct blame *blame, struct lines *lines,
                  const struct pair *header)
{
  const struct outline *previous = &blame->current;
  bool is_first = previous->place.line == 0;
  /* In a double-spaced file, a blank line means nothing.  */
  bool set_apart = header->blanks > 0 && previous->tight;

  if (is_first)
    blame->first_line = header->first.place.line;
  if (set_apart || is_first)
    {
      blame->distance = 0;
      if (lines->odd.place.line < header->first.place.line
          && header->first.place.line == header->second.place.line)
        lines->odd.place.line = 0;
    }
  else
    {
      bool blanks_tell = blame->anchor.set_apart
                         || outline_is_torn (&blame->anchor)
                         || (previous->loose && previous->tight);
      if (blame->distance == 0 || blame->distance == FARTHEST_ANCHOR
          || !blanks_tell)
        {
          blame->anchor = *previous;
          blame->distance = 0;
        }
      blame->distance++;
      blame->joined = *previous;
      if (header->blanks > 0)
        blame->joined.place.line = 0;
    }
  blame->current = (struct outline){ .place = header->first.place,
                                     .side = header->first.value,
                                     .mines = header->second.value,
                                     .set_apart = set_apart };
}

/* A file may well put a blank line inside every case and none between them.
   But of two cases that run together, only one with a blank line inside is
   the mark of a wrong M.  */
struct place
blame_misstep (const struct blame *blame)
{
  const struct outline *joined = &blame->joined;
  bool out_of_step
      = blame->distance > 0 && joined->loose != blame->current.loose;
  return out_of_step ? joined->place : (struct place){ 0, 0 };
}

static bool
precedes (struct place a, struct place b)
{
  return a.line < b.line || (a.line == b.line && a.column < b.column);
}

/* Return whether there is an odd line to blame.  */
static bool
blame_odd_line (const struct blame *blame, const struct lines *lines)
{
  struct fault *fault = &lines->reading->fault;
  const struct odd_line *odd = &lines->odd;
  if (odd->place.line == 0 || odd->numbers > LINES_LOOKAHEAD
      || precedes (fault->error.place, odd->place))
    return false;

  if (odd->numbers > 1)
    fault_add_note (fault, odd->place,
                    _ ("this line has three numbers instead of two, which "
                       "shifts all that follows"));
  else if (odd->place.line == blame->first_line)
    fault_add_note (fault, odd->place,
                    _ ("if this single number counts the cases, remove it: "
                       "the input starts with N and M"));
  else
    fault_add_note (fault, odd->place,
                    _ ("this line has one number instead of two; is a space "
                       "or a number missing?"));
  if (precedes (odd->place, blame->current.place))
    fault->doubt = odd->place;
  return true;
}

static void
note_short_case (struct fault *fault, const struct outline *outline,
                 uint32_t pairs)
{
  uint32_t needed = outline->mines + 1;
  fault_add_note (
      fault, outline->place,
      /* TRANSLATORS: M is the number of mines.  The plural goes with the
         second number.  */
      ngettext ("M is %ju here, which with the touch calls for %ju pair of "
                "numbers; the case has only %ju",
                "M is %ju here, which with the touch calls for %ju pairs of "
                "numbers; the case has only %ju",
                needed),
      (uintmax_t)outline->mines, (uintmax_t)needed, (uintmax_t)pairs);
}

static void
note_mine_count (struct fault *fault, const struct outline *outline)
{
  if (outline_is_torn (outline))
    note_short_case (fault, outline, outline->gap - 1);
  else
    fault_add_note (fault, outline->place,
                    _ ("M, the second number, is %ju here; if that is not the "
                       "number of mines below, all that follows is misread"),
                    (uintmax_t)outline->mines);
}

static void
note_anchor (const struct blame *blame, struct fault *fault)
{
  note_mine_count (fault, &blame->anchor);
  fault->doubt = blame->anchor.place;
}

void
blame_header (const struct blame *blame, const struct lines *lines)
{
  if (!blame_odd_line (blame, lines) && blame->distance > 0
      && blame->current.side <= LARGEST_SIDE)
    note_anchor (blame, &lines->reading->fault);
}

/* Blame an earlier header, if the current one is in doubt.  Return whether
   the blank lines make that so likely that no more need be said.  */
static bool
blame_anchor (const struct blame *blame, struct fault *fault)
{
  const struct outline *anchor = &blame->anchor;
  const struct outline *current = &blame->current;
  if (blame->distance == 0)
    return false;

  bool blanks_tell
      = blame->distance > 1 || anchor->set_apart || outline_is_torn (anchor);
  bool could_be_cell = current->side <= anchor->side && current->mines >= 1
                       && current->mines <= anchor->side;
  if (blanks_tell || could_be_cell)
    note_anchor (blame, fault);
  return blanks_tell;
}

void
blame_cell (const struct blame *blame, const struct lines *lines,
            const struct pair *pair)
{
  struct fault *fault = &lines->reading->fault;
  if (blame_odd_line (blame, lines) || blame_anchor (blame, fault))
    return;

  uint64_t side = pair->first.value;
  bool could_be_header
      = side >= 1 && side <= LARGEST_SIDE && pair->second.value <= side * side;
  if (outline_is_torn (&blame->current)
      || (could_be_header && !blame->current.set_apart
          && blame->current.mines > 0))
    note_mine_count (fault, &blame->current);
}

void
blame_early_end (const struct blame *blame, const struct lines *lines,
                 uint32_t pairs)
{
  struct fault *fault = &lines->reading->fault;
  const struct outline *current = &blame->current;
  if (!blame_odd_line (blame, lines) && !blame_anchor (blame, fault))
    note_short_case (fault, current,
                     outline_is_torn (current) ? current->gap - 1 : pairs);
}
