#include <config.h>

#include "input/pairs/strict.h"

#include "support/i18n.h"

/* Fail at the next character.  EXPECTED says what should be there.  */
COLD static bool
refuse (struct text *text, const char *expected, struct fault *fault)
{
  struct place place = text->place;
  int32_t next = text_peek (text);
  if (next == '\r')
    return fault_set (fault, place,
                      _ ("a line must end in LF alone, without CR"));
  if (next == TEXT_END)
    return fault_set (fault, place,
                      _ ("the input ends in the middle of a line"));
  if (next != '\t' && !text_check (text, fault))
    return false;

  struct excerpt found = { 0 };
  text_take (text, &found);
  /* TRANSLATORS: The last %s is like "a digit must come here".  */
  return fault_set (fault, place, _ ("unexpected '%s': %s"),
                    excerpt_quote (&found).text, expected);
}

/* Read a number, and the space or LF that must follow it, which is AFTER.  */
static bool
read_number (struct text *text, struct number *number, char after,
             struct fault *fault)
{
  *number
      = (struct number){ .place = text->place, .starts_line = after == ' ' };
  int32_t next = text_peek (text);
  if (!text_is_digit (next))
    return refuse (text, _ ("a digit must come here"), fault);

  for (bool first = true; text_is_digit (next = text_peek (text));
       first = false)
    {
      if (!first && number->value == 0)
        return fault_set (fault, number->place,
                          _ ("a number must not start with 0"));
      if (number->value > (UINT32_MAX - 9) / 10)
        return fault_set (fault, number->place,
                          _ ("the number is far too large"));
      number->value = number->value * 10 + (uint32_t)(next - '0');
      text_advance (text);
    }
  if (next != after)
    return refuse (text,
                   after == ' '
                       ? _ ("one space and a second number must come here")
                       : _ ("the line must end after two numbers"),
                   fault);
  text_advance (text);
  return true;
}

bool
strict_scan (struct text *text, struct token *token, struct fault *fault)
{
  for (; text_peek (text) == '\n'; token->blanks++)
    text_advance (text);
  token->first.place = text->place;
  token->kind = text_peek (text) == TEXT_END ? TOKEN_END : TOKEN_PAIR;
  if (token->kind == TOKEN_END)
    return true;

  if (!read_number (text, &token->first, ' ', fault)
      || !read_number (text, &token->second, '\n', fault))
    return false;
  if (token->first.value == 0 && token->second.value == 0)
    token->kind = TOKEN_ZEROS;
  return true;
}

bool
strict_expect_end (struct text *text, struct fault *fault)
{
  return text_peek (text) == TEXT_END
         || refuse (text, _ ("nothing may follow the line '0 0'"), fault);
}
