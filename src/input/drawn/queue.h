/* The tokens that have been looked at, and are not yet taken.  */

#ifndef INPUT_DRAWN_QUEUE_H
#define INPUT_DRAWN_QUEUE_H

#include "input/drawn/rows.h"

enum
{
  LINES_HELD = 2
};

struct line_queue
{
  struct row_scanner scanner;
  /* It has HELD lines, in a ring that starts at FIRST.  */
  size_t first, held;
  struct line_run lines[LINES_HELD];
};

/* The line that comes AHEAD lines after the next.  It must be held.  */
static inline struct line_run *
queue_at (struct line_queue *queue, size_t ahead)
{
  return &queue->lines[(queue->first + ahead) % LINES_HELD];
}

/* As queue_at, after reading the line if need be, as rows that fit in ROOM;
   or null.  */
static inline const struct line_run *
queue_look (struct line_queue *queue, size_t ahead, const struct room *room,
            struct fault *fault)
{
  struct line_run *line = queue_at (queue, ahead);
  if (ahead < queue->held)
    return line;
  if (!rows_next (&queue->scanner, room, line, fault))
    return NULL;
  queue->held++;
  return line;
}

/* Be done with the next line.  */
static inline void
queue_take (struct line_queue *queue)
{
  /* Starting over keeps the same few lines in the cache.  */
  queue->first = --queue->held > 0 ? queue->first + 1 : 0;
}

#endif
