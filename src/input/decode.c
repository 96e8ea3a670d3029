#include <config.h>

#include "input/decode.h"

#include <errno.h>
#include <string.h>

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

void
decoder_start (struct decoder *decoder, struct source *source, bool verbatim)
{
  decoder->source = source;
  decoder->next = decoder->end = decoder->raw + DECODE_MARGIN;
  if (verbatim || !need (decoder, 1) || *decoder->next < 0xfe
      || !need (decoder, 2))
    return;
  const bool is_little = memcmp (decoder->next, "\xff\xfe", 2) == 0;
  if (!is_little && memcmp (decoder->next, "\xfe\xff", 2) != 0)
    return;
  /* C libraries differ on plain "UTF-16", so the byte order is named.  */
  iconv_t converter
      = iconv_open ("UTF-8", is_little ? "UTF-16LE" : "UTF-16BE");
  if ((intptr_t)converter == -1)
    decoder->error = errno;
  else
    decoder->converter = converter;
}

void
decoder_finish (struct decoder *decoder)
{
  if (decoder->converter)
    iconv_close (decoder->converter);
}

/* Convert some of the buffered UTF-16 to TO, and return the size of the
   result.  A character that a block has split gives EINVAL, and is tried again
   with the next block.  */
static size_t
convert (struct decoder *decoder, unsigned char *to)
{
  char *end = (char *)to;
  size_t room = 2 * DECODE_BLOCK;
  do
    {
      ICONV_CONST char *from = (char *)decoder->next;
      size_t left = buffered (decoder);
      iconv (decoder->converter, &from, &left, &end, &room);
      decoder->next = decoder->end - left;
      if (end > (char *)to)
        return (size_t)(end - (char *)to);
    }
  while (errno == EINVAL && need (decoder, buffered (decoder) + 1));
  /* DOS appends its Ctrl-Z as one byte, whatever the encoding.  */
  if (buffered (decoder) > 1 || *decoder->next != CTRL_Z)
    decoder->error = decoder->source->error ? decoder->source->error : EILSEQ;
  return 0;
}

/* Decode some more.  Set *START to the result, and return its size.  */
static size_t
decode (struct decoder *decoder, unsigned char **start)
{
  const bool has_more = !decoder->error && need (decoder, 1);
  *start = decoder->converter ? decoder->converted + DECODE_MARGIN
                              : decoder->next;
  if (!has_more)
    return 0;
  if (decoder->converter)
    return convert (decoder, *start);
  decoder->next = decoder->end;
  return (size_t)(decoder->end - *start);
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
                         decoder->error };
}
