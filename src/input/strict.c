#include <config.h>

#include "input/strict.h"

#include "support/i18n.h"
#include "support/unicode.h"

static int
next_byte (const struct text *text)
{
  return source_need (text->source, 1) ? *text->source->next : TEXT_END;
}

static bool
at_digit (const struct text *text)
{
  return text_is_digit (next_byte (text));
}

static void
skip_byte (struct text *text)
{
  bool ends_line = *text->source->next++ == '\n';
  text->place
      = ends_line ? (struct place){ text->place.line + 1, 1 }
                  : (struct place){ text->place.line, text->place.column + 1 };
}

/* Set the fault for the next character.  EXPECTED says what should be
   there.  */
COLD static bool
refuse (struct reading *reading, const char *expected)
{
  struct text *text = &reading->text;
  struct fault *fault = &reading->fault;
  struct place place = text->place;
  int byte = next_byte (text);

  if (text->source->error)
    return fault_set_trouble (fault, (struct place){ 0, 0 },
                              text->source->error);
  if (byte == '\r')
    return fault_set (fault, place,
                      _ ("a line must end in LF alone, without CR"));
  if (byte == TEXT_END)
    return fault_set (fault, place,
                      _ ("the input ends in the middle of a line"));

  size_t length = utf8_length ((unsigned char)byte);
  if (!source_need (text->source, length))
    length = 1;
  struct quoted found = quote_bytes ((const char *)text->source->next, length);
  /* TRANSLATORS: The last %s is like "a digit must come here".  */
  return fault_set (fault, place, _ ("unexpected '%s': %s"), found.text,
                    expected);
}

static bool
read_number (struct reading *reading, struct number *number)
{
  struct text *text = &reading->text;
  *number = (struct number){ .place = text->place };
  if (!at_digit (text))
    return refuse (reading, _ ("a digit must come here"));

  struct excerpt digits = { 0 };
  do
    {
      if (digits.characters > 0 && number->value == 0)
        return fault_set (&reading->fault, number->place,
                          _ ("a number must not start with 0"));
      text->written = next_byte (text);
      text_add_to_excerpt (text, &digits);
      number->value = number->value * 10 + (uint32_t)(text->written - '0');
      skip_byte (text);
    }
  while (at_digit (text) && digits.characters <= EXCERPT_CHARACTERS);
  return digits.characters < sizeof "4294967295" - 1
         || reading_refuse_huge (reading, number->place, &digits);
}

static bool
read_byte (struct reading *reading, char byte)
{
  if (next_byte (&reading->text) != byte)
    return refuse (reading,
                   byte == ' '
                       ? _ ("one space and a second number must come here")
                       : _ ("the line must end after two numbers"));
  skip_byte (&reading->text);
  return true;
}

enum strict_line
strict_read_line (struct reading *reading, struct number numbers[2])
{
  struct text *text = &reading->text;
  int byte = next_byte (text);
  if (byte == TEXT_END && !text->source->error)
    return STRICT_END;
  if (byte == '\n')
    {
      skip_byte (text);
      return STRICT_BLANK;
    }
  bool valid = read_number (reading, &numbers[0]) && read_byte (reading, ' ')
               && read_number (reading, &numbers[1])
               && read_byte (reading, '\n');
  return valid ? STRICT_PAIR : STRICT_FAULT;
}

bool
strict_expect_end (struct reading *reading)
{
  const struct text *text = &reading->text;
  return (next_byte (text) == TEXT_END && !text->source->error)
         || refuse (reading, _ ("nothing may follow the line '0 0'"));
}
