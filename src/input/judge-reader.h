/* The judge's format: "N M", M mines and a touch for each case; then
   "0 0".  */

#ifndef INPUT_JUDGE_READER_H
#define INPUT_JUDGE_READER_H

#include "input/blame.h"
#include "input/scanner.h"

struct judge_reader
{
  struct reading *reading;
  enum expectation next_header;
  struct cell touch;
  struct blame blame;
  struct scanner scanner;
};

void judge_reader_start (struct judge_reader *reader, struct reading *reading);

enum read_result judge_reader_next (struct judge_reader *reader);

#endif
