#include <config.h>

#include "input/drawn/label.h"

#include <string.h>

/* Count CHARACTER in LINE if it is a cell, and return whether it is.  */
static bool
count_cell (struct line *line, int32_t character)
{
  line->symbols |= symbol_of (character);
  line->width += symbol_of (character) != 0;
  return symbol_of (character) != 0;
}

/* Whether NEXT, after LAST, starts a list of rows or of strings.  */
static bool
starts_array (int32_t last, int32_t next)
{
  return is_opening (last)
         && (next == last || (last == '[' && is_quote (next)));
}

/* What has been seen of a label.  */
struct label
{
  bool is_fence;
  /* Its characters but for spaces, the last of those, and its backquotes.  */
  size_t length, backquotes;
  int32_t last;
  /* Cells still count; a bracket has opened; the last character is in a word
     such as "text".  */
  bool is_counting, in_bracket, in_word;
};

/* After a fence, cells count unless they are letters of a word.  In a bracket
   they count up to its end; "true" and "false" each have one, an 'e'.  */
static void
see_character (struct label *label, struct line *line, int32_t next)
{
  label->in_bracket |= label->is_counting && is_opening (next);
  label->is_counting &= !(label->in_bracket && is_closing (next));
  label->in_word
      = text_is_letter (next) && (label->in_word || !symbol_of (next));
  if (label->is_counting && (label->in_bracket || !label->in_word))
    count_cell (line, next);
  line->form.flags |= starts_array (label->last, next) ? FORM_HOLDS_CELLS : 0U;
  label->backquotes += next == '`';
  label->length += next != ' ';
  label->last = next == ' ' ? label->last : next;
}

/* The line has ended.  Return whether it is a label.  */
static bool
finish_label (const struct label *label, struct line *line)
{
  const size_t fence = strlen ("```");
  /* These are "[0, 1Case 2:", "```[0, 1]" and a row with a backquote for its
     first cell.  */
  if ((label->in_bracket && line->width > 1
       && (label->is_counting || label->is_fence))
      || (label->is_fence && label->backquotes == 1))
    line->form.flags |= FORM_HOLDS_CELLS;
  return label->last == ':' || (label->is_fence && label->length >= fence);
}

bool
label_skip (struct text *text, struct line *line, const char *word,
            bool starts_line, struct brackets *brackets)
{
  const bool is_first = line->width == 0 && !*word;
  const bool bracketed = line->form.flags & FORM_BRACKETED;
  const bool may_be_bare = !*word && !bracketed;
  struct label label
      = { .is_fence = starts_line && is_first && text_peek (text) == '`',
          .last = ' ' };
  label.is_counting
      = label.is_fence || (is_first && is_opening (text_peek (text)));
  line->form.flags &= FORM_GAPS;

  /* A row may be glued to the first word, as in "0100Case" or "true
     falseCase".  */
  line->width += line->width > 0 && *word && !symbol_of (*word);
  while (count_cell (line, *word))
    word++;

  for (; label.length <= LARGEST_SIDE; text_advance (text))
    {
      int32_t next = text_peek (text);
      int32_t last = label.last;
      if (text_is_binary (next))
        return false;
      if (text_ends_line (next))
        {
          line->form.flags
              |= may_be_bare && label.length == 1 ? FORM_BARE : 0U;
          if (next == '\n')
            text_advance (text);
          return finish_label (&label, line);
        }
      if (starts_line && !bracketed && is_opening (next) && next != '('
          && (last == ':' || last == '=' || last == '(')
          && !text_line_ends_in_colon (text))
        {
          *brackets = (struct brackets){ .depth = last == '(',
                                         .is_named = true,
                                         .in_call = last == '(',
                                         .place = text->place };
          return true;
        }
      see_character (&label, line, next);
    }
  return false;
}
