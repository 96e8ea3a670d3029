/* Each step looks at a window of 64 bytes that starts between two pairs.  Bit
   masks of its digits and line ends show where its pairs are complete, and
   where something comes that this scan does not take.  The next window starts
   after the last complete pair, so no state is carried over.  */

#include <config.h>

#include "input/pairs/fast.h"

#include "input/pairs/convert.h"
#include "input/pairs/token.h"
#include "input/window.h"

struct masks
{
  uint64_t digits, line_ends, punctuation;
  /* What is neither those nor a space, and all that is past the input.  */
  uint64_t others;
};

KERNEL static ALWAYS_INLINE struct masks
classify (const unsigned char *at, size_t size, bool strict)
{
  const uint64_t present = window_first (size);
  struct masks masks = { .digits = window_digits (at, WINDOW),
                         .line_ends = window_equal (at, WINDOW, '\n') };
  const uint64_t feeds = masks.line_ends;
  masks.others = ~(masks.digits | feeds | window_equal (at, WINDOW, ' '));

  /* What a CR is depends on the byte after it.  */
  uint64_t undecided = 0;

  /* A file uses few other separators, so each gets a search of its own.  */
  while (masks.others & present && !strict)
    {
      unsigned char byte = at[bits_lowest (masks.others)];
      if (byte != '\r' && byte != '\t' && !token_is_punctuation (byte))
        break;
      uint64_t found = window_equal (at, WINDOW, byte);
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

/* The bits at which an odd number of BITS have come.  */
static inline uint64_t
running_parity (uint64_t bits)
{
  bits ^= bits << 1;
  bits ^= bits << 2;
  bits ^= bits << 4;
  bits ^= bits << 8;
  bits ^= bits << 16;
  return bits ^ bits << 32;
}

/* A pair is complete at the line end or the number that follows it.  Return
   those places, up to the first thing that must not be taken.

       5 12,\n7 1 2 2\n\n3      the window
       1010000101010000 1       starts
       0000010000010010 0       complete; the blank line stops the scan  */
KERNEL static ALWAYS_INLINE uint64_t
find_complete (const unsigned char *at, struct masks masks, bool mid_line,
               const struct fast_request *request)
{
  const uint64_t digits = masks.digits;
  const uint64_t line_ends = masks.line_ends;
  const uint64_t starts = digits & ~(digits << 1);
  const uint64_t events = starts | line_ends;
  const uint64_t in_pair = running_parity (starts);
  const uint64_t complete = first_from ((starts & ~in_pair) << 1, events);
  const uint64_t blank
      = first_from (line_ends << 1 | !mid_line, events) & line_ends;

  const uint64_t two_digits = digits & digits << 1;
  uint64_t stops = masks.others | (line_ends & in_pair)
                   | (two_digits & two_digits << 2 & digits << 4);
  stops |= request->spaced
               ? starts & in_pair & ~first_from (blank << 1, events)
               : blank;
  /* With punctuation, a line holds only one pair.  */
  if (masks.punctuation || request->strict)
    stops |= (complete & starts) | (mid_line ? masks.punctuation : 0);
  if (request->strict)
    stops
        |= ~(digits | digits << 1) | (starts & window_equal (at, WINDOW, '0'));
  return complete & (stops - 1) & ~stops;
}

KERNEL struct fast_run
KERNEL_NAME (fast_scan_pairs) (const struct fast_request *request,
                               struct cell cells[FAST_ROOM])
{
  struct fast_run run = { .numbers_on_line = request->numbers_on_line };
  const unsigned char *at = request->bytes.start;
  const unsigned char *line_start = at;
  if (!convert_prepare (at))
    return run;

  while (run.pairs < request->most)
    {
      struct masks masks
          = classify (at, (size_t)(request->bytes.end - at), request->strict);
      uint64_t complete
          = find_complete (at, masks, run.numbers_on_line > 0, request);
      size_t pairs = bits_count (complete);
      for (; pairs > request->most - run.pairs; pairs--)
        complete ^= UINT64_C (1) << bits_highest (complete);
      if (pairs == 0)
        break;

      size_t last = bits_highest (complete);
      uint64_t taken = (UINT64_C (2) << last) - 1;
      convert_numbers (at, masks.digits & taken >> 1, cells + run.pairs);
      run.pairs += pairs;

      uint64_t line_ends = masks.line_ends & taken;
      run.lines += bits_count (line_ends);
      if (line_ends >> last)
        {
          run.numbers_on_line = 0;
          line_start = at += last + 1;
          continue;
        }
      if (line_ends)
        {
          run.numbers_on_line = 0;
          line_start = at + bits_highest (line_ends) + 1;
          pairs = bits_count (complete >> bits_highest (line_ends) >> 1);
        }
      run.numbers_on_line += 2 * pairs;
      at += last;
    }
  run.bytes = (size_t)(at - request->bytes.start);
  run.bytes_on_line = (size_t)(at - line_start);
  return run;
}
