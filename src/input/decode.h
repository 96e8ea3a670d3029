/* Stage 2: blocks of UTF-8.

   Input is UTF-8, and passes through uncopied and unchecked, unless a byte
   order mark (BOM) at its start says that it is UTF-16.  The BOM itself is
   passed on as U+FEFF.  */

#ifndef INPUT_DECODE_H
#define INPUT_DECODE_H

#include <iconv.h>

#include "input/source.h"

enum
{
  DECODE_BLOCK = 64 * 1024,
  /* This many bytes before and after a block may be read.  */
  DECODE_MARGIN = 512,
  DECODE_HEAD = 4096,
  /* DOS ends a text file with this byte.  */
  CTRL_Z = 0x1a
};

struct block
{
  const unsigned char *start, *end;
  /* For an empty block: 0 at the end of the input, or an errno, which is
     EILSEQ for bad UTF-16.  */
  int error;
};

struct decoder
{
  struct source *source;
  /* From UTF-16; or null, if the input is UTF-8.  */
  iconv_t converter;
  int error;

  /* The bytes of RAW that are read and not yet decoded.  */
  unsigned char *next, *end;
  size_t head_size;
  unsigned char head[DECODE_HEAD];
  unsigned char raw[DECODE_MARGIN + DECODE_BLOCK + DECODE_MARGIN];
  unsigned char converted[DECODE_MARGIN + 2 * DECODE_BLOCK + DECODE_MARGIN];
};

/* DECODER must be zeroed.  If VERBATIM, a BOM means nothing.  */
void decoder_start (struct decoder *decoder, struct source *source,
                    bool verbatim);
void decoder_finish (struct decoder *decoder);

/* The next block, which replaces the last.  It starts with REST, at most
   DECODE_MARGIN / 2 bytes of the last that are still needed, and has nothing
   more only at the end.  */
struct block decoder_next (struct decoder *decoder, struct block rest);

/* The first DECODE_HEAD bytes of all blocks, or as many as there are.  This
   may read on, so no further block may be asked for.  Its error is that of
   decoding, if there was one.  */
struct block decoder_head (struct decoder *decoder);

#endif
