#include <config.h>

#include "input/pairs/number.h"

#include <string.h>

#include "solver/plane.h"
#include "support/i18n.h"

#define DIGITS "0123456789"

/* Only zeros can make a valid number this long.  Endless ones must end.  */
enum
{
  LONGEST_NUMBER = 4096
};

static bool
ends_word (int32_t character)
{
  return character == ' ' || text_ends_line (character) || character == '#'
         || token_is_punctuation (character);
}

static bool
consists_of (const char *string, const char *characters)
{
  return string[strspn (string, characters)] == '\0';
}

bool
number_is_drawing (struct excerpt *word)
{
  const char *string = excerpt_string (word);
  const char *point = strchr (string, '.');
  bool is_decimal = point && point == strrchr (string, '.')
                    && consists_of (string, DIGITS ".") && word->size > 1;
  return !is_decimal && strpbrk (string, ".*")
         && consists_of (string, DIGITS ".*#XMc!");
}

bool
number_refuse_word (struct excerpt *word, struct place place,
                    struct fault *fault)
{
  const char *string = excerpt_string (word);
  struct quoted shown = excerpt_quote (word);
  bool has_digit = strpbrk (string, DIGITS) != NULL;

  if (word->characters > LONGEST_NUMBER)
    return fault_set (fault, place, _ ("the number '%s' is too long"),
                      shown.text);
  if (consists_of (string, DIGITS))
    return fault_set (fault, place,
                      _ ("the number '%s' is far too large; a side of the "
                         "board is at most %zu"),
                      shown.text, (size_t)LARGEST_SIDE);

  fault_set (fault, place, _ ("'%s' is not a number"), shown.text);
  if (number_is_drawing (word))
    return fault_note (
        fault, place,
        _ ("a drawn board needs --input=grid or --input=digits"));
  if (has_digit && string[0] == '-' && consists_of (string + 1, DIGITS "."))
    return fault_set (
        fault, place,
        _ ("'%s' is negative; rows and columns count from 1, and "
           "the input ends with '0 0'"),
        shown.text);
  if (has_digit && consists_of (string + (string[0] == '+'), DIGITS "."))
    return fault_set (fault, place, _ ("'%s' is not a whole number"),
                      shown.text);
  if (text_is_digit (string[0]) && strpbrk (string, "Ee")
      && consists_of (string, DIGITS ".Ee+-"))
    return fault_set (
        fault, place,
        _ ("'%s' has an exponent; write the number with plain digits"),
        shown.text);
  if (consists_of (string, DIGITS "OoIl"))
    return fault_set (
        fault, place,
        _ ("'%s' is not a number; it has a letter that looks like a digit"),
        shown.text);
  if (place.line == 1 && place.column <= 2)
    return fault_note (
        fault, place,
        _ ("if this file is a document, export it as plain text"));
  return false;
}

/* Read on to the end of WORD, which is no number, and fail.  */
COLD static bool
refuse_rest (struct text *text, struct excerpt *word, struct place place,
             struct fault *fault)
{
  while (!ends_word (text_peek (text))
         && word->characters <= EXCERPT_CHARACTERS)
    {
      if (!text_check (text, fault))
        return false;
      text_take (text, word);
    }
  return number_refuse_word (word, place, fault);
}

/* Take the zeros that come next into WORD, and return whether there was
   one.  */
static bool
take_zeros (struct text *text, struct excerpt *word)
{
  size_t before = word->characters;
  while (text_peek (text) == '0' && word->characters <= LONGEST_NUMBER)
    text_take (text, word);
  return word->characters > before;
}

void
number_skip_zero (struct text *text)
{
  struct excerpt word = { 0 };
  take_zeros (text, &word);
  if (text_peek (text) == '.')
    {
      text_take (text, &word);
      take_zeros (text, &word);
    }
}

bool
number_read (struct text *text, struct number *number, struct fault *fault)
{
  struct excerpt word;
  word.characters = word.size = 0;
  number->place = text->place;
  if (text_peek (text) == '+')
    text_take (text, &word);

  size_t digits = 0;
  uint32_t value = 0;
  int32_t next;
  for (; text_is_digit (next = text_peek (text)); digits++)
    {
      if (value > (UINT32_MAX - 9) / 10 || digits > LONGEST_NUMBER)
        return refuse_rest (text, &word, number->place, fault);
      value = value * 10 + (uint32_t)(next - '0');
      text_take (text, &word);
    }
  number->value = value;
  number->padded = digits > 1 && word.bytes[0] == '0';
  number->ends_input = next == TEXT_END;

  bool complete = digits > 0;
  if (complete && next == '.')
    {
      text_take (text, &word);
      complete = take_zeros (text, &word);
      next = text_peek (text);
    }
  return (complete && ends_word (next))
         || refuse_rest (text, &word, number->place, fault);
}
