#include <config.h>

#include "input/decode.h"

#include <errno.h>
#include <string.h>

#include "support/attributes.h"

enum
{
  /* The most bytes that are examined to tell UTF-16 from 8-bit text.  */
  SAMPLE_SIZE = 4096
};

static const struct encoding
{
  const char *name;
  char bom[2];
} encodings[] = { { "UTF-16LE", { '\xff', '\xfe' } },
                  { "UTF-16BE", { '\xfe', '\xff' } } };

static size_t
buffered (const struct decoder *decoder)
{
  return (size_t)(decoder->end - decoder->next);
}

/* Have WANTED bytes buffered.  False if the input ends first.  */
static bool
need (struct decoder *decoder, size_t wanted)
{
  for (size_t have; (have = buffered (decoder)) < wanted;)
    {
      decoder->next
          = memmove (decoder->raw + DECODE_MARGIN, decoder->next, have);
      size_t size = source_read (decoder->source, decoder->next + have,
                                 DECODE_BLOCK - have);
      decoder->end = decoder->next + have + size;
      if (size == 0)
        return false;
    }
  return true;
}

/* The encoding whose BOM stands OFFSET bytes ahead, or null.  */
static const struct encoding *
utf16_bom_at (struct decoder *decoder, size_t offset)
{
  for (size_t i = 0; i < COUNT_OF (encodings); i++)
    if (need (decoder, offset + 1) && decoder->next[offset] >= 0xfe
        && need (decoder, offset + 2)
        && memcmp (decoder->next + offset, encodings[i].bom, 2) == 0)
      return &encodings[i];
  return NULL;
}

static bool
has_utf8_bom (struct decoder *decoder, size_t offset)
{
  return need (decoder, offset + 2)
         && memcmp (decoder->next + offset, "\xef\xbb", 2) == 0;
}

/* Whether 8-bit text starts OFFSET bytes ahead.  UTF-16 has a NUL in each
   space, digit and line end, so it is 8-bit text if two lines, or a whole
   file, come without a control character.  Chinese in UTF-16 has bytes that
   look like a line end or a BOM, so those count only after a byte such as a
   digit.  */
static bool
is_8_bit_text (struct decoder *decoder, size_t offset)
{
  size_t at = offset;
  for (size_t lines = 0;
       lines < 2 && at < SAMPLE_SIZE
       && (at < buffered (decoder) || need (decoder, at + 1));
       at++)
    {
      unsigned char byte = decoder->next[at];
      unsigned char last = at > offset ? decoder->next[at - 1] : 'A';
      if (byte < '\t' || (byte > '\r' && byte < CTRL_Z))
        return false;
      if (last < 'A' && last != CTRL_Z && utf16_bom_at (decoder, at))
        break;
      lines += (byte == '\n' || byte == '\r') && last >= ' ' && last < 'A';
    }
  return at >= offset + 2;
}

/* Go on in UTF16 or, if that is null, in 8-bit text.  A converter stays open,
   as joined files may switch often.  */
static void
set_encoding (struct decoder *decoder, const struct encoding *utf16)
{
  iconv_t *converter = utf16 ? &decoder->converters[utf16 - encodings] : NULL;
  if (converter && !*converter
      && (intptr_t)(*converter = iconv_open ("UTF-8", utf16->name)) == -1)
    {
      decoder->error = errno;
      *converter = NULL;
    }
  decoder->utf16 = decoder->error ? NULL : utf16;
}

void
decoder_start (struct decoder *decoder, struct source *source, enum boms boms)
{
  decoder->source = source;
  decoder->boms = boms;
  decoder->next = decoder->end = decoder->raw + DECODE_MARGIN;
}

void
decoder_finish (struct decoder *decoder)
{
  for (size_t i = 0; i < COUNT_OF (encodings); i++)
    if (decoder->converters[i])
      iconv_close (decoder->converters[i]);
}

/* If a file in another encoding starts here, switch to that.  In the middle
   of the input, the bytes of a BOM may be letters instead: FF FE is Russian
   in a comment in CP1251.  Two BOMs in a row come from an empty file.  */
