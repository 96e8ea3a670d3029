/* Telling a student how a solution did.  All of it goes to standard error.  */

#ifndef MINE_JUDGE_DIAGNOSE_REPORT_H
#define MINE_JUDGE_DIAGNOSE_REPORT_H

#include "mine-judge/diagnose/finding.h"

/* SOURCE does not compile; COMPILER has said why.  */
void report_build (const char *source, const struct child *compiler);

/* SOURCE is null for a program.  MIB is the limit on its memory, or 0.  */
void report_failure (const struct finding *finding, const char *source,
                     long mib);
void report_pass (const struct trial *trial, uintmax_t rounds, long mib);

#endif
