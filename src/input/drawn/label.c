#include <config.h>

#include "input/drawn/label.h"

#include <string.h>

#include "input/drawn/cells.h"

/* What has been seen of a label.  */
struct label
{
  /* Its last character but for spaces, and how many of those it has.  */
  int32_t last;
  size_t length;
  /* Cells are being read: those at its start, or those of a list of rows.  */
  bool in_row, in_list;
  /* The last bracket follows a name, as in boards["10"], and opens no list.  */
  bool in_subscript;
};

/* Whether NEXT, after LAST, starts a list of rows or of strings.  A fence may
   stand in for the first bracket.  */
static bool
opens_list (int32_t last, int32_t next)
{
  return (is_opening (last) && next == last)
         || (last == '[' && is_quote (next)) || (last == '`' && next == '[');
}

static void
see_character (struct label *label, struct line *line, int32_t next)
{
  const bool keeps_row = is_opening (next) || is_quote (next) || next == ' '
                         || next == ',' || next == ';' || next == '`';
  line->label.has_list |= label->in_list && label->in_row && is_closing (next);
  line->label.letters += text_is_letter (next) || next > '~';
  line->label.are_all &= keeps_row || next == ':';
  if (is_opening (next) && line->width == 0)
    line->form.flags |= FORM_BRACKETED;
  label->in_row &= keeps_row;
  if (opens_list (label->last, next) && !label->in_subscript)
    label->in_row = label->in_list = true;
  label->length += next != ' ';
  label->last = next == ' ' ? label->last : next;
}

bool
label_skip (struct text *text, struct line *line, bool in_word,
            bool starts_line, struct brackets *brackets)
{
  const bool may_name_array
      = starts_line && !(line->form.flags & FORM_BRACKETED);
  const bool is_fence
      = starts_line && line->width == 0 && !in_word && text_peek (text) == '`';
  struct label label = { .last = ' ', .in_row = !in_word };
  line->label.are_all = !in_word;
  line->label.has_list = false;

  /* A letter stands for the word or the cells that have been taken.  */
  for (int32_t next, previous = in_word || line->width > 0 ? 'a' : ' ';
       label.length <= LARGEST_SIDE
       && !text_is_binary (next = text_peek (text));
       previous = next)
    {
      const int32_t last = label.last;
      if (text_ends_line (next))
        {
          if (next == '\n')
            text_advance (text);
          /* "[`, 0, 1]" is a row with a typo.  */
          return last == ':'
                 || (is_fence && label.length >= strlen ("```")
                     && (may_name_array || line->label.are_all));
        }
      if (may_name_array && is_opening (next) && next != '('
          && (last == ':' || last == '=' || last == '(')
          && !text_line_ends_in_colon (text))
        {
          *brackets = (struct brackets){ .depth = last == '(',
                                         .is_named = true,
                                         .in_call = last == '(',
                                         .place = text->place };
          line->label.are_all = false;
          return true;
        }
      if (label.in_row && cells_start_with (next))
        {
          struct excerpt stray;
          label.in_row
              = cells_read (text, line, line->width > 0, LARGEST_SIDE, &stray);
          line->label.are_all &= label.in_row;
          label.last = next;
          label.length++;
          continue;
        }
      if (is_opening (next) && next != previous)
        label.in_subscript
            = next == '['
              && (text_is_letter (previous) || text_is_digit (previous)
                  || previous == ']');
      see_character (&label, line, next);
      text_advance (text);
    }
  return false;
}
