#include <config.h>

#include "mine-judge/options.h"

#include <sys/stat.h>

#include "command/cli.h"
#include "mine-judge/sandbox/sandbox.h"
#include "mine-judge/solution/list.h"
#include "mine-judge/util/files.h"
#include "mine-judge/util/words.h"
#include "support/i18n.h"
#include "support/quote.h"

enum
{
  KEY_BEST = CLI_FIRST_KEY,
  KEY_CASES,
  KEY_DENSITY,
  KEY_EXCLUDE,
  KEY_LENIENT,
  KEY_MARKUP,
  KEY_MEMORY_LIMIT,
  KEY_MINES,
  KEY_NO_SANDBOX,
  KEY_OVERVIEW_LOG,
  KEY_PROTOCOL,
  KEY_REPORTS,
  KEY_ROUNDS,
  KEY_SANDBOX,
  KEY_SEED,
  KEY_SIZE,
  KEY_STARTER,
  KEY_SUITE,
  KEY_TESTS,
  KEY_TIME_LIMIT,
  /* testlib's names for a test, which change nothing here.  */
  KEY_GROUP,
  KEY_TESTSET
};

#define BIT(key) (1U << ((key)-CLI_FIRST_KEY))
#define TESTLIB_KEYS (BIT (KEY_PROTOCOL) | BIT (KEY_GROUP) | BIT (KEY_TESTSET))
#define RUN_KEYS                                                              \
 (BIT (KEY_TIME_LIMIT) | BIT (KEY_MEMORY_LIMIT) | BIT (KEY_LENIENT)           \
  | BIT (KEY_EXCLUDE))

enum
{
  DEFAULT_CASES = 100,
  DEFAULT_ROUNDS = 100,
  MOST_ROUNDS = 1000000000,
  MOST_SECONDS = 86400,
  MOST_MIB = 65536,
  MOST_MINES = STATEMENT_LARGEST_SIDE * STATEMENT_LARGEST_SIDE,
  KATTIS_OPERANDS = 3
};

static const struct option long_options[] = {
  { "best", no_argument, NULL, KEY_BEST },
  { "cases", required_argument, NULL, KEY_CASES },
  { "density", required_argument, NULL, KEY_DENSITY },
  { "exclude", required_argument, NULL, KEY_EXCLUDE },
  { "group", required_argument, NULL, KEY_GROUP },
  { "help", no_argument, NULL, 'h' },
  { "language", required_argument, NULL, CLI_LANGUAGE },
  { "lenient", no_argument, NULL, KEY_LENIENT },
  { "memory-limit", required_argument, NULL, KEY_MEMORY_LIMIT },
  { "mines", required_argument, NULL, KEY_MINES },
  { "no-sandbox", no_argument, NULL, KEY_NO_SANDBOX },
  { "protocol", required_argument, NULL, KEY_PROTOCOL },
  { "reports", required_argument, NULL, KEY_REPORTS },
  { "rounds", required_argument, NULL, KEY_ROUNDS },
  { "sandbox", no_argument, NULL, KEY_SANDBOX },
  { "seed", required_argument, NULL, KEY_SEED },
  { "size", required_argument, NULL, KEY_SIZE },
  { "starter", required_argument, NULL, KEY_STARTER },
  { "suite", no_argument, NULL, KEY_SUITE },
  { "testMarkupFileName", required_argument, NULL, KEY_MARKUP },
  { "testOverviewLogFileName", required_argument, NULL, KEY_OVERVIEW_LOG },
  { "tests", required_argument, NULL, KEY_TESTS },
  { "testset", required_argument, NULL, KEY_TESTSET },
  { "time-limit", required_argument, NULL, KEY_TIME_LIMIT },
  { "version", no_argument, NULL, 'V' },
  { NULL, 0, NULL, 0 },
};