static void
notice_new_file (struct decoder *decoder)
{
  const struct encoding *announced = utf16_bom_at (decoder, 0);
  if (announced
      && (decoder->head_size == 0 || utf16_bom_at (decoder, 2)
          || has_utf8_bom (decoder, 2) || !is_8_bit_text (decoder, 2)))
    set_encoding (decoder, announced);
  else if (decoder->utf16
           && (has_utf8_bom (decoder, 0)
                   ? utf16_bom_at (decoder, 3) || is_8_bit_text (decoder, 0)
                   : decoder->at_line_start && is_8_bit_text (decoder, 0)))
    set_encoding (decoder, NULL);
  if (decoder->boms == BOMS_AT_START)
    decoder->boms = BOMS_NOWHERE;
}

/* How many of the buffered bytes come before the next place at which
   notice_new_file might switch.  */
static size_t
bytes_before_join (const struct decoder *decoder)
{
  const struct encoding *utf16 = decoder->utf16;
  const size_t unit = utf16 ? 2 : 1;
  for (size_t size = unit; size <= buffered (decoder); size += unit)
    {
      const unsigned char *last = decoder->next + size - unit;
      bool ends_line = utf16 && (last[0] | last[1]) < ' ';
      if (size == buffered (decoder) || last[unit] >= 0xef
          || (ends_line && last[2] && last[3]))
        return size;
    }
  return buffered (decoder) / unit * unit;
}

/* Convert about SIZE buffered bytes of UTF-16, and at least one.  Return the
   size of the result at TO.  */
static size_t
convert (struct decoder *decoder, size_t size, unsigned char *to)
{
  iconv_t converter = decoder->converters[decoder->utf16 - encodings];
  char *end = (char *)to;
  for (size_t more = 0; size > 0;)
    {
      ICONV_CONST char *from = (char *)decoder->next;
      size_t left = size + more;
      size_t room = 2 * DECODE_BLOCK - (size_t)(end - (char *)to);
      iconv (converter, &from, &left, &end, &room);
      bool is_cut = errno == EINVAL;
      decoder->next += size + more - left;
      if (left == 0 || (is_cut && end > (char *)to))
        break;
      /* Half of a surrogate pair may only be waiting for the other half.  */
      if (is_cut && left == 2 && need (decoder, 4))
        {
          more = 2;
          continue;
        }
      /* DOS appends its Ctrl-Z as one byte, whatever the encoding.  Anything
         else becomes a byte that is not UTF-8, which only a comment may
         hold.  */
      size_t skipped = left == 1 ? 1 : 2;
      *end++ = left == 1 && *decoder->next == CTRL_Z ? CTRL_Z : '\xff';
      decoder->next += skipped;
      size = left - more - skipped;
    }
  return (size_t)(end - (char *)to);
}

/* Decode some more.  Set *START to the result, and return its size.  */
static size_t
decode (struct decoder *decoder, unsigned char **start)
{
  if (decoder->boms != BOMS_NOWHERE)
    notice_new_file (decoder);
  bool whole = need (decoder, decoder->utf16 ? 2 : 1);
  size_t size = whole && decoder->boms == BOMS_ANYWHERE
                    ? bytes_before_join (decoder)
                    : buffered (decoder);
  *start = decoder->next;
  if (decoder->error || size == 0)
    return 0;
  if (!decoder->utf16)
    {
      decoder->next += size;
      return size;
    }
  *start = decoder->converted + DECODE_MARGIN;
  size = convert (decoder, whole ? size - size % 2 : size, *start);
  decoder->at_line_start = (*start)[size - 1] < ' ';
  return size;
}

struct block
decoder_next (struct decoder *decoder, struct block rest)
{
  unsigned char kept[DECODE_MARGIN / 2];
  size_t keep = (size_t)(rest.end - rest.start);
  memcpy (kept, rest.start, keep);

  unsigned char *start;
  size_t size = decode (decoder, &start);
  memcpy (start - keep, kept, keep);

  size_t room = DECODE_HEAD - decoder->head_size;
  size_t copied = size < room ? size : room;
  memcpy (decoder->head + decoder->head_size, start, copied);
  decoder->head_size += copied;
  return (struct block){ start - keep, start + size,
                         decoder->error ? decoder->error
                                        : decoder->source->error };
}

struct block
decoder_head (struct decoder *decoder)
{
  struct block nothing = { decoder->head, decoder->head, 0 };
  for (size_t before = SIZE_MAX;
       decoder->head_size != before && decoder->head_size < DECODE_HEAD;
       decoder_next (decoder, nothing))
    before = decoder->head_size;
  return (struct block){ decoder->head, decoder->head + decoder->head_size,
                         0 };
}
