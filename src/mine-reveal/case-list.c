#include <config.h>

#include "mine-reveal/case-list.h"

#include <stdlib.h>

#include "command/cli.h"

struct range
{
  uintmax_t first, last;
};

static int
compare_ranges (const void *one, const void *other)
{
  uintmax_t a = ((const struct range *)one)->first;
  uintmax_t b = ((const struct range *)other)->first;
  return (a > b) - (a < b);
}

/* Read "N", "N-M", "N-" or "-M" at the start of *TEXT.  */
static bool
add_range (struct case_list *list, const char **text)
{
  struct range range = { 1, UINTMAX_MAX };
  bool has_first = **text != '-';
  if (has_first && !cli_scan_number (text, 1, UINTMAX_MAX, &range.first))
    return false;
  uintmax_t written = range.first;
  if (**text != '-')
    range.last = range.first;
  else if (strspn (++*text, "0123456789") > 0 || !has_first)
    {
      if (!cli_scan_number (text, range.first, UINTMAX_MAX, &range.last))
        return false;
      written = range.last;
    }
  list->highest = written > list->highest ? written : list->highest;
  return VECTOR_APPEND (&list->ranges, &range, 1);
}

bool
case_list_parse (struct case_list *list, const char *text)
{
  list->ranges.count = 0;
  list->highest = 0;
  /* Newlines separate too, so that the output of jq is a list.  */
  do
    if (!add_range (list, &text))
      return false;
  while (*text && strchr (", \t\n", *text) && *++text);
  qsort (list->ranges.items, list->ranges.count, sizeof (struct range),
         compare_ranges);
  return *text == '\0' && text[-1] != ',';
}

bool
case_list_has (struct case_list *list, uintmax_t number)
{
  const struct range *ranges = list->ranges.items;
  while (list->next < list->ranges.count && ranges[list->next].last < number)
    list->next++;
  return list->next < list->ranges.count && ranges[list->next].first <= number;
}
