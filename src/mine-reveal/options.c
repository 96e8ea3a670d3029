#include <config.h>

#include "mine-reveal/options.h"

#include <errno.h>
#include <unistd.h>

#include "command/cli.h"
#include "support/i18n.h"
#include "support/message.h"

/* clang-format off */
const char *const reveal_help[] = {
  /* TRANSLATORS: Keep all lines of the help within 79 columns, and the names
     of options and of their values in English.  */
  N_("\
Usage: mine-reveal [OPTION]... [FILE]...\n\
Print what the first touch uncovers on each Minesweeper board in the FILEs.\n\
With no FILE, or when FILE is -, read standard input.\n\
"),
  N_("\
\n\
A case is a line 'N M' for a board of N by N cells with M mines, a line\n\
'ROW COLUMN' for each mine, and one for the touch.  '0 0' ends the input.\n\
"),
  N_("\
\n\
Input:\n\
"),
  N_("\
  -i, --input=FORMAT      judge (default); grid for drawn boards; or digits\n\
                            for matrices of 0 and 1, and for solved boards\n\
"),
  N_("\
      --strict            accept only what the problem statement allows\n\
"),
  N_("\
      --ignore-zeros      read on past '0 0', for files joined with cat\n\
"),
  N_("\
      --case=LIST         write only these cases, such as 2-5,9,12-\n\
"),
  N_("\
  -t, --touch=ROW,COLUMN  touch here instead of where the case says;\n\
                            repeat it to touch several cells in order\n\
"),
  N_("\
\n\
Output:\n\
"),
  N_("\
  -f, --format=FORMAT     judge (default), verbose, localized, json or svg;\n\
                            the last format wins, so -v -l is not both\n\
"),
  N_("\
  -v, --verbose           add rulers and statistics; same as --format=verbose\n\
"),
  N_("\
  -l, --localized         add a sentence; same as --format=localized\n\
"),
  N_("\
  -a, --all               show every cell, and mines as '*'\n\
"),
  N_("\
      --color[=WHEN]      colour the verbose format: auto (default), never,\n\
                            or always (if WHEN is left out)\n\
"),
  N_("\
      --convert=FORMAT    write the cases themselves, as judge or grid input\n\
"),
  N_("\
      --language=LL       language of messages: de, en, es, ru or zh_CN\n\
"),
  N_("\
  -h, --help              display this help and exit\n\
"),
  N_("\
  -V, --version           output version information and exit\n\
"),
  N_("\
\n\
Exit status is 0 on success, also after 'oops!'; 1 if the input is invalid;\n\
and 2 if there is trouble.  For the full manual, run 'man mine-reveal'.\n\
"),
  N_("\
\n\
Example: on a board of 3 by 3 with a mine at the top left, touch the far corner\n\
  printf '3 1\\n1 1\\n3 3\\n' | mine-reveal\n\
"),
  NULL
};
/* clang-format on */

enum
{
  KEY_CASE = CLI_FIRST_KEY,
  KEY_COLOR,
  KEY_CONVERT,
  KEY_IGNORE_ZEROS,
  KEY_STRICT
};

static const struct option long_options[] = {
  { "all", no_argument, NULL, 'a' },
  { "case", required_argument, NULL, KEY_CASE },
  { "color", optional_argument, NULL, KEY_COLOR },
  { "convert", required_argument, NULL, KEY_CONVERT },
  { "format", required_argument, NULL, 'f' },
  { "help", no_argument, NULL, 'h' },
  { "ignore-zeros", no_argument, NULL, KEY_IGNORE_ZEROS },
  { "input", required_argument, NULL, 'i' },
  { "language", required_argument, NULL, CLI_LANGUAGE },
  { "localized", no_argument, NULL, 'l' },
  { "strict", no_argument, NULL, KEY_STRICT },
  { "touch", required_argument, NULL, 't' },
  { "verbose", no_argument, NULL, 'v' },
  { "version", no_argument, NULL, 'V' },
  { NULL, 0, NULL, 0 },
};

enum when
{
  WHEN_AUTO,
  WHEN_ALWAYS,
  WHEN_NEVER
};
static const char *const when_names[] = { "auto", "always", "never", NULL };

/* What is settled only after the last option.  */
struct pending
{
  const struct format *conversion;
  enum when color;
};

