#include <config.h>

#include "mine-judge/options.h"

#include "command/cli.h"
#include "support/i18n.h"
#include "support/message.h"
#include "support/quote.h"

/* clang-format off */
const char *const judge_help[] = {
  /* TRANSLATORS: Keep all lines of the help within 79 columns, and the names
     of commands, of options and of their values in English.  */
  N_("\
Usage: mine-judge stress [OPTION]... -- PROGRAM [ARG]...\n\
  or:  mine-judge generate [OPTION]...\n\
  or:  mine-judge validate [OPTION]... [FILE]\n\
  or:  mine-judge check [OPTION]... INPUT OUTPUT [ANSWER]\n\
Test solutions to the problem that mine-reveal solves.\n\
"),
  N_("\
\n\
stress: find a small input on which PROGRAM fails, and say what is wrong.\n\
"),
  N_("\
      --seed=S              repeat the run that reported this seed\n\
"),
  N_("\
      --rounds=K            play K random rounds after the suite (default 100)\n\
"),
  N_("\
      --time-limit=SECONDS  allow PROGRAM this long for each run (default 1)\n\
"),
  N_("\
\n\
generate: write test cases.\n\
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
      --density=PERCENT     scatter mines on that share of the cells\n\
"),
  N_("\
      --suite               write the fixed file of corner cases instead\n\
"),
  N_("\
\n\
validate: check that FILE is input exactly as the problem statement allows.\n\
check: judge OUTPUT by solving INPUT, and explain the first difference.\n\
"),
  N_("\
      --protocol=P          operands and exit status as a judge system wants\n\
                              them: plain (default), testlib or kattis\n\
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
Example: find out why a solution is rejected\n\
  mine-judge stress -- ./my-solution > failing.txt\n\
"),
  NULL
};
/* clang-format on */

enum
{
  KEY_SEED = CLI_FIRST_KEY,
  KEY_CASES,
  KEY_SIZE,
  KEY_DENSITY,
  KEY_SUITE,
  KEY_PROTOCOL,
  KEY_ROUNDS,
  KEY_TIME_LIMIT
};

#define KEY_BIT(key) (1U << ((key)-CLI_FIRST_KEY))

enum
{
  DEFAULT_CASES = 100,
  DEFAULT_ROUNDS = 100,
  MOST_ROUNDS = 1000000000,
  MOST_SECONDS = 86400,
  KATTIS_OPERANDS = 3
};

static const struct option long_options[] = {
  { "cases", required_argument, NULL, KEY_CASES },
  { "density", required_argument, NULL, KEY_DENSITY },
  { "help", no_argument, NULL, 'h' },
  { "language", required_argument, NULL, CLI_LANGUAGE },
  { "protocol", required_argument, NULL, KEY_PROTOCOL },
  { "rounds", required_argument, NULL, KEY_ROUNDS },
  { "seed", required_argument, NULL, KEY_SEED },
  { "size", required_argument, NULL, KEY_SIZE },
  { "suite", no_argument, NULL, KEY_SUITE },
  { "time-limit", required_argument, NULL, KEY_TIME_LIMIT },
  { "version", no_argument, NULL, 'V' },
  { NULL, 0, NULL, 0 },
};

static const struct
{
  const char *name;
  unsigned keys;
} commands[COMMANDS] = {
  [COMMAND_GENERATE]
  = { "generate", KEY_BIT (KEY_SEED) | KEY_BIT (KEY_CASES) | KEY_BIT (KEY_SIZE)
                      | KEY_BIT (KEY_DENSITY) | KEY_BIT (KEY_SUITE) },
  [COMMAND_VALIDATE] = { "validate", KEY_BIT (KEY_PROTOCOL) },
  [COMMAND_CHECK] = { "check", KEY_BIT (KEY_PROTOCOL) },
  [COMMAND_STRESS] = { "stress", KEY_BIT (KEY_SEED) | KEY_BIT (KEY_ROUNDS)
                                     | KEY_BIT (KEY_TIME_LIMIT) },
};

static const char *const protocol_names[]
    = { "plain", "testlib", "kattis", NULL };

/* COMMANDS if NAME is none of them.  */
static enum command
find_command (const char *name)
{
  enum command command = 0;
  while (command < COMMANDS
         && !(name && strcmp (name, commands[command].name) == 0))
    command++;
  return command;
}

/* Read TEXT, a decimal up to MOST such as "0.25", in thousandths.  */
static bool
parse_thousandths (const char *text, uintmax_t most, uintmax_t *thousandths)
{
  uintmax_t whole = 0;
  if ((text[0] != '.' || text[1] == '\0')
      && !cli_scan_number (&text, 0, most, &whole))
    return false;
  *thousandths = whole * 1000;
  if (*text == '.')
    for (uintmax_t worth = 100; text_is_digit (*++text); worth /= 10)
      *thousandths += worth * (uintmax_t)(*text - '0');
  return *text == '\0' && *thousandths <= most * 1000;
}

static bool
parse_size (const char *text, struct generator *generator)
{
  uintmax_t least;
  if (!cli_scan_number (&text, 1, JUDGE_LARGEST_SIDE, &least))
    return false;
  uintmax_t most = least;
  if (*text == '-')
    {
      text++;
      if (!cli_scan_number (&text, least, JUDGE_LARGEST_SIDE, &most))
        return false;
    }
  generator->least_side = (size_t)least;
  generator->most_side = (size_t)most;
  return *text == '\0';
}

static bool
apply_option (struct judge_options *options, const struct cli *cli, int key)
{
  uintmax_t number = 0;
  bool valid = true;
  switch (key)
    {
    case KEY_SEED:
      valid = cli_number (cli, 0, UINT64_MAX, &number);
      options->generator.random.state = number;
      options->has_seed = true;
      return valid;
    case KEY_CASES:
      return cli_number (cli, 0, UINT64_MAX, &options->cases);
    case KEY_SIZE:
      return parse_size (cli->argument, &options->generator)
             || cli_refuse (
                 cli,
                 _ ("give a side from 1 to 100, or a range such as 5-20"));
    case KEY_DENSITY:
      valid = parse_thousandths (cli->argument, 100, &number);
      options->generator.density = (int32_t)number;
      return valid || cli_refuse (cli, _ ("give a number from 0 to 100"));
    case KEY_SUITE:
      options->suite = true;
      return true;
    case KEY_ROUNDS:
      return cli_number (cli, 0, MOST_ROUNDS, &options->rounds);
    case KEY_TIME_LIMIT:
      valid = parse_thousandths (cli->argument, MOST_SECONDS, &number)
              && number > 0;
      options->milliseconds = (int64_t)number;
      return valid
             || cli_refuse (
                 cli, _ ("give a number of seconds from 0.001 to 86400"));
    default:
      return cli_choice (cli, protocol_names) >= 0;
    }
}

static bool
check_operands (const struct judge_options *options, const struct cli *cli)
{
  static const struct range
  {
    size_t least, most;
  } ranges[][3] = {
    [COMMAND_GENERATE] = { { 0, 0 } },
    [COMMAND_VALIDATE] = { { 0, 1 }, { 0, 1 }, { 0, 1 } },
    [COMMAND_CHECK] = { { 2, 3 }, { 3, 4 }, { KATTIS_OPERANDS, SIZE_MAX } },
    [COMMAND_STRESS] = { { 1, SIZE_MAX } },
  };
  struct range range = ranges[options->command][options->protocol];
  if (options->operand_count < range.least)
    message (_ ("missing operand after '%s'"),
             quote (cli->operands[cli->operand_count - 1]).text);
  else if (options->operand_count > range.most)
    message (_ ("extra operand '%s'"),
             quote (options->operands[range.most]).text);
  return range.least <= options->operand_count
         && options->operand_count <= range.most;
}

/* The command, and the protocol, decide how the rest is read and how even a
   usage error is reported.  */
static void
look_ahead (struct judge_options *options, struct cli *cli)
{
  options->command = find_command (cli_first_operand (cli));
  if (options->command == COMMAND_STRESS)
    cli->operand_limit = 2;
  if (options->command != COMMAND_CHECK
      && options->command != COMMAND_VALIDATE)
    return;

  const char *protocol = cli_last_argument (cli, KEY_PROTOCOL);
  for (size_t i = 0; protocol && protocol_names[i]; i++)
    if (strcmp (protocol, protocol_names[i]) == 0)
      options->protocol = (enum protocol)i;
  if (options->protocol == PROTOCOL_KATTIS)
    cli->operand_limit = 1 + KATTIS_OPERANDS;
  if (options->protocol == PROTOCOL_TESTLIB)
    message_lead_with ("FAIL ");
}

enum request
judge_options_parse (struct judge_options *options, int argc, char **argv)
{
  struct cli cli = { .argc = argc,
                     .argv = argv,
                     .letters = "-:hV",
                     .options = long_options,
                     .operand_limit = SIZE_MAX };
  *options
      = (struct judge_options){ .generator = { .least_side = 1,
                                               .most_side = JUDGE_LARGEST_SIDE,
                                               .density = DENSITY_MIXED },
                                .cases = DEFAULT_CASES,
                                .rounds = DEFAULT_ROUNDS,
                                .milliseconds = 1000 };
  look_ahead (options, &cli);
  if (!cli_start (&cli))
    return REQUEST_INVALID;

  unsigned keys = 0;
  for (int key; (key = cli_next (&cli)) != CLI_END; keys |= KEY_BIT (key))
    {
      if (key == 'h' || key == 'V')
        return key == 'h' ? REQUEST_HELP : REQUEST_VERSION;
      if (key == CLI_INVALID || !apply_option (options, &cli, key))
        return REQUEST_INVALID;
      if (options->command < COMMANDS
          && !(commands[options->command].keys & KEY_BIT (key)))
        {
          message (_ ("option '--%s' does not apply to '%s'"), cli.name,
                   commands[options->command].name);
          return REQUEST_INVALID;
        }
    }

  if (cli.operand_count == 0)
    message (_ ("missing command"));
  else if (options->command == COMMANDS)
    message (_ ("unknown command '%s'"), quote (cli.operands[0]).text);
  else if (options->suite && keys != KEY_BIT (KEY_SUITE))
    message (_ ("the suite is fixed, so --suite takes no other options"));
  else
    {
      options->operands = cli.operands + 1;
      options->operand_count = cli.operand_count - 1;
      return check_operands (options, &cli) ? REQUEST_RUN : REQUEST_INVALID;
    }
  return REQUEST_INVALID;
}