static const struct
{
  const char *name;
  unsigned keys;
  /* For each protocol.  */
  struct range
  {
    size_t least, most;
  } operands[PROTOCOL_KATTIS + 1];
} commands[COMMANDS] = {
  [COMMAND_GENERATE]
  = { "generate",
      BIT (KEY_SEED) | BIT (KEY_CASES) | BIT (KEY_SIZE) | BIT (KEY_DENSITY)
          | BIT (KEY_MINES) | BIT (KEY_SUITE) | BIT (KEY_TESTS),
      { { 0, 0 } } },
  [COMMAND_VALIDATE]
  = { "validate",
      TESTLIB_KEYS | BIT (KEY_OVERVIEW_LOG) | BIT (KEY_MARKUP),
      { { 0, SIZE_MAX }, { 0, SIZE_MAX }, { 0, SIZE_MAX } } },
  [COMMAND_CHECK] = { "check",
                      TESTLIB_KEYS | BIT (KEY_LENIENT),
                      { { 2, 3 }, { 3, 4 }, { KATTIS_OPERANDS, SIZE_MAX } } },
  [COMMAND_STRESS] = { "stress",
                       RUN_KEYS | BIT (KEY_SEED) | BIT (KEY_ROUNDS),
                       { { 1, SIZE_MAX } } },
  [COMMAND_GRADE]
  = { "grade",
      RUN_KEYS | BIT (KEY_BEST) | BIT (KEY_TESTS) | BIT (KEY_REPORTS)
          | BIT (KEY_SANDBOX) | BIT (KEY_NO_SANDBOX) | BIT (KEY_STARTER),
      { { 1, SIZE_MAX } } },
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
    for (uintmax_t worth = 100; *++text >= '0' && *text <= '9'; worth /= 10)
      *thousandths += worth * (uintmax_t)(*text - '0');
  return *text == '\0' && *thousandths <= most * 1000;
}

/* Read "N", "A-B" or "ROWSxCOLUMNS".  */
static bool
parse_size (const char *text, struct generator *generator)
{
  uintmax_t first;
  if (!cli_scan_number (&text, 1, STATEMENT_LARGEST_SIDE, &first))
    return false;
  bool is_range = *text == '-';
  bool is_rectangle = *text == 'x' || *text == 'X';
  uintmax_t second = first;
  text += is_range || is_rectangle;
  if ((is_range || is_rectangle)
      && !cli_scan_number (&text, is_range ? first : 1, STATEMENT_LARGEST_SIDE,
                           &second))
    return false;
  generator->least_side = (size_t)first;
  generator->most_side = (size_t)(is_range ? second : first);
  generator->columns = is_rectangle ? (size_t)second : 0;
  return *text == '\0';
}

static bool
apply_option (struct judge_options *options, const struct cli *cli, int key)
{
  struct generator *generator = &options->generator;
  uintmax_t number = 0;
  size_t choice;
  bool valid = true;
  switch (key)
    {
    case KEY_BEST:
      options->rules.takes_best = true;
      return true;
    case KEY_CASES:
      return cli_number (cli, 0, UINT64_MAX, &options->cases);
    case KEY_DENSITY:
      valid = parse_thousandths (cli->argument, 100, &number);
      generator->density = (int32_t)number;
      return valid || cli_refuse (cli, _ ("give a number from 0 to 100"));
    case KEY_EXCLUDE:
      words_add (&options->rules.excluded,
                 file_without_slashes (cli->argument).text);
      return true;
    case KEY_LENIENT:
      options->rules.lenient = true;
      return true;
    case KEY_MEMORY_LIMIT:
      valid = cli_number (cli, 1, MOST_MIB, &number);
      options->rules.mib = (long)number;
      return valid;
    case KEY_MINES:
      valid = cli_number (cli, 0, MOST_MINES, &number);
      generator->has_mine_count = true;
      generator->mine_count = (size_t)number;
      return valid;
    case KEY_MARKUP:
      options->markup = cli->argument;
      return true;
    case KEY_OVERVIEW_LOG:
      options->overview_log = cli->argument;
      return true;
    case KEY_PROTOCOL:
      return cli_choice (cli, protocol_names, &choice);
    case KEY_ROUNDS:
      return cli_number (cli, 0, MOST_ROUNDS, &options->rounds);
    case KEY_NO_SANDBOX:
      options->sandbox = SANDBOX_NONE;
      return true;
    case KEY_SEED:
      valid = cli_number (cli, 0, UINT64_MAX, &number);
      generator->random.state = number;
      options->has_seed = true;
      return valid;
    case KEY_SIZE:
      return parse_size (cli->argument, generator)
             || cli_refuse (
                 cli,
                 _ ("give sides from 1 to 100, such as 9, 5-20 or 16x30"));
    case KEY_STARTER:
      words_add (options->sandbox == SANDBOX_INSIDE
                     ? &options->rules.starter_digests
                     : &options->starters,
                 cli->argument);
      return *cli->argument
             || cli_refuse (cli, _ ("give the name of a file or a folder"));
    case KEY_SUITE:
      options->suite = true;
      return true;
    case KEY_REPORTS:
    case KEY_TESTS:
      *(key == KEY_TESTS ? &options->tests : &options->reports)
          = cli->argument;
      return *cli->argument
             || cli_refuse (cli, _ ("give the name of a folder"));
    case KEY_TIME_LIMIT:
      valid = parse_thousandths (cli->argument, MOST_SECONDS, &number)
              && number > 0;
      options->rules.milliseconds = (int64_t)number;
      return valid
             || cli_refuse (
                 cli, _ ("give a number of seconds from 0.001 to 86400"));
    default:
      return key != CLI_INVALID;
    }
}

