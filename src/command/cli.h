/* The command line: getopt_long, with --language applied before anything is
   said.  */

#ifndef COMMAND_CLI_H
#define COMMAND_CLI_H

#include <getopt.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "support/attributes.h"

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
  /* Set by the caller.  LETTERS, as for getopt, must start with "-".  */
  int argc;
  char **argv;
  const char *letters;
  const struct option *options;
  /* After this many operands, every word is an operand.  */
  size_t operand_limit;
  /* What stands before each error.  */
  char *prefix;
  bool hides_warnings;

  /* The long name and the argument of the latest option.  */
  const char *name;
  const char *argument;

  /* The operands so far.  At CLI_END a null pointer follows them.  */
  char **operands;
  size_t operand_count;
};

/* Operand number INDEX, from 0; or null.  Only for use before cli_start.  */
const char *cli_peek_operand (const struct cli *cli, size_t index);

/* The argument of the last option KEY, or null.  Likewise.  */
const char *cli_peek_argument (const struct cli *cli, int key);

/* The key of the next option, CLI_END, or CLI_INVALID after a message.  */
int cli_next (struct cli *cli);

/* Read a decimal number from LEAST to MOST at the start of *TEXT, and step
   past it.  Return false if there is none.  */
bool cli_scan_number (const char **text, uintmax_t least, uintmax_t most,
                      uintmax_t *number);

/* The rest return false after a message.  */

/* Switch to the language of --language.  */
bool cli_start (struct cli *cli);

/* Always fail, with this message.  */
bool cli_error (const struct cli *cli, const char *format, ...)
    PRINTF_LIKE (2, 3);

/* Always fail: the latest argument is not what EXPECTED describes.  */
bool cli_refuse (const struct cli *cli, const char *expected);

/* If CLASH, fail: the options ONE and OTHER exclude each other.  */
bool cli_exclude (const struct cli *cli, bool clash, const char *one,
                  const char *other);

/* Find the latest argument in CHOICES, which ends in a null pointer.  */
bool cli_choice (const struct cli *cli, const char *const choices[],
                 size_t *index);

/* Read the latest argument as a number from LEAST to MOST.  */
bool cli_number (const struct cli *cli, uintmax_t least, uintmax_t most,
                 uintmax_t *number);

#endif
