#include <config.h>

#include "mine-judge/solution/outline.h"

#include <stdio.h>

#include "mine-judge/files.h"
#include "mine-judge/process/words.h"

static bool
is_word_byte (char byte)
{
  return ((byte | ' ') >= 'a' && (byte | ' ') <= 'z')
         || (byte >= '0' && byte <= '9') || byte == '_' || byte == '$'
         || byte & 0x80;
}

static bool
is_word (struct slice token)
{
  return slice_size (token) > 0 && is_word_byte (*token.start);
}

/* Whether TOKEN is one of the WORDS, each of which has a space after it.  */
static bool
is_one_of (struct slice token, const char *words)
{
  for (size_t size; (size = strcspn (words, " ")) > 0; words += size + 1)
    if (size == slice_size (token) && memcmp (token.start, words, size) == 0)
      return true;
  return false;
}

/* Take the string that *TEXT starts with.  Only one in triple quotes goes on
   past its line.  */
static void
skip_string (struct slice *text)
{
  char quotes[] = { *text->start, *text->start, *text->start, '\0' };
  if (!slice_starts_with (*text, quotes))
    quotes[1] = '\0';
  text->start += strlen (quotes);
  while (slice_size (*text) > 0 && !slice_starts_with (*text, quotes)
         && (quotes[1] || *text->start != '\n'))
    text->start += *text->start == '\\' && slice_size (*text) > 1 ? 2 : 1;
  text->start += slice_starts_with (*text, quotes) ? strlen (quotes) : 0;
}

/* Take the next token of *TEXT: a word, a string or one other byte; or none, at
   the end.  Comments are skipped.  */
static struct slice
take_token (struct slice *text)
{
  while (slice_size (*text) > 0)
    if (slice_starts_with (*text, "//"))
      while (slice_size (*text) > 0 && *text->start != '\n'
             && *text->start != '\r')
        text->start++;
    else if (slice_starts_with (*text, "/*"))
      {
        text->start += 2;
        const char *end = slice_find (*text, "*/");
        text->start = end ? end + 2 : text->end;
      }
    else if (is_white_space (*text->start))
      text->start++;
    else
      break;

  const char *start = text->start;
  if (slice_starts_with (*text, "\"") || slice_starts_with (*text, "'"))
    skip_string (text);
  else if (!is_word (*text))
    text->start += slice_size (*text) > 0;
  else
    while (is_word (*text))
      text->start++;
  return (struct slice){ start, text->start };
}

/* Add the words within STRING, for what is loaded by its name.  */
static void
add_words_in (struct vector *words, struct slice string)
{
  string.start++;
  for (struct slice token; slice_size (string) > 0;)
    if (is_word (token = take_token (&string)))
      words_add_slice (words, token);
}

static void
sort (struct outline *outline)
{
  words_sort (&outline->defines);
  words_sort (&outline->uses);
}

/* Whether TEXT, which follows the "(" after a name, defines a function rather
   than declares or calls it.  */
static bool
has_body (struct slice text)
{
  struct slice token;
  for (int depth = 1, left = 200; depth > 0 && left > 0; left--)
    {
      token = take_token (&text);
      depth += is_one_of (token, "( ") - is_one_of (token, ") ");
    }
  token = take_token (&text);
  return is_word (token) || is_one_of (token, "{ : - ");
}

/* The last three tokens of C or Java, and the braces that are open.  */
struct tokens
{
  struct slice text, earlier, last, current;
  int depth;
};

static bool
advance (struct tokens *tokens)
{
  tokens->depth
      += is_one_of (tokens->current, "{ ") - is_one_of (tokens->current, "} ");
  tokens->earlier = tokens->last;
  tokens->last = tokens->current;
  tokens->current = take_token (&tokens->text);
  return slice_size (tokens->current) > 0;
}

/* Whether the last token is the name of a function that is defined here.  */
static bool
is_at_function (const struct tokens *tokens)
{
  return is_one_of (tokens->current, "( ") && is_word (tokens->last)
         && !is_one_of (tokens->last, "catch for if switch while ")
         && !is_one_of (tokens->earlier, ". ") && has_body (tokens->text);
}

static bool
is_at_main (const struct tokens *tokens)
{
  return is_one_of (tokens->last, "main ")
         && !is_one_of (tokens->earlier, ": ") && is_at_function (tokens);
}

void
outline_c (struct outline *outline, struct slice text)
{
  int conditions = 0;
  for (struct tokens tokens = { .text = text }; advance (&tokens);)
    if (is_one_of (tokens.last, "# "))
      conditions += is_one_of (tokens.current, "if ifdef ifndef ")
                    - is_one_of (tokens.current, "endif ");
    else if (is_at_main (&tokens))
      {
        outline->has_main = true;
        outline->has_sure_main |= tokens.depth == 0 && conditions == 0;
      }
    else if (is_at_function (&tokens)
             || (tokens.depth == 0 && is_one_of (tokens.current, "[ = ; ")
                 && is_word (tokens.last)
                 && !is_one_of (tokens.earlier, "namespace ")))
      words_add_slice (&outline->defines, tokens.last);
  sort (outline);
}

void
outline_java (struct outline *outline, struct slice text)
{
  const bool reflects = slice_find (text, "forName");
  bool in_package = false;
  for (struct tokens tokens = { .text = text }; advance (&tokens);)
    {
      const struct slice token = tokens.current;
      const size_t used = strlen (outline->package);
      outline->has_main |= is_at_main (&tokens);
      in_package = (in_package || is_one_of (tokens.last, "package "))
                   && !is_one_of (token, "; ");
      if (reflects && *token.start == '"')
        add_words_in (&outline->uses, token);
      if (!is_word (token))
        continue;
      if (in_package)
        snprintf (outline->package + used, sizeof outline->package - used,
                  "/%.*s", (int)slice_size (token), token.start);
      else if (is_one_of (tokens.last, "class enum interface record ")
               && tokens.depth == 0)
        words_add_slice (&outline->defines, token);
      else
        words_add_slice (&outline->uses, token);
    }
  sort (outline);
}

void
outline_python (struct outline *outline, struct slice text)
{
  outline->has_main = slice_size (text) > 0;
}

void
outline_object (struct outline *outline, struct slice listing)
{
  while (slice_size (listing) > 0)
    {
      const struct slice line = slice_take_line (&listing);
      const char *space = slice_find (line, " ");
      if (space)
        words_add_slice (strchr ("Uvw", space[1]) ? &outline->uses
                                                  : &outline->defines,
                         (struct slice){ line.start, space });
    }
  sort (outline);
}

bool
outline_uses (const struct outline *user, const struct outline *other,
              const char *name)
{
  return words_have (&user->uses, name)
         && (strcmp (other->package, user->package) == 0
             || words_have (&user->uses, file_base_name (other->package)));
}

void
outline_free (struct outline *outline)
{
  words_free (&outline->defines);
  words_free (&outline->uses);
}
