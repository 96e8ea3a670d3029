#include <config.h>

#include "mine-judge/solution/build/command.h"

#include <stdlib.h>

#include "mine-judge/files.h"
#include "mine-judge/memory.h"

/* Add OPTION and FILE as one word.  The name must not pass for an option, or
   for a file of options.  */
static void
add_file (struct vector *words, const char *option, const char *file)
{
  words_take (words, string_printf ("%s%s%s", option,
                                    strchr ("-@", *file) ? "./" : "", file));
}

void
recipe_add_source (struct recipe *recipe, const char *file)
{
  add_file (&recipe->sources, "", file);
  words_add (&recipe->files, file);
  words_take (&recipe->absolutes, file_absolute_name (file));
}

/* WORD is "NAME:DEFAULT".  */
static void
add_variable (struct vector *words, char *word)
{
  char *colon = strchr (word, ':');
  *colon = '\0';
  const char *value = getenv (word);
  size_t before = words->count;
  words_split (words, value ? value : "");
  if (words->count == before)
    words_split (words, colon + 1);
}

static char *
fill_in (const struct recipe *recipe, const char *word, const char *percent)
{
  int size = (int)(percent - word);
  char key = percent[1];
  if (key == 'm' || key == 'k')
    return string_printf ("%.*s%ld%s", size, word,
                          key == 'm' ? recipe->mib : recipe->stack_kib,
                          percent + 2);
  const char *value = recipe->workspace;
  if (key == 'c')
    value = recipe->script;
  else if (key == 'e')
    value = recipe->encoding;
  else if (key == 'f')
    value = recipe->prefix;
  else if (key == 'p')
    value = recipe->program;
  return string_printf ("%.*s%s%s", size, word, value, percent + 2);
}

struct vector
recipe_expand (const struct recipe *recipe, const char *command)
{
  struct vector words = { 0 };
  struct vector patterns = { 0 };
  words_split (&patterns, command);
  for (size_t i = 0; i < patterns.count; i++)
    {
      char *word = words_at (&patterns, i);
      const char *percent = strchr (word, '%');
      if (word[0] == '$')
        add_variable (&words, word + 1);
      else if (!percent)
        words_add (&words, word);
      else if (percent[1] == 's')
        words_add_all (&words, recipe->sources.items);
      else if (percent[1] == 'i')
        for (size_t folder = 0; folder < recipe->includes->count; folder++)
          add_file (&words, "-I", words_at (recipe->includes, folder));
      else
        words_take (&words, fill_in (recipe, word, percent));
    }
  words_free (&patterns);
  return words;
}

void
recipe_set_program (struct recipe *recipe, char *program)
{
  free (recipe->program);
  recipe->program = program;
}

void
recipe_clear_sources (struct recipe *recipe)
{
  words_free (&recipe->sources);
  words_free (&recipe->files);
  words_free (&recipe->absolutes);
}

void
recipe_free (struct recipe *recipe)
{
  recipe_clear_sources (recipe);
  recipe_set_program (recipe, NULL);
}
