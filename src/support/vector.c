#include <config.h>

#include "support/vector.h"

#include <stdint.h>
#include <stdlib.h>

bool
vector_grow (struct vector *vector, size_t more, size_t item_size)
{
  size_t most = SIZE_MAX / 4 / item_size;
  if (more > most || vector->count > most)
    return false;
  size_t capacity = vector->count + vector->count / 2 + more;
  void *moved = realloc (vector->items, capacity * item_size);
  if (!moved)
    return false;
  vector->items = moved;
  vector->capacity = capacity;
  return true;
}
