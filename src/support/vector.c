#include <config.h>

#include "support/vector.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

bool
growing_append (struct growing *array, const void *items, size_t size)
{
  if (size == 0)
    return true;
  if (size > array->capacity - array->size)
    {
      if (size > SIZE_MAX / 4 || array->size > SIZE_MAX / 4)
        return false;
      size_t capacity = 2 * (array->size + size);
      void *moved = realloc (array->items, capacity);
      if (!moved)
        return false;
      array->items = moved;
      array->capacity = capacity;
    }
  memcpy ((char *)array->items + array->size, items, size);
  array->size += size;
  return true;
}