static bool
choose_format (const struct cli *cli,
               const struct format *const table[MOST_FORMATS],
               const struct format **format)
{
  const char *names[MOST_FORMATS] = { NULL };
  for (size_t i = 0; table[i]; i++)
    names[i] = table[i]->name;
  size_t choice;
  bool valid = cli_choice (cli, names, &choice);
  *format = table[choice];
  return valid;
}

static bool
add_touch (const struct cli *cli, struct vector *touches)
{
  const char *text = cli->argument;
  uintmax_t row;
  uintmax_t column;
  if (!cli_scan_number (&text, 1, LARGEST_SIDE, &row) || *text++ != ','
      || !cli_scan_number (&text, 1, LARGEST_SIDE, &column) || *text != '\0')
    return cli_refuse (cli, _ ("give ROW,COLUMN, each from 1 to 32768"));

  struct cell cell = { (uint16_t)(row - 1), (uint16_t)(column - 1) };
  return VECTOR_APPEND (touches, &cell, 1)
         || cli_error (cli, "%s", strerror (ENOMEM));
}

static bool
apply_option (struct reveal_options *options, struct pending *pending,
              const struct cli *cli, int key)
{
  size_t choice = WHEN_ALWAYS;
  bool valid = true;
  switch (key)
    {
    case 'a':
      options->style.all = true;
      break;
    case 'f':
      return choose_format (cli, format_table, &options->format);
    case 'i':
      valid = cli_choice (cli, reader_format_names, &choice);
      options->reader.format = (enum input_format)choice;
      break;
    case 'l':
      options->format = &format_localized;
      break;
    case 't':
      return add_touch (cli, &options->touches);
    case 'v':
      options->format = &format_verbose;
      break;
    case KEY_CASE:
      if (case_list_parse (&options->cases, cli->argument))
        return true;
      return errno == ENOMEM
                 ? cli_error (cli, "%s", strerror (errno))
                 : cli_refuse (
                     cli,
                     _ ("give numbers from 1 and ranges, such as 2-5,9,12-"));
    case KEY_COLOR:
      valid = !cli->argument || cli_choice (cli, when_names, &choice);
      pending->color = (enum when)choice;
      break;
    case KEY_CONVERT:
      return choose_format (cli, conversion_table, &pending->conversion);
    case KEY_IGNORE_ZEROS:
      options->reader.ignore_zeros = true;
      break;
    case KEY_STRICT:
      options->reader.strict = true;
      break;
    default:
      return false;
    }
  return valid;
}

static bool
check_combination (const struct reveal_options *options,
                   const struct pending *pending, const struct cli *cli)
{
  const struct reader_options *reader = &options->reader;
  return cli_exclude (cli, pending->conversion && options->format, "--convert",
                      "--format")
         && cli_exclude (cli, pending->conversion && options->style.all,
                         "--convert", "--all")
         && cli_exclude (cli,
                         reader->strict && reader->ignore_zeros
                             && reader->format == INPUT_JUDGE,
                         "--strict", "--ignore-zeros");
}

enum request
reveal_options_parse (struct reveal_options *options, int argc, char **argv)
{
  static char name[] = "mine-reveal";
  static const char *const standard_input[] = { "-", NULL };
  struct cli cli = { .argc = argc,
                     .argv = argv,
                     .letters = "-af:hi:lt:vV",
                     .options = long_options,
                     .operand_limit = SIZE_MAX,
                     .prefix = name };
  struct pending pending = { NULL, WHEN_AUTO };
  *options
      = (struct reveal_options){ .reader = { .suggests_input = true,
                                             .warner.take = message_warning,
                                             .before_wait = app_flush } };

  if (!cli_start (&cli))
    return REQUEST_INVALID;
  for (int key; (key = cli_next (&cli)) != CLI_END;)
    {
      if (key == 'h' || key == 'V')
        return key == 'h' ? REQUEST_HELP : REQUEST_VERSION;
      if (!apply_option (options, &pending, &cli, key))
        return REQUEST_INVALID;
    }
  if (!check_combination (options, &pending, &cli))
    return REQUEST_INVALID;

  if (!options->format)
    options->format = pending.conversion ? pending.conversion : &format_exact;
  options->style.width = app_terminal_width (STDOUT_FILENO);
  options->style.color = pending.color == WHEN_AUTO
                             ? app_wants_color (STDOUT_FILENO)
                             : pending.color == WHEN_ALWAYS;
  options->files = cli.operand_count > 0 ? (const char *const *)cli.operands
                                         : standard_input;
  return REQUEST_RUN;
}
