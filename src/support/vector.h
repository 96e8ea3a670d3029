/* An array that grows.  */

#ifndef SUPPORT_VECTOR_H
#define SUPPORT_VECTOR_H

#include <stdbool.h>
#include <stddef.h>

/* Starts zeroed.  Sizes are in bytes.  */
struct growing
{
  void *items;
  size_t size, capacity;
};

/* Append the SIZE bytes at ITEMS.  False if out of memory.  */
bool growing_append (struct growing *array, const void *items, size_t size);

#endif
