/* Telling a student how a solution did.  A report goes to SINK, in colour if
   that is a terminal.  */

#ifndef MINE_JUDGE_DIAGNOSE_REPORT_H
#define MINE_JUDGE_DIAGNOSE_REPORT_H

#include "mine-judge/diagnose/finding.h"

/* The solution of TRIAL does not compile, or cannot be started.  For one
   without a source, this writes nothing.  */
void report_build (struct sink *sink, const struct trial *trial);

void report_failure (struct sink *sink, const struct trial *trial,
                     const struct finding *finding);

/* HEADLINE says what it has passed.  */
void report_pass (struct sink *sink, const struct trial *trial,
                  const char *headline);

#endif
