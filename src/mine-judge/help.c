#include <config.h>

#include "mine-judge/options.h"
#include "support/i18n.h"

/* clang-format off */
const char *const judge_help[] = {
  /* TRANSLATORS: Keep all lines of the help within 79 columns, and the names
     of commands, of options and of their values in English.  */
  N_("\
Usage: mine-judge stress [OPTION]... SOURCE\n\
  or:  mine-judge stress [OPTION]... -- PROGRAM [ARG]...\n\
  or:  mine-judge grade [OPTION]... SOLUTION...\n\
  or:  mine-judge generate [OPTION]...\n\
  or:  mine-judge validate [OPTION]... [FILE]...\n\
  or:  mine-judge check [OPTION]... INPUT OUTPUT [ANSWER]\n\
Test solutions to the problem that mine-reveal solves.  A solution is a source\n\
file in C, C++, Java or Python, a folder of them, or a program.  grade runs it\n\
in a sandbox, which needs bubblewrap; stress runs it with your rights.\n\
"),
  N_("\
\n\
stress: find a small input on which a solution fails, and say what is wrong.\n\
"),
  N_("\
      --seed=S              repeat the run that reported this seed\n\
"),
  N_("\
      --rounds=K            play K random rounds after the test set, and before\n\
                              the suite (default 100)\n\
"),
  N_("\
\n\
grade: run each solution on the test set, and write a table of marks.\n\
"),
  N_("\
      --tests=DIR           use the files DIR/*.in as the test set\n\
"),
  N_("\
      --reports=DIR         write feedback on each solution to DIR/NAME.txt\n\
"),
  N_("\
      --starter=PATH        mark no program that is an unchanged copy of what\n\
                              you handed out in this file or folder\n\
"),
  N_("\
      --best                give each folder its best program's mark, even if\n\
                              the student may have meant another\n\
"),
  N_("\
      --sandbox             build and run each solution in a sandbox (default)\n\
"),
  N_("\
      --no-sandbox          go without it, and let solutions read, change and\n\
                              delete your files\n\
"),
  N_("\
\n\
For stress and grade:\n\
"),
  N_("\
      --exclude=PATTERN     in a folder, leave out the names that match\n\
"),
  N_("\
      --time-limit=SECONDS  allow this long for each run (default 1)\n\
"),
  N_("\
      --memory-limit=MIB    allow this much memory (default 64 for source)\n\
"),
  N_("\
      --lenient             accept spaces at line ends, and any blank lines\n\
"),
  N_("\
\n\
generate: write test cases.\n\
"),
  N_("\
      --tests=DIR           write the test set, with its answers, into DIR\n\
"),
  N_("\
      --suite               write the suite: the whole test set as one file\n\
"),
  N_("\
      --seed=S              repeat the run that reported this seed\n\
"),
  N_("\
      --cases=K             write K cases (default 100)\n\
"),
  N_("\
      --size=N, --size=A-B  make boards of that side (default 1-100)\n\
"),
  N_("\
      --size=ROWSxCOLUMNS   make rectangles, and write them as drawn boards\n\
"),
  N_("\
      --density=PERCENT     scatter mines on that share of the cells\n\
"),
  N_("\
      --mines=M             scatter exactly M mines, and touch a safe cell\n\
"),
  N_("\
\n\
validate: check that each FILE is exactly as the problem statement allows.\n\
check: judge OUTPUT by solving INPUT, and explain the first difference.\n\
"),
  N_("\
      --protocol=P          operands and exit status as a judge system wants\n\
                              them: plain (default), testlib or kattis\n\
"),
  N_("\
      --lenient             accept spaces at line ends, and any blank lines\n\
"),
  N_("\
\n\
For every command:\n\
"),
  N_("\
      --language=LL         language of messages: de, en, es, ru or zh_CN\n\
"),
  N_("\
  -h, --help                display this help and exit\n\
"),
  N_("\
  -V, --version             output version information and exit\n\
"),
  N_("\
\n\
With the plain protocol, exit status is 0 if all is well, 1 if a fault is\n\
found, and 2 if there is trouble.  For the full manual, run 'man mine-judge'.\n\
"),
  N_("\
\n\
Examples: find out why a solution is rejected; mark a class\n\
  mine-judge stress solution.cpp\n\
  mine-judge grade --starter=handout --reports=feedback moodle/* > marks.tsv\n\
"),
  NULL
};
/* clang-format on */
