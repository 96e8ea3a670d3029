#include <config.h>

#include "input/number.h"

#include <string.h>

#include "support/i18n.h"
#include "support/unicode.h"

#define DIGITS "0123456789"

/* Only zeros can make a valid number this long.  Endless ones must end.  */
enum
{
  LONGEST_NUMBER = 4096
};

static bool
ends_word (int32_t character)
{
  return character == ' ' || character == '#'
         || number_is_punctuation (character) || text_ends_line (character);
}

static bool
consists_of (const char *string, const char *characters)
{
  return string[strspn (string, characters)] == '\0';
}

void
number_extend_word (struct word *word, struct text *text)
{
  if (word->excerpt.characters < EXCERPT_CHARACTERS)
    word->folded[word->excerpt.characters]
        = (char)(text->character < 0x80 ? text->character : '?');
  text_add_to_excerpt (text, &word->excerpt);
  text_advance (text);
}

bool
number_refuse_drawing (struct reading *reading, struct place place,
                       const struct word *word)
{
  const char *folded = word->folded;
  const char *point = strchr (folded, '.');
  bool is_decimal = point && point == strrchr (folded, '.')
                    && consists_of (folded, DIGITS ".") && folded[1];
  if (is_decimal || !strpbrk (folded, ".*")
      || !consists_of (folded, DIGITS ".*#XMc!"))
    return false;
  fault_set (&reading->fault, place,
             _ ("'%s' looks like a row of a drawn board; to read those, use "
                "--input=grid"),
             text_quote_excerpt (&word->excerpt).text);
  return true;
}

/* Set the fault for WORD, which is not a number that we take.  */
COLD static bool
refuse (struct reading *reading, enum expectation expectation,
        struct place place, struct word *word)
{
  struct text *text = &reading->text;
  struct fault *fault = &reading->fault;
  bool starts_with_letter
      = word->excerpt.characters == 0 && unicode_is_letter (text_peek (text));

  while (!ends_word (text_peek (text))
         && word->excerpt.characters <= EXCERPT_CHARACTERS)
    {
      if (text_refuse_unreadable (text, fault))
        return false;
      number_extend_word (word, text);
    }
  if (number_refuse_drawing (reading, place, word))
    return false;

  const char *folded = word->folded;
  struct quoted shown = text_quote_excerpt (&word->excerpt);
  bool has_digit = strpbrk (folded, DIGITS) != NULL;
  if (consists_of (folded, DIGITS))
    return word->folded[0] == '0' && word->excerpt.characters > LONGEST_NUMBER
               ? fault_set (fault, place, _ ("the number '%s' is too long"),
                            shown.text)
               : reading_refuse_huge (reading, place, &word->excerpt);
  if (has_digit && folded[0] == '-' && consists_of (folded + 1, DIGITS "."))
    return fault_set (
        fault, place,
        expectation == EXPECT_CELL
            ? _ ("'%s' is negative; rows and columns count from 1")
            : _ ("'%s' is negative; a case starts with its size, and the "
                 "input ends with '0 0'"),
        shown.text);
  if (has_digit && consists_of (folded + (folded[0] == '+'), DIGITS "."))
    return fault_set (fault, place, _ ("'%s' is not a whole number"),
                      shown.text);
  if (text_is_digit (folded[0]) && strpbrk (folded, "Ee")
      && consists_of (folded, DIGITS ".Ee+-"))
    return fault_set (
        fault, place,
        _ ("'%s' has an exponent; write the number with plain digits"),
        shown.text);
  if (consists_of (folded, DIGITS "OoIl"))
    return fault_set (
        fault, place,
        _ ("'%s' is not a number; it has a letter that looks like a digit"),
        shown.text);

  fault_set (fault, place, _ ("'%s' is not a number"), shown.text);
  if (starts_with_letter)
    fault_add_note (
        fault, place,
        _ ("to keep text among the cases, put '#' in front of it"));
  return false;
}

bool
number_read (struct reading *reading, enum expectation expectation,
             bool stop_after_zeros, struct number *number)
{
  struct text *text = &reading->text;
  struct word word = { 0 };
  int32_t next = text_peek (text);
  *number = (struct number){ .place = text->place };

  if (next == '+')
    number_extend_word (&word, text);
  bool complete = false;
  while (
      text_is_digit (next = text_peek (text))
      && !(stop_after_zeros && complete && number->value == 0 && next != '0'))
    {
      if (number->value > (UINT32_MAX - 9) / 10
          || word.excerpt.characters > LONGEST_NUMBER)
        return refuse (reading, expectation, number->place, &word);
      number->value = number->value * 10 + (uint32_t)(next - '0');
      number_extend_word (&word, text);
      complete = true;
    }
  number->ends_input = next == TEXT_END;

  if (complete && next == '.')
    {
      number_extend_word (&word, text);
      complete = text_peek (text) == '0';
      while ((next = text_peek (text)) == '0'
             && word.excerpt.characters <= LONGEST_NUMBER)
        number_extend_word (&word, text);
    }
  if (complete
      && (ends_word (next)
          || (stop_after_zeros && number->value == 0 && next != '0')))
    return true;
  return refuse (reading, expectation, number->place, &word);
}
