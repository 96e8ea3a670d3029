#include <config.h>

#include "solver/plane.h"

#include <stdlib.h>
#include <sys/mman.h>

#include "solver/small.h"
#include "support/bits.h"

uint64_t *
plane_allocate (size_t words)
{
  uint64_t *plane = calloc (words, sizeof *plane);
#ifdef MADV_HUGEPAGE
  /* On a large board, small pages cost a quarter of the time.  */
  const size_t page = 2 * 1024 * 1024;
  size_t size = words * sizeof *plane;
  size_t skipped = -(uintptr_t)plane % page;
  if (plane && size >= skipped + page)
    madvise ((char *)plane + skipped, (size - skipped) / page * page,
             MADV_HUGEPAGE);
#endif
  return plane;
}

size_t
plane_count (const uint64_t *plane, const struct shape *shape)
{
#ifdef HAVE_AVX2_KERNELS
  if (cpu_use_avx2 && shape_is_small (shape))
    return small_count_avx2 (plane, shape);
#endif
  size_t count = 0;
  for (size_t strip = 0; strip < shape->strips; strip++)
    {
      const uint64_t *word = plane + shape_word (shape, strip, 0);
      uint64_t inside = shape_inside (shape, strip);
      for (size_t row = 0; row < shape->rows; row++)
        count += bits_count (word[row] & inside);
    }
  return count;
}

void
plane_find_clear (uint64_t *clear, const uint64_t *plane,
                  const struct shape *shape)
{
  const size_t height = shape->height;
  const size_t rows = shape->rows;
  memset (clear, 0, shape->words * sizeof *clear);

  for (size_t strip = 0; strip < shape->strips; strip++)
    {
      size_t top = shape_word (shape, strip, 0);
      uint64_t inside = shape_inside (shape, strip);
      uint64_t above = 0;
      uint64_t level = word_widened (plane + top, height);
      for (size_t at = top; at < top + rows; at++)
        {
          uint64_t below = word_widened (plane + at + 1, height);
          clear[at] = ~(above | level | below) & inside;
          above = level;
          level = below;
        }
    }
}
