#include <config.h>

#include "command/cli.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "support/i18n.h"
#include "support/message.h"
#include "support/quote.h"

/* What getopt_long returns for an operand, given "-".  */
enum
{
  OPERAND = 1
};

static int
next_key (const struct cli *cli)
{
  return getopt_long (cli->argc, cli->argv, cli->letters, cli->options, NULL);
}

const char *
cli_peek_operand (const struct cli *cli, size_t index)
{
  opterr = optind = 0;
  for (int key; (key = next_key (cli)) != CLI_END;)
    if (key == OPERAND && index-- == 0)
      return optarg;
  return index < (size_t)(cli->argc - optind) ? cli->argv[optind + (int)index]
                                              : NULL;
}

const char *
cli_peek_argument (const struct cli *cli, int key)
{
  const char *argument = NULL;
  size_t operands = 0;
  opterr = optind = 0;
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
  const char *language = i18n_find (name);
  size_t index;
  cli->name = "language";
  cli->argument = language ? language : name;
  if (!cli_choice (cli, i18n_languages, &index))
    return false;
  enum i18n_result result = i18n_choose (i18n_languages[index]);
  if (cli->hides_warnings)
    return true;
  if (result == I18N_NOT_BUILT)
    message (_ ("warning: there are no messages in '%s', because this program "
                "was built without translations"),
             cli->argument);
  else if (result == I18N_NO_CATALOG)
    message (_ ("warning: the messages in '%s' are not installed in '%s'; run "
                "'make install'"),
             cli->argument, quote (i18n_catalog_folder ()).text);
  else if (result == I18N_NO_LOCALE)
    message (_ ("warning: the messages in '%s' need a locale other than C; "
                "install one such as en_US.UTF-8, and set LANG to it"),
             cli->argument);
  return true;
}

bool
cli_start (struct cli *cli)
{
  const char *language = cli_peek_argument (cli, CLI_LANGUAGE);
  cli->argv[0] = cli->prefix;
  opterr = 1;
  optind = 0;

  /* The operands are gathered over the words that have been read.  */
  cli->operands = cli->argv + 1;
  cli->operand_count = 0;
  return !language || choose_language (cli, language);
}

int
cli_next (struct cli *cli)
{
  for (int key; cli->operand_count < cli->operand_limit
                && (key = next_key (cli)) != CLI_END;)
    if (key == OPERAND)
      cli->operands[cli->operand_count++] = optarg;
    else if (key != CLI_LANGUAGE)
      {
        const struct option *option = cli->options;
        while (option->name && option->val != key)
          option++;
        cli->name = option->name;
        cli->argument = optarg;
        return key;
      }

  while (optind < cli->argc)
    cli->operands[cli->operand_count++] = cli->argv[optind++];
  cli->operands[cli->operand_count] = NULL;
  return CLI_END;
}

bool
cli_error (const struct cli *cli, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  fprintf (stderr, "%s: ", cli->prefix);
  vfprintf (stderr, format, arguments);
  fputc ('\n', stderr);
  va_end (arguments);
  return false;
}

bool
cli_refuse (const struct cli *cli, const char *expected)
{
  /* TRANSLATORS: The last %s is a sentence that says what would be valid.  */
  return cli_error (cli, _ ("invalid argument '%s' for '--%s': %s"),
                    quote (cli->argument).text, cli->name, expected);
}

bool
cli_exclude (const struct cli *cli, bool clash, const char *one,
             const char *other)
{
  return !clash
         || cli_error (cli, _ ("%s cannot be used with %s"), one, other);
}

bool
cli_choice (const struct cli *cli, const char *const choices[], size_t *index)
{
  char list[256] = "";
  for (*index = 0; choices[*index]; ++*index)
    {
      if (strcmp (cli->argument, choices[*index]) == 0)
        return true;
      size_t used = strlen (list);
      snprintf (list + used, sizeof list - used, "%s%s", used ? ", " : "",
                choices[*index]);
    }
  char expected[512];
  snprintf (expected, sizeof expected, _ ("choose one of %s"), list);
  *index = 0;
  return cli_refuse (cli, expected);
}

bool
cli_scan_number (const char **text, uintmax_t least, uintmax_t most,
                 uintmax_t *number)
{
  /* strtoumax would take spaces and a minus sign.  */
  bool has_digit = **text >= '0' && **text <= '9';
  char *end;
  errno = 0;
  *number = strtoumax (*text, &end, 10);
  *text = end;
  return has_digit && errno == 0 && least <= *number && *number <= most;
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
