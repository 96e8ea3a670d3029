/* Recognizing, by their first bytes, files that are not text we can read.  */

#ifndef INPUT_SIGNATURE_H
#define INPUT_SIGNATURE_H

#include "input/source.h"

/* If SOURCE starts like such a file, a translated message that says what it
   is and what to do; else null.  Nothing is consumed.  */
const char *signature_refusal (struct source *source);

#endif
