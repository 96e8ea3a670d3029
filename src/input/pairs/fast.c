/* Each step looks at a window of 64 bytes that starts between two pairs.  Bit
   masks of its digits and line ends show where its pairs end, and where
   something comes that the scan does not take.  The next window starts after
   the last whole pair, so no state is carried over.  */

#include <config.h>

#include "input/pairs/fast.h"

#include "input/pairs/convert.h"
#include "input/pairs/token.h"
#include "input/window.h"

struct masks
{
  uint64_t digits, line_ends, punctuation, comments;
  /* What is neither those nor a space, and all that is past the input.  */
  uint64_t others;
};

/* Take the comments out of MASKS, but for what may end a file within one:
   Ctrl-Z, and the first two bytes of a byte order mark.  */
KERNEL_TARGET static ALWAYS_INLINE void
find_comments (const unsigned char *at, struct masks *masks)
{
  /* The addition carries from each '#' to the end of its line.  */
  const uint64_t inside = ~(masks->line_ends | window_equal (at, '\r'));
  const uint64_t starts = window_equal (at, '#');
  masks->comments = (((inside + starts) ^ inside) | starts) & inside;
  masks->digits &= ~masks->comments;
  masks->others &= ~masks->comments | window_equal (at, CTRL_Z)
                   | (window_equal (at, 0xef) & window_equal (at, 0xbb) >> 1);
}

KERNEL_TARGET static ALWAYS_INLINE struct masks
classify (const unsigned char *at, size_t size, bool strict)
{
  const uint64_t present = window_first (size);
  struct masks masks
      = { .digits = window_digits (at), .line_ends = window_equal (at, '\n') };
  const uint64_t feeds = masks.line_ends;
  masks.others = ~(masks.digits | feeds | window_equal (at, ' '));

  /* What a CR is depends on the byte after it.  */
  uint64_t undecided = 0;

  /* A file uses few other separators, so each gets a search of its own.  */
  while (masks.others & present && !strict)
    {
      unsigned char byte = at[bits_lowest (masks.others)];
      if (byte == '#')
        {
          find_comments (at, &masks);
          continue;
        }
      if (byte != '\r' && byte != '\t' && !token_is_punctuation (byte))
        break;
      uint64_t found = window_equal (at, byte);
      masks.others &= ~found;
      if (byte == '\r')
        {
          /* A CR is a space before an LF, and otherwise ends the line.  */
          masks.line_ends |= found & ~(feeds >> 1);
          undecided = found & ~(present >> 1);
        }
      else if (byte != '\t')
        masks.punctuation |= found;
    }
  masks.others |= ~present | undecided;
  return masks;
}

/* For each bit of FROM, the first bit of TARGETS at or above it.  */
static inline uint64_t
first_from (uint64_t from, uint64_t targets)
{
  return (from + ~targets) & targets;
}

static inline uint64_t
fifth_digits (uint64_t digits)
{
  uint64_t seconds = digits & digits << 1;
  return seconds & seconds << 2 & digits << 4;
}

/* Return the ends of the lines at AT that can be taken, and set *BLANKS to
   those of the blank ones among all.  With a slash for each line end:

       (5, 12)//7 1/2 2 2/      the window
       0100100001010101010      starts of numbers
       0100000001000100000      first numbers
       0000100000010001000      second numbers
       0000000010000000000      blanks
       0000000000000000010      a stop: no line end after a second number  */
KERNEL_TARGET static ALWAYS_INLINE uint64_t
find_lines (const unsigned char *at, struct masks masks, bool strict,
            uint64_t *blanks)
{
  const uint64_t digits = masks.digits;
  const uint64_t starts = digits & ~(digits << 1);
  const uint64_t events = starts | masks.line_ends;
  const uint64_t firsts = first_from (masks.line_ends << 1 | 1, events);
  const uint64_t seconds = first_from ((firsts & starts) << 1, events);
  const uint64_t thirds = first_from (seconds << 1, events);
  *blanks = firsts & ~starts;

  uint64_t stops = masks.others | fifth_digits (digits) | (seconds & ~starts)
                   | (thirds & starts);
  /* A line with only a comment is neither a pair nor blank.  */
  stops |= masks.comments
               ? *blanks & first_from (masks.comments, masks.line_ends)
               : 0;
  /* A separator follows a digit, and no digit follows a leading zero.  */
  if (strict)
    stops |= ~(digits | digits << 1 | masks.line_ends)
             | (masks.line_ends & ~(digits | masks.line_ends) << 1)
             | ((starts & window_equal (at, '0')) << 1 & digits);
  return masks.line_ends & window_before (stops);
}

KERNEL_TARGET static ALWAYS_INLINE void
scan_lines (struct fast_run *run, struct block bytes, size_t most, bool strict)
{
  const unsigned char *at = bytes.start;
  size_t pairs = 0;
  size_t blank_lines = 0;
  for (bool going = convert_prepare (at); going && pairs + blank_lines < most;)
    {
      struct masks masks = classify (at, (size_t)(bytes.end - at), strict);
      uint64_t blanks;
      uint64_t line_ends = find_lines (at, masks, strict, &blanks);
      if (!line_ends)
        break;
      size_t last = bits_highest (line_ends);
      convert_numbers (at, masks.digits & window_first (last),
                       run->cells + pairs);
      at += last + 1;

      uint64_t pair_ends = line_ends & ~blanks;
      for (blanks &= line_ends; blanks; blanks &= blanks - 1)
        run->blanks[blank_lines++]
            = (uint16_t)(pairs
                         + bits_count (pair_ends & window_before (blanks)));
      pairs += bits_count (pair_ends);
    }
  run->bytes = (size_t)(at - bytes.start);
  run->blank_lines = blank_lines;
  run->blanks[blank_lines] = (uint16_t)(run->pairs = pairs);
}

KERNEL_TARGET void
KERNEL_NAME (fast_scan_lines) (struct fast_run *run, struct block bytes,
                               size_t most, bool strict)
{
  if (strict)
    scan_lines (run, bytes, most, true);
  else
    scan_lines (run, bytes, most, false);
}

KERNEL_TARGET void
KERNEL_NAME (fast_scan_words) (struct fast_run *run, struct block bytes,
                               size_t most)
{
  const unsigned char *at = bytes.start;
  size_t pairs = 0;
  for (bool going = convert_prepare (at); going && pairs < most;)
    {
      struct masks masks = classify (at, (size_t)(bytes.end - at), false);
      uint64_t starts
          = masks.digits & ~(masks.digits << 1)
            & window_before (masks.others | masks.line_ends | masks.punctuation
                             | masks.comments | fifth_digits (masks.digits));
      /* Keep the starts of whole pairs, and of the number after them.  */
      size_t count = bits_count (starts);
      for (; count > 2 && (count % 2 == 0 || count / 2 > most - pairs);
           count--)
        starts ^= UINT64_C (1) << bits_highest (starts);
      if (count <= 2)
        break;
      size_t next = bits_highest (starts);
      convert_numbers (at, masks.digits & window_first (next),
                       run->cells + pairs);
      at += next;
      pairs += count / 2;
    }
  run->bytes = (size_t)(at - bytes.start);
  run->blank_lines = 0;
  run->blanks[0] = (uint16_t)(run->pairs = pairs);
}
