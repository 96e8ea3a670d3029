/* The command line: getopt_long, with --language applied before anything
   is said, and with errors that are translated and escaped like the rest.  */

#ifndef COMMAND_CLI_H
#define COMMAND_CLI_H

#include <getopt.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum
{
  CLI_END = -1,
  CLI_INVALID = '?',
  /* The key of --language, which cli_next deals with itself.  */
  CLI_LANGUAGE = 256,
  /* The first key for a program's options without a letter.  */
  CLI_FIRST_KEY
};

struct cli
{
  /* Set by the caller.  LETTERS, as for getopt, must start with "-:".  */
  int argc;
  char **argv;
  const char *letters;
  const struct option *options;
  /* After this many operands, every word is an operand.  */
  size_t operand_limit;

  /* The long name and the argument of the latest option.  */
  const char *name;
  const char *argument;

  /* The operands so far.  At CLI_END a null pointer follows them.  */
  char **operands;
  size_t operand_count;
};

/* The first operand, or null.  Only for use before cli_start.  */
const char *cli_first_operand (const struct cli *cli);

/* The argument of the last option KEY, or null.  Likewise.  */
const char *cli_last_argument (const struct cli *cli, int key);

/* Switch to the language of --language.  Return false, after a message, if
   there is no such language.  */
bool cli_start (struct cli *cli);

/* The key of the next option, CLI_END, or CLI_INVALID after a message.  */
int cli_next (struct cli *cli);

/* The index of the latest argument in CHOICES, which ends in a null pointer;
   or -1, after a message that lists them.  */
int cli_choice (const struct cli *cli, const char *const choices[]);

/* Say that the latest argument is not what EXPECTED describes.  Return
   false.  */
bool cli_refuse (const struct cli *cli, const char *expected);

/* Read a decimal number from LEAST to MOST at the start of *TEXT, and step
   past it.  Return false if there is none.  */
bool cli_scan_number (const char **text, uintmax_t least, uintmax_t most,
                      uintmax_t *number);

/* The latest argument as such a number; false after a message.  */
bool cli_number (const struct cli *cli, uintmax_t least, uintmax_t most,
                 uintmax_t *number);

#endif
