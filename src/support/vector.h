/* An array that grows at its end.  */

#ifndef SUPPORT_VECTOR_H
#define SUPPORT_VECTOR_H

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

/* Starts zeroed.  COUNT and CAPACITY are in items, all of one size.  */
struct vector
{
  void *items;
  size_t count, capacity;
};

/* Make room for MORE items.  False if out of memory.  */
bool vector_grow (struct vector *vector, size_t more, size_t item_size);

/* Append the COUNT items at ITEMS.  False if out of memory.  */
static inline bool
vector_append (struct vector *vector, const void *items, size_t count,
               size_t item_size)
{
  if (count == 0)
    return true;
  if (count > vector->capacity - vector->count
      && !vector_grow (vector, count, item_size))
    return false;
  memcpy ((char *)vector->items + vector->count * item_size, items,
          count * item_size);
  vector->count += count;
  return true;
}

/* The same, with the size of what ITEMS points to.  */
#define VECTOR_APPEND(vector, items, count)                                   \
 vector_append (vector, items, count, sizeof *(items))

#endif