/* Leave out the sizes that are too small for --mines, and fail if that is
   all.  */
static bool
fit_mines (struct generator *generator, const struct cli *cli)
{
  for (size_t *side = &generator->least_side; *side <= generator->most_side;
       ++*side)
    if (*side * (generator->columns ? generator->columns : *side)
        >= generator->mine_count)
      return true;
  return cli_error (cli,
                    _ ("that many mines do not fit on a board of that size"));
}

static bool
check_generate (struct judge_options *options, const struct cli *cli,
                unsigned keys)
{
  const char *fixed = options->suite   ? "--suite"
                      : options->tests ? "--tests"
                                       : NULL;
  if (fixed && (keys & (keys - 1)))
    return cli_error (
        cli, _ ("%s writes fixed cases, and takes no other options"), fixed);
  return cli_exclude (cli,
                      (keys & BIT (KEY_MINES)) && (keys & BIT (KEY_DENSITY)),
                      "--mines", "--density")
         && fit_mines (&options->generator, cli);
}

static bool
check_operands (const struct judge_options *options, const struct cli *cli)
{
  struct range range = commands[options->command].operands[options->protocol];
  if (options->command == COMMAND_STRESS && cli->operand_limit == SIZE_MAX)
    range.most = 1;
  if (options->xml_report)
    range.least = range.most;
  if (options->operand_count < range.least)
    return cli_error (cli, _ ("missing operand after '%s'"),
                      quote (cli->operands[cli->operand_count - 1]).text);
  return options->operand_count <= range.most
         || cli_error (cli, _ ("extra operand '%s'"),
                       quote (options->operands[range.most]).text);
}

/* testlib's "-appes" is not made like other options, so getopt must not see
   it.  */
static void
take_appes (struct judge_options *options, struct cli *cli)
{
  int kept = 1;
  for (int i = 1; i < cli->argc; i++)
    if (strcmp (cli->argv[i], "-appes") == 0
        || strcmp (cli->argv[i], "-APPES") == 0)
      options->xml_report = true;
    else
      cli->argv[kept++] = cli->argv[i];
  cli->argv[cli->argc = kept] = NULL;
}

/* In "grade *", the shell makes an option of a student's folder that is named
   "--no-sandbox", "--no" or "--help".  So no word that getopt would take for
   an option may be the name of a file.  */
static bool
check_option_words (const struct judge_options *options, const struct cli *cli)
{
  if (options->command != COMMAND_GRADE || options->sandbox == SANDBOX_INSIDE)
    return true;
  for (int i = 1; i < cli->argc; i++)
    {
      const char *word = cli->argv[i];
      struct stat status;
      if (word[0] == '-' && word[1] != '\0' && lstat (word, &status) == 0)
        return cli_error (cli,
                          _ ("'%s' is both an option and a file; rename the "
                             "file, or put './' in front of it"),
                          quote (word).text);
      if (strcmp (word, "--") == 0)
        break;
    }
  return true;
}

