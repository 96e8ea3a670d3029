/* The cases that --case chooses, written as for cut: "2-5,9,12-".  */

#ifndef MINE_REVEAL_CASE_LIST_H
#define MINE_REVEAL_CASE_LIST_H

#include <stdint.h>

#include "support/vector.h"

/* Starts zeroed.  */
struct case_list
{
  /* Those that are not yet passed start at NEXT.  */
  struct vector ranges;
  size_t next;
  /* The highest number that is written in the list; 0 if there is no list.  */
  uintmax_t highest;
};

/* Make LIST the one that TEXT describes.  False if there is none.  */
bool case_list_parse (struct case_list *list, const char *text);

/* Whether case NUMBER is chosen.  Ask in rising order.  */
bool case_list_has (struct case_list *list, uintmax_t number);

#endif
