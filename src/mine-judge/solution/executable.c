#include <config.h>

#include "mine-judge/solution/executable.h"

#include <errno.h>
#include <unistd.h>

#include "mine-judge/process/start.h"
#include "mine-judge/util/files.h"
#include "mine-judge/util/words.h"
#include "support/i18n.h"
#include "support/message.h"
#include "support/quote.h"

/* The first line of a file if it starts with "#!", without its LF; else
   "".  */
static struct short_string
interpreter_line_of (const char *name)
{
  struct short_string line = file_head (name);
  const bool is_script = strncmp (line.text, "#!", 2) == 0;
  line.text[is_script ? strcspn (line.text, "\n") : 0] = '\0';
  return line;
}

bool
executable_has_crlf (const char *file)
{
  return strchr (interpreter_line_of (file).text, '\r') != NULL;
}

/* In "#!/usr/bin/env -S python3 -u", both env and python3 must be there.  */
bool
executable_is_script (const char *file)
{
  const struct short_string line = interpreter_line_of (file);
  if (!line.text[0] || strchr (line.text, '\r') || access (file, X_OK) != 0)
    return false;
  struct vector words = { 0 };
  words_split (&words, line.text + 2);
  char **word = words.items;
  bool starts = word && access (*word, X_OK) == 0;
  if (starts && strcmp (file_base_name (*word), "env") == 0)
    {
      while (*++word && (**word == '-' || strchr (*word, '=')))
        continue;
      starts = *word && access (start_find_command (*word).text, X_OK) == 0;
    }
  words_free (&words);
  return starts;
}

void
executable_advise (const char *name, const char *program, int error)
{
  const struct short_string line = interpreter_line_of (program);
  struct quoted who = quote (name);
  if (error == ENOEXEC || error == EACCES)
    message (
        _ ("%s: give a source file in C, C++, Java or Python, an executable "
           "program, or an interpreter and its script, as in '-- ruby "
           "solution.rb'"),
        who.text);
  else if (error == ENOENT && access (program, F_OK) == 0
           && !strchr (program, '/'))
    message (_ ("%s: to run a program in this folder, put './' in front of "
                "its name"),
             who.text);
  else if (error == ENOENT && strchr (line.text, '\r'))
    message (_ ("%s: its '#!' line ends in CRLF; save the file with Unix line "
                "ends"),
             who.text);
  else if (error == ENOENT && line.text[0])
    message (_ ("%s: the interpreter in its first line is missing: %s"),
             who.text, quote (line.text).text);
}