/* The command, and the protocol, decide how the rest is read and how even a
   usage error is reported.  */
static void
look_ahead (struct judge_options *options, struct cli *cli)
{
  static char testlib_prefix[] = "FAIL mine-judge";
  options->command = find_command (cli_peek_operand (cli, 0));
  if (sandbox_is_inside (cli->argv[0]))
    options->sandbox = SANDBOX_INSIDE;
  /* What follows a PROGRAM is its own arguments.  */
  const char *solution = cli_peek_operand (cli, 1);
  if (options->command == COMMAND_STRESS
      && !(solution && list_takes (solution)))
    cli->operand_limit = 2;
  if (options->command != COMMAND_CHECK
      && options->command != COMMAND_VALIDATE)
    return;

  const char *protocol = cli_peek_argument (cli, KEY_PROTOCOL);
  for (size_t i = 0; protocol && protocol_names[i]; i++)
    if (strcmp (protocol, protocol_names[i]) == 0)
      options->protocol = (enum protocol)i;
  bool is_check = options->command == COMMAND_CHECK;
  if (options->protocol == PROTOCOL_KATTIS && is_check)
    cli->operand_limit = 1 + KATTIS_OPERANDS;
  if (options->protocol == PROTOCOL_TESTLIB)
    {
      cli->prefix = testlib_prefix;
      cli->hides_warnings = true;
      if (is_check)
        take_appes (options, cli);
    }
}

static bool
check_command (struct judge_options *options, const struct cli *cli,
               unsigned keys)
{
  if (cli->operand_count == 0)
    return cli_error (cli, _ ("missing command"));
  if (options->command == COMMANDS)
    return cli_error (cli, _ ("unknown command '%s'"),
                      quote (cli->operands[0]).text);
  options->operands = cli->operands + 1;
  options->operand_count = cli->operand_count - 1;
  return (options->command != COMMAND_GENERATE
          || check_generate (options, cli, keys))
         && cli_exclude (
             cli, (keys & BIT (KEY_SANDBOX)) && (keys & BIT (KEY_NO_SANDBOX)),
             "--sandbox", "--no-sandbox")
         && check_operands (options, cli);
}

enum request
judge_options_parse (struct judge_options *options, int argc, char **argv)
{
  static char name[] = "mine-judge";
  struct cli cli = { .argc = argc,
                     .argv = argv,
                     .letters = "-hV",
                     .options = long_options,
                     .operand_limit = SIZE_MAX,
                     .prefix = name };
  *options = (struct judge_options){ .generator
                                     = { .least_side = 1,
                                         .most_side = STATEMENT_LARGEST_SIDE,
                                         .density = DENSITY_MIXED },
                                     .cases = DEFAULT_CASES,
                                     .rounds = DEFAULT_ROUNDS,
                                     .rules.milliseconds = 1000 };
  look_ahead (options, &cli);
  const char *language = cli_peek_argument (&cli, CLI_LANGUAGE);
  if (language)
    words_take (&options->rule_words,
                string_printf ("--language=%s", language));
  if (!cli_start (&cli) || !check_option_words (options, &cli))
    return REQUEST_INVALID;

  unsigned keys = 0;
  for (int key; (key = cli_next (&cli)) != CLI_END; keys |= BIT (key))
    {
      if (key == 'h' || key == 'V')
        return key == 'h' ? REQUEST_HELP : REQUEST_VERSION;
      if (!apply_option (options, &cli, key))
        return REQUEST_INVALID;
      if (BIT (key) & (RUN_KEYS | BIT (KEY_BEST)))
        words_take (&options->rule_words,
                    string_printf (cli.argument ? "--%s=%s" : "--%s", cli.name,
                                   cli.argument));
      if (options->command < COMMANDS
          && !(commands[options->command].keys & BIT (key)))
        {
          cli_error (&cli, _ ("option '--%s' does not apply to '%s'"),
                     cli.name, commands[options->command].name);
          return REQUEST_INVALID;
        }
    }
  return check_command (options, &cli, keys) ? REQUEST_RUN : REQUEST_INVALID;
}
