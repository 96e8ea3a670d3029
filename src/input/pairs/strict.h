/* The scanner for --strict: lines exactly as the statement writes them.  It
   needs verbatim text.  */

#ifndef INPUT_PAIRS_STRICT_H
#define INPUT_PAIRS_STRICT_H

#include "input/pairs/token.h"

/* Read the next token, adding to its blank lines.  */
bool strict_scan (struct text *text, struct token *token, struct fault *fault);

/* Wait for the end of the input, and fail if anything comes first.  */
bool strict_expect_end (struct text *text, struct fault *fault);

#endif
