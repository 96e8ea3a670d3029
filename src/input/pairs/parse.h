/* Stage 5 of judge input: cases.  Each is "N M", M mines and a touch; "0 0"
   ends a file.  */

#ifndef INPUT_PAIRS_PARSE_H
#define INPUT_PAIRS_PARSE_H

#include "input/pairs/layout.h"
#include "input/pairs/scan.h"
#include "input/rules.h"

struct pair_parser
{
  const struct parse_rules *rules;
  struct layout layout;
  /* After a fault whose cause is only guessed: the pairs that its case lacks,
     with the one at fault.  Else 0.  */
  uint32_t pairs_from_fault;
  struct scanner scanner;
};

/* PARSER must be zeroed.  */
void pair_parser_start (struct pair_parser *parser, struct text *text,
                        const struct parse_rules *rules);

/* Read a case into TESTCASE, or the end of a file, and set *PLACE to where
   that starts; or set FAULT.  */
enum parsed pair_parser_next (struct pair_parser *parser,
                              struct testcase *testcase, struct place *place,
                              struct fault *fault);

/* After a fault: if its cause is only guessed, skip the rest of its case and
   return true, so that the caller can test the guess by reading on.  */
bool pair_parser_skip_fault (struct pair_parser *parser);

/* Whether the header of a case has been read in this file.  */
bool pair_parser_has_begun (const struct pair_parser *parser);

/* Where the input goes on after "0 0", or no place if it does not.  */
struct place pair_parser_find_rest (struct pair_parser *parser);

#endif
