/* Lines of text in memory.  */

#ifndef MINE_JUDGE_UTIL_SLICE_H
#define MINE_JUDGE_UTIL_SLICE_H

#include "support/vector.h"

/* The bytes from START up to END.  */
struct slice
{
  const char *start, *end;
};

static inline struct slice
slice_of (const struct vector *bytes)
{
  const char *start = bytes->count > 0 ? bytes->items : "";
  return (struct slice){ start, start + bytes->count };
}

static inline struct slice
slice_of_string (const char *string)
{
  return (struct slice){ string, string + strlen (string) };
}

static inline size_t
slice_size (struct slice slice)
{
  return (size_t)(slice.end - slice.start);
}

static inline bool
is_white_space (int byte)
{
  return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

/* Take the first line from *TEXT, and return it without white space at its
   end.  */
static inline struct slice
slice_take_line (struct slice *text)
{
  const char *feed = memchr (text->start, '\n', slice_size (*text));
  struct slice line = { text->start, feed ? feed : text->end };
  text->start = feed ? feed + 1 : text->end;
  while (line.end > line.start && is_white_space (line.end[-1]))
    line.end--;
  return line;
}

static inline struct slice
slice_first_line (struct slice text)
{
  return slice_take_line (&text);
}

/* Take the next byte of *LINE that is not white space, or return -1.  */
static inline int
slice_take_visible (struct slice *line)
{
  while (line->start < line->end && is_white_space (*line->start))
    line->start++;
  return line->start < line->end ? (unsigned char)*line->start++ : -1;
}

/* Whether LINE is OTHER, white space aside.  */
static inline bool
slice_looks_like (struct slice line, struct slice other)
{
  int byte;
  do
    if ((byte = slice_take_visible (&other)) != slice_take_visible (&line))
      return false;
  while (byte >= 0);
  return true;
}

static inline bool
slice_starts_with (struct slice text, const char *string)
{
  return slice_size (text) >= strlen (string)
         && memcmp (text.start, string, strlen (string)) == 0;
}

/* Where STRING first occurs in TEXT, or null.  */
static inline const char *
slice_find (struct slice text, const char *string)
{
  return memmem (text.start, slice_size (text), string, strlen (string));
}

/* Whether TEXT is STRING.  */
static inline bool
slice_equals (struct slice text, const char *string)
{
  return slice_size (text) == strlen (string)
         && slice_starts_with (text, string);
}

/* The byte order marks.  */
#define BOM_UTF8 "\xef\xbb\xbf"
#define BOM_UTF16LE "\xff\xfe"
#define BOM_UTF16BE "\xfe\xff"

/* Whether TEXT starts with one of them.  */
static inline bool
slice_starts_with_bom (struct slice text)
{
  return slice_starts_with (text, BOM_UTF8)
         || slice_starts_with (text, BOM_UTF16LE)
         || slice_starts_with (text, BOM_UTF16BE);
}

#endif
