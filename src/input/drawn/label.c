#include <config.h>

#include "input/drawn/label.h"

#include <string.h>

#include "input/drawn/cells.h"
#include "support/unicode.h"

/* What has been seen of a label.  */
struct label
{
  /* Its last character but for spaces; how many of those it has, and how many
     of them are backquotes.  */
  int32_t last;
  size_t length, backquotes;
  /* It ends in a colon, but for what a spreadsheet adds:  "Board 1:",,  */
  bool has_colon;
  /* Cells are being read: those at its start, or those of a list of rows.  */
  bool in_row, in_list;
  /* The last bracket follows a name, as in boards["10"], and opens no
     list.  */
  bool in_subscript;
};

/* Whether CHARACTER may stand around the text of a field.  */
static bool
is_padding (int32_t character)
{
  return character == ' ' || character == ',' || character == ';'
         || is_quote (character);
}

/* Whether NEXT, after LAST, starts a list of rows or of strings.  A fence may
   stand in for the first bracket.  */
static bool
opens_list (int32_t last, int32_t next)
{
  return (is_opening (last) && next == last)
         || (last == '[' && is_quote (next)) || (last == '`' && next == '[');
}

static void
see_character (struct label *label, struct line_run *line, int32_t next)
{
  const bool pads = is_padding (next);
  const bool keeps_row = pads || is_opening (next) || next == '`';
  label->has_colon = next == ':' || (label->has_colon && pads);
  line->label.has_list |= label->in_list && label->in_row && is_closing (next);
  line->label.letters += text_is_letter (next) || next > '~';
  line->label.colons += next == ':';
  line->label.are_all &= keeps_row || next == ':';
  if (is_opening (next) && line->width == 0)
    line->form.flags |= FORM_BRACKETED;
  label->in_row &= keeps_row;
  if (opens_list (label->last, next) && !label->in_subscript)
    label->in_row = label->in_list = true;
  label->length += next != ' ';
  label->backquotes += next == '`';
  label->last = next == ' ' ? label->last : next;
}

/* Whether CHARACTER is a letter of some script, and not a cell or a
   picture.  */
static bool
is_other_letter (int32_t character)
{
  return (text_is_letter (character) && !symbol_of (character))
         || (character >= 0xc0 && character < 0x2000)
         || (character >= 0x3040 && character < 0xd800);
}

/* A word of a line that may be a title.  */
struct title_word
{
  /* Its start, in ASCII: with a dot for any other cell, and "~" for the
     rest.  */
  char start[EXCERPT_CHARACTERS + 1];
  size_t length;
  /* Its first letter that is no cell, or 0.  */
  int32_t other_letter;
  bool starts_with_letter, has_second_letter;
};

/* Take the next word of *LINE, and the character that ends it.  */
static struct title_word
take_title_word (struct block *line)
{
  struct title_word word = { 0 };
  while (line->start < line->end)
    {
      int32_t next;
      line->start += utf8_decode_final (
          line->start, (size_t)(line->end - line->start), &next);
      next = unicode_fold (next);
      if (next == UNICODE_INVISIBLE)
        continue;
      if (next == '\n' || next == '\r')
        line->start = line->end;
      if (next < ' ' || is_padding (next) || is_opening (next)
          || is_closing (next)
          || ((next == ':' || next == '=')
              && (word.other_letter || word.length == 0)))
        break;
      if (word.length == 0)
        word.starts_with_letter
            = text_is_letter (next) || is_other_letter (next);
      if (word.length < EXCERPT_CHARACTERS)
        word.start[word.length++] = (char)(next < 0x80        ? next
                                           : symbol_of (next) ? '.'
                                                              : '~');
      if (is_other_letter (next) && !word.other_letter)
        word.other_letter = next;
      else if (is_other_letter (next) && next != word.other_letter)
        word.has_second_letter = true;
    }
  return word;
}

/* A row with a typo or a remark must not pass for a title.  So a title needs a
   word that starts with a letter and has two different ones that are no cells.
   It may have no word of cells but one number:

       titles:  My board      Game 1          Field #2           sep=;
       not:     .*abd         true,flase      ..* first row      Field:..*

   Nor is "oops!" one: that is an answer, and its board would be lost.  */
bool
label_is_title (struct block line)
{
  bool has_letters = false;
  size_t numbers = 0;
  while (line.start < line.end)
    {
      const struct title_word word = take_title_word (&line);
      const char *digits = word.start + (word.start[0] == '#');
      if (*digits && !digits[strspn (digits, "0123456789")])
        numbers++;
      else if ((word.length > 0 && cells_are_all (word.start))
               || strcmp (word.start, "oops!") == 0)
        return false;
      has_letters |= word.starts_with_letter && word.has_second_letter;
    }
  return has_letters && numbers <= 1;
}

bool
label_skip (struct text *text, struct line_run *line, bool in_word,
            bool starts_line, bool is_title, struct brackets *brackets)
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
          return label.has_colon || (is_title && may_name_array)
                 || (is_fence && label.backquotes >= strlen ("```")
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
          label.has_colon = false;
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
