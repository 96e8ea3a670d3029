/* The command line of mine-judge.  */

#ifndef MINE_JUDGE_OPTIONS_H
#define MINE_JUDGE_OPTIONS_H

#include "mine-judge/generate/generator.h"
#include "command/program.h"

enum command
{
  COMMAND_GENERATE,
  COMMAND_VALIDATE,
  COMMAND_CHECK,
  COMMAND_STRESS,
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

  bool suite;
  bool has_seed;
  /* Holds the seed, the sizes and the density.  */
  struct generator generator;
  uintmax_t cases, rounds;
  int64_t milliseconds;
};

extern const char *const judge_help[];

/* For REQUEST_INVALID, the reason has been printed, and the protocol is set
   all the same.  */
enum request judge_options_parse (struct judge_options *options, int argc,
                                  char **argv);

#endif
