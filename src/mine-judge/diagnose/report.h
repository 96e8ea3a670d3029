/* Telling a student how a solution did.  A report goes to SINK, in colour if
   that is a terminal.  */

#ifndef MINE_JUDGE_DIAGNOSE_REPORT_H
#define MINE_JUDGE_DIAGNOSE_REPORT_H

#include "mine-judge/diagnose/finding.h"

/* PROGRAM does not compile, or cannot be started.  */
void report_build (struct sink *sink, const struct program *program);

/* PROGRAM has failed as FINDING says.  The failing input is drawn, and not
   listed.  */
void report_failure (struct sink *sink, const struct program *program,
                     const struct finding *finding);

/* HEADLINE says what it has passed.  */
void report_pass (struct sink *sink, const struct program *program,
                  const char *headline);

#endif
