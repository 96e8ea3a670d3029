#include <config.h>

#include "command/cli.h"

#include <stdio.h>
#include <string.h>

#include "support/i18n.h"
#include "support/message.h"
#include "support/quote.h"

/* What getopt_long returns, given "-:".  */
enum
{
  OPERAND = 1,
  NO_ARGUMENT = ':'
};

static int
next_key (const struct cli *cli)
{
  opterr = 0;
  return getopt_long (cli->argc, cli->argv, cli->letters, cli->options, NULL);
}

const char *
cli_first_operand (const struct cli *cli)
{
  optind = 0;
  for (int key; (key = next_key (cli)) != CLI_END;)
    if (key == OPERAND)
      return optarg;
  return optind < cli->argc ? cli->argv[optind] : NULL;
}

const char *
cli_last_argument (const struct cli *cli, int key)
{
  const char *argument = NULL;
  size_t operands = 0;
  optind = 0;
  for (int found;
       operands < cli->operand_limit && (found = next_key (cli)) != CLI_END;)
    if (found == OPERAND)
      operands++;
    else if (found == key)
      argument = optarg;
  return argument;
}

static bool
choose_language (struct cli *cli, const char *name)
{
  cli->name = "language";
  cli->argument = strcmp (name, "zh") == 0 ? "zh_CN" : name;
  if (cli_choice (cli, i18n_languages) < 0)
    return false;
  if (!i18n_choose (cli->argument))
    message (_ ("warning: the messages in '%s' cannot be loaded; they need a "
                "build with\n"
                "translations, and a locale other than C (try 'locale-gen "
                "en_US.UTF-8')"),
             cli->argument);
  return true;
}

bool
cli_start (struct cli *cli)
{
  const char *language = cli_last_argument (cli, CLI_LANGUAGE);

  /* The operands are gathered over the words that have been read.  */
  optind = 0;
  cli->operands = cli->argv + 1;
  cli->operand_count = 0;
  return !language || choose_language (cli, language);
}

/* Say what is wrong with the option in WORD, for which KEY was returned.  */
static void
report_option (const struct cli *cli, int key, const char *word)
{
  const char letter[] = { '-', (char)optopt, '\0' };
  bool is_long = word[1] == '-';
  size_t length = strcspn (word, "=");
  struct quoted option = is_long ? quote_bytes (word, length) : quote (letter);

  size_t matches = 0;
  for (const struct option *each = cli->options; is_long && each->name; each++)
    matches += strncmp (each->name, word + 2, length - 2) == 0;

  if (key == NO_ARGUMENT)
    message (_ ("option '%s' requires an argument"), option.text);
  else if (matches == 0)
    message (_ ("unrecognized option '%s'"), option.text);
  else if (matches == 1)
    message (_ ("option '%s' does not take an argument"), option.text);
  else
    message (_ ("option '%s' is ambiguous"), option.text);
}

static const char *
long_name (const struct cli *cli, int key)
{
  const struct option *option = cli->options;
  while (option->val != key)
    option++;
  return option->name;
}

int
cli_next (struct cli *cli)
{
  while (cli->operand_count < cli->operand_limit)
    {
      const char *word = cli->argv[optind ? optind : 1];
      int key = next_key (cli);
      if (key == CLI_END)
        break;
      if (key == CLI_INVALID || key == NO_ARGUMENT)
        {
          report_option (cli, key, word);
          return CLI_INVALID;
        }
      if (key == OPERAND)
        cli->operands[cli->operand_count++] = optarg;
      else if (key != CLI_LANGUAGE)
        {
          cli->name = long_name (cli, key);
          cli->argument = optarg;
          return key;
        }
    }

  while (optind < cli->argc)
    cli->operands[cli->operand_count++] = cli->argv[optind++];
  cli->operands[cli->operand_count] = NULL;
  return CLI_END;
}

bool
cli_refuse (const struct cli *cli, const char *expected)
{
  /* TRANSLATORS: The last %s is a sentence that says what would be valid.  */
  message (_ ("invalid argument '%s' for '--%s': %s"),
           quote (cli->argument).text, cli->name, expected);
  return false;
}

int
cli_choice (const struct cli *cli, const char *const choices[])
{
  char list[256] = "";
  for (int i = 0; choices[i]; i++)
    {
      if (strcmp (cli->argument, choices[i]) == 0)
        return i;
      size_t used = strlen (list);
      snprintf (list + used, sizeof list - used, "%s%s", i ? ", " : "",
                choices[i]);
    }
  char expected[512];
  snprintf (expected, sizeof expected, _ ("choose one of %s"), list);
  cli_refuse (cli, expected);
  return -1;
}

bool
cli_scan_number (const char **text, uintmax_t least, uintmax_t most,
                 uintmax_t *number)
{
  const char *start = *text;
  for (*number = 0; **text >= '0' && **text <= '9'; ++*text)
    {
      uintmax_t digit = (uintmax_t)(**text - '0');
      if (*number > (UINTMAX_MAX - digit) / 10)
        return false;
      *number = *number * 10 + digit;
    }
  return *text > start && least <= *number && *number <= most;
}

bool
cli_number (const struct cli *cli, uintmax_t least, uintmax_t most,
            uintmax_t *number)
{
  const char *text = cli->argument;
  if (cli_scan_number (&text, least, most, number) && *text == '\0')
    return true;
  char expected[512];
  snprintf (expected, sizeof expected,
            _ ("give a whole number from %ju to %ju"), least, most);
  return cli_refuse (cli, expected);
}
