/* The command line of mine-judge.  */

#ifndef MINE_JUDGE_OPTIONS_H
#define MINE_JUDGE_OPTIONS_H

#include "command/app.h"
#include "mine-judge/generate/generator.h"
#include "mine-judge/solution/rules.h"

enum command
{
  COMMAND_GENERATE,
  COMMAND_VALIDATE,
  COMMAND_CHECK,
  COMMAND_STRESS,
  COMMAND_GRADE,
  COMMANDS
};

enum protocol
{
  PROTOCOL_PLAIN,
  PROTOCOL_TESTLIB,
  PROTOCOL_KATTIS
};

struct judge_options
{
  enum command command;
  enum protocol protocol;
  /* Those after the command, and then a null pointer.  */
  char *const *operands;
  size_t operand_count;

  /* testlib's -appes; and its --testOverviewLogFileName and
     --testMarkupFileName, or null.  */
  bool xml_report;
  const char *overview_log, *markup;

  /* The folders of --tests and --reports, or null.  */
  const char *tests, *reports;
  /* Words: the paths of --starter.  Within a sandbox, that option gives a
     digest instead.  */
  struct vector starters;
  enum
  {
    SANDBOX_WANTED,
    SANDBOX_NONE,
    /* This is the mine-judge that runs within a sandbox.  */
    SANDBOX_INSIDE
  } sandbox;
  bool suite;
  bool has_seed;
  /* Holds the seed, the sizes and the mines.  */
  struct generator generator;
  uintmax_t cases, rounds;
  struct run_rules rules;
  /* Words: the options for the rules and the language, to pass into a
     sandbox.  */
  struct vector rule_words;
};

extern const char *const judge_help[];

/* For REQUEST_INVALID, the reason has been printed, and the protocol is set
   all the same.  */
enum request judge_options_parse (struct judge_options *options, int argc,
                                  char **argv);

#endif
